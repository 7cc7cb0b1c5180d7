//! The title menu.

use super::leaves;
use crate::{
    screens::{Battle, Next, Setup, Shared, battle::BattleScene},
    tr,
};
use creator_engine::prelude::*;

/// The bottom of the stack of screens.
#[derive(Default)]
pub(crate) struct Title {
    onward: Option<Next>,
}

impl Title {
    /// A title that is first seen when the player comes back from `next`.
    pub fn leading_to(next: Next) -> Self {
        Self { onward: Some(next) }
    }
}

impl Scene<Shared> for Title {
    fn update(&mut self, ctx: &mut Context, shared: &mut Shared) -> Result<Next> {
        if let Some(next) = self.onward.take() {
            return Ok(next);
        }
        Group::menu().show(ctx, |ctx| {
            let mut next = Next::stay();
            if ctx.ui.button(tr!("menu.title.guide")).clicked() {
                next = leaves::guide(ctx, shared)?;
            }
            if ctx.ui.button(tr!("menu.title.campaign")).clicked() {
                next = leaves::campaign(ctx, shared)?;
            }
            if ctx.ui.button(tr!("menu.title.skirmish")).clicked() {
                shared.battle = Battle::new(Setup::default())?;
                next = Next::push(BattleScene::default());
            }
            if ctx.ui.button(tr!("menu.title.editor")).clicked() {
                next = leaves::editor(ctx, shared)?;
            }
            if ctx.ui.button(tr!("menu.title.quit")).clicked() {
                next = Next::quit();
            }
            Ok(next)
        })
    }
}
