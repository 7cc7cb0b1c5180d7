//! `cargo xtask bench`: the drawing scenes, every other example whose name starts with `bench_`, and idle CPU use.

use anyhow::{Context, Result};
use std::{path::PathBuf, process::Command};
use xtask::cargo::{self, build, output};

const SCENES: [(&str, u32); 6] = [
    ("bunnies", 10_000),
    ("bunnies", 100_000),
    ("particles", 100_000),
    ("particles", 1_000_000),
    ("textures", 20_000),
    ("text", 500),
];

#[derive(clap::Args)]
pub struct Options {
    /// Only this benchmark: `scenes` for the example `bench_scenes`, and so on
    only: Option<String>,
    /// How long to measure each scene
    #[arg(long, default_value_t = 3.0)]
    seconds: f32,
    /// Another program that takes and prints what `bench_scenes` does, to time beside it
    #[arg(long, value_name = "PROGRAM")]
    beside: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<()> {
    let examples = xtask::gallery::example_names()?;
    let mut names: Vec<String> =
        examples.iter().filter_map(|name| name.strip_prefix("bench_")).map(String::from).collect();
    // Its example lies in Obelisk's package.
    names.push("battle".into());
    names.extend(cfg!(target_os = "linux").then(|| "idle".into()));
    names.sort_by_key(|name| (name != "scenes", name.clone()));
    if let Some(only) = &options.only {
        anyhow::ensure!(
            names.contains(only),
            "there is no benchmark `{only}`. Choose from: {}",
            names.join(", ")
        );
        names.retain(|name| name == only);
    }
    for name in names {
        println!("\n== {name} ==");
        let program = || build(&["--release", "--example", &format!("bench_{name}")]);
        match name.as_str() {
            "scenes" => scenes(program()?, options)?,
            "idle" => crate::idle::run(options.seconds)?,
            _ => cargo::run(&mut Command::new(program()?))?,
        }
    }
    Ok(())
}

fn scenes(program: PathBuf, options: &Options) -> Result<()> {
    let other = if options.beside.is_some() { "   other ms   ratio" } else { "" };
    println!("{:10} {:>9} {:>10} {:>8} {:>11}{other}", "scene", "count", "median ms", "CPU ms", "draw calls");
    let mut gpu = String::new();
    for (scene, count) in SCENES {
        let measure = |program: &PathBuf| {
            let mut command = Command::new(program);
            command.env("SCENE", scene).env("N", count.to_string()).env("SECS", options.seconds.to_string());
            output(command.env("OFFSCREEN", "1"))
                .map(|printed| String::from_utf8_lossy(&printed).into_owned())
        };
        let ours = measure(&program)?;
        let [median, cpu, calls] =
            [figure(&ours, "median")?, figure(&ours, "cpu")?, figure(&ours, "draw_calls")?];
        print!("{scene:10} {count:>9} {median:>10.2} {cpu:>8.3} {calls:>11}");
        if let Some(other) = &options.beside {
            let theirs = figure(&measure(other)?, "median")?;
            print!(" {theirs:>10.2} {:>7.2}", theirs / median);
        }
        println!();
        gpu = ours.lines().find_map(|line| line.strip_prefix("GPU ")).unwrap_or_default().into();
    }
    println!("1280x720, offscreen, each frame waiting for {gpu}");
    Ok(())
}

/// The number in a word such as `median=1.25`.
fn figure(printed: &str, name: &str) -> Result<f64> {
    let value = printed.split_whitespace().find_map(|word| word.strip_prefix(name)?.strip_prefix('='));
    Ok(value.with_context(|| format!("no {name} in:\n{printed}"))?.parse()?)
}
