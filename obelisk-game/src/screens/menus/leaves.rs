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

/// The screen for `shared.battle`, which has just been resumed and may be a part of something.
pub(super) fn resumed(ctx: &mut Context, shared: &mut Shared) -> Result<Next> {
    campaign::resume(shared.battle.record(), ctx).unwrap_or_else(|| Ok(Next::push(BattleScene::default())))
}

/// What the lists call a game with this occasion, if not by its map.
pub(super) fn title_of(occasion: &str) -> Option<String> {
    campaign::title_of(occasion)
}
