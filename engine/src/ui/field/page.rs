//! Where a field's text lies in its box. Only the paragraphs in view are ever laid out, so the
//! cost does not grow with the text.

use super::boundaries::{paragraph_at, previous_grapheme};
use crate::{
    TextStyle,
    text::{Layout, Typesetter},
};
use glam::{Vec2, vec2};
use std::{iter, ops::Range, rc::Rc};

/// A paragraph of over twice this length is laid out in blocks, each of which starts a new row.
const BLOCK_BYTES: usize = 4096;
/// How far a block runs on to end after a space.
const BLOCK_SLACK: usize = 64;

/// A height in the text: so far below the top of the block that starts at this byte.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub(super) struct Height {
    pub block: usize,
    pub y: f32,
}

/// The part of the text at the box's top left corner.
#[derive(Clone, Copy, Default)]
pub(super) struct Scroll {
    pub top: Height,
    pub x: f32,
}

pub(super) struct Block<'a> {
    pub start: usize,
    pub text: &'a str,
    pub layout: Rc<Layout>,
}

impl Block<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

pub(super) struct Page {
    pub text: Rc<String>,
    pub typesetter: Typesetter,
    /// It has a wrap width if the field has several lines.
    pub style: TextStyle,
    pub size: Vec2,
}

impl Page {
    pub fn row_height(&self) -> f32 {
        self.style.size * self.style.line_height
    }

    /// The top of a caret at `offset`, and its x.
    pub fn locate(&self, offset: usize) -> (Height, f32) {
        let block = self.block_at(offset);
        let row = block.layout.line_of(offset - block.start);
        let x = block.layout.lines[row].caret_x(block.text, offset - block.start);
        (Height { block: block.start, y: row as f32 * self.row_height() }, x)
    }

    /// The offset whose caret is nearest to `x` on the row at this height. Beyond the text, that is its end.
    pub fn offset_at(&self, height: Height, x: f32) -> usize {
        let (block, y) = self.walk(height);
        if self.style.wrap.is_some() && !(0.0..block.layout.size.y).contains(&y) {
            return if y < 0.0 { 0 } else { self.text.len() };
        }
        let row = ((y / self.row_height()) as usize).min(block.layout.lines.len() - 1);
        self.keep_on_row(&block, row, block.layout.lines[row].offset_at(block.text, x).unwrap_or(0))
    }

    /// Where Home and End lead from `offset`.
    pub fn row_at(&self, offset: usize) -> Range<usize> {
        let block = self.block_at(offset);
        let row = block.layout.line_of(offset - block.start);
        let shown = block.layout.lines[row].bytes().unwrap_or(0..0);
        let start = if row == 0 { 0 } else { shown.start };
        let end = if row + 1 == block.layout.lines.len() { block.text.len() } else { shown.end };
        block.start + start..self.keep_on_row(&block, row, end)
    }

    pub fn is_right_to_left(&self, offset: usize) -> bool {
        self.block_at(offset).layout.lines[0].right_to_left
    }

    /// The nearest scroll that leaves no needless blank, and shows a caret at `reveal`.
    pub fn settle(&self, mut scroll: Scroll, reveal: Option<usize>) -> Scroll {
        scroll.top = self.normal(scroll.top);
        if let Some((row, x)) = reveal.map(|offset| self.locate(offset)) {
            let at_bottom = self.normal(Height { y: row.y + self.row_height() - self.size.y, ..row });
            if scroll.top > row || at_bottom > row {
                scroll.top = row;
            } else if scroll.top < at_bottom {
                scroll.top = at_bottom;
            }
            let margin = self.style.size.min(self.size.x / 3.0);
            scroll.x = scroll.x.max(x + margin - self.size.x).min(x - margin);
        }
        let (bottom, width) = self
            .visible(scroll.top)
            .fold((0.0, 0.0), |_, (block, y)| (y + block.layout.size.y, block.layout.size.x));
        if bottom < self.size.y {
            scroll.top = self.normal(Height { y: scroll.top.y + bottom - self.size.y, ..scroll.top });
        }
        let overhang = if self.style.wrap.is_some() { 0.0 } else { width - self.size.x };
        Scroll { x: scroll.x.min(overhang).max(0.0), ..scroll }
    }

