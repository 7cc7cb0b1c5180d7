//! The images of single letters, kept in the atlas.

use crate::{
    Color, Image,
    atlas::{Atlas, SlotId},
};
use glam::{Vec2, vec2};
use glyphon::{CacheKey, FontSystem, SwashCache, SwashContent};
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct GlyphKey {
    pub glyph: CacheKey,
    /// The outline's width in quarters of a pixel, or 0 for the letter itself.
    pub outline_quarters: u16,
    pub hard_edged: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Glyph {
    pub slot: SlotId,
    /// From the pen's position to the image's centre, in pixels.
    pub to_center: Vec2,
    pub has_own_colors: bool,
}

pub(super) struct Glyphs {
    rasteriser: SwashCache,
    /// `None` for a letter with no picture, such as a space.
    known: FxHashMap<GlyphKey, Option<Glyph>>,
    pixels: usize,
}

impl Glyphs {
    pub fn get(&mut self, key: GlyphKey, fonts: &mut FontSystem, atlas: &mut Atlas) -> Option<Glyph> {
        if let Some(&glyph) = self.known.get(&key) {
            return glyph;
        }
        let glyph = self.rasterise(key, fonts).map(|(image, to_center, has_own_colors)| {
            self.pixels += image.pixels().len();
            Glyph { slot: atlas.insert(image), to_center, has_own_colors }
        });
        self.known.insert(key, glyph);
        glyph
    }

    /// How many pixels of the atlas the letters take.
    pub fn pixels(&self) -> usize {
        self.pixels
    }

    pub fn clear(&mut self, atlas: &mut Atlas) {
        for glyph in self.known.drain().filter_map(|(_, glyph)| glyph) {
            atlas.remove(glyph.slot);
        }
        self.pixels = 0;
    }

    fn rasterise(&mut self, key: GlyphKey, fonts: &mut FontSystem) -> Option<(Image, Vec2, bool)> {
        let (data, placement, content) = if key.outline_quarters == 0 {
            let image = self.rasteriser.get_image_uncached(fonts, key.glyph)?;
            (image.data, image.placement, image.content)
        } else {
            let (data, placement) = self.stroke(key, fonts)?;
            (data, placement, SwashContent::Mask)
        };
        let (width, height) = (placement.width, placement.height);
        if width == 0 || height == 0 {
            return None;
        }
        let has_own_colors = content == SwashContent::Color;
        let pixel = |x: u32, y: u32| {
            let index = (y * width + x) as usize;
            if has_own_colors {
                return data.as_chunks().0.get(index).map(|&rgba| Color::from(rgba));
            }
            let coverage = *data.get(index)?;
            let opacity = if !key.hard_edged {
                coverage
            } else if coverage >= 128 {
                255
            } else {
                0
            };
            Some(Color { a: opacity, ..Color::WHITE })
        };
        // The clear border gives a turned or stretched letter a soft edge.
        let bordered = Image::from_fn(width + 2, height + 2, |x, y| {
            let inside = (1..=width).contains(&x) && (1..=height).contains(&y);
            inside.then(|| pixel(x - 1, y - 1)).flatten().unwrap_or(Color::TRANSPARENT)
        });
        let top_left = vec2(placement.left as f32, -placement.top as f32);
        Some((bordered.ok()?, top_left + vec2(width as f32, height as f32) / 2.0, has_own_colors))
    }

    /// Traces the letter's edge with a pen. The letter itself, drawn on top, hides the inner half.
    fn stroke(&mut self, key: GlyphKey, fonts: &mut FontSystem) -> Option<(Vec<u8>, zeno::Placement)> {
        let path = self.rasteriser.get_outline_commands_uncached(fonts, key.glyph)?;
        let mut pen = zeno::Stroke::new(2.0 * f32::from(key.outline_quarters) / 4.0);
        pen.join(zeno::Join::Round);
        // Fonts have y up.
        let transform = zeno::Transform::scale(1.0, -1.0).then_translate(key.glyph.x_bin.as_float(), 0.0);
        let (data, placement) = zeno::Mask::new(&*path).style(pen).transform(Some(transform)).render();
        Some((data, zeno::Placement { top: -placement.top, ..placement }))
    }
}

impl Default for Glyphs {
    fn default() -> Self {
        Self { rasteriser: SwashCache::new(), known: FxHashMap::default(), pixels: 0 }
    }
}
