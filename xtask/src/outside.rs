//! Building a game that is no member of this workspace, with the libraries that the workspace has compiled.

use crate::cargo::{cargo, output, root};
use anyhow::{Context, Result};
use serde_json::Value;
use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

/// What a build is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// The game is built as its manifest says.
    Play,
    /// Clippy compiles the game, so one build also lints it. The engine is not optimised, to compile sooner.
    Check,
}

/// Builds games in the workspace's target folder.
pub struct Builder {
    purpose: Purpose,
    target: PathBuf,
    libraries: PathBuf,
}

/// The outcome of a build.
pub struct Built {
    /// Whether it compiled.
    pub succeeded: bool,
    /// The game's warnings and errors, and cargo's own if it failed.
    pub complaints: String,
    /// The program, if there is one.
    pub program: Option<PathBuf>,
    /// Whether wgpu had to be compiled, which takes minutes.
    pub compiled_wgpu: bool,
}

/// What `cargo metadata` says of a manifest.
pub fn metadata(manifest: &Path) -> Result<Value> {
    let mut command = cargo(["metadata", "--no-deps", "--format-version=1", "--manifest-path"]);
    Ok(serde_json::from_slice(&output(command.arg(manifest))?)?)
}

impl Builder {
    /// Finds out which libraries the workspace uses.
    pub fn new(purpose: Purpose) -> Result<Self> {
        let workspace = metadata(&root().join("Cargo.toml"))?;
        let target = PathBuf::from(workspace["target_directory"].as_str().context("no target folder")?);
        let libraries = target.join("workspace-libraries");
        let manifest = format!(
            "[package]\nname = \"workspace-libraries\"\nedition = \"2024\"\n\n\
             [lib]\npath = \"lib.rs\"\n\n[workspace]\n\n[dependencies]\n{}",
            workspace_libraries()?
        );
        fs::create_dir_all(&libraries)?;
        for (file, text) in [("Cargo.toml", manifest.as_str()), ("lib.rs", "")] {
            if fs::read_to_string(libraries.join(file)).ok().as_deref() != Some(text) {
                fs::write(libraries.join(file), text)?;
            }
        }
        Ok(Self { purpose, target, libraries })
    }

    /// The workspace's target folder.
    pub fn target(&self) -> &Path {
        &self.target
    }

    /// Lines for the end of a game's manifest, which make it ask for the very libraries that are compiled.
    /// They come through a package between, so the game's code can still name only its own dependencies.
    pub fn manifest_lines(&self) -> Result<String> {
        let path = serde_json::to_string(&self.libraries)?;
        Ok(format!("\n[target.'cfg(all())'.dependencies]\nworkspace-libraries.path = {path}\n"))
    }

    /// `cargo VERB` for the game in `folder`.
    pub fn cargo(&self, verb: &str, folder: &Path) -> Command {
        let mut command = cargo([verb]);
        command.current_dir(folder).arg("--target-dir").arg(&self.target);
        if self.purpose == Purpose::Check {
            command.args(["--quiet", "--offline"]).env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver");
            // Cargo cannot share these with the workspace, only among all the games outside it.
            for name in ["creator-engine", "creator-console"] {
                command.args(["--config", &format!("profile.dev.package.{name}.opt-level=0")]);
            }
        }
        command
    }
}

impl Built {
    /// Runs a command from [`Builder::cargo`] that only builds.
    pub fn by(command: &mut Command) -> Result<Self> {
        let finished = command.arg("--message-format=json").output().context("cannot start cargo")?;
        let messages: Vec<Value> =
            serde_json::Deserializer::from_slice(&finished.stdout).into_iter().flatten().collect();
        let (succeeded, mut complaints) = (finished.status.success(), String::new());
        let is_ours = |message: &&Value| {
            let package = message["manifest_path"].as_str().and_then(|path| Path::new(path).parent());
            package.and_then(Path::parent) == Some(root())
        };
        for message in messages.iter().filter(|message| !succeeded || !is_ours(message)) {
            complaints.extend(message["message"]["rendered"].as_str());
        }
        if !succeeded {
            complaints += &String::from_utf8_lossy(&finished.stderr);
        }
        Ok(Self {
            succeeded,
            complaints,
            program: messages
                .iter()
                .rev()
                .find_map(|message| message["executable"].as_str())
                .map(PathBuf::from),
            compiled_wgpu: messages
                .iter()
                .any(|message| message["target"]["name"] == "wgpu" && message["fresh"] == false),
        })
    }
}

/// Every library that the workspace's tests are built with, pinned to its version and features.
/// A game that asks for the same can reuse them as they are compiled; one feature less deep down would rebuild wgpu.
fn workspace_libraries() -> Result<String> {
    let tree = ["tree", "--edges=normal,dev,no-proc-macro", "--prefix=none", "--format={p};{f};"];
    let tree = String::from_utf8(output(&mut cargo(tree))?)?;
    let libraries: BTreeSet<_> = tree
        .lines()
        .filter_map(|line| {
            let mut fields = line.split(';');
            // Our own crates have their folder after the version.
            let (name, version) =
                fields.next()?.split_once(" v").filter(|(_, version)| !version.contains(' '))?;
            let version = version.split('+').next()?;
            let features: Vec<_> = fields.next()?.split_terminator(',').collect();
            Some(format!("package = {name:?}, version = \"={version}\", features = {features:?}"))
        })
        .collect();
    let lines = libraries.iter().enumerate();
    Ok(lines
        .map(|(index, library)| format!("same{index} = {{ {library}, default-features = false }}\n"))
        .collect())
}
