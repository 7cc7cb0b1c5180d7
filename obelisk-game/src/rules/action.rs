//! What a unit can be told to do, and why it may refuse.

use super::{Cell, Kind, Mana, Unit, UnitId};
use serde::{Deserialize, Serialize};
use std::fmt;

/// All that one unit does in a turn: a move, a deed, both or neither. It serializes as in the bot protocol.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Action {
    /// Who acts.
    pub unit: UnitId,
    /// Where it ends: its own cell for no move.
    pub to: Cell,
    /// What it does besides moving.
    #[serde(default)]
    pub deed: Option<Deed>,
    /// Whether the deed is done from `to`. Otherwise it is done before the move.
    #[serde(default = "yes")]
    pub move_first: bool,
}

fn yes() -> bool {
    true
}

impl Action {
    /// Move to `to` and do nothing else.
    pub fn walk(unit: UnitId, to: Cell) -> Self {
        Self { unit, to, deed: None, move_first: true }
    }

    /// Stay put and do nothing.
    pub fn wait(unit: &Unit) -> Self {
        Self::walk(unit.id, unit.at)
    }

    /// This move, and then `deed`.
    pub fn then(self, deed: Deed) -> Self {
        Self { deed: Some(deed), move_first: true, ..self }
    }

    /// `deed`, and then this move.
    pub fn after(self, deed: Deed) -> Self {
        Self { deed: Some(deed), move_first: false, ..self }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { unit, to, .. } = self;
        match self.deed {
            None => write!(f, "unit {unit}: to {to}"),
            Some(deed) if self.move_first => write!(f, "unit {unit}: to {to}, then {deed}"),
            Some(deed) => write!(f, "unit {unit}: {deed}, then to {to}"),
        }
    }
}

// A search's report prints actions with `Debug`.
impl fmt::Debug for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// What a unit does besides moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Deed {
    /// Harm one hostile.
    Attack {
        /// A hostile within the attacker's range.
        target: UnitId,
    },
    /// Harm every hostile beside the knight.
    Sweep,
    /// Restore hits.
    Heal {
        /// A friend or the mage itself.
        target: UnitId,
    },
    /// Keep a unit from moving in its next turn.
    Cage {
        /// A unit of the other side.
        target: UnitId,
    },
    /// Call a demon.
    Summon {
        /// A free, passable cell.
        at: Cell,
    },
    /// Burn everybody on and around a cell.
    Fireball {
        /// Any cell of the board.
        at: Cell,
    },
}

impl Deed {
    /// The deed without its target.
    pub fn kind(self) -> DeedKind {
        match self {
            Self::Attack { .. } => DeedKind::Attack,
            Self::Sweep => DeedKind::Sweep,
            Self::Heal { .. } => DeedKind::Heal,
            Self::Cage { .. } => DeedKind::Cage,
            Self::Summon { .. } => DeedKind::Summon,
            Self::Fireball { .. } => DeedKind::Fireball,
        }
    }
}

impl fmt::Display for Deed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let kind = self.kind();
        match self {
            Self::Sweep => write!(f, "{kind}"),
            Self::Attack { target } | Self::Heal { target } | Self::Cage { target } => {
                write!(f, "{kind} unit {target}")
            }
            Self::Summon { at } | Self::Fireball { at } => write!(f, "{kind} at {at}"),
        }
    }
}

/// A [`Deed`] without its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "each is described under `Deed`")]
pub enum DeedKind {
    Attack,
    Sweep,
    Heal,
    Cage,
    Summon,
    Fireball,
}

impl DeedKind {
    /// Every deed.
    pub const ALL: [Self; 6] =
        [Self::Attack, Self::Sweep, Self::Heal, Self::Cage, Self::Summon, Self::Fireball];

    /// The name in files and messages.
    pub fn name(self) -> &'static str {
        ["attack", "sweep", "heal", "cage", "summon", "fireball"][self as usize]
    }
}

/// Why an action is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("there is no living unit {0}")]
    NoSuchUnit(UnitId),
    #[error("unit {0} is not on the side whose turn it is")]
    NotYourUnit(UnitId),
    #[error("unit {0} has already acted in this turn")]
    AlreadyActed(UnitId),
    #[error("{0} is off the board")]
    OffBoard(Cell),
    #[error("nobody can stand on {0}")]
    Impassable(Cell),
    #[error("{0} is taken by another unit")]
    Occupied(Cell),
    #[error("{0} is too far to walk, or the way is blocked")]
    OutOfReach(Cell),
    #[error("unit {0} is caged and cannot move")]
    Caged(UnitId),
    #[error("unit {0} would die of its own fireball before it moves")]
    DiesFirst(UnitId),
    #[error("the {kind} cannot use {deed}")]
    UnknownDeed { kind: Kind, deed: DeedKind },
    #[error("{deed} needs {needs} mana, and the mage has {has}")]
    NoMana { deed: DeedKind, needs: Mana, has: Mana },
    #[error("the target is {distance} away, and the range is {range}")]
    OutOfRange { distance: i32, range: i32 },
    #[error("unit {0} is a friend, and only a hostile can be attacked")]
    NotHostile(UnitId),
    #[error("unit {0} is hostile, and only a friend can be healed")]
    NotFriend(UnitId),
    #[error("unit {0} is not of the other side, and no one else can be caged")]
    NotOpponent(UnitId),
}
