//! Tweens: values that travel from one setting to another.

use super::{Ease, ROUNDING, Repeat, span};
use crate::{Color, Rect};
use glam::Vec2;

/// A value that has others between any two of its kind, so that a [`Tween`] can move it.
///
/// ```
/// use creator_engine::{Lerp, Tween};
///
/// #[derive(Clone, Copy)]
/// struct Score(u32);
///
/// impl Lerp for Score {
///     fn mix(from: Self, to: Self, t: f32) -> Self {
///         Score(f32::mix(from.0 as f32, to.0 as f32, t).round() as u32)
///     }
/// }
///
/// assert_eq!(Tween::new(Score(0), Score(100), 2.0).update(0.5).0, 25);
/// ```
pub trait Lerp: Copy {
    /// The value `t` of the way from `from` to `to`. An easing that overshoots takes `t` a little outside 0..=1.
    fn mix(from: Self, to: Self, t: f32) -> Self;
}

impl Lerp for f32 {
    fn mix(from: Self, to: Self, t: f32) -> Self {
        from + (to - from) * t
    }
}

impl Lerp for Vec2 {
    fn mix(from: Self, to: Self, t: f32) -> Self {
        from + (to - from) * t
    }
}

impl Lerp for Color {
    fn mix(from: Self, to: Self, t: f32) -> Self {
        // An invisible end has no colour to speak of: fading to `TRANSPARENT` must not darken.
        let visible = |end: Self, other: Self| if end.a == 0 { Self { a: 0, ..other } } else { end };
        visible(from, to).lerp(visible(to, from), t)
    }
}

impl Lerp for Rect {
    fn mix(from: Self, to: Self, t: f32) -> Self {
        Self::new(Vec2::mix(from.min(), to.min(), t), Vec2::mix(from.size(), to.size(), t))
    }
}

/// A number, position, colour or rectangle on its way somewhere, in one step or several.
///
/// ```
/// # use creator_engine::prelude::*;
/// // A banner slides in, stays for two seconds, and leaves.
/// let mut x = Tween::new(-300.0, 640.0, 0.5).ease(Ease::OutBack).wait(2.0).then(1600.0, 0.3);
/// x.update(1.0);
/// assert_eq!(x.value(), 640.0);
/// x.update(2.0);
/// assert!(x.finished());
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Tween<T> {
    from: T,
    /// The steps before the last. Most tweens have none, and then they allocate nothing.
    earlier: Vec<Step<T>>,
    last: Step<T>,
    delay: f64,
    repeat: Repeat,
    elapsed: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Step<T> {
    to: T,
    seconds: f64,
    ease: Ease,
}

impl<T: Lerp> Tween<T> {
    /// Goes from `from` to `to` in `seconds`, once, at an even pace. With no time, it is there at once.
    pub fn new(from: T, to: T, seconds: f32) -> Self {
        let last = Step { to, seconds: span(seconds), ease: Ease::Linear };
        Self { from, earlier: Vec::new(), last, delay: 0.0, repeat: Repeat::Once, elapsed: 0.0 }
    }

    /// Stands at `value` until [`go_to`](Self::go_to) sends it somewhere.
    pub fn at(value: T) -> Self {
        Self::new(value, value, 0.0)
    }

    /// Shapes the step that was added last.
    #[must_use]
    pub fn ease(mut self, ease: Ease) -> Self {
        self.last.ease = ease;
        self
    }

    /// Adds a step, at an even pace unless [`ease`](Self::ease) follows.
    #[must_use]
    pub fn then(mut self, to: T, seconds: f32) -> Self {
        self.earlier.push(self.last);
        self.last = Step { to, seconds: span(seconds), ease: Ease::Linear };
        self
    }

    /// Adds a step that stands still.
    #[must_use]
    pub fn wait(self, seconds: f32) -> Self {
        let here = self.last.to;
        self.then(here, seconds)
    }

    /// Starts this much later. Repeats do not wait again.
    #[must_use]
    pub fn delay(self, seconds: f32) -> Self {
        Self { delay: span(seconds), ..self }
    }

    /// Chooses what happens after the last step. The default is [`Repeat::Once`].
    #[must_use]
    pub fn repeat(self, repeat: Repeat) -> Self {
        Self { repeat, ..self }
    }

    /// Moves on by `dt` seconds, and returns the new value.
    pub fn update(&mut self, dt: f32) -> T {
        self.elapsed += span(dt);
        self.value()
    }

    /// The present value. At the end it is exactly the last step's.
    pub fn value(&self) -> T {
        let (time, length) = (self.elapsed - self.delay, self.length());
        let mut time = match self.repeat {
            _ if time < 0.0 => return self.from,
            _ if self.finished() || length == 0.0 => return self.last.to,
            Repeat::Once => time,
            Repeat::Loop => time % length,
            Repeat::PingPong => length - (time % (2.0 * length) - length).abs(),
        };
        let mut from = self.from;
        for step in self.steps() {
            if time < step.seconds {
                return T::mix(from, step.to, step.ease.apply((time / step.seconds) as f32));
            }
            (from, time) = (step.to, time - step.seconds);
        }
        from
    }

    /// Whether it has come to its end. One that repeats never does.
    pub fn finished(&self) -> bool {
        self.repeat == Repeat::Once && self.elapsed * ROUNDING >= self.delay + self.length()
    }

    /// Goes back to the start.
    pub fn restart(&mut self) {
        self.elapsed = 0.0;
    }

    /// Drops its plans and heads from the present value to `to`, once, with the last step's easing.
    /// If that is its plan already it carries on, so this can be called in every frame.
    pub fn go_to(&mut self, to: T, seconds: f32)
    where
        T: PartialEq,
    {
        if to != self.last.to || self.repeat != Repeat::Once || !self.earlier.is_empty() {
            *self = Self::new(self.value(), to, seconds).ease(self.last.ease);
        }
    }

    fn steps(&self) -> impl Iterator<Item = &Step<T>> {
        self.earlier.iter().chain([&self.last])
    }

    fn length(&self) -> f64 {
        self.steps().map(|step| step.seconds).sum()
    }
}
