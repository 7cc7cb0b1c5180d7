//! What a new game costs to build, and how fast its debug build runs. It builds everything afresh, in a scratch folder.

use super::{
    Options,
    peers::{Peer, Stage},
    scenes::figure,
};
use anyhow::{Context, Result};
use std::{
    fs,
    path::{Path, PathBuf},
    time::Instant,
};
use xtask::cargo::{build, cargo, output, root};

/// Linux counts a process's time in hundredths of a second.
const TICKS_A_SECOND: f64 = 100.0;

pub fn run(options: &Options) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let game = Project { folder: scratch.path().join("game"), target: scratch.path().join("target") };
    xtask::starter::create(&game.folder)?;
    let ours = game.report_clean_build("The starter", "release")?;
    if options.peers {
        let bevy = Project { folder: Peer::Bevy.folder(), target: scratch.path().join("bevy") };
        let theirs = bevy.report_clean_build("The Bevy program", "release")?;
        println!("The starter takes {:.2} of Bevy's CPU time", ours / theirs);
    }
    game.report_clean_build("The starter", "dev")?;

    let main = game.folder.join("src/main.rs");
    for profile in ["release", "dev"] {
        game.build(profile)?;
        let edit = format!("TITLE: &str = \"{profile} ");
        fs::write(&main, fs::read_to_string(&main)?.replacen("TITLE: &str = \"", &edit, 1))?;
        let began = Instant::now();
        game.build(profile)?;
        println!("A {profile} build after a one-line edit: {:.1} s", began.elapsed().as_secs_f64());
    }

    // The scenes become the starter's own code, so that they get a user's profiles.
    for file in ["main.rs", "scene.rs"] {
        fs::copy(
            root().join("examples/examples/bench_scenes").join(file),
            game.folder.join("src").join(file),
        )?;
    }
    let stage = Stage::new(false)?;
    for profile in ["release", "dev"] {
        let mut scene = stage.command(&[game.build(profile)?], "bunnies", 10_000);
        let printed = String::from_utf8(output(scene.env("OFFSCREEN", "1"))?)?;
        let (frame, cpu) = (figure(&printed, "median")?, figure(&printed, "cpu")?);
        println!("10,000 sprites in a {profile} build: {frame:.2} ms a frame, {cpu:.3} ms of CPU");
    }
    Ok(())
}

struct Project {
    folder: PathBuf,
    target: PathBuf,
}

impl Project {
    fn build(&self, profile: &str) -> Result<PathBuf> {
        let [manifest, target] =
            [&self.folder.join("Cargo.toml"), &self.target].map(|path| path.display().to_string());
        build(&["--profile", profile, "--manifest-path", &manifest, "--target-dir", &target])
    }

    /// Returns the CPU seconds.
    fn report_clean_build(&self, name: &str, profile: &str) -> Result<f64> {
        let (crates, before) = (crate_count(&self.folder)?, children_cpu_seconds()?);
        let megabytes = fs::metadata(self.build(profile)?)?.len() as f64 / 1e6;
        let seconds = children_cpu_seconds()? - before;
        println!(
            "{name}, a clean {profile} build: {seconds:.0} s of CPU, {crates} crates, {megabytes:.1} MB"
        );
        Ok(seconds)
    }
}

/// The libraries that a project depends on. Asking also downloads them, so that the build need not.
fn crate_count(folder: &Path) -> Result<usize> {
    let tree =
        output(cargo(["tree", "--quiet", "--edges=normal,build", "--prefix=none"]).current_dir(folder))?;
    let tree = String::from_utf8(tree)?;
    let crates: std::collections::BTreeSet<_> =
        tree.lines().skip(1).map(|line| line.trim_end_matches(" (*)")).collect();
    Ok(crates.len())
}

/// The user and system time of all the processes that this one has waited for.
fn children_cpu_seconds() -> Result<f64> {
    let stat = fs::read_to_string("/proc/self/stat")?;
    let after_name = stat.rsplit_once(") ").context("no figures")?.1;
    let ticks = after_name.split(' ').skip(13).take(2).map(str::parse::<f64>).sum::<Result<f64, _>>()?;
    Ok(ticks / TICKS_A_SECOND)
}
