//! Distant layers and endless backgrounds.

use crate::{Canvas, Color, Sprite};
use glam::{BVec2, Vec2, vec2};

/// A backdrop that would need more copies than this is drawn larger instead.
const MOST_COPIES: f32 = 65_536.0;

impl Canvas {
    /// Draws a layer that moves `factor` as far as the world when the camera moves:
    /// 0.5 is far away, 0 is the sky, and 1.5 is in front. See [`Camera::parallax`](crate::Camera::parallax).
    pub fn parallax(&mut self, factor: f32, draw: impl FnOnce(&mut Self)) {
        self.with_camera(self.camera().parallax(Vec2::splat(factor)), draw);
    }

    /// Fills everything in view with copies of a sprite, one of which has its top left corner at `position`.
    /// Move that position, or the camera, and it scrolls without end.
    ///
    /// ```
    /// # use creator_engine::prelude::*;
    /// fn draw(canvas: &mut Canvas, stars: Sprite, hills: Sprite) {
    ///     canvas.backdrop(stars, vec2(0.0, canvas.time() * 40.0));
    ///     canvas.backdrop(hills, vec2(0.0, 400.0)).row().parallax(0.5);
    /// }
    /// ```
    pub fn backdrop(&mut self, sprite: Sprite, position: Vec2) -> BackdropDraw<'_> {
        let (repeats, parallax) = (BVec2::TRUE, 1.0);
        BackdropDraw { canvas: self, sprite, position, repeats, parallax, scale: 1.0, tint: Color::WHITE }
    }
}

/// An endless background on its way to the canvas.
pub struct BackdropDraw<'a> {
    canvas: &'a mut Canvas,
    sprite: Sprite,
    position: Vec2,
    repeats: BVec2,
    parallax: f32,
    scale: f32,
    tint: Color,
}

impl BackdropDraw<'_> {
    /// Repeats it only to the left and right.
    pub fn row(mut self) -> Self {
        self.repeats = BVec2::new(true, false);
        self
    }

    /// Repeats it only up and down.
    pub fn column(mut self) -> Self {
        self.repeats = BVec2::new(false, true);
        self
    }

    /// Draws it on a layer of [`Canvas::parallax`].
    pub fn parallax(mut self, factor: f32) -> Self {
        self.parallax = factor;
        self
    }

    /// Multiplies the size of each copy.
    pub fn scale(mut self, factor: f32) -> Self {
        self.scale *= factor;
        self
    }

    /// Multiplies its colours by `color`.
    pub fn tint(mut self, color: Color) -> Self {
        self.tint = color;
        self
    }
}

impl Drop for BackdropDraw<'_> {
    fn drop(&mut self) {
        let Self { sprite, position, repeats, tint, .. } = *self;
        let mut size = sprite.size() * self.scale;
        self.canvas.parallax(self.parallax, |canvas| {
            let visible = canvas.camera().visible();
            let copies = |size: Vec2| Vec2::select(repeats, (visible.size() / size).ceil() + 1.0, Vec2::ONE);
            if !(size.x > 0.0 && visible.size().is_finite()) {
                return;
            }
            while copies(size).element_product() > MOST_COPIES {
                size *= 2.0;
            }
            let skipped = Vec2::select(repeats, ((visible.min() - position) / size).floor(), Vec2::ZERO);
            // On a grid of 1/16, sums are exact, and so neighbours meet exactly.
            let first = ((position + skipped * size) * 16.0).floor() / 16.0;
            let copies = Vec2::select(repeats, ((visible.max() - first) / size).ceil(), Vec2::ONE)
                .min(copies(size) + 1.0);
            for row in 0..copies.y as u32 {
                for column in 0..copies.x as u32 {
                    canvas
                        .sprite(sprite, first + vec2(column as f32, row as f32) * size)
                        .size(size)
                        .tint(tint);
                }
            }
        });
    }
}
