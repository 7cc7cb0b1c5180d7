//! Particles: how they look, move and are drawn.

use super::{Clip, Emission, Lerp, span};
use crate::{Blend, Canvas, Color, Random, Sprite};
use glam::Vec2;
use std::ops::Range;

/// Colour and size are worked out once for this many ages, and then looked up.
const AGES: usize = 256;

/// Many short-lived specks of one kind: sparks, smoke, rain. One value serves every explosion in a game.
///
/// They have a source of chance of their own, so they repeat in a replay and leave `ctx.random` alone.
///
/// ```
/// # use creator_engine::prelude::*;
/// let mut sparks = Particles::new()
///     .life(0.3..0.8)
///     .speed(80.0..300.0)
///     .colors([Color::WHITE, Color::ORANGE, Color::TRANSPARENT])
///     .sizes([8.0, 2.0])
///     .gravity(vec2(0.0, 400.0));
/// sparks.burst(vec2(300.0, 200.0), 40);
/// sparks.update(1.0 / 60.0); // In `draw`: canvas.particles(&sparks);
/// assert_eq!(sparks.count(), 40);
/// ```
#[derive(Clone, Debug)]
pub struct Particles {
    /// Oldest first.
    pub(super) alive: Vec<Particle>,
    pub(super) random: Random,
    pub(super) life: Range<f32>,
    pub(super) speed: Range<f32>,
    pub(super) scale: Range<f32>,
    pub(super) spin: Option<Range<f32>>,
    pub(super) limit: usize,
    gravity: Vec2,
    drag: f32,
    aligned: bool,
    look: Look,
    blend: Option<Blend>,
    by_age: Box<[(Color, f32); AGES]>,
}

#[derive(Clone, Debug)]
enum Look {
    Circle,
    Sprite(Sprite),
    Clip(Clip),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Particle {
    pub position: Vec2,
    pub velocity: Vec2,
    /// From 0 at birth to 1 at death.
    pub age: f32,
    pub age_per_second: f32,
    pub angle: f32,
    pub spin: f32,
    pub scale: f32,
    pub tint: Color,
}

impl Default for Particles {
    fn default() -> Self {
        Self::new()
    }
}

impl Particles {
    /// White dots, 6 units wide, that fly at 50 to 150 units a second and fade out in 0.5 to 1 s. None is alive yet.
    pub fn new() -> Self {
        let plain = Self {
            alive: Vec::new(),
            random: Random::new(0),
            life: 0.5..1.0,
            speed: 50.0..150.0,
            scale: 1.0..1.0,
            spin: None,
            limit: 1_000_000,
            gravity: Vec2::ZERO,
            drag: 0.0,
            aligned: false,
            look: Look::Circle,
            blend: None,
            by_age: Box::new([(Color::WHITE, 6.0); AGES]),
        };
        plain.colors([Color::WHITE, Color::TRANSPARENT])
    }

    /// The seconds that each lives. A range like `1.0..1.0` gives all the same.
    #[must_use]
    pub fn life(self, seconds: Range<f32>) -> Self {
        Self { life: seconds, ..self }
    }

    /// The units a second at which each sets out.
    #[must_use]
    pub fn speed(self, speed: Range<f32>) -> Self {
        Self { speed, ..self }
    }

    /// The colours that each passes through, evenly spaced from birth to death. They tint a sprite.
    #[must_use]
    pub fn colors(mut self, colors: impl AsRef<[Color]>) -> Self {
        self.by_age.iter_mut().zip(through(colors.as_ref())).for_each(|(entry, color)| entry.0 = color);
        self
    }

    /// The widths that each passes through, evenly spaced from birth to death. A sprite keeps its proportions.
    #[must_use]
    pub fn sizes(mut self, widths: impl AsRef<[f32]>) -> Self {
        self.by_age.iter_mut().zip(through(widths.as_ref())).for_each(|(entry, width)| entry.1 = width);
        self
    }

    /// Multiplies each one's sizes by a number from this range.
    #[must_use]
    pub fn scale(self, factors: Range<f32>) -> Self {
        Self { scale: factors, ..self }
    }

    /// Starts each at any angle, turning at so many radians a second.
    #[must_use]
    pub fn spin(self, per_second: Range<f32>) -> Self {
        Self { spin: Some(per_second), ..self }
    }

    /// Turns each sprite so that its right side points the way it flies: for sparks and rain.
    #[must_use]
    pub fn aligned(self) -> Self {
        Self { aligned: true, ..self }
    }

    /// The velocity that each gains in a second.
    #[must_use]
    pub fn gravity(self, gravity: Vec2) -> Self {
        Self { gravity, ..self }
    }

    /// Slows them down: with a drag of 1 about a third of the speed is left after a second, and with 4, a fiftieth.
    #[must_use]
    pub fn drag(self, drag: f32) -> Self {
        Self { drag, ..self }
    }

