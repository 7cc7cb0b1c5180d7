//! Where graphemes, words and paragraphs begin and end. Offsets are in bytes.

use std::ops::Range;
use unicode_segmentation::{GraphemeCursor, UnicodeSegmentation};

/// The nearest boundary between graphemes at or before `offset`, which may be any number.
pub(super) fn snap_back(text: &str, offset: usize) -> usize {
    let offset = text.floor_char_boundary(offset);
    let is_boundary = GraphemeCursor::new(offset, text.len(), true).is_boundary(text, 0);
    if is_boundary == Ok(true) { offset } else { previous_grapheme(text, offset) }
}

/// The nearest boundary between graphemes at or after `offset`.
pub(super) fn snap_forward(text: &str, offset: usize) -> usize {
    let before = snap_back(text, offset);
    if before == offset { offset } else { next_grapheme(text, before) }
}

pub(super) fn previous_grapheme(text: &str, offset: usize) -> usize {
    GraphemeCursor::new(offset, text.len(), true).prev_boundary(text, 0).ok().flatten().unwrap_or(0)
}

pub(super) fn next_grapheme(text: &str, offset: usize) -> usize {
    GraphemeCursor::new(offset, text.len(), true).next_boundary(text, 0).ok().flatten().unwrap_or(text.len())
}

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Space,
    Word,
    Punctuation,
}

fn class(grapheme: &str) -> Class {
    match grapheme.chars().next() {
        Some(first) if first.is_alphanumeric() || first == '_' => Class::Word,
        Some(first) if !first.is_whitespace() => Class::Punctuation,
        _ => Class::Space,
    }
}

/// The length of any spaces and of the word, or the run of punctuation, that follows them.
fn jump<'a>(graphemes: impl Iterator<Item = &'a str>) -> usize {
    let mut within = Class::Space;
    let belongs = |grapheme: &&str| {
        if within == Class::Space {
            within = class(grapheme);
        }
        class(grapheme) == within
    };
    graphemes.take_while(belongs).map(str::len).sum()
}

pub(super) fn previous_word(text: &str, offset: usize) -> usize {
    offset - jump(text[..offset].graphemes(true).rev())
}

pub(super) fn next_word(text: &str, offset: usize) -> usize {
    offset + jump(text[offset..].graphemes(true))
}

/// What a double click at `offset` selects. A word on either side wins over spaces.
pub(super) fn word_at(text: &str, offset: usize) -> Range<usize> {
    let paragraph = paragraph_at(text, offset);
    let before = text[paragraph.start..offset].graphemes(true).rev();
    let after = text[offset..paragraph.end].graphemes(true);
    let wanted = match (before.clone().next().map(class), after.clone().next().map(class)) {
        (Some(Class::Word), _) => Some(Class::Word),
        (before, after) => after.or(before),
    };
    let alike = |grapheme: &&str| Some(class(grapheme)) == wanted;
    offset - before.take_while(alike).map(str::len).sum::<usize>()
        ..offset + after.take_while(alike).map(str::len).sum::<usize>()
}

/// The paragraph around `offset`, without its line break.
pub(super) fn paragraph_at(text: &str, offset: usize) -> Range<usize> {
    let start = text[..offset].rfind('\n').map_or(0, |index| index + 1);
    start..text[offset..].find('\n').map_or(text.len(), |index| offset + index)
}
