//! The command line: one module for each command, and the options that they share.

mod conditions;
mod duel;
mod entry;
mod json;
mod output;
mod play;
mod replays;
mod tournament;
mod tune;

pub use output::OutputError;

use anyhow::Result;
use clap::{Parser, Subcommand};
use obelisk_game::players::script;

/// Obelisk, a turn-based strategy. Without a command, it opens the game's window.
#[derive(Parser)]
#[command(name = "obelisk", version, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    play: play::PlayArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Play two computer players against each other, without a window
    #[command(after_help = entry::help())]
    Match(duel::MatchArgs),

    /// Play every player against every other, and rate them
    #[command(after_help = entry::help())]
    Tournament(tournament::TournamentArgs),

    /// Breed better weights for a player. Stop it at any time; the same command resumes
    #[command(after_help = entry::help())]
    Tune(tune::TuneArgs),

    /// Print every word that a script may use
    Vocabulary,
}

impl Cli {
    pub fn run(self) -> Result<()> {
        match self.command {
            None => self.play.run(),
            Some(Command::Match(args)) => args.run(),
            Some(Command::Tournament(args)) => args.run(),
            Some(Command::Tune(args)) => args.run(),
            Some(Command::Vocabulary) => Ok(output::print(script::reference())?),
        }
    }
}
