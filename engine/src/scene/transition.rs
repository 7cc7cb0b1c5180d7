//! What a scene asks to happen next.

use super::Scene;
use crate::Color;

/// What a [`Scene`] returns from an update: stay, or a change to the stack, at once or with a fade.
///
/// ```
/// # use creator_engine::prelude::*;
/// # struct Level(u32);
/// # impl Scene for Level { fn draw(&self, _: &mut Canvas, _: &()) {} }
/// fn next_level(number: u32) -> Transition {
///     Transition::replace(Level(number + 1)).fade(0.6)
/// }
/// ```
#[must_use = "a transition does nothing until the scene returns it"]
pub struct Transition<S: 'static = ()> {
    pub(super) change: Change<S>,
    pub(super) seconds: f32,
    pub(super) color: Color,
}

pub(super) enum Change<S: 'static> {
    Stay,
    Quit,
    /// Removes so many scenes from the top, and then adds one or none.
    Stack {
        remove: usize,
        add: Option<Box<dyn Scene<S>>>,
    },
}

impl<S: 'static> Transition<S> {
    /// Nothing changes.
    pub fn stay() -> Self {
        Self::new(Change::Stay)
    }

    /// Puts `scene` on top. This one waits below it.
    pub fn push(scene: impl Scene<S>) -> Self {
        Self::new(Change::Stack { remove: 0, add: Some(Box::new(scene)) })
    }

    /// Ends this scene and goes back to the one below. With none below, the game quits.
    pub fn pop() -> Self {
        Self::pop_many(1)
    }

    /// Ends `count` scenes at once, as a pause menu does to leave the level below it.
    pub fn pop_many(count: usize) -> Self {
        Self::new(Change::Stack { remove: count, add: None })
    }

    /// Ends this scene and puts `scene` in its place.
    pub fn replace(scene: impl Scene<S>) -> Self {
        Self::new(Change::Stack { remove: 1, add: Some(Box::new(scene)) })
    }

    /// Ends every scene and starts again with `scene`.
    pub fn replace_all(scene: impl Scene<S>) -> Self {
        Self::new(Change::Stack { remove: usize::MAX, add: Some(Box::new(scene)) })
    }

    /// Ends the game.
    pub fn quit() -> Self {
        Self::new(Change::Quit)
    }

    /// Fades to black and back, in `seconds` altogether, whatever the time scale.
    /// The old scene stands still while it fades out, and the new one runs while it fades in.
    pub fn fade(self, seconds: f32) -> Self {
        self.fade_through(Color::BLACK, seconds)
    }

    /// Like [`fade`](Self::fade), through another colour.
    pub fn fade_through(self, color: Color, seconds: f32) -> Self {
        Self { color, seconds: if seconds > 0.0 { seconds } else { 0.0 }, ..self }
    }

    fn new(change: Change<S>) -> Self {
        Self { change, seconds: 0.0, color: Color::BLACK }
    }
}
