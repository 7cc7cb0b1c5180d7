//! Noticing sprites that lie exactly on the picture's pixels, as tiles mostly do. They can take the shortest shader.

use super::{Batch, Kind, Quad};
use glam::{Vec2, vec2};

/// Enlarged further, the outermost pixels sample so near the edge that rounding could carry them over.
const MOST_ENLARGED: f32 = 32.0;

impl Batch {
    /// Drops the need for clamping and smoothing, if its `quads` look the same without.
    pub(super) fn simplify(&mut self, quads: &[Quad]) {
        let (view, scale) = (self.style.view, self.style.view.pixels_per_unit());
        let is_aligned = |quad: &Quad| {
            let (size, image) =
                (Vec2::from(quad.size).abs(), vec2(quad.source[2].into(), quad.source[3].into()));
            let (corner, pixels) = (view.pixel_of(Vec2::from(quad.center) - size / 2.0), size * scale);
            // The smooth filter changes nothing only at the image's own size.
            let fits = if quad.kind().has_any(Kind::SMOOTH) {
                pixels == image
            } else {
                is_whole(pixels) && pixels.cmple(image * MOST_ENLARGED).all()
            };
            quad.kind().has_any(Kind::EXACT) || (quad.is_upright() && is_whole(corner) && fits)
        };
        let may_gain =
            self.kinds.has_any(Kind::CLAMPED.and(Kind::SMOOTH)) && !self.kinds.has_any(Kind::SHAPE);
        if may_gain && view.is_upright() && quads.iter().all(is_aligned) {
            self.kinds = self.kinds.without(Kind::CLAMPED.and(Kind::SMOOTH)).and(Kind::NEAREST);
        }
    }
}

fn is_whole(pixels: Vec2) -> bool {
    pixels.as_ivec2().as_vec2() == pixels
}
