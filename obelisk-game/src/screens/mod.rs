//! The game in its window. [`App`] is the whole of it, and a [`Battle`] is one game.
//!
//! Each screen is a scene, and all of them get one `Shared`. The screens hold no rule of their own: a
//! click becomes an action, the rules turn the action into events (`battle`), and the picture plays
//! the events (`board`).

mod app;
mod background;
mod battle;
mod board;
mod campaign;
mod commands;
mod editor;
mod games;
mod guide;
mod inspector;
mod menus;
mod options;
mod overrides;
mod replay;
mod shared;
mod sound;
mod style;

pub use crate::record::{HUMAN, Setup};
pub use app::App;
pub use battle::Battle;
pub use board::cell_center;
use shared::{Next, Shared};
