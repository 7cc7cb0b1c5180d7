//! The only place that names the parts which the rest of the game can do without.

use crate::screens::{Next, Shared};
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
