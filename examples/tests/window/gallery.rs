//! Every example is on the gallery page, and runs as that page says.

use super::*;
use std::collections::{BTreeSet, HashSet};
use xtask::{cargo::root, gallery};

#[test]
fn the_gallery_has_a_command_and_a_picture_for_every_example() -> Result<()> {
    let listed: BTreeSet<_> = gallery::entries()?.into_iter().map(|entry| entry.name).collect();
    let examples = gallery::example_names("examples")?.into_iter().filter(|name| !name.starts_with("bench_"));
    assert_eq!(listed, examples.chain(["obelisk".into()]).collect());
    for name in listed {
        assert!(
            root().join(format!("docs/pictures/{name}.jpg")).exists(),
            "run `cargo xtask gallery {name}`"
        );
    }
    Ok(())
}

#[test]
#[ignore = "needs a display; run `cargo xtask test`"]
fn every_example_opens_draws_and_quits_without_a_warning() -> Result<()> {
    let desktop = Desktop::start(1400, 900)?;
    // Obelisk has window tests of its own.
    for entry in gallery::entries()?.iter().filter(|entry| entry.name != "obelisk") {
        let path = desktop.folder().join(format!("{}.png", entry.name));
        let mut command = entry.command()?;
        desktop.adopt(&mut command).env("CREATOR_FRAMES", "20").env("CREATOR_SCREENSHOT", &path);
        let (status, printed) = Program::start(&mut command)?.finish()?;
        assert!(status.success() && !printed.contains("[WARN]"), "{}: {printed}", entry.name);
        let colors = Image::open(path)?.pixels().iter().collect::<HashSet<_>>().len();
        assert!(colors > 8, "{} drew only {colors} colours", entry.name);
    }
    Ok(())
}

#[test]
fn the_smallest_examples_stay_small() -> Result<()> {
    for (name, most) in [("hello", 12), ("connect_four", 150)] {
        let lines = fs::read_to_string(root().join(format!("examples/examples/{name}.rs")))?.lines().count();
        assert!(lines <= most, "{name} has {lines} lines");
    }
    Ok(())
}
