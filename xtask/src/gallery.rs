//! The gallery page, which is the one list of the examples: its pictures and its test both come from it.

use crate::{
    cargo::{self, root},
    desktop::Desktop,
};
use anyhow::Result;
use std::{fs, path::Path, process::Command};

const COMMAND: &str = "`cargo run --release";
const SCRIPT: &str = "<!-- xdotool ";

/// One program on the gallery page.
pub struct Entry {
    /// The example's name, or `obelisk`.
    pub name: String,
    /// The name of its picture, since one program may have several.
    picture: String,
    arguments: Vec<String>,
    /// What xdotool does before the picture is taken.
    script: String,
}

/// Every program on the page. Each is a row with its command, and perhaps a comment with a script.
pub fn entries() -> Result<Vec<Entry>> {
    let page = fs::read_to_string(root().join("docs/gallery.md"))?;
    let entry = |row: &str| {
        let between = |start, end| Some(row.split_once(start)?.1.split_once(end)?.0);
        let command = between(COMMAND, "`")?;
        let (program, arguments) = command.split_once(" -- ").unwrap_or((command, ""));
        Some(Entry {
            name: program.strip_prefix(" --example ").unwrap_or("obelisk").into(),
            picture: between("pictures/", ".jpg")?.into(),
            arguments: arguments.split_whitespace().map(String::from).collect(),
            script: between(SCRIPT, "-->").unwrap_or("sleep 1").into(),
        })
    };
    Ok(page.lines().filter(|line| line.starts_with('|')).filter_map(entry).collect())
}

/// The names of everything in a package's examples folder, benchmarks included.
pub fn example_names(package: &str) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for file in fs::read_dir(root().join(package).join("examples"))? {
        let path = file?.path();
        if path.extension().is_some_and(|ending| ending == "rs") || path.join("main.rs").exists() {
            names.extend(path.file_stem().map(|name| name.to_string_lossy().into_owned()));
        }
    }
    names.sort();
    Ok(names)
}

impl Entry {
    /// Builds the program in the debug profile, and returns the command that the page gives for it.
    pub fn command(&self) -> Result<Command> {
        let targets: &[_] = match self.name.as_str() {
            // Alone it would get fewer of the engine's features than the examples do, and all would be compiled twice.
            "obelisk" => &["--bin", "obelisk", "--example", "hello"],
            example => &["--example", example],
        };
        let mut command = Command::new(cargo::build(targets)?);
        command.args(&self.arguments).current_dir(root());
        Ok(command)
    }
}

/// `cargo xtask gallery`: runs each program whose picture's name contains `filter` in a real window, and takes its picture.
pub fn take_pictures(filter: &str) -> Result<()> {
    let desktop = Desktop::with_real_modes()?;
    let shot = desktop.folder().join("shot.png");
    for entry in entries()?.iter().filter(|entry| entry.picture.contains(filter)) {
        desktop.run("xdotool mousemove 0 0")?;
        let _game = desktop.open(&mut entry.command()?)?;
        desktop.run(&format!("xdotool getactivewindow sleep 0.5 {}", entry.script))?;
        desktop.screenshot(&shot)?;
        desktop.run("xdotool keyup space keyup Left keyup Right keyup Up mouseup 1")?;
        // The README shows Obelisk large.
        let width = if entry.name == "obelisk" { 1280 } else { 640 };
        save_picture(&shot, &root().join(format!("docs/pictures/{}.jpg", entry.picture)), width)?;
    }
    Ok(())
}

/// Makes a small JPEG for the docs from a screenshot, and prints its path.
pub fn save_picture(shot: &Path, picture: &Path, width: u32) -> Result<()> {
    fs::create_dir_all(picture.parent().unwrap_or(root()))?;
    let options = ["-resize", &width.to_string(), "-quality", "88", "-sampling-factor", "1x1", "-strip"];
    cargo::run(Command::new("convert").arg(shot).args(options).arg(picture))?;
    println!("{}", picture.strip_prefix(root())?.display());
    Ok(())
}
