//! The screen on which a battle is played.
//!
//! | Files | Job |
//! |---|---|
//! | `scene` | One frame: it reads a `Command`, gives it to the battle, and draws |
//! | `cursor`, `buttons` | Where commands come from, besides the keys |
//! | `layout`, `sidebar`, `card`, `advice`, `help` | The panels |
//! | `companion` | How other parts of the game plug into it |

mod advice;
mod buttons;
mod card;
mod companion;
mod cursor;
mod help;
mod layout;
mod scene;
mod sidebar;

pub(crate) use companion::Companion;
pub(crate) use layout::Layout;
pub(crate) use scene::BattleScene;