    /// Draws each as this sprite instead of a dot.
    #[must_use]
    pub fn sprite(self, sprite: Sprite) -> Self {
        Self { look: Look::Sprite(sprite), ..self }
    }

    /// Draws each as this clip, played once over its life.
    #[must_use]
    pub fn clip(self, clip: &Clip) -> Self {
        Self { look: Look::Clip(clip.clone().repeat(super::Repeat::Once)), ..self }
    }

    /// Chooses how they are combined with what lies under them. [`Blend::Add`] makes them glow.
    #[must_use]
    pub fn blend(self, blend: Blend) -> Self {
        Self { blend: Some(blend), ..self }
    }

    /// While this many are alive, no more are born. The default is a million.
    #[must_use]
    pub fn limit(self, limit: usize) -> Self {
        Self { limit, ..self }
    }

    /// Sends out `count` at once, in all directions unless the result's methods say otherwise.
    pub fn burst(&mut self, position: Vec2, count: u32) -> Emission<'_> {
        Emission::new(self, position, count, 0.0)
    }

    /// Sends out this frame's share of `per_second`. Call it in every frame, for as many sources as you like.
    pub fn stream(&mut self, position: Vec2, per_second: f32, dt: f32) -> Emission<'_> {
        // Chance rounds the share, so that a source needs no memory of its own.
        let share = per_second * dt;
        let count = (share as u32).saturating_add(self.random.chance(share.fract()).into());
        Emission::new(self, position, count, dt)
    }

    /// Moves them on by `dt` seconds, and removes those whose life is over.
    pub fn update(&mut self, dt: f32) {
        let dt = span(dt) as f32;
        let (kept, gained) = ((-self.drag * dt).exp(), self.gravity * dt);
        self.alive.retain_mut(|particle| {
            let before = particle.velocity;
            particle.velocity = before * kept + gained;
            // With the mean velocity, a throw is equally high at any frame rate.
            particle.position += (before + particle.velocity) * (dt / 2.0);
            particle.angle += particle.spin * dt;
            particle.age += particle.age_per_second * dt;
            particle.age < 1.0
        });
    }

    /// How many are alive.
    pub fn count(&self) -> usize {
        self.alive.len()
    }

    /// Where each one is, oldest first.
    pub fn positions(&self) -> impl Iterator<Item = Vec2> {
        self.alive.iter().map(|particle| particle.position)
    }

    /// Removes them all.
    pub fn clear(&mut self) {
        self.alive.clear();
    }

    #[inline]
    fn color_and_width(&self, particle: &Particle) -> (Color, f32) {
        let (color, width) = self.by_age[usize::from((particle.age * AGES as f32) as u8)];
        let color = if particle.tint == Color::WHITE { color } else { tinted(color, particle.tint) };
        (color, width * particle.scale)
    }
}

impl Canvas {
    /// Draws particles, the youngest on top.
    pub fn particles(&mut self, particles: &Particles) {
        match particles.blend {
            Some(blend) => self.with_blend(blend, |canvas| canvas.each_particle(particles)),
            None => self.each_particle(particles),
        }
    }

    fn each_particle(&mut self, particles: &Particles) {
        match &particles.look {
            Look::Sprite(sprite) => self.particle_sprites(particles, |_| *sprite),
            Look::Clip(clip) => self.particle_sprites(particles, |age| clip.at(age * clip.duration())),
            Look::Circle => {
                for particle in &particles.alive {
                    let (color, width) = particles.color_and_width(particle);
                    self.circle(particle.position, width / 2.0, color);
                }
            }
        }
    }

    fn particle_sprites(&mut self, particles: &Particles, sprite_at_age: impl Fn(f32) -> Sprite) {
        for particle in &particles.alive {
            let (sprite, (color, width)) = (sprite_at_age(particle.age), particles.color_and_width(particle));
            let angle = if particles.aligned { particle.velocity.to_angle() } else { particle.angle };
            let size = sprite.size() * (width / sprite.size().x);
            self.sprite(sprite, particle.position).centered().size(size).rotation(angle).tint(color);
        }
    }
}

/// A value for each age, on the way through `stops`. No stops give no values.
fn through<T: Lerp>(stops: &[T]) -> impl Iterator<Item = T> {
    (0..AGES).filter_map(move |age| {
        let place = age as f32 / (AGES - 1) as f32 * stops.len().checked_sub(1)? as f32;
        let from = stops[place as usize];
        Some(stops.get(place as usize + 1).map_or(from, |&to| T::mix(from, to, place.fract())))
    })
}

#[inline]
fn tinted(color: Color, tint: Color) -> Color {
    let times = |a: u8, b: u8| ((u16::from(a) * u16::from(b) + 127) / 255) as u8;
    Color::rgba(
        times(color.r, tint.r),
        times(color.g, tint.g),
        times(color.b, tint.b),
        times(color.a, tint.a),
    )
}
