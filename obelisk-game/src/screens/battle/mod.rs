//! Playing one game. Read it in this order:
//!
//! | Files | Job |
//! |---|---|
//! | `model`, `played`, `computer` | The game in progress, and the passing of turns |
//! | `command`, `keys`, `pointer`, `buttons` | Keys, clicks and buttons all become a `Command` |
//! | `orders`, `person`, `history`, `adviser`, `why` | What a command does to the game, or why it does nothing |
//! | `preview`, `threat`, `log` | What would happen, and what has |
//! | `layout`, `sidebar`, `card`, `advice`, `help` | The panels |
//! | `scene`, `companion` | The screen that joins them, and how other parts of the game plug into it |

mod advice;
mod adviser;
mod buttons;
mod card;
mod command;
mod companion;
mod computer;
mod help;
mod history;
pub(crate) mod keys;
mod layout;
mod log;
mod model;
mod orders;
mod person;
mod played;
mod pointer;
mod preview;
mod scene;
mod sidebar;
mod threat;
mod why;

pub(crate) use command::Command;
pub(crate) use companion::Companion;
pub(crate) use layout::Layout;
pub use model::Battle;
pub(crate) use pointer::Pointer;
pub(crate) use scene::BattleScene;
