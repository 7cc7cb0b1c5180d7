//! One game in progress, with no screen of its own. Read it in this order:
//!
//! | Files | Job |
//! |---|---|
//! | `model`, `played`, `computer` | The game, and the passing of turns |
//! | `command`, `pointer` | What a person can ask for |
//! | `orders`, `person`, `history`, `adviser`, `why` | What a command does to the game, or why it does nothing |
//! | `preview`, `threat`, `log` | What would happen, and what has |

mod adviser;
mod command;
mod computer;
mod history;
mod log;
mod model;
mod orders;
mod person;
mod played;
mod pointer;
mod preview;
mod threat;
mod why;

pub(crate) use adviser::Wish;
pub(crate) use command::Command;
pub(crate) use log::Line;
pub use model::Battle;
pub(crate) use orders::Intent;
pub(crate) use person::Hint;
pub(crate) use pointer::Pointer;
pub(crate) use preview::Preview;
pub(crate) use why::Why;
