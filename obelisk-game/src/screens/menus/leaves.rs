//! The only place that names the parts which the rest of the game can do without.

use crate::screens::{Next, Shared, battle::BattleScene, campaign, editor::Editor};
use creator_engine::prelude::*;

/// Opens the guided first battle.
pub(super) fn guide(_ctx: &mut Context, shared: &mut Shared) -> Result<Next> {
    crate::screens::guide::open(shared)
}

/// Opens the campaign.
pub(super) fn campaign(ctx: &mut Context, _shared: &mut Shared) -> Result<Next> {
    Ok(Next::push(campaign::Journey::new(ctx)?))
}

/// Opens the map editor.
pub(super) fn editor(_ctx: &mut Context, shared: &mut Shared) -> Result<Next> {
    Ok(Next::push(Editor::new(shared)?))
}

/// Whether a screen on the stack may hold work that loading a game or quitting would throw away.
pub(crate) fn holds_work(scenes: &Scenes<Shared>) -> bool {
    scenes.find::<Editor>().is_some()
}

/// The screen for `shared.battle`, which has just been resumed and may be a part of something.
pub(super) fn resumed(ctx: &mut Context, shared: &mut Shared) -> Result<Next> {
    campaign::resume(shared.battle.record(), ctx).unwrap_or_else(|| Ok(Next::push(BattleScene::default())))
}

/// What the lists call a game with this occasion, if not by its map.
pub(super) fn title_of(occasion: &str) -> Option<String> {
    campaign::title_of(occasion)
}

/// Gives their actions their default keys.
pub(crate) fn bind_leaves(ctx: &mut Context) {
    crate::screens::inspector::bind(ctx);
}

/// Adds their commands to the console.
pub(crate) fn add_leaves_commands(console: &mut creator_console::Console<crate::screens::App>) {
    crate::screens::inspector::add_commands(console);
}

/// Called in each frame of any battle. It may open the AI inspector.
pub(crate) fn in_every_battle(ctx: &mut Context, shared: &Shared) -> Option<Next> {
    crate::screens::inspector::offer(ctx, shared)
}
