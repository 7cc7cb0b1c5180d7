//! No search at all.

use super::{
    crew::Crew,
    frame::{Method, player},
    sim::{Problem, Turn},
};
use crate::{TurnBased, Weights};

/// Plays style 0 of the game's [`policy`](TurnBased::policy) as it is. This is the player that the searches
/// imagine when they look ahead, and the one to tune a policy with, since its games are very fast.
///
/// ```
/// use creator_ai::{Player, Quick, TurnBased, Weights, WeightsError};
///
/// /// A character for a game whose policy reads the weight `fear`.
/// fn coward<G: TurnBased>() -> Result<impl Player<G>, WeightsError> {
///     Ok(Quick::default().with_weights(Weights::of::<G>().with_toml("coward.toml", "fear = 5")?))
/// }
/// ```
#[derive(Clone, Debug, Default)]
pub struct Quick {
    /// `None` for the game's default weights.
    pub weights: Option<Weights>,
}

player!(Quick);

impl Method for Quick {
    const SCORES: bool = false;

    fn search<'a, G: TurnBased>(&self, problem: &'a Problem<'a, G>, _: &mut Crew<'a, G>) -> Vec<Turn<G>> {
        vec![problem.blank_turn()]
    }
}
