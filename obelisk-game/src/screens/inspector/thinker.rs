//! Asking a computer player about a position, outside the game.

use crate::{
    overrides::Overrides,
    players::{self, Thought},
    rules::{Side, State},
    screens::{background, battle::Battle},
};
use creator_ai::{Limits, Weights};
use creator_engine::{Job, Jobs, prelude::Result};

/// All that it takes to make a player like one of a battle's.
pub(super) struct Thinker {
    name: String,
    weights: Weights,
    overrides: Overrides,
}

impl Thinker {
    /// A script or a bot remembers its earlier turns, so a fresh one would not think as it does.
    pub fn exists(side: Side, battle: &Battle) -> bool {
        !battle.setup().is_human(side) && players::has_weights(battle.setup().player(side))
    }

    /// The player of red or blue, with the weights as they are now.
    pub fn of(side: Side, battle: &Battle) -> Option<Self> {
        Self::exists(side, battle).then(|| Self {
            name: battle.setup().player(side).into(),
            weights: battle.weights().clone(),
            overrides: battle.overrides().clone(),
        })
    }

    pub fn ask(self, position: State, limits: Limits, jobs: &mut Jobs) -> Job<Result<Thought>> {
        background::start(jobs, move |cancel| {
            let mut player = self.overrides.player(&self.name, &self.weights)?;
            Ok(Thought::of(&mut player, position, Limits { cancel, ..limits })?)
        })
    }
}
