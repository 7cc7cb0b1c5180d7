//! Timers.

use super::{ROUNDING, span};
use serde::{Deserialize, Serialize};

/// Counts game time and rings, once or at a steady rate. It stands still unless it is ticked.
///
/// ```
/// # use creator_engine::prelude::*;
/// let mut spawn = Timer::every(0.5);
/// let rings = (0..120).filter(|_| spawn.tick(1.0 / 60.0)).count();
/// assert_eq!(rings, 4);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timer {
    seconds: f64,
    elapsed: f64,
    repeats: bool,
    finished: bool,
}

impl Timer {
    /// Rings once, after `seconds`.
    pub fn once(seconds: f32) -> Self {
        Self { seconds: span(seconds), elapsed: 0.0, repeats: false, finished: false }
    }

    /// Rings every `seconds`, without drift. With a period of 0 it rings once in every tick.
    pub fn every(seconds: f32) -> Self {
        Self { repeats: true, ..Self::once(seconds) }
    }

    /// Like [`once`](Self::once), but already finished: for a gun that can fire at first, and then must wait.
    pub fn cooldown(seconds: f32) -> Self {
        Self { elapsed: span(seconds), finished: true, ..Self::once(seconds) }
    }

    /// Moves on by `dt` seconds. Returns whether it rang in that time.
    pub fn tick(&mut self, dt: f32) -> bool {
        self.tick_count(dt) > 0
    }

    /// Like [`tick`](Self::tick), but returns how often it rang: for periods shorter than a frame.
    pub fn tick_count(&mut self, dt: f32) -> u32 {
        self.elapsed += span(dt);
        if self.finished || span(dt) == 0.0 || self.elapsed * ROUNDING < self.seconds {
            return 0;
        }
        self.finished = !self.repeats;
        if self.finished || self.seconds <= 0.0 {
            return 1;
        }
        let rings = (self.elapsed * ROUNDING / self.seconds).floor();
        self.elapsed = (self.elapsed - rings * self.seconds).clamp(-self.seconds, self.seconds);
        rings as u32
    }

    /// Whether a timer that rings once has rung. One that repeats never finishes.
    pub fn finished(&self) -> bool {
        self.finished
    }

    /// How much of the wait is over, from 0 to 1.
    pub fn progress(&self) -> f32 {
        if self.seconds > 0.0 && !self.finished {
            (self.elapsed / self.seconds).clamp(0.0, 1.0) as f32
        } else {
            1.0
        }
    }

    /// The seconds until it rings next, or 0 if it has finished.
    pub fn left(&self) -> f32 {
        self.seconds as f32 * (1.0 - self.progress())
    }

    /// Starts the wait afresh.
    pub fn restart(&mut self) {
        (self.elapsed, self.finished) = (0.0, false);
    }
}
