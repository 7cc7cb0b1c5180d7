//! The drawing scenes, ours beside the peers'.

use super::{
    Options,
    peers::{Peer, Stage},
};
use anyhow::{Context, Result, ensure};
use std::path::PathBuf;
use xtask::cargo::output;

const SCENES: [(&str, u32); 9] = [
    ("bunnies", 10_000),
    ("bunnies", 100_000),
    ("particles", 100_000),
    ("particles", 1_000_000),
    ("textures", 20_000),
    ("text", 500),
    ("tilemap", 256),
    ("units", 2000),
    ("shapes", 20_000),
];

pub fn run(options: &Options) -> Result<()> {
    let is_chosen = |(name, _): &&(&str, u32)| options.scene.as_ref().is_none_or(|only| only == name);
    ensure!(SCENES.iter().any(|scene| is_chosen(&scene)), "there is no such scene. See docs/performance.md.");
    let ours = vec![super::example("scenes")?];
    let mut others: Vec<(Option<Peer>, Vec<PathBuf>)> = Vec::new();
    for peer in Peer::ALL.into_iter().filter(|_| options.peers) {
        others.push((Some(peer), peer.program()?));
    }
    others.extend(options.beside.clone().map(|program| (None, vec![program])));
    let stage = Stage::new(options.peers || options.window)?;

    print!("{:10} {:>9} {:>9} {:>7} {:>6}", "scene", "count", "frame ms", "CPU ms", "calls");
    others.iter().for_each(|(peer, _)| print!(" {:>10}", peer.map_or("other", Peer::name)));
    println!("{}", if others.is_empty() { "" } else { "  ratio" });
    let mut gpu = String::new();
    for &(scene, count) in SCENES.iter().filter(is_chosen) {
        let measure = |program: &[PathBuf], settings: &[(&str, &str)]| {
            let mut command = stage.command(program, scene, count);
            command.env("SECS", options.seconds.to_string()).envs(settings.iter().copied());
            let printed = output(command.env("OFFSCREEN", if options.window { "0" } else { "1" }))?;
            anyhow::Ok(String::from_utf8_lossy(&printed).into_owned())
        };
        let ([mut frame, mut cpu, mut calls], mut theirs) =
            ([f64::INFINITY; 3], vec![f64::INFINITY; others.len()]);
        // Each round takes every program in turn, so that a slow spell of the machine falls on all alike.
        for _ in 0..options.rounds {
            let printed = measure(&ours, &[])?;
            for (best, name) in [(&mut frame, "median"), (&mut cpu, "cpu"), (&mut calls, "draw_calls")] {
                *best = best.min(figure(&printed, name)?);
            }
            gpu = printed.lines().find_map(|line| line.strip_prefix("GPU ")).unwrap_or_default().into();
            for ((peer, program), best) in others.iter().zip(&mut theirs) {
                for settings in peer.map_or(&[&[][..]][..], |peer| peer.ways(scene)) {
                    *best = best.min(figure(&measure(program, settings)?, "median")?);
                }
            }
        }
        print!("{scene:10} {count:>9} {frame:>9.2} {cpu:>7.3} {calls:>6}");
        for time in &theirs {
            print!(" {:>10}", if time.is_finite() { format!("{time:.2}") } else { "-".into() });
        }
        let fastest = theirs.into_iter().reduce(f64::min);
        println!("{}", fastest.map_or(String::new(), |fastest| format!(" {:>6.2}", fastest / frame)));
    }
    let place = if options.window { "in a window" } else { "offscreen" };
    println!("Medians at 1280x720, {place}, each frame waiting for {gpu}.");
    if !others.is_empty() {
        println!("The ratio is the fastest other program's frame time over ours.");
    }
    Ok(())
}

/// The number in a word such as `median=1.25`.
pub fn figure(printed: &str, name: &str) -> Result<f64> {
    let value = printed.split_whitespace().find_map(|word| word.strip_prefix(name)?.strip_prefix('='));
    Ok(value.with_context(|| format!("no {name} in:\n{printed}"))?.parse()?)
}
