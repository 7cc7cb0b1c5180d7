//! Random input through every example. `CREATOR_RANDOM_EVENTS=1000000` makes it a long run.

use super::*;
use anyhow::{Context as _, ensure};
use std::{env, path::Path};
use xtask::{cargo, gallery};

/// Then an example starts afresh, well before a slow run could be taken for a hang.
const MOST_EVENTS_IN_A_RUN: u64 = 10_000;

#[test]
fn no_example_fails_or_hangs() -> Result<()> {
    shake(|name| name != "render_target")
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn nor_does_the_one_that_reads_pixels_back() -> Result<()> {
    shake(|name| name == "render_target")
}

fn shake(is_wanted: fn(&str) -> bool) -> Result<()> {
    let events = env::var("CREATOR_RANDOM_EVENTS").map_or(Ok(1000), |count| count.parse())?;
    let mut names = gallery::example_names("examples")?;
    names.retain(|name| !name.starts_with("bench_") && is_wanted(name));
    let one = cargo::build(&names.iter().flat_map(|name| ["--example", name]).collect::<Vec<_>>())?;
    for name in names {
        let (mut played, mut seed) = (0, 0);
        while played < events {
            seed += 1;
            let count = MOST_EVENTS_IN_A_RUN.min(events - played);
            // Escape ends several of them, so every other run leaves it out.
            let keys = if seed % 2 == 1 { " without Escape" } else { "" };
            let script = format!("random {count} {seed} {}{keys}", events_per_frame(&name));
            played +=
                play(&one.with_file_name(&name), &script).with_context(|| format!("{name}: {script}"))?;
        }
        println!("{name}: {played} events, {seed} seeds");
    }
    Ok(())
}

fn events_per_frame(example: &str) -> u32 {
    match example {
        // Half a second of thought follows each move.
        "connect_four" => 1000,
        "spaceships" | "render_target" => 200,
        // Their frames are cheap, and their widgets need frames to open and close.
        "widgets" | "text_input" | "console" | "controls" => 10,
        _ => 40,
    }
}

/// Returns how many events the program took before it quit.
fn play(program: &Path, script: &str) -> Result<u64> {
    let (data, current) = (tempfile::tempdir()?, tempfile::tempdir()?);
    let mut command = Command::new(program);
    command.env("CREATOR_INPUT", script).env("CREATOR_DATA_DIR", data.path()).current_dir(current.path());
    let (status, printed) = Program::start(&mut command)?.finish()?;
    ensure!(status.success(), "{printed}");
    ensure!(fs::read_dir(current.path())?.count() == 0, "it wrote outside its data folder");
    let report = printed.rsplit_once(" random events").and_then(|(before, _)| before.rsplit(' ').next());
    Ok(report.with_context(|| format!("no count in:\n{printed}"))?.parse()?)
}

#[test]
fn random_input_is_refused_the_players_own_data_folder() -> Result<()> {
    let home = tempfile::tempdir()?;
    let mut command = cargo::example("hello")?;
    command
        .env("CREATOR_INPUT", "random 100")
        .env_remove("CREATOR_DATA_DIR")
        .env("XDG_DATA_HOME", home.path());
    let (status, printed) = Program::start(&mut command)?.finish()?;
    assert!(!status.success() && printed.contains("Set CREATOR_DATA_DIR"), "{printed}");
    Ok(())
}
