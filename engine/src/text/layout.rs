//! Shaping and layout: which letters a text has, and where each goes. It needs no GPU.

use super::{Font, TextStyle, cache::TextCache, fonts::Fonts, numbers::Numbers, style::LayoutKey};
use crate::Error;
use glam::{Vec2, vec2};
use glyphon::{
    AttrsList, LayoutGlyph, ShapeLine, Shaping, Wrap,
    cosmic_text::{Align, Hinting},
};
use std::{
    borrow::Cow,
    cell::{RefCell, RefMut},
    mem,
    rc::Rc,
};

/// Of a longer text, only this many bytes are laid out.
const MOST_BYTES: usize = 256 << 10;
const LARGEST_SIZE: f32 = 100_000.0;
const SPACES_PER_TAB: u16 = 4;
/// How many sweeps of the layout cache an unused shaped word outlives.
const WORD_LIFE: u64 = 4;

/// Everything that ends a paragraph. The shaper panics if it finds one between two directions of writing.
const PARAGRAPH_ENDS: [char; 8] =
    ['\n', '\r', '\u{1c}', '\u{1d}', '\u{1e}', '\u{85}', '\u{2028}', '\u{2029}'];

#[derive(Clone, Default)]
pub(crate) struct Layout {
    pub lines: Vec<Line>,
    /// The width of the longest line, and the height of all lines.
    pub size: Vec2,
    /// The box that the lines are aligned in: as wide as the wrap width, if there is one.
    pub block: Vec2,
}

#[derive(Clone)]
pub(crate) struct Line {
    /// The left end of the baseline, within the block.
    pub origin: Vec2,
    pub width: f32,
    /// The direction of its paragraph.
    pub right_to_left: bool,
    /// Where its paragraph starts in the text, in bytes.
    pub paragraph_start: usize,
    /// Their offsets count from the start of the paragraph.
    pub glyphs: Vec<LayoutGlyph>,
}

/// The fonts and the cache of layouts. Its clones share them, so that both `update` and `draw` can measure.
#[derive(Clone)]
pub(crate) struct Typesetter(Rc<RefCell<Shared>>);

struct Shared {
    fonts: Fonts,
    layouts: TextCache<LayoutKey, Layout>,
    numbers: Numbers,
    /// Rises when a font is reloaded, which outdates everything made from it.
    revision: u32,
    has_warned_of_length: bool,
}

impl Typesetter {
    pub fn new() -> Self {
        Self(Rc::new(RefCell::new(Shared {
            fonts: Fonts::new(),
            layouts: TextCache::default(),
            numbers: Numbers::default(),
            revision: 0,
            has_warned_of_length: false,
        })))
    }

    pub fn load(
        &self,
        file: &str,
        bytes: Cow<'static, [u8]>,
        replacing: Option<Font>,
    ) -> Result<Font, Error> {
        let shared = &mut *self.0.borrow_mut();
        let font = shared.fonts.load(file, bytes, replacing)?;
        if replacing.is_some() {
            shared.layouts.clear();
            shared.numbers = Numbers::default();
            shared.revision += 1;
        }
        Ok(font)
    }

    pub fn measure(&self, text: &str, style: &TextStyle) -> Vec2 {
        self.layout(text, style).size
    }

    pub fn layout(&self, text: &str, style: &TextStyle) -> Rc<Layout> {
        let Shared { fonts, layouts, numbers, has_warned_of_length, .. } = &mut *self.0.borrow_mut();
        if text.len() > MOST_BYTES && !mem::replace(has_warned_of_length, true) {
            log::warn!("a text is cut after {} KB. Draw only the lines that are in view.", MOST_BYTES >> 10);
        }
        let text = &text[..text.floor_char_boundary(MOST_BYTES)];
        layouts.get_or_make(text, style.layout_key(), || numbers.lay_out(fonts, text, style))
    }

    /// Forgets layouts and shaped words that have not been used lately.
    pub fn next_frame(&self) {
        let shared = &mut *self.0.borrow_mut();
        shared.numbers.next_frame();
        if shared.layouts.next_frame() {
            shared.fonts.system.shape_run_cache.trim(WORD_LIFE);
        }
    }

    pub(super) fn revision(&self) -> u32 {
        self.0.borrow().revision
    }

