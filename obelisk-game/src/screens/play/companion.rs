//! How the guide, the campaign and others take part in a battle that knows nothing of them.

use crate::{
    rules::Cell,
    screens::{
        Next, Shared,
        battle::{Battle, Command},
    },
};
use creator_engine::prelude::*;

/// Goes along with a [`BattleScene`](super::BattleScene). Every method is optional.
#[expect(unused_variables, reason = "the names of the parameters are documentation")]
pub(crate) trait Companion {
    /// Called in every frame, before the person's input is read. It may show widgets, or lead to another screen.
    fn update(&mut self, ctx: &mut Context, shared: &mut Shared) -> Result<Option<Next>> {
        Ok(None)
    }

    /// Whether the person may give this order now. The buttons of the others are greyed out.
    fn allows(&self, command: Command, battle: &Battle) -> bool {
        true
    }

    /// Called when a command has been carried out.
    fn obeyed(&mut self, command: Command, battle: &Battle) {}

    /// A cell to draw the person's eye to.
    fn beacon(&self, battle: &Battle) -> Option<Cell> {
        None
    }

    /// A sentence for the sidebar, in place of the one on how to win.
    fn briefing(&self) -> Option<String> {
        None
    }

    /// A sentence for the strip under the board, in place of the one on what to do next.
    fn advice(&self) -> Option<String> {
        None
    }

    /// How much of the screen above the board it needs for itself.
    fn headroom(&self) -> f32 {
        0.0
    }

    /// Draws above everything else, in screen positions.
    fn draw_overlay(&self, canvas: &mut Canvas, shared: &Shared) {}

    /// Called once, when the end of the game has been shown. It may lead elsewhere than to the end screen.
    fn finish(&mut self, ctx: &mut Context, shared: &mut Shared) -> Option<Next> {
        None
    }
}
