//! Batches: runs of quads that the GPU draws with one call.

use super::{Blend, Kind, View, quad::CLAMPED};
use crate::{
    Rect,
    atlas::{FIRST_PAGE, PageId},
    shader::Effect,
};
use std::ops::Range;

/// A run of one kind that is this long keeps its simpler, faster shader, at the cost of a draw call.
const LONG_RUN: usize = 512;

/// Quads that the GPU draws with one call.
#[derive(Clone, PartialEq)]
pub(crate) struct Batch {
    pub quads: Range<u32>,
    pub page: PageId,
    pub style: Style,
    pub(super) kinds: u8,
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
    Mixed,
}

impl Batch {
    pub fn shading(&self) -> Shading {
        if self.style.effect.is_some() { Shading::Mixed } else { shading(self.kinds) }
    }

    pub fn needs_clamping(&self) -> bool {
        self.kinds & CLAMPED != 0
    }

    pub(super) fn has_images(&self) -> bool {
        self.kinds & !(Kind::Shape as u8) != 0
    }

    /// Whether it is a long run that would need a slower shader if it took in these kinds.
    pub(super) fn would_be_slowed_by(&self, kinds: u8) -> bool {
        self.quads.len() >= LONG_RUN && shading(self.kinds) != shading(self.kinds | kinds)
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
            (self.quads.end, self.kinds) = (next.quads.end, self.kinds | next.kinds);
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

fn shading(kinds: u8) -> Shading {
    match kinds & !(Kind::Exact as u8 | CLAMPED) {
        kinds if kinds == Kind::FramedSmooth as u8 => Shading::Smooth,
        kinds if kinds <= Kind::FramedNearest as u8 => Shading::Nearest,
        _ => Shading::Mixed,
    }
}
