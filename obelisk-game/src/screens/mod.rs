//! The game in its window. [`App`] is the whole of it, and a [`Battle`] is one game.
//!
//! The screens hold no rule of their own. A click becomes an action (`orders`), the rules turn the
//! action into events (`battle`), and the picture plays the events (`stage`).

mod app;
mod art;
mod battle;
mod board_view;
mod commands;
mod computer;
mod controls;
mod dialogs;
mod layout;
mod orders;
mod preview;
mod setup;
mod sidebar;
mod stage;
mod view;

pub use app::App;
pub use battle::Battle;
pub use layout::cell_center;
pub use setup::{HUMAN, Setup};
