//! Our CPU time for a frame of the AI inspector, and the wait for a heat map. Run `cargo xtask bench inspector`.

use creator_engine::prelude::*;
use obelisk_game::{
    rules::Side,
    scenario,
    screens::{App, Battle, HUMAN, Setup},
};
use std::time::{Duration, Instant};

const FRAMES: usize = 200;
const STEPS: usize = 32;

fn main() -> Result<()> {
    println!(
        "{:46} {:>10} {:>16} {:>8}",
        "1280x720, after a turn of `hard`", "median ms", "95th percentile", "slowest"
    );
    for (name, position) in [("usual", scenario::generate(1)), ("armies", scenario::load("armies")?)] {
        let setup = Setup { players: ["hard".into(), "hard".into()], ..Setup::default() };
        let mut game = Harness::new(App::config(), |ctx| App::new(ctx, Setup::default()))?;
        *game.battle_mut() = Battle::at(setup, position)?;
        while game.battle().state().round() < 5 {
            game.tap(Key::Space)?;
        }
        game.battle_mut().set_player(Side::Red, HUMAN)?;
        game.play_script("tap I; wait 60; expect Think again")?;

        println!("{name}, {} units", game.battle().state().units().len());
        time("at rest", &mut game, |_, _| {})?;
        time("a new cell under the mouse in every frame", &mut game, |game, frame| {
            game.move_mouse(vec2(300.0 + 60.0 * (frame % 6) as f32, 210.0 + 60.0 * (frame / 6 % 5) as f32));
        })?;
        // A harness waits for each job before the next frame, so the clock shows how long a heat map takes.
        let started = Instant::now();
        (0..STEPS).try_for_each(|_| game.tap(Key::Tab))?;
        let wait = started.elapsed().as_secs_f64() * 1000.0 / STEPS as f64;
        game.wait_for_jobs(false);
        time("a new step in every fourth frame", &mut game, |game, frame| {
            match frame % 4 {
                0 => game.hold(Key::Tab),
                _ => game.release(Key::Tab),
            }
            std::thread::sleep(Duration::from_millis(4));
        })?;
        println!("  {:44} {wait:>10.3}", "one heat map, in the background (mean)");
    }
    Ok(())
}

fn time(what: &str, game: &mut Harness<App>, mut input: impl FnMut(&mut Harness<App>, usize)) -> Result<()> {
    let mut times = Vec::new();
    for frame in 0..FRAMES {
        input(game, frame);
        game.frame()?;
        times.push(game.ctx().stats().cpu_time.as_secs_f64() * 1000.0);
    }
    times.sort_by(f64::total_cmp);
    println!(
        "  {what:44} {:>10.3} {:>16.3} {:>8.3}",
        times[FRAMES / 2],
        times[FRAMES * 95 / 100],
        times[FRAMES - 1]
    );
    Ok(())
}
