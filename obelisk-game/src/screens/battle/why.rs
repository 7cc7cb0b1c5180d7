//! Why a click or a key does nothing, in the player's words.

use crate::{language::Named, rules::Refusal, tr};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Why {
    Rules(Refusal),
    HasMoved,
    HasDoneDeed,
    NobodyThere,
    NobodySelected,
    NoSuchDeed,
    TooFarToStrike,
    SweepIsNear,
    NothingToUndo,
    NothingToRedo,
    AllHaveActed,
    NotYourTurn,
    /// A companion of the battle does not allow it.
    NotNow,
}

impl Why {
    /// Most of the board is out of reach, so these are told for a click and not for mere pointing.
    pub fn is_about_walking(self) -> bool {
        use Refusal::*;
        matches!(self, Self::HasMoved | Self::Rules(OutOfReach(_) | Impassable(_) | Caged(_)))
    }

    pub fn words(self) -> String {
        let words = match self {
            Self::Rules(refusal) => return explain(refusal),
            Self::HasMoved => tr!("battle.why.has_moved"),
            Self::HasDoneDeed => tr!("battle.why.has_done_deed"),
            Self::NobodyThere => tr!("battle.why.nobody_there"),
            Self::NobodySelected => tr!("battle.why.nobody_selected"),
            Self::NoSuchDeed => tr!("battle.why.no_such_deed"),
            Self::TooFarToStrike => tr!("battle.why.too_far_to_strike"),
            Self::SweepIsNear => tr!("battle.why.sweep_is_near"),
            Self::NothingToUndo => tr!("battle.why.nothing_to_undo"),
            Self::NothingToRedo => tr!("battle.why.nothing_to_redo"),
            Self::AllHaveActed => tr!("battle.why.all_have_acted"),
            Self::NotYourTurn => tr!("battle.why.not_your_turn"),
            Self::NotNow => tr!("battle.why.not_now"),
        };
        words.into()
    }
}

/// The rules' own messages are for programmers, with ids and coordinates.
fn explain(refusal: Refusal) -> String {
    let words = match refusal {
        Refusal::NoMana { deed, needs, has } => {
            return tr!("battle.why.no_mana", deed = deed.label(), needs = needs, has = has);
        }
        Refusal::OutOfRange { distance, range } => {
            return tr!("battle.why.out_of_range", distance = distance, range = range);
        }
        Refusal::GameOver => tr!("battle.why.game_over"),
        Refusal::NoSuchUnit(_) => tr!("battle.why.nobody_there"),
        Refusal::NotYourUnit(_) => tr!("battle.why.nobody_selected"),
        Refusal::AlreadyActed(_) => tr!("battle.why.already_acted"),
        Refusal::OffBoard(_) | Refusal::Impassable(_) => tr!("battle.why.impassable"),
        Refusal::Occupied(_) => tr!("battle.why.occupied"),
        Refusal::OutOfReach(_) => tr!("battle.why.out_of_reach"),
        Refusal::Caged(_) => tr!("battle.why.caged"),
        Refusal::DiesFirst(_) => tr!("battle.why.dies_first"),
        Refusal::UnknownDeed { .. } => tr!("battle.why.no_such_deed"),
        Refusal::NotHostile(_) => tr!("battle.why.not_hostile"),
        Refusal::NotFriend(_) => tr!("battle.why.not_friend"),
        Refusal::NotOpponent(_) => tr!("battle.why.not_opponent"),
    };
    words.into()
}
