//! The AI inspector: why the computer played its last turn as it did.
//!
//! | File | Job |
//! |---|---|
//! | `turn` | A computer's turn, cut into steps |
//! | `analysis`, `terms` | What the player's judge makes of a unit's actions, and how two of them differ |
//! | `scene`, `background` | The screen: what is chosen on it, and the thinking that it waits for |
//! | `overlay`, `sidebar`, `timeline`, `layout`, `words` | How it looks |
//! | `commands` | Changing a weight in the console |

mod analysis;
mod commands;
mod layout;
mod overlay;
mod scene;
mod sidebar;
mod terms;
mod timeline;
mod turn;
mod words;

pub(super) use commands::add_commands;

use super::{
    Next, Shared,
    battle::{Layout, keys},
    board::cell_at,
    style::Icon,
};
use crate::{rules::Side, tr};
use creator_engine::prelude::*;
use scene::Inspector;

/// The action that opens and closes it.
const KEY: &str = "inspector.key";

/// Gives the inspector its default key.
pub(super) fn bind(ctx: &mut Context) {
    ctx.input.bind(KEY, Key::I);
}

/// Call it in each frame of a battle. It shows a button once a computer has moved, and opens the inspector.
pub(super) fn offer(ctx: &mut Context, shared: &Shared) -> Option<Next> {
    let battle = &shared.battle;
    let mut is_wanted = ctx.input.pressed(KEY);
    if Side::ALL.into_iter().any(|side| battle.thought(side).is_some()) {
        let board = Layout::of(ctx.screen()).board;
        let tooltip = tr!("inspector.tooltip", key = keys::name(&ctx.input, KEY));
        let button = ctx.ui.picture_button(shared.art.icon(Icon::Inspect));
        is_wanted |= button.at(rect(8.0, board.bottom() - 46.0, 38.0, 38.0)).tooltip(tooltip).clicked();
    }
    is_wanted.then(|| {
        let pointed_at = battle.state().unit_at(cell_at(ctx.mouse_world())).filter(|_| !ctx.ui.has_mouse());
        Next::push(Inspector::new(battle, pointed_at, ctx))
    })
}
