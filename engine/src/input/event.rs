//! What the player did, in the engine's own terms.

use super::{Key, MouseButton, Pad, Stick};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// One thing that the player did. Most games ask [`Input`](super::Input) instead.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Event {
    /// A key went down, or repeated while held.
    KeyDown(KeyPress),
    /// A key came up.
    KeyUp(Key),
    /// An input method finished this text. Plain keys carry theirs in [`KeyPress::text`].
    Text(String),
    /// An input method's unfinished text changed. It is empty when there is none.
    Preedit {
        /// The draft.
        text: String,
        /// The caret's offset in it, in bytes.
        caret: usize,
    },
    /// The player pasted this into a text field.
    Paste(String),
    /// Shift, Ctrl, Alt or the logo key changed.
    Modifiers(Modifiers),
    /// The mouse moved to this screen position.
    MouseMoved(Vec2),
    /// The grabbed mouse was moved this far, in logical units, whether or not the pointer could follow.
    MouseTravelled(Vec2),
    /// A mouse button went down.
    MouseDown(MouseButton),
    /// A mouse button came up.
    MouseUp(MouseButton),
    /// The wheel turned by this many notches; y is positive away from the player.
    Wheel(Vec2),
    /// The gamepad with this number was connected.
    PadConnected(usize),
    /// It was disconnected, which releases its buttons.
    PadDisconnected(usize),
    /// A button went down on the gamepad with this number.
    PadDown(Pad, usize),
    /// A button came up on it.
    PadUp(Pad, usize),
    /// A stick of it moved to this place, from -1 to 1 with y down.
    StickMoved(Stick, usize, Vec2),
    /// The player dropped a file on the window.
    FileDropped(std::path::PathBuf),
    /// The window gained or lost the keyboard. Losing it releases everything that is held.
    Focus(bool),
    /// The player tried to close the window.
    CloseRequested,
}

/// A key going down.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeyPress {
    /// The place on the keyboard.
    pub key: Key,
    /// The key that a shortcut such as Ctrl+C means: the Latin letter or editing key that the layout puts here,
    /// or else the same as `key`. It is `Other` for punctuation on the place of a letter.
    pub shortcut: Key,
    /// The modifiers at that moment.
    pub modifiers: Modifiers,
    /// Whether the key was already held, and the system is repeating it.
    pub repeat: bool,
    /// What the press types. Empty for keys such as Enter, and for shortcuts.
    pub text: String,
}

impl KeyPress {
    /// A first press with no modifiers, which types nothing.
    pub fn new(key: Key) -> Self {
        Self { key, shortcut: key, modifiers: Modifiers::default(), repeat: false, text: String::new() }
    }

    pub(crate) fn is_paste(&self) -> bool {
        let held = self.modifiers;
        match self.shortcut {
            Key::V => held.command() && !held.alt,
            Key::Insert => held.shift && !held.ctrl,
            _ => false,
        }
    }
}

/// Which modifier keys are held, on either side of the keyboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Modifiers {
    /// Shift.
    pub shift: bool,
    /// Ctrl.
    pub ctrl: bool,
    /// Alt, or Option.
    pub alt: bool,
    /// The Windows or Command key.
    pub logo: bool,
}

impl Modifiers {
    /// Whether the platform's shortcut key is held: Command on macOS, Ctrl elsewhere.
    pub fn command(self) -> bool {
        if cfg!(target_os = "macos") { self.logo } else { self.ctrl }
    }
}
