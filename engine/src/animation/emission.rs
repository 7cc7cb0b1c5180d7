//! The birth of particles.

use super::{Particles, particles::Particle};
use crate::Color;
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

/// Particles about to be born, from [`Particles::burst`] or [`Particles::stream`].
/// They appear at the end of the statement, and its methods can come in any order.
pub struct Emission<'a> {
    particles: &'a mut Particles,
    position: Vec2,
    count: u32,
    /// The births are spread over this many seconds before now, so that a stream shows no clumps.
    during: f32,
    direction: f32,
    spread: f32,
    radius: f32,
    area: Vec2,
    velocity: Vec2,
    scale: f32,
    tint: Color,
}

impl<'a> Emission<'a> {
    pub(super) fn new(particles: &'a mut Particles, position: Vec2, count: u32, during: f32) -> Self {
        Self {
            particles,
            position,
            count,
            during,
            direction: 0.0,
            spread: TAU,
            radius: 0.0,
            area: Vec2::ZERO,
            velocity: Vec2::ZERO,
            scale: 1.0,
            tint: Color::WHITE,
        }
    }

    /// Aims them along `direction`, in a fan that is `spread` radians wide.
    pub fn toward(mut self, direction: Vec2, spread: f32) -> Self {
        (self.direction, self.spread) = (direction.to_angle(), spread);
        self
    }

    /// Starts each anywhere within `radius` of the position.
    pub fn radius(mut self, radius: f32) -> Self {
        self.radius = radius;
        self
    }

    /// Starts each anywhere in a box of this size around the position. With no height, that is a line.
    pub fn area(mut self, size: Vec2) -> Self {
        self.area = size;
        self
    }

    /// Adds the velocity of a source that moves.
    pub fn moving(mut self, velocity: Vec2) -> Self {
        self.velocity = velocity;
        self
    }

    /// Multiplies their sizes and speeds, for a larger or smaller copy of the same effect.
    pub fn scale(mut self, factor: f32) -> Self {
        self.scale = factor;
        self
    }

    /// Multiplies their colours.
    pub fn tint(mut self, color: Color) -> Self {
        self.tint = color;
        self
    }
}

impl Drop for Emission<'_> {
    fn drop(&mut self) {
        let Particles { alive, random, life, speed, scale, spin, limit, .. } = &mut *self.particles;
        let mut within = |start: f32, end: f32| start + (end - start) * random.range(0.0..1.0_f32);
        for _ in 0..limit.saturating_sub(alive.len()).min(self.count as usize) {
            let heading = Vec2::from_angle(self.direction + self.spread * within(-0.5, 0.5));
            let own_velocity = heading * within(speed.start, speed.end) * self.scale;
            let mut position = self.position + own_velocity * within(0.0, self.during);
            if self.area != Vec2::ZERO {
                position += self.area * vec2(within(-0.5, 0.5), within(-0.5, 0.5));
            }
            if self.radius > 0.0 {
                // Without the root they would crowd at the centre.
                position += Vec2::from_angle(within(0.0, TAU)) * self.radius * within(0.0, 1.0).sqrt();
            }
            let (angle, spin) =
                spin.as_ref().map_or((0.0, 0.0), |spin| (within(0.0, TAU), within(spin.start, spin.end)));
            alive.push(Particle {
                position,
                velocity: own_velocity + self.velocity,
                age: 0.0,
                age_per_second: 1.0 / within(life.start, life.end).max(1e-6),
                angle,
                spin,
                scale: within(scale.start, scale.end) * self.scale,
                tint: self.tint,
            });
        }
    }
}
