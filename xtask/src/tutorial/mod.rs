//! The tutorial, followed from its text as a reader follows it.
//!
//! A [`Chapter`] is read from Markdown into steps. A [`Project`] is the reader's files, which the steps change.
//! `site` puts a project on disk and builds it, and `check` runs what a chapter says to run.

mod chapter;
mod check;
mod items;
mod output;
mod project;
mod site;
mod tables;

pub use chapter::Chapter;
pub use check::Checker;
pub use output::{output_matches, updated_output};
pub use project::Project;

use crate::{
    cargo::{self, root},
    outside::{Builder, Purpose},
    starter,
};
use anyhow::{Context, Result, ensure};
use site::Site;
use std::{
    fs,
    path::{Path, PathBuf},
};

/// The arguments of `cargo xtask tutorial`.
#[derive(clap::Args)]
pub struct Options {
    /// The chapter. Without it, --check and --pictures go through all of them
    #[arg(required_unless_present_any = ["check", "pictures"])]
    chapter: Option<u32>,
    /// Write the chapter's result to a new or empty folder, as a project to go on from
    #[arg(long, value_name = "DIR", conflicts_with_all = ["check", "pictures", "arguments"])]
    export: Option<PathBuf>,
    /// Build, lint, test and run the chapter, and compare the output that it shows
    #[arg(long, conflicts_with_all = ["pictures", "arguments"])]
    check: bool,
    /// With --check: rewrite the output that the chapter shows, where it is wrong
    #[arg(long, requires = "check")]
    update: bool,
    /// Take the chapter's pictures again
    #[arg(long, conflicts_with = "arguments")]
    pictures: bool,
    /// Arguments for the game
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<String>,
}

/// The chapters, in order.
pub struct Tutorial {
    /// One for each file `NN-name.md` that has something to follow.
    pub chapters: Vec<Chapter>,
}

impl Tutorial {
    /// Reads `docs/tutorial`.
    pub fn read() -> Result<Self> {
        let mut chapters = Vec::new();
        for entry in fs::read_dir(folder()).context("cannot read docs/tutorial")? {
            let name = entry?.file_name().to_string_lossy().into_owned();
            if name.ends_with(".md") && name.starts_with(|letter: char| letter.is_ascii_digit()) {
                chapters.push(Chapter::parse(&name, &fs::read_to_string(folder().join(&name))?)?);
            }
        }
        // The tour changes no project, so there is nothing of it to build or play.
        chapters.retain(|chapter| !chapter.steps.is_empty());
        chapters.sort_by_key(|chapter| chapter.number);
        Ok(Self { chapters })
    }

    /// The chapter with this number.
    pub fn chapter(&self, number: u32) -> Result<&Chapter> {
        self.chapters.iter().find(|chapter| chapter.number == number).with_context(|| {
            let files: Vec<_> = self.chapters.iter().map(|chapter| chapter.file.as_str()).collect();
            format!("there is no chapter {number} with code. These have:\n{}", files.join("\n"))
        })
    }

    /// The reader's project as a chapter finds it. It is empty if the chapter starts it.
    pub fn before(&self, number: u32) -> Result<Project> {
        self.chapter(number)?;
        // A chapter goes on with the project of the one before, unless it starts or enters another.
        let (mut started, mut current, mut chapters) = (Vec::new(), None, Vec::new());
        for chapter in self.chapters.iter().filter(|chapter| chapter.number <= number) {
            started.extend(chapter.starts());
            current = chapter.enters().find(|name| started.contains(name)).or(current);
            chapters.push((chapter, current));
        }
        let mut project = Project::default();
        for (chapter, name) in chapters {
            if name == current && chapter.number < number {
                project.follow(chapter)?;
            }
        }
        Ok(project)
    }

    /// The reader's project at the end of a chapter.
    pub fn after(&self, number: u32) -> Result<Project> {
        let mut project = self.before(number)?;
        project.follow(self.chapter(number)?)?;
        Ok(project)
    }
}

fn folder() -> PathBuf {
    root().join("docs/tutorial")
}

/// `cargo xtask tutorial`.
pub fn run(options: &Options) -> Result<()> {
    let tutorial = Tutorial::read()?;
    match (options.chapter, &options.export) {
        (Some(number), Some(folder)) => {
            export(&tutorial.after(number)?, folder)?;
            let folder = folder.display();
            println!(
                "Wrote the result of chapter {number}. To play it:\n\n    cd \"{folder}\"\n    cargo run"
            );
            Ok(())
        }
        (Some(number), None) if !options.check && !options.pictures => {
            let builder = Builder::new(Purpose::Play)?;
            let mut site = Site::new(&builder, "play");
            site.update(&tutorial.after(number)?)?;
            cargo::run(site.cargo("run").arg("--").args(&options.arguments))
        }
        (one, _) => {
            let builder = Builder::new(Purpose::Check)?;
            let mut checker = Checker::new(&builder, "check");
            checker.updates_output = options.update;
            let all = || tutorial.chapters.iter().map(|chapter| chapter.number).collect();
            for number in one.map_or_else(all, |number| vec![number]) {
                if options.pictures {
                    checker.take_pictures(&tutorial, number)?;
                } else {
                    checker.check(&tutorial, number)?;
                    println!("Chapter {number} is right.");
                }
            }
            Ok(())
        }
    }
}

/// Writes a project to a new or empty folder. Beside the checkout it is exactly what the reader has;
/// anywhere else, its manifest names the checkout by its full path.
pub fn export(project: &Project, folder: &Path) -> Result<()> {
    ensure!(!project.name.is_empty(), "no project has been started by this chapter");
    starter::prepare_folder(folder)?;
    let is_beside = folder.join(project::CHECKOUT).canonicalize().ok() == Some(root().canonicalize()?);
    for (file, contents) in &project.files {
        match file.as_str() {
            "Cargo.toml" if !is_beside => {
                starter::write(folder, file, project.manifest_anywhere()?.as_bytes())?
            }
            _ => starter::write(folder, file, contents)?,
        }
    }
    Ok(())
}
