//! A text with a selection and a history. It knows nothing of keys or of the screen.

use super::boundaries::{snap_back, snap_forward};
use std::{collections::VecDeque, ops::Range, rc::Rc};
use unicode_segmentation::UnicodeSegmentation;

const MOST_FIELD_BYTES: usize = 16 << 10;
pub(crate) const MOST_AREA_BYTES: usize = 16 << 20;
const MOST_UNDO_STEPS: usize = 1000;
const MOST_UNDO_BYTES: usize = 2 * MOST_AREA_BYTES;

/// What a text may hold.
#[derive(Clone, Copy, Default)]
pub(super) struct Rules {
    pub multiline: bool,
    pub most_graphemes: Option<usize>,
    pub filter: Option<fn(char) -> bool>,
}

/// Both ends always lie between graphemes.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Selection {
    pub anchor: usize,
    pub caret: usize,
}

/// Edits of one kind that follow each other are undone together.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum EditKind {
    Typing,
    Deleting,
    Single,
}

struct Edit {
    at: usize,
    removed: String,
    inserted: String,
    before: Selection,
}

#[derive(Default)]
pub(super) struct Editor {
    /// Shared with the frame that draws it, which lets go before the next edit.
    text: Rc<String>,
    selection: Selection,
    pub rules: Rules,
    /// Set when a limit has cut short a text that was not typed key by key.
    pub has_cut: bool,
    /// Rises with every change to the text.
    revision: u64,
    done: VecDeque<Edit>,
    undone: Vec<Edit>,
    /// The kind of the last edit, while another may still join it.
    open_edit: Option<EditKind>,
}

