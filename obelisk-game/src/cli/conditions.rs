//! The options that set up an arena.

use anyhow::Result;
use clap::{Args, value_parser};
use creator_ai::{Budget, Limits, arena::Arena};
use obelisk_game::{
    players::{MAX_BUDGET_MS, MAX_BUDGET_WORK},
    rules::State,
    scenario,
};
use std::path::PathBuf;

pub const MAX_GAMES: i64 = 1_000_000;
const MAX_GAMES_AT_ONCE: i64 = 1024;

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Conditions {
    /// Decides the maps and the players' chance
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,

    /// Milliseconds to think in a turn [default: 100]
    #[arg(long, value_name = "M", value_parser = value_parser!(u64).range(0..=MAX_BUDGET_MS))]
    budget_ms: Option<u64>,

    /// Actions to try out in a turn, in place of a time. The results then repeat exactly
    #[arg(long, value_name = "W", conflicts_with = "budget_ms", value_parser = value_parser!(u64).range(0..=MAX_BUDGET_WORK))]
    budget_work: Option<u64>,

    /// Games played at once [default: as many as there are cores for]
    #[arg(long, value_name = "T", value_parser = value_parser!(u16).range(1..=MAX_GAMES_AT_ONCE))]
    threads: Option<u16>,

    /// Threads that a player thinks on
    #[arg(long, value_name = "T", default_value_t = 1, value_parser = value_parser!(u16).range(1..=Limits::MAX_THREADS as i64))]
    search_threads: u16,

    /// A scenario's file or built-in name, in place of generated maps
    #[arg(long, value_name = "FILE")]
    pub scenario: Option<PathBuf>,
}

impl Conditions {
    /// Lends `contest` an arena of `games` games, with `default_budget` unless an option sets one.
    pub fn in_arena(
        &self,
        games: u32,
        default_budget: Budget,
        contest: impl FnOnce(&Arena<State>) -> Result<()>,
    ) -> Result<()> {
        let scenario = self.scenario.as_deref().map(scenario::load).transpose()?;
        let new_game = |seed| scenario.clone().unwrap_or_else(|| scenario::generate(seed));
        let budget = self.budget_ms.map(Budget::millis).or(self.budget_work.map(Budget::Work));
        contest(&Arena {
            games,
            seed: self.seed,
            budget: budget.unwrap_or(default_budget),
            threads: self.threads.map(usize::from),
            search_threads: self.search_threads.into(),
            // The rules have their own round limit, which a scenario may raise.
            max_turns: u32::MAX,
            ..Arena::new(&new_game)
        })
    }
}
