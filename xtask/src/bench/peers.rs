//! The programs in `xtask/peers`, which draw our scenes with other engines, and the display that they run on.

use anyhow::{Context, Result};
use std::{env, fs, path::PathBuf, process::Command};
use xtask::{
    cargo::{build, root},
    desktop::Desktop,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Peer {
    Macroquad,
    Love,
    Bevy,
}

impl Peer {
    pub const ALL: [Self; 3] = [Self::Macroquad, Self::Love, Self::Bevy];

    pub fn name(self) -> &'static str {
        ["macroquad", "LÖVE", "Bevy"][self as usize]
    }

    pub fn folder(self) -> PathBuf {
        root().join("xtask/peers").join(["macroquad", "love", "bevy"][self as usize])
    }

    /// The ordinary ways to draw a scene with it, as settings of its program. The fastest counts.
    pub fn ways(self, scene: &str) -> &'static [&'static [(&'static str, &'static str)]] {
        match (self, scene) {
            (Self::Macroquad, "textures") => &[&[("CAP", "16")]],
            (Self::Macroquad, "units") => &[&[("CAP", "16")], &[("CAP", "16"), ("ATLAS", "1")]],
            (Self::Love, "bunnies" | "particles" | "text" | "units") => &[&[], &[("BATCH", "1")]],
            (Self::Bevy, "tilemap" | "units" | "shapes") => &[],
            _ => &[&[]],
        }
    }

    /// Builds its program, and returns the words that start it.
    pub fn program(self) -> Result<Vec<PathBuf>> {
        if self == Self::Love {
            let advice = "cannot start `love`. Install LÖVE 11 from your system's packages or love2d.org";
            Command::new("love").arg("--version").output().context(advice)?;
            return Ok(vec!["love".into(), self.folder()]);
        }
        let target = root().join("target/peers").join(self.name().to_lowercase());
        if !target.exists() {
            println!("Building {}, which takes minutes.", self.name());
        }
        let [manifest, target] =
            [self.folder().join("Cargo.toml"), target].map(|path| path.display().to_string());
        Ok(vec![build(&["--release", "--locked", "--manifest-path", &manifest, "--target-dir", &target])?])
    }
}

/// Where scene programs run: on the user's display, which has the real GPU, or else on a virtual one.
pub struct Stage {
    desktop: Option<Desktop>,
    font: tempfile::TempPath,
}

impl Stage {
    pub fn new(needs_display: bool) -> Result<Self> {
        let has_display = !cfg!(target_os = "linux")
            || ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| env::var_os(name).is_some());
        let desktop = (needs_display && !has_display).then(|| Desktop::start(1600, 900)).transpose()?;
        let font = tempfile::NamedTempFile::new()?.into_temp_path();
        fs::write(&font, dejavu::sans::regular())?;
        Ok(Self { desktop, font })
    }

    pub fn command(&self, program: &[PathBuf], scene: &str, count: u32) -> Command {
        let mut command = Command::new(&program[0]);
        command.args(&program[1..]).env("SCENE", scene).env("N", count.to_string());
        if matches!(scene, "text" | "units") {
            command.env("FONT", &self.font);
        }
        if let Some(desktop) = &self.desktop {
            desktop.adopt(&mut command);
        }
        command
    }
}
