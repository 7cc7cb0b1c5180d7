//! `obelisk match`.

use super::{
    conditions::{Conditions, MAX_GAMES},
    entry::Entry,
    json,
    output::{print, print_json},
    replays::Replays,
};
use anyhow::Result;
use clap::{Args, value_parser};
use creator_ai::Budget;
use std::path::PathBuf;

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
        self.conditions.in_arena(self.games, Budget::default(), |arena| {
            let scenario = self.conditions.scenario.clone();
            let replays = self.replays.map(|folder| Replays::new(folder, scenario)).transpose()?;
            let duel = replays.as_ref().map_or_else(|| arena.duel(&a, &b), |it| it.duel(arena, &a, &b));
            let printed = if self.json { print_json(&json::duel(&duel)) } else { print(duel) };
            replays.map_or(Ok(()), Replays::finish)?;
            Ok(printed?)
        })
    }
}
