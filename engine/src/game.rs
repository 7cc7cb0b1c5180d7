//! The trait that every game implements.

use crate::{Canvas, Context};
use anyhow::Result;

/// A game. Each frame the engine calls `update`, then `fixed_update` as often as is due, then `draw`.
///
/// An error from either update ends the game, and [`run`](crate::run) returns it.
///
/// ```
/// # use creator_engine::prelude::*;
/// struct Ball(Vec2);
///
/// impl Game for Ball {
///     fn update(&mut self, ctx: &mut Context) -> Result<()> {
///         self.0 = ctx.input.mouse();
///         Ok(())
///     }
///
///     fn draw(&self, canvas: &mut Canvas) {
///         canvas.circle(self.0, 20.0, Color::GOLD);
///     }
/// }
/// ```
#[expect(unused_variables, reason = "the names of the parameters are documentation")]
pub trait Game {
    /// Reads input and moves the game on by [`ctx.dt()`](Context::dt) seconds.
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        Ok(())
    }

    /// Like `update`, but at a steady rate whatever the display does: 60 times a second, or
    /// [`Config::fixed_rate`](crate::Config::fixed_rate). A frame may have no step or several,
    /// and each key press is seen by exactly one. [`Canvas::step_blend`] smooths the picture between steps.
    fn fixed_update(&mut self, ctx: &mut Context) -> Result<()> {
        Ok(())
    }

    /// Paints the game from scratch. What is drawn later is on top. It is not called while the window is minimised.
    fn draw(&self, canvas: &mut Canvas);

    /// Paints above the widgets, in screen positions: for a mouse pointer, a fade or a console.
    fn draw_overlay(&self, canvas: &mut Canvas) {}

    /// Called when the player tries to close the window. Return `false` to stay open, say to ask
    /// about unsaved work, and call [`ctx.quit()`](Context::quit) later.
    fn may_close(&mut self, ctx: &mut Context) -> bool {
        true
    }
}
