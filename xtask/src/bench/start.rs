//! The time to the first frame of a game with one sprite in a window, and its memory.

use super::{
    Options,
    peers::{Peer, Stage},
};
use anyhow::{Context, Result};
use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

const RUNS: usize = 7;

pub fn run(options: &Options) -> Result<()> {
    let mut programs = vec![("Creator", vec![super::example("scenes")?])];
    for peer in [Peer::Macroquad, Peer::Love].into_iter().filter(|_| options.peers) {
        programs.push((peer.name(), peer.program()?));
    }
    let stage = Stage::new(true)?;
    println!("{:10} {:>15} {:>12} {:>15}", "engine", "first frame ms", "resident MB", "of that, its own");
    for (name, program) in programs {
        let runs = (0..RUNS).map(|_| measure(&mut stage.command(&program, "bunnies", 1)));
        let mut runs = runs.collect::<Result<Vec<_>>>()?;
        runs.sort_by(|a, b| a[0].total_cmp(&b[0]));
        let [first, resident, own] = runs[RUNS / 2];
        println!("{name:10} {first:>15.0} {resident:>12.0} {own:>15.0}");
    }
    println!("The median of {RUNS} starts. Memory that is not its own is files, such as the driver's code.");
    Ok(())
}

fn measure(command: &mut Command) -> Result<[f64; 3]> {
    let began = Instant::now();
    let mut game = command.stdout(Stdio::piped()).spawn()?;
    let mut lines = BufReader::new(game.stdout.take().context("no output")?).lines().map_while(Result::ok);
    let first = lines.find(|line| line == "FIRST").map(|_| began.elapsed().as_secs_f64() * 1e3);
    thread::sleep(Duration::from_millis(300));
    let status = fs::read_to_string(format!("/proc/{}/status", game.id()));
    game.kill()?;
    game.wait()?;
    let (first, status) = (first.context("the program drew no frame")?, status?);
    let megabytes = |name: &str| {
        let line = status.lines().find_map(|line| line.strip_prefix(name)).context("no memory figure")?;
        anyhow::Ok(line.trim_end_matches("kB").trim().parse::<f64>()? / 1024.0)
    };
    Ok([first, megabytes("VmRSS:")?, megabytes("RssAnon:")?])
}
