//! Shaking the picture.

use glam::{Vec2, vec2};

/// A tremble that dies away. [`Camera::shake`](crate::Camera::shake) starts one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Shake {
    strength: f32,
    seconds: f32,
    left: f32,
    /// Runs on through shakes that overlap, so that one started in every frame still moves.
    phase: f32,
}

impl Shake {
    pub(super) fn start(&mut self, strength: f32, seconds: f32) {
        if strength >= self.reach() && seconds > 0.0 && (strength * seconds).is_finite() {
            *self = Self { strength, seconds, left: seconds, ..*self };
        }
    }

    /// Moves on by `dt` seconds. The engine does this for `ctx.camera`; call it for cameras of your own.
    pub fn update(&mut self, dt: f32) {
        let dt = dt.max(0.0);
        *self = match self.left - dt {
            left if left > 0.0 => Self { left, phase: self.phase + dt, ..*self },
            _ => Self::default(),
        };
    }

    /// How far the picture is out of place, in screen units.
    pub fn offset(&self) -> Vec2 {
        // Waves whose rates share no rhythm look like chance, and use up none of the game's.
        let wave = |fast: f32, slow: f32| 0.6 * (self.phase * fast).cos() + 0.4 * (self.phase * slow).sin();
        vec2(wave(83.0, 47.0), wave(101.0, -59.0)) * self.reach()
    }

    fn reach(&self) -> f32 {
        if self.left > 0.0 { self.strength * (self.left / self.seconds).powi(2) } else { 0.0 }
    }
}
