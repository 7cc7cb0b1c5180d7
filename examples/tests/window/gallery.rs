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

/// The programs take turns with X11 and Wayland, on Vulkan and OpenGL. With `CREATOR_ALL_PLATFORMS=1`, each runs on all four.
#[test]
#[ignore = "needs a display; run `cargo xtask test`"]
fn every_example_opens_draws_and_quits_without_a_warning() -> Result<()> {
    let desktops = [Desktop::start(1400, 900)?, Desktop::wayland(1280, 720)?];
    let platforms = platforms(&desktops);
    let turns = if std::env::var_os("CREATOR_ALL_PLATFORMS").is_some() { platforms.len() } else { 1 };
    for (number, entry) in gallery::entries()?.iter().enumerate() {
        for &(desktop, backend) in platforms.iter().cycle().skip(number).take(turns) {
            let mut command = entry.command()?;
            let path = desktop.folder().join(format!("{number}-{backend}.png"));
            desktop.adopt(&mut command).env("WGPU_BACKEND", backend);
            command.env("CREATOR_FRAMES", "20").env("CREATOR_SCREENSHOT", &path);
            let (status, printed) = Program::start(&mut command)?.finish()?;
            assert!(status.success() && !printed.contains("[WARN]"), "{command:?}: {printed}");
            assert!(!printed.contains("setting the GPU up again"), "{command:?}: {printed}");
            let colors = Image::open(path)?.pixels().iter().collect::<HashSet<_>>().len();
            assert!(colors > 8, "{command:?} drew only {colors} colours");
        }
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
