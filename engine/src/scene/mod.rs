//! A game as a stack of screens.

mod stack;
mod transition;

pub use stack::Scenes;
pub use transition::Transition;

use crate::{Canvas, Context};
use anyhow::Result;
use std::any::Any;

/// One screen of a game, such as its title, a level or a pause menu. [`Scenes`] runs a stack of them.
///
/// It is like a [`Game`](crate::Game) whose methods also get the state `S` that all the scenes
/// share, and whose updates say which scene comes next. Only the top scene is updated.
///
/// ```
/// # use creator_engine::prelude::*;
/// struct Pause;
///
/// impl Scene for Pause {
///     fn update(&mut self, ctx: &mut Context, _: &mut ()) -> Result<Transition> {
///         Ok(if ctx.input.pressed(Key::Escape) { Transition::pop() } else { Transition::stay() })
///     }
///
///     fn draw(&self, canvas: &mut Canvas, _: &()) {
///         canvas.rect(canvas.screen(), Color::BLACK.alpha(0.6));
///         canvas.text("Paused", canvas.screen().center()).centered();
///     }
///
///     fn is_see_through(&self) -> bool {
///         true
///     }
/// }
/// ```
#[expect(unused_variables, reason = "the names of the parameters are documentation")]
pub trait Scene<S: 'static = ()>: Any {
    /// Called whenever this scene comes to the top, just before its next update:
    /// when it is new, and when the scene above it has gone.
    fn enter(&mut self, ctx: &mut Context, shared: &mut S) -> Result<()> {
        Ok(())
    }

    /// As [`Game::update`](crate::Game::update). The transition takes effect in the next frame.
    fn update(&mut self, ctx: &mut Context, shared: &mut S) -> Result<Transition<S>> {
        Ok(Transition::stay())
    }

    /// As [`Game::fixed_update`](crate::Game::fixed_update).
    fn fixed_update(&mut self, ctx: &mut Context, shared: &mut S) -> Result<Transition<S>> {
        Ok(Transition::stay())
    }

    /// As [`Game::draw`](crate::Game::draw). A scene that has only widgets needs none.
    fn draw(&self, canvas: &mut Canvas, shared: &S) {}

    /// As [`Game::draw_overlay`](crate::Game::draw_overlay), above the widgets, and only for the top scene.
    fn draw_overlay(&self, canvas: &mut Canvas, shared: &S) {}

    /// Whether the scene below is drawn first, standing still, as it is behind a pause menu.
    fn is_see_through(&self) -> bool {
        false
    }

    /// What to do when the player tries to close the window. The top scene is asked first, and then
    /// each one below it, until one answers anything but [`Transition::quit`], say to push a question.
    fn on_close(&mut self, ctx: &mut Context, shared: &mut S) -> Transition<S> {
        Transition::quit()
    }
}
