//! Computer opponents for any turn-based game.
//!
//! Describe the game through [`TurnBased`], pick a [`Player`], and ask it for a turn within [`Limits`].

pub mod arena;
mod dice;
mod evaluate;
mod fan;
mod game;
pub mod grid;
#[cfg(feature = "helmsman")]
pub mod helmsman;
mod hybrid;
mod judge;
mod limits;
mod plan;
mod player;
mod referee;
mod score;
mod search;
pub mod tuner;
mod typos;
mod weights;

pub use dice::Dice;
pub use evaluate::{WIN, evaluate, explain};
pub use fan::{MoveFan, Stride};
pub use game::{Outcome, Seat, TurnBased, units_of};
pub use hybrid::Hybrid;
pub use judge::{Appraisal, Deliberation, Judge};
pub use limits::{Budget, Cancel, Limits, Meter};
pub use plan::{Candidate, Plan, Report};
pub use player::{Forfeit, IdlePlayer, Player, RandomPlayer};
pub use referee::{IllegalAction, Played, legal_actions, play_actions, play_turn};
pub use score::{Score, Share};
pub use search::*;
pub use weights::{Weights, WeightsError};

/// What a game with a computer opponent needs, in one import.
pub mod prelude {
    pub use crate::{
        Budget, Champion, Dice, Limits, Outcome, Plan, Player, Score, Seat, TurnBased, Weights, play_turn,
    };
}
