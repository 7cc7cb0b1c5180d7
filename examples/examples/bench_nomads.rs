//! Times a tick of the example `nomad`, world and scripts together, without drawing.

use anyhow::{Result, ensure};
use creator_ai::{
    Dice,
    helmsman::{Helmsman, Id},
};
use creator_engine::prelude::{Vec2, vec2};
use creator_examples::desert::{Desert, SCRIPT, vocabulary};
use std::time::Instant;

const NOMAD: &str = include_str!("nomad.rhai");
const TICK: f32 = 1.0 / 60.0;
const WARM_UP_TICKS: usize = 600;
const TIMED_TICKS: usize = 1800;
const RUNS: usize = 5;

/// Scripts that a stranger might send. The last two stay just within the limit of one wake.
const HOSTILE: [(&str, &str); 3] = [
    ("an endless loop", "fn think() { loop { distance_to(home); } }"),
    ("long loops", "fn think() { for n in 0..1500 { distance_to(home); } }"),
    (
        "copying lists",
        "fn think() { let all = [me]; for n in 0..9 { all += all } for n in 0..50 { let copy = all } }",
    ),
];

fn main() -> Result<()> {
    let mut means = Vec::new();
    for nomads in [1_000, 10_000] {
        let ticks = sorted_ticks(|| {
            let mut crowd = Crowd::new(nomads, NOMAD)?;
            let ticks = crowd.time(WARM_UP_TICKS + TIMED_TICKS)?.split_off(WARM_UP_TICKS);
            let notices = crowd.helm.take_notices();
            ensure!(notices.is_empty(), "the nomads' script failed: {notices:?}");
            Ok(ticks)
        })?;
        let mean = ticks.iter().sum::<f64>() / TIMED_TICKS as f64;
        println!("{nomads} nomads, mean tick: {mean:.3} ms");
        println!("{nomads} nomads, slowest tick: {:.3} ms", ticks[TIMED_TICKS - 1]);
        means.push(mean);
    }
    println!("10000 nomads against 1000: {:.1} times", means[1] / means[0]);

    // Nobody sleeps here, and nobody is put off, so this is the price of the scripts themselves.
    let restless = sorted_ticks(|| {
        let mut crowd = Crowd::new(1_000, &NOMAD.replace("* 300", "* 0").replace("wait(3)", ""))?;
        crowd.helm.sandbox.steps_per_tick = usize::MAX;
        crowd.time(60)
    })?;
    println!("1000 nomads who all think in every tick, median tick: {:.3} ms", restless[30]);

    for (name, script) in HOSTILE {
        let ticks = sorted_ticks(|| Crowd::new(1_000, script)?.time(20))?;
        println!("1000 nomads on {name}, slowest tick: {:.3} ms", ticks[19]);
    }
    Ok(())
}

/// Every run plays the very same ticks, so each tick's shortest time is its cost without other programs.
fn sorted_ticks(run: impl Fn() -> Result<Vec<f64>>) -> Result<Vec<f64>> {
    let mut shortest = run()?;
    for _ in 1..RUNS {
        shortest.iter_mut().zip(run()?).for_each(|(shortest, length)| *shortest = shortest.min(length));
    }
    shortest.sort_by(f64::total_cmp);
    Ok(shortest)
}

/// Nomads as densely as in the example, among whom camels and bandits keep appearing.
struct Crowd {
    desert: Desert,
    helm: Helmsman<Desert>,
    dice: Dice,
    nomads: usize,
}

impl Crowd {
    fn new(nomads: usize, script: &str) -> Result<Self> {
        let (mut desert, mut helm, mut dice) =
            (Desert::default(), Helmsman::new(vocabulary(), 1)?, Dice::new(1));
        helm.load(SCRIPT, script)?;
        let width = (nomads as f32).sqrt() * 350.0;
        for _ in 0..nomads {
            desert.add_nomad(&mut helm, vec2(dice.fraction(), dice.fraction()) * width)?;
        }
        Ok(Self { desert, helm, dice, nomads })
    }

    /// The length of each tick in milliseconds.
    fn time(&mut self, ticks: usize) -> Result<Vec<f64>> {
        let mut lengths = Vec::new();
        for tick in 0..ticks {
            // For each thousand nomads, ten camels and ten bandits a second.
            for _ in 0..self.nomads / 1000 * usize::from(tick % 6 == 0) {
                let [rider, prey] = [(); 2].map(|()| Id(self.dice.below(self.nomads) as u64));
                self.desert.add_camel(self.desert[rider].at + Vec2::X * 200.0);
                self.desert.add_bandit(self.desert[prey].at + Vec2::Y * 50.0, prey);
            }
            let started = Instant::now();
            self.desert.tick(&mut self.helm, TICK)?;
            lengths.push(started.elapsed().as_secs_f64() * 1000.0);
        }
        Ok(lengths)
    }
}
