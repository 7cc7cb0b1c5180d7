//! `cargo xtask bench`: every example whose name starts with `bench_`, and what only another process can time.

mod builds;
mod idle;
mod peers;
mod scenes;
mod start;

use anyhow::{Result, ensure};
use std::{path::PathBuf, process::Command};
use xtask::{
    cargo::{self, build},
    gallery::example_names,
};

/// These read Linux's figures about a process.
const ON_LINUX: [&str; 3] = ["start", "idle", "builds"];
/// What `--peers` runs when no benchmark is named.
const WITH_PEERS: [&str; 2] = ["scenes", "start"];

#[derive(clap::Args)]
pub struct Options {
    /// Only this benchmark: `scenes` for the example `bench_scenes`, and so on. `builds` runs only by name
    only: Option<String>,
    /// Time macroquad, LÖVE and Bevy too. The first run builds them, and LÖVE must be installed
    #[arg(long)]
    peers: bool,
    /// How long to measure each scene
    #[arg(long, default_value_t = 2.0)]
    seconds: f32,
    /// Measure each scene this many times, and keep each program's best
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// Only the scenes of this name
    #[arg(long)]
    scene: Option<String>,
    /// Draw the scenes in a window, not offscreen
    #[arg(long)]
    window: bool,
    /// Another program that takes and prints what `bench_scenes` does, to time beside it
    #[arg(long, value_name = "PROGRAM")]
    beside: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<()> {
    let examples = [example_names("examples")?, example_names("obelisk-game")?].concat();
    let mut names: Vec<_> = examples.iter().filter_map(|name| name.strip_prefix("bench_")).collect();
    names.extend(ON_LINUX.into_iter().filter(|_| cfg!(target_os = "linux")));
    names.sort_by_key(|&name| (name != "scenes", name));
    match options.only.as_deref() {
        Some(only) => {
            ensure!(
                names.contains(&only),
                "there is no benchmark `{only}`. Choose from: {}",
                names.join(", ")
            );
            names = vec![only];
        }
        None if options.peers => names.retain(|name| WITH_PEERS.contains(name)),
        None => names.retain(|&name| name != "builds"),
    }
    for name in names {
        println!("\n== {name} ==");
        match name {
            "scenes" => scenes::run(options)?,
            "start" => start::run(options)?,
            "idle" => idle::run(options.seconds)?,
            "builds" => builds::run(options)?,
            _ => cargo::run(&mut Command::new(example(name)?))?,
        }
    }
    Ok(())
}

/// Builds the example `bench_NAME` for release.
fn example(name: &str) -> Result<PathBuf> {
    build(&["--release", "--example", &format!("bench_{name}")])
}
