//! The AI inspector: why the computer played its last turn as it did.
//!
//! | File | Job |
//! |---|---|
//! | `turn` | A computer's turn, cut into steps |
//! | `analysis`, `terms` | What the player's judge makes of a unit's actions, and how two of them differ |
//! | `scene`, `thinker` | The screen: what is chosen on it, and the thinking that it waits for |
//! | `overlay`, `sidebar`, `timeline`, `layout`, `words` | How it looks |

mod analysis;
mod layout;
mod overlay;
mod scene;
mod sidebar;
mod terms;
mod thinker;
mod timeline;
mod turn;
mod words;

use super::{Next, Shared, board::cell_at, keys, play::Layout, style::Icon};
use crate::{rules::Side, tr};
use anyhow::{Context as _, ensure};
use creator_engine::prelude::*;
use scene::Inspector;
use thinker::Thinker;

/// The action that opens and closes it.
const KEY: &str = "inspector.key";

/// Gives the inspector its default key.
pub(crate) fn bind(ctx: &mut Context) {
    ctx.input.bind(KEY, Key::I);
}

/// Call it in each frame of a battle. It shows a button once a computer has moved, and opens the inspector.
pub(crate) fn offer(ctx: &mut Context, shared: &Shared) -> Option<Next> {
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

/// Has the open inspector ask its player about the same turn again.
pub(crate) fn rethink(scenes: &mut Scenes<Shared>, ctx: &mut Context) -> Result<()> {
    let side = scenes.find::<Inspector>().context("open the AI inspector first")?.side;
    let battle = &scenes.shared.battle;
    let thinker = Thinker::of(side, battle);
    ensure!(thinker.is_some(), "`{}` has no weights to think by", battle.setup().player(side));
    if let Some((inspector, thinker)) = scenes.find_mut::<Inspector>().zip(thinker) {
        inspector.think_again(thinker, ctx);
    }
    Ok(())
}
