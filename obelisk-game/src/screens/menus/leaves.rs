//! The only place that names the parts which the rest of the game can do without.

use crate::screens::{Next, Shared, battle::BattleScene};
use creator_engine::prelude::*;

/// Opens the guided first battle.
pub(super) fn guide(_ctx: &mut Context, shared: &mut Shared) -> Result<Next> {
    crate::screens::guide::open(shared)
}

/// Opens the campaign.
pub(super) fn campaign(_ctx: &mut Context, _shared: &mut Shared) -> Result<Next> {
    Ok(Next::stay())
}

/// Opens the map editor.
pub(super) fn editor(_ctx: &mut Context, _shared: &mut Shared) -> Result<Next> {
    Ok(Next::stay())
}

/// The screen for `shared.battle`, which has just been resumed and may be a part of something.
pub(super) fn resumed(_ctx: &mut Context, _shared: &mut Shared) -> Result<Next> {
    Ok(Next::push(BattleScene::default()))
}

/// What the lists call a game with this occasion, if not by its map.
pub(super) fn title_of(_occasion: &str) -> Option<String> {
    None
}
