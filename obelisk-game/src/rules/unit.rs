//! Units, and the words for their sides and kinds.

use super::{Cell, DeedKind, Invalid};
use creator_ai::Seat;
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

macro_rules! number {
    ($doc:literal, $name:ident, $inner:ty) => {
        #[doc = $doc]
        #[derive(
            Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
        )]
        #[serde(transparent)]
        pub struct $name(pub $inner);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

number!("Names a unit for a whole game. No id is used twice.", UnitId, u32);
number!("An amount of health, harm or healing.", Hits, i32);
number!("What spells are paid with.", Mana, i32);

/// Gives an enum with `ALL` and `name` its text form, which is read in any letter case.
macro_rules! named {
    ($type:ident, $what:literal) => {
        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.pad(self.name())
            }
        }

        impl FromStr for $type {
            type Err = Invalid;

            fn from_str(name: &str) -> Result<Self, Invalid> {
                let found = Self::ALL.into_iter().find(|each| each.name().eq_ignore_ascii_case(name.trim()));
                let known = || Self::ALL.map(Self::name).join(", ");
                found.ok_or_else(|| Invalid::UnknownName { what: $what, name: name.into(), known: known() })
            }
        }
    };
}

named!(Side, "side");
named!(Kind, "kind");
named!(DeedKind, "deed");

/// Whom a unit fights for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// Moves first.
    Red,
    /// Moves second.
    Blue,
    /// Dragons and demons, hostile to both.
    Neutral,
}

impl Side {
    /// Every side.
    pub const ALL: [Self; 3] = [Self::Red, Self::Blue, Self::Neutral];

    /// The name in files and messages.
    pub fn name(self) -> &'static str {
        ["red", "blue", "neutral"][self as usize]
    }

    /// Blue for red and red for blue. Neutral stays neutral.
    pub fn other(self) -> Self {
        match self {
            Self::Red => Self::Blue,
            Self::Blue => Self::Red,
            Self::Neutral => Self::Neutral,
        }
    }

    /// The seat of the side's player. The neutrals have none.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Red => Some(Seat::First),
            Self::Blue => Some(Seat::Second),
            Self::Neutral => None,
        }
    }
}

impl From<Seat> for Side {
    fn from(seat: Seat) -> Self {
        Self::ALL[seat.index()]
    }
}

/// What a unit is. Its numbers are in [`Rules::stats`](super::Rules::stats).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// The common fighter.
    Swordsman,
    /// Shoots far, but weakly with a hostile beside it.
    Archer,
    /// Fast and tough, and can sweep.
    Knight,
    /// Frail, and casts spells.
    Mage,
    /// A neutral that guards an obelisk.
    Dragon,
    /// A summoned neutral that soon vanishes.
    Demon,
}

impl Kind {
    /// Every kind.
    pub const ALL: [Self; 6] =
        [Self::Swordsman, Self::Archer, Self::Knight, Self::Mage, Self::Dragon, Self::Demon];

    /// The name in files and messages.
    pub fn name(self) -> &'static str {
        ["swordsman", "archer", "knight", "mage", "dragon", "demon"][self as usize]
    }

    /// Whether units of this kind are always neutral. The other kinds never are.
    pub fn is_neutral(self) -> bool {
        matches!(self, Self::Dragon | Self::Demon)
    }

    /// The deeds that this kind knows.
    pub fn deeds(self) -> &'static [DeedKind] {
        use DeedKind::*;
        match self {
            Self::Knight => &[Attack, Sweep],
            Self::Mage => &[Attack, Heal, Cage, Summon, Fireball],
            _ => &[Attack],
        }
    }
}

/// A living unit. It serializes as in the bot protocol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Unit {
    /// Its name for the whole game.
    pub id: UnitId,
    /// What it is.
    pub kind: Kind,
    /// Whom it fights for.
    pub side: Side,
    /// Where it stands.
    pub at: Cell,
    /// Its health, always above 0.
    pub hits: Hits,
    /// 0 for all but mages.
    pub mana: Mana,
    /// Whether it cannot move until its side's turn has ended.
    pub caged: bool,
    /// For a demon, how many ends of turns it has left.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub life: Option<u8>,
    /// Whether it has taken its action in this turn.
    #[serde(skip)]
    pub acted: bool,
}
