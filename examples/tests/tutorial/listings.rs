//! What each caption does to the reader's project, and the mistakes that an author is told of.

use anyhow::Result;
use std::{fs, process::Command};
use xtask::tutorial::{Chapter, Project, Tutorial, export, output_matches, updated_output};

const START: &str = "```sh\ncargo new game\n```\n\n";
const SHIP: &str = "\
//! The game.

use std::fmt;

const SPEED: f32 = 1.0; // A second.

/// Ours.
struct Ship;

impl Ship {
    // Why it flies.
    fn fly(&self) {}

    fn land(&self) {}
}

fn main() {}
";

fn listing(caption: &str, code: &str) -> String {
    format!("Some words. {caption}:\n\n```rust\n{code}```\n\n")
}

fn follow(markdown: &str) -> Result<Project> {
    let start = START.to_owned() + &listing("Rewrite `src/main.rs`", SHIP);
    let mut project = Project::default();
    project.follow(&Chapter::parse("01-start.md", &start)?)?;
    project.follow(&Chapter::parse("02-next.md", markdown)?)?;
    Ok(project)
}

fn main_after(markdown: &str) -> String {
    follow(markdown).unwrap().text("src/main.rs").unwrap().into()
}

#[test]
fn added_items_go_to_their_usual_places_with_their_comments() {
    let added = "\
#![allow(unused)]

mod sky;

use std::env;

const TURN: f32 = 2.0;

impl Ship {
    // ...

    /// Bang.
    fn fire(&self) {}
}

// A helper.
fn help() {}

#[cfg(test)]
mod tests {
    fn one() {}
}
";
    let more = "mod tests {\n    fn two() {}\n}\n\nimpl Drop for Ship {\n    fn drop(&mut self) {}\n}\n";
    let expected = "\
//! The game.
#![allow(unused)]

mod sky;

use std::env;
use std::fmt;

const SPEED: f32 = 1.0; // A second.

const TURN: f32 = 2.0;

/// Ours.
struct Ship;

impl Ship {
    // Why it flies.
    fn fly(&self) {}

    fn land(&self) {}

    /// Bang.
    fn fire(&self) {}
}

impl Drop for Ship {
    fn drop(&mut self) {}
}

// A helper.
fn help() {}

fn main() {}

#[cfg(test)]
mod tests {
    fn one() {}

    fn two() {}
}
";
    let markdown = listing("Add to `src/main.rs`", added) + &listing("Add to `src/main.rs`", more);
    assert_eq!(main_after(&markdown), expected);
    assert_eq!(main_after(&markdown.replace('\n', "\r\n")), expected);
}

#[test]
fn a_replacement_touches_only_what_it_shows() {
    let new = "struct Ship(u8);\n\nimpl Ship {\n    fn fly(&mut self) {}\n\n    // ...\n}\n";
    let expected = SHIP
        .replace("/// Ours.\nstruct Ship;", "struct Ship(u8);")
        .replace("    // Why it flies.\n    fn fly(&self)", "    fn fly(&mut self)");
    assert_eq!(main_after(&listing("Replace in `src/main.rs`", new)), expected);

    let uses = "use std::io;\n\nuse crate::sky;\n";
    let replaced = main_after(&listing("Replace the `use` lines of `src/main.rs`", uses));
    assert_eq!(replaced, SHIP.replace("use std::fmt;\n", uses));
}

#[test]
fn sentences_remove_delete_and_copy() -> Result<()> {
    let project = follow(
        "It is time. Remove `fn fly`, `use std::fmt` and `const SPEED` from\n`src/main.rs`. Delete `.gitignore`.\n\n\
         Copy `../creator/examples/assets/arcade` to `assets`. Copy `../creator/LICENSE` to `notes`.",
    )?;
    let rest =
        "//! The game.\n\n/// Ours.\nstruct Ship;\n\nimpl Ship {\n    fn land(&self) {}\n}\n\nfn main() {}\n";
    assert_eq!(project.text("src/main.rs")?, rest);
    assert!(project.files.contains_key("assets/ship.png") && project.files.contains_key("notes/LICENSE"));
    assert!(!project.files.contains_key(".gitignore"));
    Ok(())
}

#[test]
fn toml_lines_join_their_table() -> Result<()> {
    let add = |lines| listing("Add to `Cargo.toml`", lines);
    let markdown = add("[dependencies]\na = \"1\"\n\n# Fast.\n[profile.dev]\nopt-level = 1\n")
        + &add("[dependencies]\nb = \"1\"\n")
        + &listing("Replace in `Cargo.toml`", "[dependencies]\na = \"2\"\n");
    let end = "[dependencies]\na = \"2\"\nb = \"1\"\n\n# Fast.\n[profile.dev]\nopt-level = 1\n";
    assert!(follow(&markdown)?.text("Cargo.toml")?.ends_with(end));
    assert!(follow(&(markdown + &add("[dependencies]\nb = \"3\"\n"))).is_err());
    Ok(())
}

