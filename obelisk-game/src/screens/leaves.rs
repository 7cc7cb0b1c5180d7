//! The only place that names the parts which the rest of the game can do without.

use super::{Next, Shared, campaign, editor::Editor, guide, inspector, play::BattleScene};
use creator_engine::prelude::*;

pub(super) use inspector::{bind as bind_keys, offer as in_every_battle, rethink};

/// Opens the guided first battle.
pub(super) fn guide(shared: &mut Shared) -> Result<Next> {
    guide::open(shared)
}

/// Opens the campaign.
pub(super) fn campaign(ctx: &mut Context) -> Result<Next> {
    Ok(Next::push(campaign::Journey::new(ctx)?))
}

/// Opens the map editor.
pub(super) fn editor(shared: &Shared) -> Result<Next> {
    Ok(Next::push(Editor::new(shared)?))
}

/// Whether a screen on the stack may hold work that loading a game or quitting would throw away.
pub(super) fn holds_work(scenes: &Scenes<Shared>) -> bool {
    scenes.find::<Editor>().is_some()
}

/// The screen for `shared.battle`, which has just been resumed and may be a part of something.
pub(super) fn resumed(ctx: &mut Context, shared: &Shared) -> Result<Next> {
    campaign::resume(shared.battle.record(), ctx).unwrap_or_else(|| Ok(Next::push(BattleScene::default())))
}
