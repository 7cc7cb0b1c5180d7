//! Positions searched per second, on one thread and on two, and how long each difficulty thinks.
//!
//! Run it with `cargo xtask bench search`. Each action that a search tries leads to one position.

use anyhow::Result;
use creator_ai::{Budget, Dice, Limits, play_turn};
use obelisk_game::{
    players::{self, Difficulty},
    rules::{GeneratedRules, Rules, State},
    scenario,
};
use std::time::{Duration, Instant};

/// Each position counts with its shortest time in so many runs, which leaves out most of what other programs cost.
const RUNS: usize = 5;

/// How many positions are taken from a game, spread over its length.
const MOMENTS: usize = 5;

fn main() -> Result<()> {
    let GeneratedRules { swordsmen, archers, knights, mages, .. } = Rules::default().generated;
    let [swordsmen, archers, knights, mages] = [swordsmen, archers, knights, mages].map(|count| 10 * count);
    let generated = GeneratedRules { width: 79, height: 53, swordsmen, archers, knights, mages };
    let sizes = [
        ("25x17, 15 a side", positions(Rules::default(), 2)?),
        ("79x53, 150 a side", positions(Rules { generated, ..Rules::default() }, 1)?),
    ];

    println!("{:18} {:>9} {:>14} {:>14} {:>6}", "champion", "work", "1 thread, /s", "2 threads, /s", "ratio");
    for (size, positions) in &sizes {
        for work in [40_000, 200_000] {
            let rate = |threads| -> Result<f64> {
                let times =
                    times("champion", positions, Limits { threads, ..Limits::new(Budget::Work(work)) })?;
                let (work, time): (Vec<u64>, Vec<Duration>) = times.into_iter().unzip();
                Ok(work.iter().sum::<u64>() as f64 / time.iter().sum::<Duration>().as_secs_f64())
            };
            let (one, two) = (rate(1)?, rate(2)?);
            println!("{size:18} {work:>9} {one:>14.0} {two:>14.0} {:>6.2}", two / one);
        }
    }

    println!("\n{:18} {:>9} {:>14}", "one thread", "player", "longest, ms");
    for (size, positions) in &sizes {
        for name in Difficulty::ALL.map(Difficulty::name) {
            let longest = times(name, positions, Limits::default())?.into_iter().map(|(_, time)| time).max();
            println!("{size:18} {name:>9} {:>14.1}", 1000.0 * longest.unwrap_or_default().as_secs_f64());
        }
    }
    Ok(())
}

/// Positions from the march, the fight and the end of so many `games`.
fn positions(rules: Rules, games: u64) -> Result<Vec<State>> {
    let mut positions = Vec::new();
    for seed in 9000..9000 + games {
        let (mut state, mut dice) = (scenario::generate_with(rules, seed)?, Dice::new(seed));
        let (mut player, mut game) = (players::create("quick", &players::weights())?, Vec::new());
        while state.ending().is_none() {
            game.push(state.clone());
            play_turn(
                &mut state,
                &mut player,
                &Limits { seed: dice.seed(), ..Limits::default() },
                &mut dice,
            )?;
        }
        positions.extend((0..MOMENTS).map(|moment| game[moment * game.len() / MOMENTS].clone()));
    }
    Ok(positions)
}

/// For each position, the work that the player did and how long it took.
fn times(name: &str, positions: &[State], limits: Limits) -> Result<Vec<(u64, Duration)>> {
    let mut player = players::create(name, &players::weights())?;
    let mut results = vec![(0, Duration::MAX); positions.len()];
    for _ in 0..RUNS {
        for (position, (work, shortest)) in positions.iter().zip(&mut results) {
            let mut units = Vec::new();
            creator_ai::TurnBased::units(position, &mut units);
            let started = Instant::now();
            let judge = player.deliberate(position, &units, &limits)?.judge;
            (*work, *shortest) = (judge.map_or(0, |judge| judge.work), started.elapsed().min(*shortest));
        }
    }
    Ok(results)
}
