//! Typing in a test.

use super::Harness;
use crate::{
    Game, Rect,
    input::{Event, Key, KeyPress},
};
use anyhow::Result;

/// The key that is held for a shortcut.
pub(super) const COMMAND: Key = if cfg!(target_os = "macos") { Key::LeftSuper } else { Key::LeftCtrl };

impl<G: Game> Harness<G> {
    /// Types `text`, one key to a frame. `\n` is Enter and `\t` is Tab. Latin letters, digits and
    /// the space are on their US keys, and any other character on [`Key::Other`].
    pub fn type_text(&mut self, text: &str) -> Result<()> {
        for letter in text.chars() {
            let press = KeyPress { modifiers: self.modifiers, ..press_for(letter) };
            let release = Event::KeyUp(press.key);
            self.send(Event::KeyDown(press));
            self.send(release);
            self.frame()?;
        }
        Ok(())
    }

    /// Taps `key` with Ctrl held, or Command on macOS. Ctrl+V pastes the [`clipboard`](Self::clipboard).
    pub fn shortcut(&mut self, key: Key) -> Result<()> {
        self.hold(COMMAND);
        self.hold(key);
        if key == Key::V && self.ctx().ui.is_typing() && !self.clipboard().is_empty() {
            self.send(Event::Paste(self.clipboard().into()));
        }
        self.frame()?;
        self.release(key);
        self.release(COMMAND);
        self.frame()
    }

    /// Puts `text` on the [`clipboard`](Self::clipboard) and pastes it.
    pub fn paste(&mut self, text: &str) -> Result<()> {
        self.ctx().ui.copy(text);
        self.shortcut(Key::V)
    }

    /// What was copied last. The harness has a clipboard of its own, and never touches the system's.
    pub fn clipboard(&self) -> &str {
        self.session.game_loop.ctx.ui.requests.copied.as_deref().unwrap_or_default()
    }

    /// The caret as an input method is told of it, or `None` while input methods are off.
    pub fn input_method_caret(&self) -> Option<Rect> {
        self.session.game_loop.ctx.ui.requests.caret
    }
}

pub(super) fn press_for(letter: char) -> KeyPress {
    let key = match letter {
        '\n' => Key::Enter,
        '\t' => Key::Tab,
        ' ' => Key::Space,
        _ if letter.is_ascii_alphanumeric() => letter.to_string().parse().unwrap_or(Key::Other),
        _ => Key::Other,
    };
    let text = if letter.is_control() { String::new() } else { letter.into() };
    KeyPress { text, ..KeyPress::new(key) }
}
