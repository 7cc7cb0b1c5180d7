//! Computer opponents for any turn-based game.
//!
//! Describe the game through [`TurnBased`], pick a [`Player`], and ask it for a turn within [`Limits`].

pub mod arena;
mod dice;
mod fan;
mod game;
pub mod grid;
#[cfg(feature = "helmsman")]
pub mod helmsman;
mod hybrid;
mod judge;
mod limits;
mod player;
mod referee;
mod report;
mod score;
mod search;
pub mod tuner;
mod weights;

pub use dice::Dice;
pub use fan::{MoveFan, Stride};
pub use game::{Outcome, Seat, TurnBased};
pub use hybrid::Hybrid;
pub use judge::{Appraisal, Deliberation, Judge};
pub use limits::{Budget, Cancel, Limits, Meter};
pub use player::{Forfeit, IdlePlayer, Plan, Player, RandomPlayer};
pub use referee::{IllegalAction, Played, legal_actions, play_actions, play_turn};
pub use report::{Candidate, Report};
pub use score::{Score, Share, WIN, evaluate, explain};
pub use search::*;
pub use weights::{Weights, WeightsError};

/// What a game with a computer opponent needs, in one import.
pub mod prelude {
    pub use crate::{
        Budget, Champion, Dice, Limits, Outcome, Plan, Player, Score, Seat, TurnBased, Weights, play_turn,
    };
}
