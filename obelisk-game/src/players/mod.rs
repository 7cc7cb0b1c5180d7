//! The computer players, by name.
//!
//! ```
//! use creator_ai::{Budget, Limits};
//! use obelisk_game::{players, scenario};
//!
//! let mut state = scenario::generate(1);
//! let mut player = players::create("greedy", &players::weights())?;
//! for action in player.plan(&state, &Limits::new(Budget::millis(100)))?.actions {
//!     state.act(&action)?;
//! }
//! state.finish_turn();
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bot;
pub mod classic;
mod difficulty;
mod policy;
mod position;
mod score;
pub mod script;
mod thought;
mod tuning;

pub use bot::BotError;
pub use difficulty::Difficulty;
pub use thought::Thought;

use crate::rules::State;
use creator_ai::{Beam, Champion, Combo, Greedy, IdlePlayer, Oep, Pgs, Player, RandomPlayer, Weights};
use creator_engine::did_you_mean;

/// The players' names. Capitals stand for a part that the user fills in.
pub const NAMES: &[&str] = &[
    "easy",
    "normal",
    "hard",
    "expert",
    "idle",
    "random",
    "classic",
    "greedy",
    "combo",
    "beam",
    "hybrid",
    "champion",
    "pgs",
    "oep",
    "quick",
    "script:NAME_OR_FILE",
    "bot:COMMAND",
];

/// The longest that a player may be told to think in a turn, in milliseconds: an hour.
pub const MAX_BUDGET_MS: u64 = 3_600_000;

/// The most work that a player may be given for a turn. It takes a few hours.
pub const MAX_BUDGET_WORK: u64 = 10_000_000_000;

/// Why a player could not be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PlayerError {
    /// No player has this name.
    #[error("there is no player `{0}`. The players are: {names}.{hint}", names = NAMES.join(", "), hint = did_you_mean(.0, NAMES))]
    Unknown(String),

    /// The command of `bot:COMMAND` cannot be run.
    #[error(transparent)]
    Bot(#[from] BotError),

    /// The script of `script:NAME_OR_FILE` is missing or has a mistake.
    #[error(transparent)]
    Script(#[from] script::ScriptError),
}

/// The weights that ship with the game.
pub fn weights() -> Weights {
    let shipped = include_str!("../../assets/weights.toml");
    Weights::of::<State>().with_toml("assets/weights.toml", shipped).expect("the shipped weights are valid")
}

/// Whether weights steer the player of this name. They do for all but `idle`, `random`, `classic`, scripts and bots.
pub fn has_weights(name: &str) -> bool {
    let name = name.trim().to_lowercase();
    !["idle", "random", "classic", "script:", "bot:"].iter().any(|start| name.starts_with(start))
}

/// A fresh player for one game, by one of the [`NAMES`] in any letter case. The searches use `weights`.
pub fn create(name: &str, weights: &Weights) -> Result<Box<dyn Player<State>>, PlayerError> {
    let name = name.trim();
    let (kind, argument) = name.split_once(':').map_or((name, None), |(kind, rest)| (kind, Some(rest)));
    let weights = weights.clone();
    Ok(match (kind.to_lowercase().as_str(), argument) {
        ("easy", None) => Difficulty::Easy.player(&weights),
        ("normal", None) => Difficulty::Normal.player(&weights),
        ("hard", None) => Difficulty::Hard.player(&weights),
        ("expert", None) => Difficulty::Expert.player(&weights),
        ("idle", None) => Box::new(IdlePlayer),
        ("random", None) => Box::new(RandomPlayer),
        ("classic", None) => Box::new(classic::Classic),
        ("greedy", None) => Box::new(Greedy::default().with_weights(weights)),
        ("combo", None) => Box::new(Combo::default().with_weights(weights)),
        ("beam", None) => Box::new(Beam::default().with_weights(weights)),
        ("champion", None) => Box::new(Champion::default().with_weights(weights)),
        ("pgs", None) => Box::new(Pgs::default().with_weights(weights)),
        ("oep", None) => Box::new(Oep::default().with_weights(weights)),
        ("quick", None) => Box::new(creator_ai::Quick::default().with_weights(weights)),
        ("script", Some(name_or_file)) => Box::new(script::ScriptPlayer::new(name_or_file)?),
        ("hybrid", None) => {
            let search = Champion::default().with_weights(weights);
            Box::new(creator_ai::Hybrid::new(script::ScriptPlayer::new("warband")?, search))
        }
        ("bot", Some(command)) => Box::new(bot::Bot::new(command)?),
        _ => return Err(PlayerError::Unknown(name.into())),
    })
}
