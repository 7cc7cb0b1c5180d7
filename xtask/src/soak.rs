//! Lets the computer play itself in Obelisk's window, game after game, and fails if the program grows.
//! It needs Linux and the packages of `cargo xtask test`.

use anyhow::{Context, Result, ensure};
use std::{
    fmt, fs,
    path::{Path, PathBuf},
    process::Command,
    thread,
    time::Duration,
};
use xtask::{
    cargo::build,
    desktop::Desktop,
    program::{Program, wait_for},
};

const ARGUMENTS: &str = "--red champion --blue hybrid --seed 1 --windowed 480x270";
/// The game's usual time to think, which is shortened along with all the rest.
const BUDGET_MS: u32 = 500;
/// The engine drops the rest of a longer frame.
const LONGEST_FRAME: f32 = 0.1;
/// The allocator alone moves the resident size by about this much from game to game.
const SLACK_MB: f32 = 4.0;

#[derive(clap::Args)]
pub struct Options {
    /// How long to play, in game time
    #[arg(long, default_value_t = 60.0)]
    minutes: f32,
    /// How many times as fast as real time
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=100))]
    timescale: u32,
    /// An `obelisk` program to run, in place of a fresh release build
    #[arg(long, value_name = "FILE")]
    program: Option<PathBuf>,
}

pub fn run(options: Options) -> Result<()> {
    let program = options.program.map_or_else(|| build(&["--release", "--bin", "obelisk"]), Ok)?;
    let desktop = Desktop::start(640, 480)?;
    let (data, recording) = (desktop.folder().join("data"), desktop.folder().join("soak.replay"));
    fs::create_dir(&data)?;
    fs::write(data.join("autoexec.cfg"), format!("timescale {}", options.timescale))?;
    let budget = format!("--budget-ms={}", BUDGET_MS / options.timescale);
    let minutes_played = || anyhow::Ok(real_minutes(&recording)? * options.timescale as f32);
    let mut game = desktop.open(
        Command::new(program).args(ARGUMENTS.split(' ')).arg(budget).env("CREATOR_RECORD", &recording),
    )?;

    let mut samples = Vec::new();
    while samples.len() < 2 || minutes_played()? < options.minutes {
        play_one(&desktop, &mut game, &data.join("games"), samples.len() + 1)?;
        let usage = Usage::of(game.id())?;
        println!("game {:3}, minute {:4.1}: {usage}", samples.len() + 1, minutes_played()?);
        samples.push(usage);
    }
    let (first, last) = (&samples[0], &samples[samples.len() - 1]);
    ensure!(
        last.megabytes <= first.megabytes + SLACK_MB
            && last.threads <= first.threads
            && last.files <= first.files,
        "Obelisk grew from {first} after the first game to {last} after the last"
    );
    Ok(())
}

/// Waits until game `number` is over, and goes through its end screen to the next.
fn play_one(desktop: &Desktop, game: &mut Program, folder: &Path, number: usize) -> Result<()> {
    let mut saved = || {
        ensure!(game.is_running(), "the game ended:\n{}", game.finish()?.1);
        thread::sleep(Duration::from_millis(200));
        headers(folder)
    };
    // A game may outlast the patience of one wait, but a round must not.
    loop {
        let before = saved()?;
        if before.iter().filter(|header| header["over"] == true).count() >= number {
            break;
        }
        wait_for("the next turn", || Ok((saved()? != before).then_some(())))?;
    }
    wait_for("the next game", || {
        // "Another map" is left of the button that has the focus. Until the end screen is up, these do nothing.
        desktop.press("Left Return")?;
        Ok((saved()?.len() > number).then_some(()))
    })
}

/// The first line of each saved game.
fn headers(folder: &Path) -> Result<Vec<serde_json::Value>> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let games = paths.filter(|path| path.extension().is_some_and(|extension| extension == "obelisk"));
    games.map(|path| Ok(fs::read_to_string(path)?.lines().next().unwrap_or_default().parse()?)).collect()
}

/// The time that the game has been given, before its time scale. A recording has a line for each frame.
fn real_minutes(recording: &Path) -> Result<f32> {
    let seconds = |line: &str| line.strip_prefix("(seconds:")?.split([',', ')']).next()?.parse::<f32>().ok();
    let frames = fs::read_to_string(recording)?;
    Ok(frames.lines().filter_map(seconds).map(|real| real.min(LONGEST_FRAME) / 60.0).sum())
}

/// What a process holds.
struct Usage {
    megabytes: f32,
    threads: usize,
    files: usize,
}

impl Usage {
    /// The least of several looks, since thinking and saving each take a thread and more for a moment.
    fn of(process: u32) -> Result<Self> {
        let count = |name| fs::read_dir(format!("/proc/{process}/{name}")).map(Iterator::count);
        let mut least = Self { megabytes: f32::MAX, threads: usize::MAX, files: usize::MAX };
        for _ in 0..50 {
            let status = fs::read_to_string(format!("/proc/{process}/status"))?;
            // Pages of files are left out: the system takes those back when it likes, which could hide a leak.
            let resident = status.lines().find_map(|line| line.strip_prefix("RssAnon:")?.strip_suffix("kB"));
            least = Self {
                megabytes: least
                    .megabytes
                    .min(resident.context("no RssAnon")?.trim().parse::<f32>()? / 1024.0),
                threads: least.threads.min(count("task")?),
                files: least.files.min(count("fd")?),
            };
            thread::sleep(Duration::from_millis(20));
        }
        Ok(least)
    }
}

impl fmt::Display for Usage {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:.1} MB, {} threads, {} open files", self.megabytes, self.threads, self.files)
    }
}
