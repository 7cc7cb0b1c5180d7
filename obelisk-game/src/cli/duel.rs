//! `obelisk match`.

use super::{
    conditions::{Conditions, MAX_GAMES},
    entry::Entry,
    json,
};
use anyhow::Result;
use clap::{Args, value_parser};
use creator_ai::Budget;
use std::io::{Write, stdout};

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
}

impl MatchArgs {
    pub fn run(self) -> Result<()> {
        let (a, b) = (Entry::parse(&self.a)?.entrant(), Entry::parse(&self.b)?.entrant());
        let duel = self.conditions.in_arena(self.games, Budget::default(), |arena| arena.duel(&a, &b))?;
        if self.json { writeln!(stdout(), "{}", json::duel(&duel)) } else { write!(stdout(), "{duel}") }?;
        Ok(())
    }
}
