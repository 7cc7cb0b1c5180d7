//! What each key does in a text field, by the habits of the platform.

use super::{
    Place, TextField,
    boundaries::{next_grapheme, next_word, previous_grapheme, previous_word},
    editor::EditKind,
    page::Height,
};
use crate::{
    input::{Key, KeyPress},
    ui::Ui,
};

const IS_MAC: bool = cfg!(target_os = "macos");

impl TextField {
    pub(super) fn press_key(&mut self, press: &KeyPress, place: &Place, ui: &mut Ui) {
        let (held, selected) = (press.modifiers, self.selection());
        // Windows spells AltGr as Ctrl+Alt.
        let command = held.command() && !held.alt;
        match (press.shortcut, command) {
            _ if !press.text.is_empty() => self.insert(&press.text, EditKind::Typing),
            (Key::A, true) => self.editor.select(0, usize::MAX),
            (Key::C | Key::Insert, true) => _ = self.copy(ui),
            (key @ Key::X, true) | (key @ Key::Delete, false) if key == Key::X || held.shift => {
                if self.copy(ui) {
                    self.insert("", EditKind::Single);
                }
            }
            (key @ (Key::Z | Key::Y), true) if !self.read_only => {
                if key == Key::Y || held.shift {
                    self.editor.redo()
                } else {
                    self.editor.undo()
                }
                self.caret_moved();
            }
            (Key::Enter | Key::NumpadEnter, _) => self.insert("\n", EditKind::Typing),
            (key @ (Key::Backspace | Key::Delete), _) if !self.read_only => {
                let (caret, other) = (self.caret(), self.step(key == Key::Delete, press, place));
                let doomed = if selected.is_empty() { caret.min(other)..caret.max(other) } else { selected };
                self.editor.replace(doomed, "", EditKind::Deleting);
                self.caret_moved();
            }
            _ => self.move_by_key(press, place),
        }
    }

    fn copy(&self, ui: &mut Ui) -> bool {
        let copies = !self.masked && !self.selection().is_empty();
        if copies {
            ui.copy(&self.text()[self.selection()]);
        }
        copies
    }

    fn move_by_key(&mut self, press: &KeyPress, place: &Place) {
        let (held, selected, page) = (press.modifiers, self.selection(), self.page(place));
        let caret = self.to_shown(self.caret());
        let mut goal_x = None;
        let to = match press.shortcut {
            key @ (Key::Left | Key::Right) => {
                let forwards = (key == Key::Right) != page.is_right_to_left(caret);
                match (selected.is_empty() || held != Default::default(), forwards) {
                    (true, _) => self.step(forwards, press, place),
                    (false, true) => selected.end,
                    (false, false) => selected.start,
                }
            }
            Key::Home if held.command() => 0,
            Key::End if held.command() => usize::MAX,
            Key::Up if IS_MAC && held.logo => 0,
            Key::Down if IS_MAC && held.logo => usize::MAX,
            Key::Home => self.to_real(page.row_at(caret).start),
            Key::End => self.to_real(page.row_at(caret).end),
            key @ (Key::Up | Key::Down | Key::PageUp | Key::PageDown) if self.role.multiline => {
                let by_page = matches!(key, Key::PageUp | Key::PageDown);
                let rows =
                    if by_page { (page.size.y / page.row_height() - 1.0).round().max(1.0) } else { 1.0 };
                let distance =
                    page.row_height() * if matches!(key, Key::Up | Key::PageUp) { -rows } else { rows };
                // With nothing to edit or select, the player wants the text to move, not a caret.
                let only_scrolls = self.read_only && !held.shift;
                if by_page || only_scrolls {
                    self.scroll.top.y += distance;
                }
                if only_scrolls {
                    return;
                }
                let (row, x) = page.locate(caret);
                let x = *goal_x.insert(self.goal_x.unwrap_or(x));
                self.to_real(
                    page.offset_at(Height { y: row.y + page.row_height() / 2.0 + distance, ..row }, x),
                )
            }
            _ => return,
        };
        self.editor.move_caret(to, held.shift);
        self.caret_moved();
        self.goal_x = goal_x;
    }

    /// Where a step from the caret lands: over a grapheme, or with modifiers over a word or the row.
    fn step(&self, forwards: bool, press: &KeyPress, place: &Place) -> usize {
        let (text, caret, held) = (self.text(), self.caret(), press.modifiers);
        let by_word = if IS_MAC { held.alt } else { held.ctrl };
        // A password gives away nothing of its words.
        if (IS_MAC && held.logo) || (by_word && self.masked) {
            let row = self.page(place).row_at(self.to_shown(caret));
            return self.to_real(if forwards { row.end } else { row.start });
        }
        match (by_word, forwards) {
            (true, true) => next_word(text, caret),
            (true, false) => previous_word(text, caret),
            (false, true) => next_grapheme(text, caret),
            (false, false) => previous_grapheme(text, caret),
        }
    }
}
