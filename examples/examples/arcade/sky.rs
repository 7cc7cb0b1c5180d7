//! The background, which scrolls on from scene to scene.

use crate::{FIELD, assets::Art};
use creator_engine::prelude::*;

/// Units a second, for the nearest stars.
pub const CRUISE: f32 = 240.0;
pub const WARP: f32 = 2600.0;

pub struct Sky {
    /// Where each starts, and how near it is, from 0 to 1.
    stars: Vec<(Vec2, f32)>,
    travelled: f32,
    speed: f32,
    tint: Color,
}

impl Sky {
    pub fn new(random: &mut Random) -> Self {
        let stars = (0..170).map(|_| (random.point_in(FIELD), random.range(0.35..1.0f32).powi(3))).collect();
        Self { stars, travelled: 0.0, speed: CRUISE, tint: Color::WHITE }
    }

    /// Scrolls, and eases towards a speed and a colour.
    pub fn update(&mut self, speed: f32, tint: Color, dt: f32) {
        self.speed += (speed - self.speed) * (2.5 * dt).min(1.0);
        self.tint = self.tint.lerp(tint, 3.0 * dt);
        self.travelled += self.speed * dt;
    }

    pub fn draw(&self, canvas: &mut Canvas, art: &Art) {
        canvas.backdrop(art.nebula, vec2(-self.travelled * 0.06, -24.0)).scale(3.0).tint(self.tint);
        for &(start, nearness) in &self.stars {
            let at = vec2((start.x - self.travelled * nearness).rem_euclid(FIELD.w), start.y);
            let size = 1.2 + 1.3 * nearness;
            let streak = vec2(size + self.speed * nearness * (self.speed / WARP) * 0.05, 0.0);
            canvas.line(at - streak, at, Color::hex(0xcfe0ff).alpha(0.3 + 0.4 * nearness)).width(size);
        }
        let planet = vec2((1330.0 - self.travelled * 0.09).rem_euclid(3400.0) - 300.0, 520.0);
        canvas.sprite(art.planet, planet).centered().tint(self.tint.lerp(Color::BLACK, 0.25));
    }
}
