//! Labels: texts that are ready to draw, as lists of letter images. Drawing one again shapes nothing.

use super::{
    TextStyle, Typesetter,
    cache::TextCache,
    glyphs::{GlyphKey, Glyphs},
    layout::{self, Layout},
    strips::{Joined, Strips},
    style::LayoutKey,
};
use crate::{
    Rect,
    atlas::{Atlas, PageId, SlotId},
};
use glam::{Vec2, vec2};
use glyphon::{CacheKey, FontSystem, cosmic_text::CacheKeyFlags};
use std::{
    cell::{Cell, OnceCell},
    rc::Rc,
};

/// Larger letters are stretched from this size in pixels.
const LARGEST_RASTER: f32 = 512.0;
/// Below this size, letters are placed and sized to a quarter of a pixel.
const SMALL_RASTER: f32 = 32.0;
/// When the letters take more of the atlas than this, they are dropped, and those in use are made again.
const PIXEL_BUDGET: usize = 2 << 20;

pub(crate) struct Label {
    pub letters: Vec<Letter>,
    pub outlines: Vec<Letter>,
    /// As in [`Layout`].
    pub size: Vec2,
    pub block: Vec2,
    /// The size of one pixel of the letters' images, in logical units.
    pub unit: f32,
    /// Whether that is one pixel of the window.
    pub matches_pixels: bool,
    pub hard_edged: bool,
    /// Both are for [`Strips`].
    pub(super) draws: Cell<u32>,
    pub(super) joined: OnceCell<Joined>,
}

#[derive(Clone, Copy)]
pub(crate) struct Letter {
    /// From the block's top left corner, in pixels of the image.
    pub center: Vec2,
    pub page: PageId,
    pub source: [u16; 4],
    pub has_own_colors: bool,
    pub(super) slot: SlotId,
}

impl Letter {
    /// The pixels that its image covers, in the terms of `center`.
    pub(super) fn area(&self) -> Rect {
        Rect::centered(self.center, vec2(self.source[2].into(), self.source[3].into()))
    }
}

#[derive(Default)]
pub(crate) struct Labels {
    cache: TextCache<(LayoutKey, [u32; 2]), Label>,
    glyphs: Glyphs,
    pub strips: Strips,
    font_revision: u32,
    /// What a single frame has been seen to need. The budget stretches to it, or that frame would never settle.
    pixels_in_use: Option<usize>,
}

impl Labels {
    pub fn begin_frame(&mut self, typesetter: &Typesetter, atlas: &mut Atlas) {
        let mut has_forgotten = self.cache.next_frame();
        let in_use = *self.pixels_in_use.get_or_insert(self.glyphs.pixels());
        if self.glyphs.pixels() > PIXEL_BUDGET + in_use || self.font_revision != typesetter.revision() {
            self.cache.clear();
            self.glyphs.clear(atlas);
            (self.pixels_in_use, self.font_revision) = (None, typesetter.revision());
            has_forgotten = true;
        }
        self.strips.begin_frame();
        if has_forgotten {
            self.strips.sweep(atlas);
        }
    }

    pub fn get(
        &mut self,
        text: &str,
        style: &TextStyle,
        pixels_per_unit: f32,
        typesetter: &Typesetter,
        atlas: &mut Atlas,
    ) -> Option<Rc<Label>> {
        let size = layout::usable_size(style).filter(|_| pixels_per_unit.is_normal() && !text.is_empty())?;
        let outline = style.outline.map_or(0.0, |(width, _)| width);
        let options = (style.layout_key(), [pixels_per_unit, outline].map(f32::to_bits));
        Some(self.cache.get_or_make(text, options, || {
            let hard_edged = style.font.pixel_size > 0;
            let wanted = if hard_edged { f32::from(style.font.pixel_size) } else { size * pixels_per_unit };
            let matches_pixels = !hard_edged && wanted <= LARGEST_RASTER;
            let scale = if matches_pixels { pixels_per_unit } else { wanted.min(LARGEST_RASTER) / size };

            let layout = typesetter.layout(text, style);
            let mut fonts = typesetter.fonts();
            let mut placer =
                Placer { glyphs: &mut self.glyphs, fonts: &mut fonts.system, atlas, scale, hard_edged };
            let letters = placer.place(&layout, 0);
            let outline_pixels = (outline * scale).min(LARGEST_RASTER / 4.0);
            let outline_pixels = if hard_edged { outline_pixels.ceil() } else { outline_pixels };
            let outlines = match (outline_pixels * 4.0).ceil() as u16 {
                quarters if outline > 0.0 => placer.place(&layout, quarters),
                _ => Vec::new(),
            };
            let (size, block) = (layout.size, layout.block);
            let (draws, joined) = Default::default();
            Label {
                letters,
                outlines,
                size,
                block,
                unit: 1.0 / scale,
                matches_pixels,
                hard_edged,
                draws,
                joined,
            }
        }))
    }
}

struct Placer<'a> {
    glyphs: &'a mut Glyphs,
    fonts: &'a mut FontSystem,
    atlas: &'a mut Atlas,
    /// Pixels of the letters' images for one logical unit.
    scale: f32,
    hard_edged: bool,
}

impl Placer<'_> {
    fn place(&mut self, layout: &Layout, outline_quarters: u16) -> Vec<Letter> {
        let mut letters = Vec::with_capacity(layout.lines.iter().map(|line| line.glyphs.len()).sum());
        for line in &layout.lines {
            let origin = (line.origin * self.scale).round();
            for glyph in &line.glyphs {
                let size = raster_size(glyph.font_size * self.scale);
                let offset = vec2(glyph.x_offset, -glyph.y_offset) * glyph.font_size;
                let pen = origin + (vec2(glyph.x, glyph.y) + offset) * self.scale;
                let x = if size < SMALL_RASTER && !self.hard_edged { pen.x } else { pen.x.round() };
                // The fraction is all that the key needs, and it cannot overflow.
                let (key, whole, _) = CacheKey::new(
                    glyph.font_id,
                    glyph.glyph_id,
                    size,
                    (x - x.floor(), 0.0),
                    glyph.font_weight,
                    CacheKeyFlags::empty(),
                );
                let key = GlyphKey { glyph: key, outline_quarters, hard_edged: self.hard_edged };
                let Some(image) = self.glyphs.get(key, self.fonts, self.atlas) else { continue };
                letters.extend(self.atlas.place(image.slot).map(|place| Letter {
                    center: vec2(x.floor() + whole as f32, pen.y.round()) + image.to_center,
                    page: place.page,
                    source: place.area,
                    has_own_colors: image.has_own_colors,
                    slot: image.slot,
                }));
            }
        }
        letters
    }
}

/// Rounds a size by less than the eye can see, so that a smooth zoom does not make endless new images.
fn raster_size(pixels: f32) -> f32 {
    let step = match pixels {
        ..SMALL_RASTER => 0.25,
        ..128.0 => 1.0,
        _ => 4.0,
    };
    ((pixels / step).round() * step).max(step)
}
