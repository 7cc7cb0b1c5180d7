//! Times saving, opening, seeking and the lists, on a usual game and on a very long one.

use creator_ai::{Budget, Limits};
use creator_engine::prelude::*;
use obelisk_game::{
    players,
    record::{Record, Setup, Step, Timeline},
    rules::Rules,
    scenario::MapSize,
    screens::App,
};
use std::{
    fs,
    path::Path,
    thread,
    time::{Duration, Instant},
};

const LISTED: usize = 10_000;

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut endless = Rules::default();
    for (number, value) in [("victory.points", 9999), ("victory.last_round", 9999)] {
        endless.set(number, value)?;
    }
    for kind in ["swordsman", "archer", "knight", "mage"] {
        endless.set(&format!("units.{kind}.hits"), 9999)?;
    }
    let usual = play(MapSize::Standard, Rules::default(), 20)?;
    for record in [&usual, &play(MapSize::Huge, endless, 600)?] {
        time_game(record, folder.path())?;
    }
    time_list(&usual, folder.path())
}

fn play(size: MapSize, rules: Rules, turns: u64) -> Result<Record> {
    let mut state = size.generate(rules, 5)?;
    let setup = Setup { players: ["human", "human"].map(String::from), ..Setup::default() };
    let mut record = Record::new(setup, state.clone());
    let mut player = players::create("quick", &players::weights())?;
    for seed in 0..turns {
        let plan = player.plan(&state, &Limits { seed, ..Limits::new(Budget::Work(1000)) })?;
        for step in plan.actions.into_iter().map(Step::Act).chain([Step::EndTurn]) {
            step.apply(&mut state)?;
            record.push(step);
        }
    }
    Ok(record)
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let began = Instant::now();
    (work(), began.elapsed().as_secs_f64() * 1e3)
}

fn time_game(record: &Record, folder: &Path) -> Result<()> {
    let (path, steps) = (folder.join("game.obelisk"), record.steps().len());
    let (saved, saving) = timed(|| record.save(&path, None));
    println!("{steps} steps in {} rounds, {} KB", saved?.round - 1, fs::metadata(&path)?.len() / 1024);
    let (timeline, opening) = timed(|| Record::open(&path).map(|(_, record)| Timeline::new(record)));
    let timeline = timeline?;
    let (_, seeking) = timed(|| (0..1000).for_each(|seek| drop(timeline.position(seek * 7919 % steps))));
    println!(
        "  in the background: saving {saving:.1} ms, opening {opening:.1} ms; a seek {:.3} ms",
        seeking / 1000.0
    );

    let (game, resuming) = timed(|| Harness::new(App::config(), |ctx| App::load(ctx, &path, [None, None])));
    let mut game = game?;
    game.frames(30)?;
    let idle = slowest_frame(&mut game, &[Key::Other; 2])?;
    // The second round, since the first also shapes the texts of the warning and the banner.
    slowest_frame(&mut game, &[Key::E, Key::E, Key::Space, Key::E, Key::E, Key::Space])?;
    let turn = slowest_frame(&mut game, &[Key::E, Key::E])?;
    println!(
        "  starting the program on it {resuming:.0} ms; a frame {idle:.2} ms, one that autosaves {turn:.2} ms"
    );
    Ok(())
}

fn time_list(record: &Record, folder: &Path) -> Result<()> {
    let first = folder.join("games/0.obelisk");
    record.branch(1).save(&first, None)?;
    (1..LISTED)
        .try_for_each(|number| fs::hard_link(&first, first.with_file_name(format!("{number}.obelisk"))))?;
    let mut game = Harness::new(App::config().data_dir(folder), App::title)?;
    game.frames(5)?;
    game.play_script("click Replays; tap Escape; wait 5")?;
    let (opened, listing) = timed(|| game.play_script("click Replays; until score"));
    opened?;
    let scrolling = slowest_frame(&mut game, &[Key::PageDown; 50])?;
    println!("{LISTED} games: listed in {listing:.0} ms; the slowest frame while paging {scrolling:.2} ms");
    Ok(())
}

/// Taps the keys, and gives the most CPU time that a frame took, in milliseconds.
fn slowest_frame(game: &mut Harness<App>, keys: &[Key]) -> Result<f64> {
    // As in a window, no frame waits for the disk.
    game.wait_for_jobs(false);
    let mut slowest = 0.0_f64;
    for &key in keys {
        game.hold(key);
        game.release(key);
        for _ in 0..3 {
            thread::sleep(Duration::from_millis(16));
            game.frame()?;
            slowest = slowest.max(game.ctx().stats().cpu_time.as_secs_f64() * 1e3);
        }
    }
    Ok(slowest)
}
