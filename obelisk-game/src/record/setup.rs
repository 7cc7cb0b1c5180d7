//! The choices that start a game.

use crate::{
    players,
    rules::{Rules, Side, State},
    scenario,
};
use creator_ai::Budget;
use creator_engine::Random;
use std::path::PathBuf;

/// The player name of a person at the screen.
pub const HUMAN: &str = "human";

/// The players that can be chosen from a list. The others need a file or a command typed after their names.
pub(crate) fn listed_players() -> Vec<String> {
    let plain =
        [HUMAN].iter().chain(players::NAMES).filter(|name| !name.contains(':')).map(|&name| name.into());
    plain.chain(players::script::SHIPPED.map(|(name, _)| format!("script:{name}"))).collect()
}

/// Who plays, and where.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    /// Red's player and blue's: [`HUMAN`], or any name that `obelisk match` takes.
    pub players: [String; 2],
    /// A scenario's path or built-in name. Without one, the map is generated.
    pub scenario: Option<PathBuf>,
    /// The seed of a generated map and of the computer's choices.
    pub seed: u64,
    /// How much the computer may think in a turn.
    pub budget: Budget,
}

impl Setup {
    /// The name of the player of red or blue.
    pub fn player(&self, side: Side) -> &str {
        self.players.get(side as usize).map_or("", String::as_str)
    }

    /// Whether a person plays `side`.
    pub fn is_human(&self, side: Side) -> bool {
        self.player(side).trim().eq_ignore_ascii_case(HUMAN)
    }

    /// The side of the person who plays against the computer, if that is how it is played.
    pub(crate) fn lone_person(&self) -> Option<Side> {
        [Side::Red, Side::Blue].into_iter().find(|&side| self.is_human(side) && !self.is_human(side.other()))
    }

    /// A seed that is short enough to note down and play again.
    pub fn random_seed(random: &mut Random) -> u64 {
        random.range(1..100_000)
    }

    pub(crate) fn position(&self, base: Rules) -> anyhow::Result<State> {
        Ok(match &self.scenario {
            Some(name_or_path) => scenario::load_with(name_or_path, base)?,
            None => scenario::generate_with(base, self.seed)?,
        })
    }
}

impl Default for Setup {
    /// A person against `greedy`, on a generated map.
    fn default() -> Self {
        Self {
            players: [HUMAN.into(), "greedy".into()],
            scenario: None,
            seed: 1,
            budget: Budget::millis(500),
        }
    }
}
