//! The rules of Obelisk, for the screen and for search alike. They use no clock, file or chance.
//!
//! A [`State`] is a position. [`State::act`] checks an [`Action`] and either refuses it with a [`Refusal`] or
//! carries it out and tells what happened as [`Event`]s.

mod action;
mod board;
mod check;
mod edit;
mod event;
mod numbers;
mod perform;
mod snapshot;
mod state;
mod turn_end;
mod unit;

pub use action::{Action, Deed, DeedKind, Refusal};
pub use board::{Board, Terrain};
pub use creator_ai::grid::{Cell, Grid};
pub use edit::Invalid;
pub use event::{Ending, EndingReason, Event};
pub use numbers::*;
pub(crate) use snapshot::Snapshot;
pub use state::{Obelisk, State};
pub use unit::{Hits, Kind, Mana, Side, Unit, UnitId};

/// The most columns or rows of a map.
pub const MAX_MAP_SIZE: i32 = 128;

/// The most units that can be placed on a map.
pub const MAX_UNITS: usize = 512;

/// The most obelisks on a map.
pub const MAX_OBELISKS: usize = 64;
