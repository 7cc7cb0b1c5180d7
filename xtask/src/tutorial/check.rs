//! Doing what a chapter says to do, and seeing that what it promises happens.

use super::{
    Project, Tutorial,
    chapter::{Picture, Run, Step},
    output::{output_matches, updated_output},
    site::Site,
};
use crate::{
    gallery,
    outside::{Builder, Built},
};
use anyhow::{Context, Result, bail, ensure};
use std::{
    fs,
    ops::Range,
    path::Path,
    process::{Command, Stdio},
};
use tempfile::TempDir;

/// How long a game runs when a chapter says `cargo run`.
const FRAMES: &str = "30";
const PICTURE_WIDTH: u32 = 960;

/// Builds and runs chapters, with no window.
pub struct Checker<'a> {
    site: Site<'a>,
    /// Whether any build has had to compile wgpu.
    pub compiled_wgpu: bool,
    /// Whether wrong output is corrected in the chapter's file instead of being an error.
    pub updates_output: bool,
    /// Lines of the chapter, counted from 0, and what should stand there.
    corrections: Vec<(Range<usize>, String)>,
}

impl<'a> Checker<'a> {
    /// It works in the folder `target/tutorial/NAME`.
    pub fn new(builder: &'a Builder, name: &str) -> Self {
        Self {
            site: Site::new(builder, name),
            compiled_wgpu: false,
            updates_output: false,
            corrections: Vec::new(),
        }
    }

    /// Runs each command and picture script at its place in the chapter. The result must then be formatted,
    /// compile with no warning from clippy, pass its tests and run.
    pub fn check(&mut self, tutorial: &Tutorial, number: u32) -> Result<()> {
        let (chapter, mut project) = (tutorial.chapter(number)?, tutorial.before(number)?);
        self.site.optimises = chapter.computes();
        // A mistake in a listing is found at once, before any build.
        let result = tutorial.after(number)?;
        for (line, step) in &chapter.steps {
            project.apply(step)?;
            let done = match step {
                Step::Run(run) => self.site.update(&project).and_then(|()| self.command(run, &project)),
                Step::Picture(picture) if !picture.of_result => self.play(&project, picture, None),
                _ => Ok(()),
            };
            done.with_context(|| chapter.place(*line))?;
        }
        self.correct(&chapter.file)?;
        if result.files != tutorial.before(number)?.files {
            self.check_result(&result).with_context(|| format!("at the end of {}", chapter.file))?;
        }
        for (line, step) in &chapter.steps {
            if let Step::Picture(picture @ Picture { of_result: true, .. }) = step {
                self.play(&result, picture, None).with_context(|| chapter.place(*line))?;
            }
        }
        Ok(())
    }

    /// Plays each picture's script, and saves the last frame where the chapter expects it.
    pub fn take_pictures(&mut self, tutorial: &Tutorial, number: u32) -> Result<()> {
        let (chapter, mut project) = (tutorial.chapter(number)?, tutorial.before(number)?);
        self.site.optimises = chapter.computes();
        let (result, scratch) = (tutorial.after(number)?, TempDir::new()?);
        let shot = scratch.path().join("shot.png");
        for (line, step) in &chapter.steps {
            project.apply(step)?;
            if let Step::Picture(picture) = step {
                let shown = if picture.of_result { &result } else { &project };
                self.play(shown, picture, Some(&shot)).with_context(|| chapter.place(*line))?;
                gallery::save_picture(&shot, &super::folder().join(&picture.file), PICTURE_WIDTH)?;
            }
        }
        Ok(())
    }

    /// Builds a project, and returns a command that runs it with no window.
    /// The next build of a project with that name replaces the program.
    pub fn program(&mut self, project: &Project, data: &TempDir) -> Result<Command> {
        self.site.update(project)?;
        let built = self.build(&mut self.site.cargo("build"))?;
        let program = built.program.filter(|_| built.succeeded).context(built.complaints)?;
        Ok(headless(&program, &self.site.folder(), data))
    }

    fn correct(&mut self, file: &str) -> Result<()> {
        let path = super::folder().join(file);
        // From the last to the first, so that the line numbers of the others hold.
        while let Some((place, output)) = self.corrections.pop() {
            println!("Updated the output at line {} of {file}.", place.start);
            let text = fs::read_to_string(&path)?;
            let mut lines: Vec<_> = text.split_inclusive('\n').collect();
            lines.splice(place, [output.as_str()]);
            fs::write(&path, lines.concat())?;
        }
        Ok(())
    }

