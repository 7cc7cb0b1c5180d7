//! `obelisk match`.

use super::{
    conditions::{Conditions, MAX_GAMES},
    entry::Entry,
    json,
    replays::Replays,
};
use anyhow::Result;
use clap::{Args, value_parser};
use creator_ai::Budget;
use std::{
    io::{Write, stdout},
    path::PathBuf,
};

#[derive(Args)]
pub struct MatchArgs {
    /// The player whose wins and losses are counted
    a: String,

    /// Its opponent
    b: String,

    /// Games to play. Each map is played twice, with the sides swapped
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(1..=MAX_GAMES))]
    games: u32,

    #[command(flatten)]
    conditions: Conditions,

    /// Print the results as one JSON object
    #[arg(long)]
    json: bool,

    /// Save each game in this folder, to watch with `obelisk --replay FILE`
    #[arg(long, value_name = "FOLDER")]
    replays: Option<PathBuf>,
}

impl MatchArgs {
    pub fn run(self) -> Result<()> {
        let (a, b) = (Entry::parse(&self.a)?.entrant(), Entry::parse(&self.b)?.entrant());
        let scenario = self.conditions.scenario.as_deref();
        let replays = self.replays.map(|folder| Replays::new(folder, scenario)).transpose()?;
        let duel = self.conditions.in_arena(self.games, Budget::default(), |arena| match &replays {
            Some(replays) => replays.duel(arena, &a, &b),
            None => arena.duel(&a, &b),
        })?;
        if self.json { writeln!(stdout(), "{}", json::duel(&duel)) } else { write!(stdout(), "{duel}") }?;
        replays.map_or(Ok(()), Replays::finish)
    }
}
