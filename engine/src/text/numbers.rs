//! A short cut for texts in which only numbers change, such as scores and timers.
//!
//! In most fonts all digits are equally wide and none affects its neighbours. There `hp 73` is laid out
//! just as `hp 00` is, so that is shaped once and only its digits are swapped. Each font is tried out first.

use super::{
    Font, TextStyle,
    cache::TextCache,
    fonts::Fonts,
    layout::{Layout, lay_out},
    style::LayoutKey,
};
use glyphon::{LayoutGlyph, fontdb};
use rustc_hash::FxHashMap;
use std::fmt::Write;

/// What a number may hold besides digits, if the font leaves these alone too.
const MARKS: &str = ".,:/+-%()";
/// A font is tried out, which takes a few milliseconds, once this many texts with digits have been shaped in it.
const WORTH_A_TRIAL: u32 = 64;

#[derive(Default)]
pub(super) struct Numbers {
    fonts: FxHashMap<Font, Verdict>,
    /// The layouts of texts whose numbers are all zeros.
    patterns: TextCache<LayoutKey, Layout>,
    pattern: String,
}

enum Verdict {
    Untried { texts: u32 },
    Swappable(Digits),
    NotSwappable,
}

struct Digits {
    face: fontdb::ID,
    glyphs: [u16; 10],
    marks: String,
}

impl Numbers {
    /// Gives exactly what [`lay_out`] does.
    pub fn lay_out(&mut self, fonts: &mut Fonts, text: &str, style: &TextStyle) -> Layout {
        self.by_swapping(fonts, text, style).unwrap_or_else(|| lay_out(fonts, text, style))
    }

    pub fn next_frame(&mut self) {
        self.patterns.next_frame();
    }

    fn by_swapping(&mut self, fonts: &mut Fonts, text: &str, style: &TextStyle) -> Option<Layout> {
        text.bytes().find(u8::is_ascii_digit)?;
        let verdict = self.fonts.entry(style.font).or_insert(Verdict::Untried { texts: 0 });
        match verdict {
            Verdict::Untried { texts: WORTH_A_TRIAL } => {
                *verdict = Digits::of(fonts, style.font).map_or(Verdict::NotSwappable, Verdict::Swappable);
            }
            Verdict::Untried { texts } => *texts += 1,
            _ => {}
        }
        let Verdict::Swappable(digits) = verdict else { return None };
        digits.write_pattern(text, &mut self.pattern);
        let pattern = Some(&self.pattern).filter(|&pattern| pattern != text)?;
        let zeros = self.patterns.get_or_make(pattern, style.layout_key(), || lay_out(fonts, pattern, style));
        digits.swap(&zeros, pattern, text)
    }
}

impl Digits {
    /// `None` if swapping would change how any number of three digits looks.
    fn of(fonts: &mut Fonts, font: Font) -> Option<Self> {
        let style = TextStyle::new().font(font);
        let all = lay_out(fonts, "0123456789", &style);
        let all: &[LayoutGlyph; 10] = all.lines.first()?.glyphs.as_slice().try_into().ok()?;
        let glyphs = all.each_ref().map(|glyph| glyph.glyph_id);
        let mut digits = Self { face: all[0].font_id, glyphs, marks: MARKS.into() };

        let mut is_exact = |count: u32, write: &dyn Fn(&mut String, u32) -> std::fmt::Result| {
            let (mut text, mut pattern) = (String::new(), String::new());
            (0..count).for_each(|number| _ = write(&mut text, number));
            digits.write_pattern(&text, &mut pattern);
            let swapped = digits.swap(&lay_out(fonts, &pattern, &style), &pattern, &text);
            swapped.is_some_and(|swapped| places(&swapped).eq(places(&lay_out(fonts, &text, &style))))
        };
        is_exact(1000, &|text, number| write!(text, "{number:03}")).then_some(())?;
        let leaves_alone =
            |mark: &char| is_exact(100, &|text, pair| write!(text, "{}{mark}{}", pair / 10, pair % 10));
        digits.marks = MARKS.chars().filter(leaves_alone).collect();
        Some(digits)
    }

    /// Zeroes the words that are numbers. Words are shaped one by one, so no other word can tell.
    fn write_pattern(&self, text: &str, pattern: &mut String) {
        pattern.clear();
        for piece in text.split_inclusive([' ', '\n']) {
            let word = piece.trim_end_matches([' ', '\n']);
            if word.chars().all(|letter| letter.is_ascii_digit() || self.marks.contains(letter)) {
                pattern
                    .extend(piece.chars().map(|letter| if letter.is_ascii_digit() { '0' } else { letter }));
            } else {
                pattern.push_str(piece);
            }
        }
    }

    /// Puts the digits of `text` into the layout of its pattern. `None` if a zero has become something else there.
    fn swap(&self, zeros: &Layout, pattern: &str, text: &str) -> Option<Layout> {
        let (mut layout, mut swapped) = (zeros.clone(), 0);
        for line in &mut layout.lines {
            for glyph in &mut line.glyphs {
                let at = line.paragraph_start + glyph.start;
                let wanted = *text.as_bytes().get(at)?;
                if wanted != pattern.as_bytes()[at] {
                    let is_zero = (glyph.font_id, glyph.glyph_id) == (self.face, self.glyphs[0]);
                    glyph.glyph_id = is_zero.then(|| self.glyphs[usize::from(wanted - b'0')])?;
                    swapped += 1;
                }
            }
        }
        let differing = text.bytes().zip(pattern.bytes()).filter(|(digit, zero)| digit != zero);
        (swapped == differing.count()).then_some(layout)
    }
}

fn places(layout: &Layout) -> impl Iterator<Item = (fontdb::ID, u16, [f32; 5])> {
    let glyphs = layout.lines.iter().flat_map(|line| &line.glyphs);
    glyphs.map(|glyph| {
        (glyph.font_id, glyph.glyph_id, [glyph.x, glyph.y, glyph.w, glyph.x_offset, glyph.y_offset])
    })
}
