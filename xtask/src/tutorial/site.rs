//! A project on disk, under the workspace's target folder, where cargo builds it.

use super::{Project, tables};
use crate::{cargo::root, outside::Builder, starter};
use anyhow::{Result, ensure};
use std::{fs, path::PathBuf, process::Command};

/// Cargo would take two sites' projects of one name for the same package, and judge one by the other's files.
/// An empty dependency in each site's own folder tells them apart.
const MARKER: &str = "[package]\nname = \"site\"\nedition = \"2024\"\n\n[workspace]\n";

pub(super) struct Site<'a> {
    builder: &'a Builder,
    parent: PathBuf,
    written: Project,
    /// Without optimisation, the project compiles in half the time.
    pub optimises: bool,
}

impl<'a> Site<'a> {
    /// Sites of different names keep separate files, but projects of one name share the built program.
    pub fn new(builder: &'a Builder, name: &str) -> Self {
        let parent = builder.target().join("tutorial").join(name);
        Self { builder, parent, written: Project::default(), optimises: true }
    }

    /// Every chapter of a project uses the same folder, so that cargo compiles only what has changed.
    pub fn folder(&self) -> PathBuf {
        self.parent.join(&self.written.name)
    }

    pub fn cargo(&self, verb: &str) -> Command {
        let mut command = self.builder.cargo(verb, &self.folder());
        if !self.optimises {
            command.args(["--config", "profile.dev.opt-level=0"]);
        }
        command
    }

    pub fn update(&mut self, project: &Project) -> Result<()> {
        ensure!(!project.name.is_empty(), "no project has been started by this chapter");
        check_profile(project.text("Cargo.toml")?)?;
        if project.name != self.written.name {
            self.written = Project { name: project.name.clone(), ..Project::default() };
            if self.folder().exists() {
                fs::remove_dir_all(self.folder())?;
            }
            starter::write(&self.folder(), "Cargo.lock", &fs::read(root().join("Cargo.lock"))?)?;
            starter::write(&self.parent, "site/Cargo.toml", MARKER.as_bytes())?;
            starter::write(&self.parent, "site/src/lib.rs", b"")?;
        }
        let folder = self.folder();
        for gone in self.written.files.keys().filter(|file| !project.files.contains_key(*file)) {
            fs::remove_file(folder.join(gone))?;
        }
        for (file, contents) in &project.files {
            if self.written.files.get(file) == Some(contents) {
                continue;
            } else if file == "Cargo.toml" {
                let manifest = project.manifest_anywhere()? + &self.builder.manifest_lines()?;
                let manifest = manifest + "site.path = \"../site\"\n";
                starter::write(&folder, file, manifest.as_bytes())?;
            } else {
                starter::write(&folder, file, contents)?;
            }
        }
        self.written = project.clone();
        Ok(())
    }
}

/// With other lines, the reader's game would be slow and every library would be compiled again here.
fn check_profile(manifest: &str) -> Result<()> {
    let ours = fs::read_to_string(root().join("Cargo.toml"))?;
    let path = ["profile", "dev", "package", "*"];
    for (header, path) in [("[profile.dev]", &path[..2]), ("[profile.dev.package.\"*\"]", &path)] {
        let wanted = tables::settings(&ours, path)?;
        let is_same = tables::settings(manifest, path)? == wanted;
        ensure!(is_same, "the project's Cargo.toml must have, as ours has:\n{header}\n{}", wanted.join("\n"));
    }
    Ok(())
}
