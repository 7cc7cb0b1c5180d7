//! How much of a core a game takes while nothing happens. It needs Linux and the packages of `cargo xtask test`.

use anyhow::{Context, Result};
use std::{fs, process::Command, thread, time::Duration};
use xtask::{cargo::build, desktop::Desktop};

pub fn run(seconds: f32) -> Result<()> {
    let desktop = Desktop::start(1600, 900)?;
    for (kind, name) in [("--example", "hello"), ("--bin", "obelisk"), ("--bin", "obelisk --seed 1")] {
        let words: Vec<_> = name.split(' ').collect();
        let game = desktop.open(Command::new(build(&["--release", kind, words[0]])?).args(&words[1..]))?;
        for state in ["left alone", "minimised"] {
            thread::sleep(Duration::from_secs(1));
            let before = cpu_seconds(game.id())?;
            thread::sleep(Duration::try_from_secs_f32(seconds)?);
            let share = (cpu_seconds(game.id())? - before) / f64::from(seconds);
            println!("{name}, {state}: {:.1}% of a core", share * 100.0);
            if state == "left alone" {
                desktop.run("xdotool getactivewindow windowminimize --sync")?;
            }
        }
    }
    Ok(())
}

/// The time that all threads of a process have run.
fn cpu_seconds(process: u32) -> Result<f64> {
    let mut nanoseconds = 0.0;
    for thread in fs::read_dir(format!("/proc/{process}/task"))? {
        let figures = fs::read_to_string(thread?.path().join("schedstat"))?;
        nanoseconds += figures.split(' ').next().context("no figures")?.parse::<f64>()?;
    }
    Ok(nanoseconds / 1e9)
}