    fn check_result(&mut self, project: &Project) -> Result<()> {
        self.site.update(project)?;
        for (verb, options) in [("build", None), ("test", Some("--no-run"))] {
            let built = self.build(self.site.cargo(verb).args(options))?;
            ensure!(built.complaints.is_empty(), "{}", built.complaints);
            self.command(&Run { verb: verb.replace("build", "run"), ..Run::default() }, project)?;
        }
        let mut rustfmt = Command::new("rustfmt");
        rustfmt.current_dir(self.site.folder()).args(["--check", "--edition=2024", "--color=never"]);
        // Or else rustfmt would find the workspace's, further up.
        ensure!(project.files.contains_key("rustfmt.toml"), "the project has no rustfmt.toml");
        let (is_tidy, changes) =
            finish(rustfmt.args(project.files.keys().filter(|file| file.ends_with(".rs"))))?;
        ensure!(is_tidy, "rustfmt would change the listings:\n{changes}");
        Ok(())
    }

    fn command(&mut self, run: &Run, project: &Project) -> Result<()> {
        if run.options == ["--profile", "dist"] {
            return self.check_alone(project);
        }
        // Another profile would compile every library again.
        let options = || run.options.iter().filter(|option| *option != "--release");
        let data = TempDir::new()?;
        let (succeeded, printed) = if run.verb == "test" {
            let mut test = self.site.cargo("test");
            test.args(options()).args(["--", "--format=pretty", "--test-threads=1"]).args(&run.arguments);
            finish(test.env("RUST_BACKTRACE", "0"))?
        } else {
            match self.build(self.site.cargo("build").args(options()))? {
                Built { succeeded: true, program: Some(program), .. } if run.verb == "run" => {
                    let mut game = headless(&program, &self.site.folder(), &data);
                    finish(game.env("CREATOR_FRAMES", FRAMES).args(&run.arguments))?
                }
                built => (built.succeeded, built.complaints),
            }
        };
        ensure!(
            succeeded != run.must_fail,
            "`cargo {}` {}:\n{printed}",
            run.verb,
            ["failed", "should fail"][usize::from(succeeded)]
        );
        match &run.shown_output {
            Some((_, shown)) if output_matches(shown, &printed) => {}
            Some((line, shown)) if self.updates_output => {
                self.corrections.push((*line..line + shown.lines().count(), updated_output(shown, &printed)));
            }
            Some((_, shown)) => bail!("the chapter shows:\n{shown}\nbut it prints:\n{printed}"),
            None => ensure!(!printed.contains("[WARN]"), "the game warns:\n{printed}"),
        }
        Ok(())
    }

    /// Stands in for the `dist` profile, which would take minutes: the game is built without debug assertions,
    /// and the one file must then run in an empty folder while the project has no assets.
    fn check_alone(&mut self, project: &Project) -> Result<()> {
        ensure!(project.text("Cargo.toml")?.contains("[profile.dist]"), "Cargo.toml has no [profile.dist]");
        let setting = format!("profile.dev.package.{}.debug-assertions=false", project.name);
        let built = self.build(self.site.cargo("build").args(["--config", &setting]))?;
        ensure!(built.complaints.is_empty(), "{}", built.complaints);
        let program = built.program.context("cargo built no program")?;

        // A link on the same disk, not a copy: a file that was just written may be too busy to run.
        let (friend, data) = (TempDir::new_in(program.parent().unwrap_or(&program))?, TempDir::new()?);
        let copy = friend.path().join(program.file_name().unwrap_or_default());
        fs::hard_link(&program, &copy)?;
        let mut bare = project.clone();
        bare.files.retain(|file, _| !file.starts_with("assets/"));
        self.site.update(&bare)?;
        let (succeeded, printed) =
            finish(headless(&copy, friend.path(), &data).env("CREATOR_FRAMES", FRAMES))?;
        ensure!(succeeded && !printed.contains("[WARN]"), "the program does not run alone:\n{printed}");
        Ok(())
    }

    fn play(&mut self, project: &Project, picture: &Picture, shot: Option<&Path>) -> Result<()> {
        let data = TempDir::new()?;
        let mut game = self.program(project, &data)?;
        game.args(&picture.arguments).env("CREATOR_INPUT", &picture.script);
        let (succeeded, printed) = finish(game.envs(shot.map(|path| ("CREATOR_SCREENSHOT", path))))?;
        ensure!(succeeded, "the picture's script failed:\n{printed}");
        Ok(())
    }

    fn build(&mut self, command: &mut Command) -> Result<Built> {
        let built = Built::by(command)?;
        self.compiled_wgpu |= built.compiled_wgpu;
        Ok(built)
    }
}

fn headless(program: &Path, folder: &Path, data: &TempDir) -> Command {
    let mut game = Command::new(program);
    game.current_dir(folder).env_remove("CARGO_MANIFEST_DIR").env("RUST_BACKTRACE", "0");
    game.env("CREATOR_HEADLESS", "1").env("CREATOR_DATA_DIR", data.path());
    game
}

/// Whether the command succeeded, and its standard output followed by its standard error.
fn finish(command: &mut Command) -> Result<(bool, String)> {
    let output =
        command.stdin(Stdio::null()).output().with_context(|| crate::cargo::cannot_start(command))?;
    Ok((output.status.success(), String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into()))
}
