//! The player's ship.

use crate::{
    FIELD,
    assets::{Art, SCALE},
    controls::Controls,
    world::Shot,
};
use creator_engine::prelude::*;

pub const MOST_POWER: usize = GUNS.len();
const SPEED: f32 = 460.0;
const BOLT_SPEED: f32 = 1250.0;
const RELOAD: f32 = 0.11;
/// Only the cockpit can be hit, so a near miss is a miss.
const RADIUS: f32 = 9.0;
const START: Vec2 = vec2(190.0, 360.0);

/// For each level of power: how far each gun is from the middle, and its angle.
const GUNS: [&[(f32, f32)]; 5] = [
    &[(0.0, 0.0)],
    &[(-10.0, 0.0), (10.0, 0.0)],
    &[(-20.0, -0.035), (0.0, 0.0), (20.0, 0.035)],
    &[(-23.0, -0.1), (-9.0, 0.0), (9.0, 0.0), (23.0, 0.1)],
    &[(-23.0, -0.17), (-14.0, -0.04), (0.0, 0.0), (14.0, 0.04), (23.0, 0.17)],
];

pub struct Ship {
    pub at: Vec2,
    pub lives: u32,
    pub bombs: u32,
    /// From 1 to `MOST_POWER`.
    pub power: usize,
    pub shield: bool,
    /// The seconds for which nothing can hurt it.
    pub safe: f32,
    /// The seconds until a wrecked ship is back.
    away: f32,
    velocity: Vec2,
    reload: f32,
}

impl Ship {
    pub fn new() -> Self {
        let (at, velocity) = (START, Vec2::ZERO);
        Self { at, lives: 3, bombs: 2, power: 1, shield: true, safe: 0.0, away: 0.0, velocity, reload: 0.0 }
    }

    pub fn is_flying(&self) -> bool {
        self.lives > 0 && self.away <= 0.0
    }

    pub fn body(&self) -> Circle {
        circle(self.at, RADIUS)
    }

    /// Returns whether it fired.
    pub fn update(&mut self, controls: &Controls, bolts: &mut Vec<Shot>, dt: f32) -> bool {
        (self.safe, self.away, self.reload) = (self.safe - dt, self.away - dt, (self.reload - dt).max(-dt));
        if !self.is_flying() {
            return false;
        }
        let wanted = controls.steer * if controls.slow { SPEED * 0.45 } else { SPEED };
        self.velocity = wanted.lerp(self.velocity, (-28.0 * dt).exp());
        self.at = FIELD.grown(-32.0).clamp(self.at + self.velocity * dt);

        let fires = controls.fire && self.reload <= 0.0;
        if fires {
            self.reload += RELOAD;
            // Flying slowly also narrows the spread.
            let spread = if controls.slow { 0.25 } else { 1.0 };
            bolts.extend(GUNS[self.power - 1].iter().map(|&(offset, angle)| Shot {
                at: self.at + vec2(40.0 - offset.abs(), offset),
                velocity: Vec2::from_angle(angle * spread) * BOLT_SPEED,
            }));
        }
        fires
    }

    pub fn wreck(&mut self) {
        let (lives, bombs, power) = (self.lives - 1, self.bombs.max(2), (self.power - 1).max(1));
        *self = Self { lives, bombs, power, shield: false, away: 1.0, safe: 3.8, ..Self::new() };
    }

    pub fn draw(&self, canvas: &mut Canvas, art: &Art) {
        if !self.is_flying() {
            return;
        }
        let (bank, pulse) = (self.velocity.y / SPEED, (canvas.time() * 14.0).sin());
        let opacity = if self.safe > 0.0 { 0.6 + 0.3 * pulse } else { 1.0 };
        canvas
            .sprite(art.ship, self.at)
            .centered()
            .stretch(vec2(1.0, 1.0 - 0.22 * bank.abs()) * SCALE)
            .rotation(0.1 * bank)
            .tint(Color::WHITE.alpha(opacity));
        if self.shield {
            canvas.sprite(art.ring, self.at).centered().scale(0.58 + 0.01 * pulse).tint(Color::SKY);
        }
    }
}