impl Editor {
    pub fn text(&self) -> &Rc<String> {
        &self.text
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn selection(&self) -> Selection {
        self.selection
    }

    pub fn selected(&self) -> Range<usize> {
        let Selection { anchor, caret } = self.selection;
        anchor.min(caret)..anchor.max(caret)
    }

    pub fn select(&mut self, anchor: usize, caret: usize) {
        self.selection =
            Selection { anchor: snap_back(&self.text, anchor), caret: snap_back(&self.text, caret) };
        self.open_edit = None;
    }

    pub fn move_caret(&mut self, to: usize, extends: bool) {
        self.select(if extends { self.selection.anchor } else { to }, to);
    }

    /// Puts as much of `new` as the rules allow in the place of `range`.
    pub fn replace(&mut self, range: Range<usize>, new: &str, kind: EditKind) {
        let start = snap_back(&self.text, range.start);
        let range = start..snap_back(&self.text, range.end).max(start);
        let (inserted, is_cut) = self.admit(&range, new);
        self.has_cut |= is_cut && kind != EditKind::Typing;
        // A refused character leaves the selection alone.
        if !inserted.is_empty() || (new.is_empty() && !range.is_empty()) {
            let edit = Edit {
                at: start,
                removed: self.text[range.clone()].into(),
                inserted,
                before: self.selection,
            };
            self.splice(range, &edit.inserted);
            self.remember(edit, kind);
        }
    }

    /// Adds to the end, and leaves the selection and the history as they are.
    pub fn append(&mut self, new: &str) {
        let (end, Selection { anchor, caret }) = (self.text.len(), self.selection);
        let (inserted, is_cut) = self.admit(&(end..end), new);
        self.has_cut |= is_cut;
        self.splice(end..end, &inserted);
        self.select(anchor, caret);
    }

    /// Starts afresh, with nothing to undo.
    pub fn reset(&mut self, new: &str) {
        *self = Self { rules: self.rules, revision: self.revision + 1, ..Self::default() };
        self.append(new);
        self.move_caret(self.text.len(), false);
    }

    pub fn undo(&mut self) {
        let Some(edit) = self.done.pop_back() else { return };
        self.splice(edit.at..edit.at + edit.inserted.len(), &edit.removed);
        self.select(edit.before.anchor, edit.before.caret);
        self.undone.push(edit);
    }

    pub fn redo(&mut self) {
        let Some(edit) = self.undone.pop() else { return };
        self.splice(edit.at..edit.at + edit.removed.len(), &edit.inserted);
        self.done.push_back(edit);
    }

    fn splice(&mut self, range: Range<usize>, new: &str) {
        Rc::make_mut(&mut self.text).replace_range(range.clone(), new);
        // The new text may have joined the grapheme after it.
        let caret = snap_forward(&self.text, range.start + new.len());
        self.selection = Selection { anchor: caret, caret };
        self.revision += 1;
    }

    fn admit(&self, replaced: &Range<usize>, new: &str) -> (String, bool) {
        let Rules { multiline, most_graphemes, filter } = self.rules;
        let most_bytes = if multiline { MOST_AREA_BYTES } else { MOST_FIELD_BYTES };
        let room = most_bytes.saturating_sub(self.text.len() - replaced.len());
        // A line copied from a file brings its line break along.
        let new = if multiline { new } else { new.trim_end_matches(['\r', '\n']) };
        let mut letters = clean(new, multiline).filter(|&letter| filter.is_none_or(|allows| allows(letter)));
        let mut admitted = String::new();
        while let Some(letter) = letters.next().filter(|_| admitted.len() <= room) {
            admitted.push(letter);
        }
        let offered = admitted.len();
        admitted.truncate(snap_back(&admitted, room));

        let (head, tail) = (&self.text[..replaced.start], &self.text[replaced.end..]);
        if let Some(most) = most_graphemes.filter(|&most| head.len() + admitted.len() + tail.len() > most) {
            // Counted with the text before it, so that a full field still takes an accent for its last letter.
            let joined = format!("{head}{admitted}");
            let allowed = most.saturating_sub(tail.graphemes(true).count());
            let end = joined.grapheme_indices(true).nth(allowed).map_or(joined.len(), |(index, _)| index);
            admitted.truncate(end.saturating_sub(head.len()));
        }
        let is_cut = admitted.len() < offered;
        (admitted, is_cut)
    }

    fn remember(&mut self, edit: Edit, kind: EditKind) {
        self.undone.clear();
        let continues = self.open_edit.replace(kind) == Some(kind);
        let starts_a_word = |last: &Edit| {
            last.inserted.ends_with(char::is_whitespace) && !edit.inserted.starts_with(char::is_whitespace)
        };
        match (kind, self.done.back_mut().filter(|_| continues)) {
            (EditKind::Typing, Some(last))
                if edit.at == last.at + last.inserted.len()
                    && edit.removed.is_empty()
                    && !starts_a_word(last) =>
            {
                last.inserted += &edit.inserted;
            }
            (EditKind::Deleting, Some(last)) if edit.at == last.at => last.removed += &edit.removed,
            (EditKind::Deleting, Some(last)) if edit.at + edit.removed.len() == last.at => {
                last.removed.insert_str(0, &edit.removed);
                last.at = edit.at;
            }
            _ => self.done.push_back(edit),
        }
        let weight = |edit: &Edit| edit.removed.len() + edit.inserted.len();
        let mut bytes: usize = self.done.iter().map(weight).sum();
        while self.done.len() > MOST_UNDO_STEPS || bytes > MOST_UNDO_BYTES {
            bytes -= self.done.pop_front().as_ref().map_or(0, weight);
        }
    }
}

/// Makes every kind of line break `\n`, or a space on a single line, and drops what cannot be shown.
pub(super) fn clean(text: &str, multiline: bool) -> impl Iterator<Item = char> {
    let mut previous = ' ';
    text.chars().filter_map(move |letter| match (std::mem::replace(&mut previous, letter), letter) {
        ('\r', '\n') | (_, '\u{feff}') => None,
        (_, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}') => Some(if multiline { '\n' } else { ' ' }),
        (_, '\t') => Some(if multiline { '\t' } else { ' ' }),
        _ => Some(letter).filter(|letter| !letter.is_control()),
    })
}
