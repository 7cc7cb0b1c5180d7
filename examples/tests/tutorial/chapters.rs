//! The real chapters, followed from an empty folder.

use anyhow::Result;
use std::fs;
use xtask::{
    cargo::root,
    outside::{Builder, Purpose, metadata},
    tutorial::{Chapter, Checker, Tutorial, export},
};

#[test]
#[ignore = "needs clippy, rustfmt and some minutes; run `cargo xtask test`"]
fn every_chapter_builds_lints_runs_and_prints_what_it_shows() -> Result<()> {
    let (tutorial, builder) = (Tutorial::read()?, Builder::new(Purpose::Check)?);
    let mut checker = Checker::new(&builder, "test");
    for chapter in &tutorial.chapters {
        checker.check(&tutorial, chapter.number)?;
    }
    assert!(
        !checker.compiled_wgpu,
        "wgpu was compiled again: a chapter asks for other libraries or features"
    );
    Ok(())
}

#[test]
#[ignore = "needs clippy and rustfmt; run `cargo xtask test`"]
fn the_check_notices_each_way_in_which_a_chapter_can_be_wrong() -> Result<()> {
    let main = |body: &str| format!("Rewrite `src/main.rs`:\n\n```rust\nfn main() {{\n{body}\n}}\n```\n\n");
    let run = "```sh\ncargo run -- x\n```\n\nIt prints:\n\n```text\ntwo\n```\n";
    let failing_test = "Add to `src/main.rs`:\n\n```rust\n#[test]\nfn no() {\n    panic!();\n}\n```\n";
    let cases = [
        (main("    missing();"), "cannot find function"),
        (main("    println!(\"{}\", \"a\".len() == 0);"), "clippy::"),
        (main("  println!();"), "rustfmt would change"),
        (main("    std::process::exit(1);"), "`cargo run` failed"),
        (main("    println!(\"one\");") + run, "but it prints:\none"),
        (main("    println!();") + failing_test, "`cargo test` failed"),
    ];
    let ours = fs::read_to_string(root().join("Cargo.toml"))?;
    let profiles = &ours[ours.find("[profile.dev]").expect("a dev profile")..];
    let start = format!(
        "```sh\ncargo new wrong\n```\n\nAdd to `Cargo.toml`:\n\n```toml\n{profiles}```\n\n\
         Create `rustfmt.toml`:\n\n```toml\n```\n\n"
    );
    let builder = Builder::new(Purpose::Check)?;
    // Two folders in turn, so that a build that is left over from the other one would show.
    for ((markdown, complaint), site) in cases.into_iter().zip(["mistakes", "more-mistakes"].iter().cycle()) {
        let mut checker = Checker::new(&builder, site);
        let tutorial =
            Tutorial { chapters: vec![Chapter::parse("01-wrong.md", &(start.clone() + &markdown))?] };
        let error = format!("{:#}", checker.check(&tutorial, 1).expect_err(complaint));
        assert!(error.contains("01-wrong.md") && error.contains(complaint), "{error}");
    }
    Ok(())
}

#[test]
fn every_chapter_applies_opens_with_a_picture_and_is_in_the_contents() -> Result<()> {
    let (tutorial, folder) = (Tutorial::read()?, root().join("docs/tutorial"));
    let contents = fs::read_to_string(folder.join("README.md"))?;
    for Chapter { number, file, .. } in &tutorial.chapters {
        tutorial.after(*number)?;
        let (text, picture) = (fs::read_to_string(folder.join(file))?, format!("pictures/{number:02}.jpg"));
        assert!(text.lines().take(5).any(|line| line.contains(&picture)), "{file} must open with {picture}");
        assert!(folder.join(picture).is_file(), "run `cargo xtask tutorial {number} --pictures`");
        assert!(contents.contains(&format!("]({file})")), "README.md does not link to {file}");
    }
    Ok(())
}

#[test]
fn an_exported_project_finds_the_engine_from_any_folder() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let folder = scratch.path().join("мои игры/star fall");
    export(&Tutorial::read()?.after(1)?, &folder)?;
    let package = &metadata(&folder.join("Cargo.toml"))?["packages"][0];
    assert_eq!(package["dependencies"][0]["path"].as_str().map(Into::into), Some(root().join("engine")));
    Ok(())
}
