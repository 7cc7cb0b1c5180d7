//! The result of a battle.

use crate::{
    screens::{Next, Shared},
    tr,
};
use creator_engine::prelude::*;

/// Pushed by the battle scene.
#[derive(Default)]
#[allow(dead_code)]
pub(crate) struct End {}

impl Scene<Shared> for End {
    fn update(&mut self, ctx: &mut Context, _: &mut Shared) -> Result<Next> {
        let back =
            Group::menu().show(ctx, |ctx| ctx.ui.button(tr!("menu.back")).shortcut(Key::Escape).clicked());
        Ok(if back { Next::pop() } else { Next::stay() })
    }

    fn is_see_through(&self) -> bool {
        true
    }
}
