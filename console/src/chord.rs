//! A key with its modifiers, as `bind` writes it: `F5`, `ctrl+shift+S`.

use crate::Value;
use creator_engine::input::{Key, KeyPress};

const MODIFIERS: [&str; 4] = ["ctrl", "alt", "shift", "super"];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Chord {
    key: Key,
    /// In the order of `MODIFIERS`.
    held: [bool; 4],
}

impl Chord {
    /// What a press could mean, best first. A player who runs with Shift held still reaches a plain key.
    pub fn meanings(press: &KeyPress) -> [Self; 2] {
        let (key, held) = (press.key, press.modifiers);
        [held.shift, false].map(|shift| Self { key, held: [held.ctrl, held.alt, shift, held.logo] })
    }
}

impl Value for Chord {
    fn from_word(word: &str) -> Option<Self> {
        let mut parts = word.rsplit('+');
        let mut chord = Self { key: Key::from_word(parts.next()?)?, held: [false; 4] };
        for part in parts {
            chord.held[MODIFIERS.iter().position(|name| name.eq_ignore_ascii_case(part))?] = true;
        }
        Some(chord)
    }

    fn to_word(&self) -> String {
        let held = MODIFIERS.into_iter().zip(self.held).filter_map(|(name, held)| held.then_some(name));
        held.chain([self.key.name()]).collect::<Vec<_>>().join("+")
    }

    fn expected() -> String {
        "a key such as F5 or ctrl+shift+S".into()
    }

    fn suggestions() -> Vec<String> {
        Key::suggestions()
    }
}
