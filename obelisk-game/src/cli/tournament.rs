//! `obelisk tournament`.

use super::{
    conditions::{Conditions, MAX_GAMES},
    entry, json,
    output::{print, print_json},
};
use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use creator_ai::Budget;

const MAX_PLAYERS: usize = 64;

#[derive(Args)]
pub struct TournamentArgs {
    /// From 2 to 64 players
    #[arg(value_name = "PLAYER", default_values = ["classic", "greedy", "combo", "beam", "champion"])]
    players: Vec<String>,

    /// Games between each two players
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(1..=MAX_GAMES))]
    games: u32,

    #[command(flatten)]
    conditions: Conditions,

    /// Print the results as one JSON object
    #[arg(long)]
    json: bool,
}

impl TournamentArgs {
    pub fn run(self) -> Result<()> {
        let players = &self.players;
        ensure!(
            (2..=MAX_PLAYERS).contains(&players.len()),
            "a tournament takes 2 to {MAX_PLAYERS} players, not {}.",
            players.len()
        );
        for (index, player) in players.iter().enumerate() {
            ensure!(!players[..index].contains(player), "`{player}` is entered twice. Name it once.");
        }
        let games = players.len() * (players.len() - 1) / 2 * self.games as usize;
        ensure!(
            games as i64 <= MAX_GAMES,
            "that makes {games} games, and the limit is {MAX_GAMES}. Lower --games."
        );
        let entrants = entry::entrants(players)?;
        self.conditions.in_arena(self.games, Budget::default(), |arena| {
            let results = arena.tournament(&entrants);
            Ok(if self.json { print_json(&json::tournament(&results)) } else { print(results) }?)
        })
    }
}