    /// The blocks in view, each with the y of its top in the box.
    pub fn visible(&self, top: Height) -> impl Iterator<Item = (Block<'_>, f32)> {
        iter::successors(Some((self.block_at(top.block), -top.y)), |(block, y)| {
            let below = y + block.layout.size.y;
            (below < self.size.y).then(|| Some((self.block_after(block)?, below))).flatten()
        })
    }

    /// Where a caret at `offset` is in the box, if its block is in view.
    pub fn caret_in_box(&self, scroll: Scroll, offset: usize) -> Option<Vec2> {
        let (row, x) = self.locate(offset);
        let (_, y) = self.visible(scroll.top).find(|(block, _)| block.start == row.block)?;
        Some(vec2(x - scroll.x, y + row.y))
    }

    /// The bytes in view, near enough for a scroll bar.
    pub fn bytes_in_view(&self, top: Height) -> Range<f32> {
        let byte_at = |y: f32| {
            let (block, y) = self.walk(Height { y, ..top });
            block.start as f32 + (block.text.len() + 1) as f32 * (y / block.layout.size.y).clamp(0.0, 1.0)
        };
        byte_at(top.y)..byte_at(top.y + self.size.y)
    }

    fn normal(&self, height: Height) -> Height {
        let (block, y) = self.walk(height);
        Height { block: block.start, y: y.clamp(0.0, block.layout.size.y) }
    }

    /// The block that a height falls in, and the y within it. Beyond the text, that lies outside the block.
    fn walk(&self, height: Height) -> (Block<'_>, f32) {
        let (mut block, mut y) = (self.block_at(height.block), height.y);
        while y < 0.0 && block.start > 0 {
            block = self.block_at(block.start - 1);
            y += block.layout.size.y;
        }
        while y >= block.layout.size.y
            && let Some(next) = self.block_after(&block)
        {
            y -= block.layout.size.y;
            block = next;
        }
        (block, y)
    }

    /// Where a row breaks inside a word, its end is the next row's start. A caret that is to stay stops short.
    fn keep_on_row(&self, block: &Block, row: usize, within: usize) -> usize {
        let offset = block.start + within;
        let leaves = block.layout.line_of(within) > row || self.block_at(offset).start > block.start;
        if leaves { previous_grapheme(&self.text, offset) } else { offset }
    }

    fn block_after(&self, block: &Block) -> Option<Block<'_>> {
        let next_byte = *self.text.as_bytes().get(block.end())?;
        Some(self.block_at(block.end() + usize::from(next_byte == b'\n')))
    }

    fn block_at(&self, offset: usize) -> Block<'_> {
        let (text, offset) = (self.text.as_str(), self.text.floor_char_boundary(offset));
        let (mut start, mut end) = (0, text.len());
        if self.style.wrap.is_some() {
            // Within this reach there is a line break, a cut, or an end of the text.
            let from = text.floor_char_boundary(offset.saturating_sub(4 * BLOCK_BYTES));
            let paragraph =
                paragraph_at(&text[from..text.floor_char_boundary(offset + 4 * BLOCK_BYTES)], offset - from);
            (start, end) = (from + paragraph.start, from + paragraph.end);
            let numbers = start.div_ceil(BLOCK_BYTES)..=end / BLOCK_BYTES;
            for cut in numbers.filter_map(|number| self.cut_near(number * BLOCK_BYTES)) {
                if cut <= offset { start = cut } else { end = end.min(cut) }
            }
        }
        let text = &text[start..end];
        Block { start, text, layout: self.typesetter.layout(text, &self.style) }
    }

    /// Where a paragraph is cut, if it reaches a whole block to both sides of `offset`.
    fn cut_near(&self, offset: usize) -> Option<usize> {
        let around = self.text.as_bytes().get(offset.checked_sub(BLOCK_BYTES)?..offset + BLOCK_BYTES)?;
        if around.contains(&b'\n') {
            return None;
        }
        let from = self.text.floor_char_boundary(offset);
        let slack = &self.text[from..self.text.floor_char_boundary(offset + BLOCK_SLACK)];
        Some(from + slack.find(' ').map_or_else(|| previous_grapheme(slack, slack.len()), |space| space + 1))
    }
}
