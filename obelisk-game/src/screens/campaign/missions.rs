//! The six missions. Their maps are in `assets/campaign`, and their words in the language files.

use crate::{
    language,
    players::Difficulty::{self, Easy, Hard, Normal},
    record::{HUMAN, Record, Setup},
    rules::{Side, State},
    scenario,
    screens::battle::Battle,
};
use creator_engine::prelude::*;

const OCCASION: &str = "campaign:";

/// The player is always red.
pub(super) struct Mission {
    /// Names it in the progress file and in saves, so it never changes.
    pub id: &'static str,
    scenario: &'static str,
    pub opponent: Difficulty,
    /// The survivors that earn the second star, and the third.
    pub par: [usize; 2],
}

macro_rules! mission {
    ($id:literal, $opponent:expr, $par:expr) => {
        Mission {
            id: $id,
            scenario: include_str!(concat!("../../../assets/campaign/", $id, ".toml")),
            opponent: $opponent,
            par: $par,
        }
    };
}

pub(super) const MISSIONS: [Mission; 6] = [
    mission!("camp", Easy, [2, 3]),
    mission!("pass", Easy, [3, 4]),
    mission!("lair", Normal, [4, 6]),
    mission!("ford", Normal, [4, 6]),
    mission!("marsh", Hard, [3, 4]),
    mission!("crown", Hard, [4, 6]),
];

impl Mission {
    /// The mission that a game is, if it is one.
    pub fn of(record: &Record) -> Option<&'static Self> {
        let id = record.occasion.as_deref()?.strip_prefix(OCCASION)?;
        MISSIONS.iter().find(|mission| mission.id == id)
    }

    /// Its `name`, `story`, `goal` or `tip`.
    pub fn text(&self, part: &str) -> &'static str {
        language::text(&format!("campaign.{}.{part}", self.id))
    }

    /// Always by the shipped numbers, whatever the player has overridden.
    pub fn position(&self) -> Result<State> {
        Ok(scenario::parse(self.id, self.scenario)?)
    }

    /// The seed is fixed, so the opponent answers the same moves in the same way, and a plan can be refined.
    pub fn battle(&self) -> Result<Battle> {
        let setup =
            Setup { players: [HUMAN.into(), self.opponent.name().into()], seed: 1, ..Setup::default() };
        let mut battle = Battle::at(setup, self.position()?)?;
        battle.record_mut().occasion = Some(format!("{OCCASION}{}", self.id));
        Ok(battle)
    }

    /// The stars for a victory with this many survivors.
    pub fn stars(&self, survivors: usize) -> usize {
        1 + self.par.iter().filter(|&&par| survivors >= par).count()
    }
}

/// How many of the player's units live, if the player has won.
pub(super) fn survivors(state: &State) -> Option<usize> {
    (state.ending()?.winner == Some(Side::Red)).then(|| state.army(Side::Red).count())
}