#[test]
fn code_for_reading_changes_nothing() {
    assert_eq!(main_after(&listing("Just for reading", "let x = 1;\n")), SHIP);
}

#[test]
fn a_mistake_names_its_chapter_and_line() {
    let elided = "fn main() {\n    // ...\n}\n";
    let cases = [
        (listing("Like this", "fn new() {}\n"), 3, "has no caption"),
        ("Add to `src/main.rs`:\n\n## Heading\n\n```rust\nfn new() {}\n```".into(), 5, "has no caption"),
        (listing("Add to `src/main.rs`", "fn main() {}\n"), 3, "`fn main` is there already"),
        (
            listing("Add to `src/main.rs`", "impl Ship {\n    fn fly() {}\n}\n"),
            3,
            "`fn fly` is there already",
        ),
        (listing("Add to `src/main.rs`", "let x = 1;\n"), 3, "not whole Rust items"),
        (listing("Replace in `src/main.rs`", "fn fly() {}\n"), 3, "no `fn fly` to replace"),
        (listing("Replace in `src/main.rs`", elided), 3, "Show the whole item"),
        (listing("Create `src/main.rs`", ""), 3, "there already"),
        (listing("Create `../outside.rs`", ""), 3, "inside the project"),
        (listing("Rewrite `src/sky.rs`", ""), 3, "no file `src/sky.rs`"),
        ("\nRemove `fn sink` from `src/main.rs`.".into(), 2, "no `fn sink` to remove"),
        ("Delete `src/sky.rs`.".into(), 1, "no `src/sky.rs` to delete"),
        ("Copy `../creator/nothing` to `assets`.".into(), 1, "cannot read"),
        ("```sh\nls\n```".into(), 1, "`ls` cannot be followed"),
        ("It prints:\n\n```text\n1\n```".into(), 3, "follows no `cargo run`"),
        ("<!-- picture: wait 1 -->".into(), 1, "follows no picture"),
    ];
    for (markdown, line, complaint) in cases {
        let error = format!("{:#}", follow(&markdown).err().expect(complaint));
        let place = format!("docs/tutorial/02-next.md:{line}: ");
        assert!(error.starts_with(&place) && error.contains(complaint), "{error}");
    }
}

#[test]
fn a_chapter_can_return_to_an_earlier_project() -> Result<()> {
    let texts = [
        START.to_owned() + &listing("Create `one.txt`", ""),
        "```sh\ncargo new other\n```\n\n```rust\nno caption\n```".into(),
        "```sh\ncd ../game\n```\n\n".to_owned() + &listing("Create `three.txt`", ""),
    ];
    let chapters =
        texts.iter().zip(1..).map(|(text, number)| Chapter::parse(&format!("{number}-x.md"), text));
    let tutorial = Tutorial { chapters: chapters.collect::<Result<_>>()? };
    let project = tutorial.after(3)?;
    assert!(project.name == "game" && project.text("one.txt").is_ok() && project.text("three.txt").is_ok());
    assert!(tutorial.after(2).is_err());
    assert!(tutorial.after(4).err().expect("an error").to_string().contains("there is no chapter 4"));
    Ok(())
}

#[test]
fn a_project_starts_as_cargo_starts_it_and_is_exported_to_empty_folders_only() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    xtask::cargo::run(Command::new("cargo").args(["new", "--quiet", "game"]).current_dir(&scratch))?;
    let mut project = Project::default();
    project.follow(&Chapter::parse("01-start.md", START)?)?;
    for file in ["Cargo.toml", "src/main.rs"] {
        assert_eq!(fs::read_to_string(scratch.path().join("game").join(file))?, project.text(file)?);
    }
    assert!(export(&project, scratch.path()).unwrap_err().to_string().contains("is not empty"));
    Ok(())
}

#[test]
fn shown_output_may_leave_out_lines_and_parts_of_lines() {
    let printed = "red wins\n\ntook 0.3 s in all \nbye\n";
    for shown in ["red wins\ntook ... s in all\nbye", "...\nbye", "red wins\n...", "...\ntook ...\n..."] {
        assert!(output_matches(shown, printed), "{shown}");
    }
    for shown in ["", "red wins", "blue wins\n...", "...\ntook ... ms in all\nbye", "bye\n..."] {
        assert!(!output_matches(shown, printed), "{shown}");
    }
}

#[test]
fn updated_output_keeps_what_was_left_out() {
    let printed = "\nred wins\n\nround 9\ntook 3 s\n";
    assert_eq!(updated_output("blue wins\ntook ... s\n", printed), "red wins\n\nround 9\ntook ... s\n");
    assert_eq!(updated_output("blue wins\n...\ntook ... s\n", printed), "red wins\n...\ntook ... s\n");
}
