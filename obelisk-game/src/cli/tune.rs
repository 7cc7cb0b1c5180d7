//! `obelisk tune`.

use super::{
    conditions::{Conditions, MAX_GAMES},
    entry::{self, Entry},
    output::print,
};
use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use creator_ai::{
    Budget, Seat, Weights,
    arena::Arena,
    tuner::{Generation, Tuner},
};
use creator_engine::files;
use obelisk_game::{
    players,
    rules::{Side, State},
};
use std::path::{PathBuf, absolute};

/// Thousands of games at the usual 100 ms would take days, and a work budget repeats exactly.
const DEFAULT_BUDGET: Budget = Budget::Work(5000);

#[derive(Args)]
#[command(mut_arg("budget_ms", |arg| arg.help("Milliseconds to think in a turn, in place of --budget-work")))]
#[command(mut_arg("budget_work", |arg| arg.help("Actions to try out in a turn [default: 5000]")))]
pub struct TuneArgs {
    /// The player to tune. Add +weights=FILE to start from other weights
    #[arg(default_value = "champion")]
    player: String,

    /// The opponents, which take turns [default: the player itself as it starts, greedy and beam]
    #[arg(long, value_name = "PLAYER", num_args = 1..)]
    against: Vec<String>,

    /// Where to write the weights, after every generation
    #[arg(long, value_name = "FILE", default_value = "tuned.toml")]
    out: PathBuf,

    /// Where to keep the progress [default: beside --out, as NAME.checkpoint.toml]
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,

    /// The generation after which to stop. Raise it to extend a finished run
    #[arg(long, value_name = "N", default_value_t = 30)]
    generations: u32,

    /// Mutants in a generation, an even number
    #[arg(long, value_name = "N", default_value_t = 32)]
    population: u32,

    /// Games for each mutant, an even number
    #[arg(long, value_name = "N", default_value_t = 2)]
    games: u32,

    /// The typical change to a weight, as a share of its size
    #[arg(long, value_name = "SHARE", default_value_t = 0.3)]
    mutation: f32,

    /// Tune only these weights
    #[arg(long, value_name = "NAME,...", value_delimiter = ',')]
    only: Vec<String>,

    /// Games in which the old and the new weights are each tried at the end, on fresh maps
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u32).range(0..=MAX_GAMES))]
    trial_games: u32,

    #[command(flatten)]
    conditions: Conditions,
}

impl TuneArgs {
    pub fn run(self) -> Result<()> {
        self.conditions.in_arena(self.trial_games, DEFAULT_BUDGET, |arena| self.tune(arena))
    }

    fn tune(&self, arena: &Arena<State>) -> Result<()> {
        let player = Entry::parse(&self.player)?;
        player.check_has_weights()?;
        let mut against = self.against.clone();
        if against.is_empty() {
            against = ["greedy", "beam"].map(String::from).into();
            against.retain(|name| *name != self.player);
            against.insert(0, self.player.clone());
        }
        let pool = entry::entrants(&against)?;
        let entrant = |weights: &Weights| player.entrant_with(weights);
        let scenario =
            self.conditions.scenario.as_ref().map_or("generated maps".into(), |it| it.display().to_string());
        let tuner = Tuner {
            generations: self.generations,
            population: self.population,
            games: self.games,
            mutation: self.mutation,
            only: self.only.iter().map(|name| name.trim().into()).collect(),
            margin,
            checkpoint: Some(self.checkpoint()?),
            conditions: vec![("player".into(), self.player.clone()), ("scenario".into(), scenario)],
            ..Tuner::new(arena, &entrant, &pool)
        };

        let mut written = Ok(());
        let tuned = tuner.run(&player.weights, |generation| {
            written = self.publish(generation);
            if written.is_err() {
                tuner.cancel.cancel();
            }
        })?;
        written?;
        files::write(&self.out, tuned.to_string())?;
        print(format_args!(
            "The weights are in {0}. Play with them as {1}+weights={0}",
            self.out.display(),
            player.name
        ))?;

        if self.trial_games > 0 {
            let (before, after) = (tuner.trial(&player.weights), tuner.trial(&tuned));
            print(format_args!("Against {} on fresh maps:", against.join(", ")))?;
            print(format_args!("  the old weights {before}\n  the new weights {after}"))?;
            if after.points() <= before.points() {
                print("The new weights did no better. Keep the old ones, or run more generations.")?;
            }
        }
        Ok(())
    }

    fn publish(&self, Generation { number, fitness, weights }: &Generation) -> Result<()> {
        files::write(&self.out, weights.to_string())?;
        Ok(print(format_args!("generation {number} of {}: fitness {fitness:.3}", self.generations))?)
    }

    /// The checkpoint's path, once it is certain that no file of the user's would be overwritten.
    fn checkpoint(&self) -> Result<PathBuf> {
        let checkpoint =
            self.checkpoint.clone().unwrap_or_else(|| self.out.with_extension("checkpoint.toml"));
        ensure!(
            absolute(&checkpoint)? != absolute(&self.out)?,
            "--out and --checkpoint name the same file. Give each its own."
        );
        ensure!(
            checkpoint.exists() || !self.out.exists(),
            "{} exists, and there is no checkpoint {} to resume from. Move it away, or choose another --out.",
            self.out.display(),
            checkpoint.display()
        );
        // Another file can have the same checkpoint: `tuned.txt` has that of `tuned.toml`.
        let holds_weights = |text: String| players::weights().with_toml("", &text).is_ok();
        ensure!(
            !self.out.exists() || files::read_text(&self.out).is_ok_and(holds_weights),
            "{} exists, and is not a file of weights. Move it away, or choose another --out.",
            self.out.display()
        );
        Ok(checkpoint)
    }
}

/// How clear a win or a loss was: half by the lead in points, half by the armies that are left.
fn margin(end: &State, seat: Seat) -> f32 {
    let (us, them) = (Side::from(seat), Side::from(seat.other()));
    let worth = |side| -> f32 {
        end.army(side)
            .map(|unit| {
                let stats = end.stats(unit);
                stats.cost as f32 * unit.hits.0 as f32 / stats.hits.0 as f32
            })
            .sum()
    };
    let lead = |ours: f32, theirs: f32| (ours - theirs) / (ours + theirs).max(1.0);
    (lead(end.points(us) as f32, end.points(them) as f32) + lead(worth(us), worth(them))) / 2.0
}
