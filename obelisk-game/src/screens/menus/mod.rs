//! The screens around a battle.

mod chart;
mod end;
mod leaves;
mod options;
mod page;
mod pause;
mod players;
mod resume;
mod shelf;
mod skirmish;
mod title;
mod words;

pub(super) use chart::{Chart, Measure};
pub(crate) use end::End;
pub(super) use leaves::{add_leaves_commands, bind_leaves, holds_work, in_every_battle};
pub(super) use options::fallback_in_words;
pub(crate) use pause::Pause;
pub(super) use resume::Resume;
pub(super) use title::Title;
pub(super) use words::short_player;

/// The seconds that a change between a menu and a battle takes.
pub(super) const FADE: f32 = 0.25;