    pub(super) fn fonts(&self) -> RefMut<'_, Fonts> {
        RefMut::map(self.0.borrow_mut(), |shared| &mut shared.fonts)
    }
}

/// The size that text is really set in, or `None` if it has none.
pub(super) fn usable_size(style: &TextStyle) -> Option<f32> {
    (style.size > 0.0).then_some(style.size.min(LARGEST_SIZE))
}

pub(super) fn lay_out(fonts: &mut Fonts, text: &str, style: &TextStyle) -> Layout {
    let Some(size) = usable_size(style) else { return Layout::default() };
    let wrap = style.wrap.filter(|width| width.is_finite()).map(|width| width.max(0.0));
    let breaking = if wrap.is_some() { Wrap::WordOrGlyph } else { Wrap::None };
    let line_height = size * style.line_height;
    // A pixel font is laid out at its design size, where each letter takes whole pixels, and then enlarged.
    let (set_size, hinting) = match style.font.pixel_size {
        0 => (size, Hinting::Disabled),
        pixels => (f32::from(pixels), Hinting::Enabled),
    };
    let enlarged = size / set_size;

    let mut lines: Vec<Line> = Vec::new();
    for paragraph in paragraphs(text) {
        let width = wrap.map(|width| width / enlarged);
        let shaped = shape(fonts, paragraph, style.font);
        for mut line in shaped.layout(set_size, width, breaking, Some(Align::Left), None, hinting) {
            let middle = (lines.len() as f32 + 0.5) * line_height;
            let baseline = middle + (line.max_ascent - line.max_descent) * enlarged / 2.0;
            for glyph in &mut line.glyphs {
                for length in [&mut glyph.x, &mut glyph.y, &mut glyph.w, &mut glyph.font_size] {
                    *length *= enlarged;
                }
            }
            let drawn_width = line.glyphs.iter().map(|glyph| glyph.x + glyph.w).fold(0.0, f32::max);
            let width = if hinting == Hinting::Enabled { drawn_width } else { line.w };
            // Before a word that has to be split, the shaper leaves the space on the line and counts it.
            let last = line.glyphs.iter().max_by_key(|glyph| glyph.start);
            let space = last.filter(|glyph| paragraph.get(glyph.start..glyph.end) == Some(" "));
            let overhang =
                space.filter(|_| wrap.is_some_and(|wrap| width > wrap)).map_or(0.0, |space| space.w);
            lines.push(Line {
                origin: vec2(0.0, baseline),
                width: width - overhang,
                right_to_left: shaped.rtl,
                paragraph_start: paragraph.as_ptr().addr() - text.as_ptr().addr(),
                glyphs: line.glyphs,
            });
        }
    }

    let size =
        vec2(lines.iter().map(|line| line.width).fold(0.0, f32::max), lines.len() as f32 * line_height);
    let block = vec2(wrap.unwrap_or(size.x), size.y);
    for line in &mut lines {
        line.origin.x = (block.x - line.width) * style.align.fraction();
    }
    Layout { lines, size, block }
}

fn paragraphs(text: &str) -> impl Iterator<Item = &str> {
    text.split("\r\n").flat_map(|part| part.split(PARAGRAPH_ENDS))
}

fn shape(fonts: &mut Fonts, paragraph: &str, font: Font) -> ShapeLine {
    // No font has a letter for a control character. A space of the same length keeps byte offsets right.
    let is_control = |letter: char| letter.is_control() && letter != '\t';
    let blank = |letter: char| {
        if !is_control(letter) {
            letter
        } else if letter.is_ascii() {
            ' '
        } else {
            '\u{a0}'
        }
    };
    let paragraph: Cow<str> = if paragraph.contains(is_control) {
        paragraph.chars().map(blank).collect()
    } else {
        paragraph.into()
    };
    loop {
        let attributes = AttrsList::new(&fonts.attributes(font));
        let line =
            ShapeLine::new(&mut fonts.system, &paragraph, &attributes, Shaping::Advanced, SPACES_PER_TAB);
        let mut glyphs = line.spans.iter().flat_map(|span| &span.words).flat_map(|word| &word.glyphs);
        let lacks_a_letter = glyphs.any(|glyph| glyph.glyph_id == 0);
        if !(lacks_a_letter && fonts.load_system_fonts()) {
            return line;
        }
    }
}
