//! Between byte offsets in a laid-out paragraph and places on its lines.

use super::layout::{Layout, Line};
use std::ops::Range;
use unicode_segmentation::UnicodeSegmentation;

/// One grapheme on a line.
struct Cell {
    bytes: Range<usize>,
    /// The x of the side that reading reaches first, which in Hebrew or Arabic is the right one.
    leading: f32,
    trailing: f32,
}

impl Line {
    /// A ligature such as "ffi" is one glyph, and its letters share its width equally.
    fn cells<'a>(&'a self, text: &'a str) -> impl Iterator<Item = Cell> + 'a {
        self.glyphs.chunk_by(|a, b| a.start == b.start).flat_map(move |cluster| {
            let first = &cluster[0];
            let left = cluster.iter().map(|glyph| glyph.x).fold(f32::MAX, f32::min);
            let right = cluster.iter().map(|glyph| glyph.x + glyph.w).fold(f32::MIN, f32::max);
            let (from, to) = if first.level.is_rtl() { (right, left) } else { (left, right) };
            let letters = text.get(first.start..first.end).unwrap_or_default();
            let step = (to - from) / letters.graphemes(true).count() as f32;
            letters.grapheme_indices(true).enumerate().map(move |(number, (start, grapheme))| Cell {
                bytes: first.start + start..first.start + start + grapheme.len(),
                leading: from + step * number as f32,
                trailing: from + step * (number + 1) as f32,
            })
        })
    }

    /// The bytes that the line shows, unless it is empty.
    pub fn bytes(&self) -> Option<Range<usize>> {
        let start = self.glyphs.iter().map(|glyph| glyph.start).min()?;
        Some(start..self.glyphs.iter().map(|glyph| glyph.end).max()?)
    }

    /// The x of a caret at `offset`.
    pub fn caret_x(&self, text: &str, offset: usize) -> f32 {
        let cell =
            self.cells(text).filter(|cell| cell.bytes.start <= offset).max_by_key(|cell| cell.bytes.start);
        cell.map_or(0.0, |cell| if offset < cell.bytes.end { cell.leading } else { cell.trailing })
    }

    /// The offset whose caret is nearest to `x`.
    pub fn offset_at(&self, text: &str, x: f32) -> Option<usize> {
        let outside =
            |cell: &Cell| (cell.leading.min(cell.trailing) - x).max(x - cell.leading.max(cell.trailing));
        let cell = self.cells(text).min_by(|a, b| outside(a).total_cmp(&outside(b)))?;
        Some(if (x - cell.leading).abs() <= (x - cell.trailing).abs() {
            cell.bytes.start
        } else {
            cell.bytes.end
        })
    }

    /// Hands over each stretch of x that `bytes` cover. Text of two directions can have several.
    pub fn spans(&self, text: &str, bytes: &Range<usize>, mut each: impl FnMut(Range<f32>)) {
        const TOUCHING: f32 = 0.1;
        let mut open: Option<Range<f32>> = None;
        for cell in self.cells(text).filter(|cell| bytes.contains(&cell.bytes.start)) {
            let (left, right) = (cell.leading.min(cell.trailing), cell.leading.max(cell.trailing));
            match &mut open {
                Some(span) if left <= span.end + TOUCHING && right >= span.start - TOUCHING => {
                    *span = span.start.min(left)..span.end.max(right);
                }
                _ => open.replace(left..right).into_iter().for_each(&mut each),
            }
        }
        open.into_iter().for_each(each);
    }
}

impl Layout {
    /// The number of the line on which a caret at `offset` stands.
    pub fn line_of(&self, offset: usize) -> usize {
        self.lines
            .iter()
            .rposition(|line| line.bytes().is_some_and(|bytes| bytes.start <= offset))
            .unwrap_or(0)
    }
}
