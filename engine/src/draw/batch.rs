//! Batches: runs of quads that the GPU draws with one call.

use super::{Blend, Kind, Quad, View};
use crate::{
    Rect,
    atlas::{FIRST_PAGE, PageId},
    shader::Effect,
};
use glam::Vec2;
use std::ops::Range;

/// A run of one kind that is this long keeps its simpler, faster shader, at the cost of a draw call.
pub(super) const LONG_RUN: usize = 512;
/// Solid quads that cover their part of the picture this many times over are drawn from front to back.
const DEEP_PILE: f32 = 2.5;
/// How many quads of a run are looked at to judge all.
const SAMPLES: usize = 8;

/// Quads that the GPU draws with one call.
#[derive(Clone, PartialEq)]
pub(crate) struct Batch {
    pub quads: Range<u32>,
    pub page: PageId,
    pub style: Style,
    pub(super) kinds: Kind,
    /// Roughly how many pixels the quads cover, if they are solid.
    pub(super) solid_pixels: f32,
}

/// What the quads of a batch have in common, besides their page.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Style {
    pub view: View,
    /// In whole pixels, and inside the picture.
    pub clip: Rect,
    /// Never `Add`, which is a mark on each quad instead.
    pub blend: Blend,
    pub effect: Option<Effect>,
}

/// The simplest shader that can draw a batch.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shading {
    Nearest,
    Smooth,
    Shapes,
    Mixed,
}

impl Batch {
    pub fn empty(style: Style) -> Self {
        Self { quads: 0..0, page: FIRST_PAGE, style, kinds: Kind::NONE, solid_pixels: 0.0 }
    }

    pub fn shading(&self) -> Shading {
        if self.style.effect.is_some() { Shading::Mixed } else { shading(self.kinds) }
    }

    pub fn needs_clamping(&self) -> bool {
        self.kinds.has_any(Kind::CLAMPED)
    }

    /// Whether each of its pixels hides what is under it or is clear, and so many are hidden that
    /// it pays to draw the last quad first and skip them.
    pub fn is_deep_pile(&self) -> bool {
        let Style { clip, blend, effect, .. } = self.style;
        is_solid(self.kinds)
            && (blend, effect) == (Blend::Normal, None)
            && self.solid_pixels > DEEP_PILE * clip.w * clip.h
    }

    /// Guesses `solid_pixels` from its quads.
    pub(super) fn measure(&mut self, quads: &[Quad]) {
        if is_solid(self.kinds) {
            let (scale, most) = (self.style.view.pixels_per_unit(), self.style.clip.size());
            let samples = samples(quads);
            let share = quads.len() as f32 / samples.len() as f32;
            let pixels = |quad: &Quad| (Vec2::from(quad.size).abs() * scale).min(most).element_product();
            self.solid_pixels = samples.map(pixels).sum::<f32>() * share;
        }
    }

    pub(super) fn has_images(&self) -> bool {
        self.kinds.has_any(Kind::IMAGES)
    }

    /// Whether it is a long run that would need a slower shader if it took in these kinds.
    pub(super) fn would_be_slowed_by(&self, kinds: Kind) -> bool {
        let both = self.kinds.and(kinds);
        (self.quads.len() >= LONG_RUN || self.is_deep_pile())
            && (shading(self.kinds), is_solid(self.kinds)) != (shading(both), is_solid(both))
    }

    /// Takes in the batch after it, if one call draws both as well as two would.
    pub(super) fn absorb(&mut self, next: &Self) -> bool {
        let fits = self.quads.end == next.quads.start
            && (self.page == next.page || !self.has_images() || !next.has_images())
            && self.style == next.style
            && !self.would_be_slowed_by(next.kinds)
            && !next.would_be_slowed_by(self.kinds);
        if fits {
            self.page = if next.has_images() { next.page } else { self.page };
            (self.quads.end, self.kinds) = (next.quads.end, self.kinds.and(next.kinds));
            self.solid_pixels += next.solid_pixels;
        }
        fits
    }

    /// The copy to keep once it is complete. Shapes alone must not hold on to a page, which may be drawn on next.
    pub(super) fn completed(&self) -> Self {
        Self { page: if self.has_images() { self.page } else { FIRST_PAGE }, ..self.clone() }
    }

    pub(super) fn reads(&self, page: PageId) -> bool {
        self.page == page || self.style.effect.is_some_and(|effect| effect.image_page == page)
    }

    pub(super) fn redirect(&mut self, from: PageId, to: PageId) {
        let image_page = self.style.effect.as_mut().map(|effect| &mut effect.image_page);
        for page in [&mut self.page].into_iter().chain(image_page).filter(|page| **page == from) {
            *page = to;
        }
    }
}

impl Style {
    pub fn plain(view: View, clip: Rect) -> Self {
        Self { view, clip, blend: Blend::Normal, effect: None }
    }
}

/// A few quads from all over a run, which is not empty.
pub(super) fn samples(quads: &[Quad]) -> impl ExactSizeIterator<Item = &Quad> {
    quads.iter().step_by(quads.len().div_ceil(SAMPLES))
}

fn shading(kinds: Kind) -> Shading {
    match [Kind::SHAPE, Kind::SMOOTH, Kind::NEAREST].map(|kind| kinds.has_any(kind)) {
        [false, false, _] => Shading::Nearest,
        [false, true, false] => Shading::Smooth,
        _ if !kinds.has_any(Kind::IMAGES) => Shading::Shapes,
        _ => Shading::Mixed,
    }
}

fn is_solid(kinds: Kind) -> bool {
    !kinds.has_any(Kind::SEE_THROUGH.and(Kind::SMOOTH).and(Kind::SHAPE))
}
