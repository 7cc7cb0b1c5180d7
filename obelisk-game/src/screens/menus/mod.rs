//! The menus that a battle leads to. The title menu shares some of them.

mod end;
mod options;
mod pause;
mod shelf;

pub(crate) use end::End;
pub(crate) use options::{OptionsPage, fallback_in_words};
pub(crate) use pause::{Pause, quit};
pub(crate) use shelf::{Purpose, Shelf};
