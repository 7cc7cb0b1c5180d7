//! The names of keys and mouse buttons.

use super::Pad;
use crate::{Error, did_you_mean};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// Hands the list of keys to another macro, as `OurName = WindowLibraryName` pairs.
macro_rules! with_keys {
    ($receiver:ident) => {
        $receiver! {
            A = KeyA, B = KeyB, C = KeyC, D = KeyD, E = KeyE, F = KeyF, G = KeyG, H = KeyH, I = KeyI,
            J = KeyJ, K = KeyK, L = KeyL, M = KeyM, N = KeyN, O = KeyO, P = KeyP, Q = KeyQ, R = KeyR,
            S = KeyS, T = KeyT, U = KeyU, V = KeyV, W = KeyW, X = KeyX, Y = KeyY, Z = KeyZ,
            Digit0 = Digit0, Digit1 = Digit1, Digit2 = Digit2, Digit3 = Digit3, Digit4 = Digit4,
            Digit5 = Digit5, Digit6 = Digit6, Digit7 = Digit7, Digit8 = Digit8, Digit9 = Digit9,
            F1 = F1, F2 = F2, F3 = F3, F4 = F4, F5 = F5, F6 = F6,
            F7 = F7, F8 = F8, F9 = F9, F10 = F10, F11 = F11, F12 = F12,
            Left = ArrowLeft, Right = ArrowRight, Up = ArrowUp, Down = ArrowDown,
            Space = Space, Enter = Enter, Escape = Escape, Tab = Tab, Backspace = Backspace,
            Insert = Insert, Delete = Delete, Home = Home, End = End, PageUp = PageUp, PageDown = PageDown,
            LeftShift = ShiftLeft, RightShift = ShiftRight, LeftCtrl = ControlLeft, RightCtrl = ControlRight,
            LeftAlt = AltLeft, RightAlt = AltRight, LeftSuper = SuperLeft, RightSuper = SuperRight,
            Backquote = Backquote, Minus = Minus, Equal = Equal, LeftBracket = BracketLeft,
            RightBracket = BracketRight, Backslash = Backslash, Semicolon = Semicolon, Quote = Quote,
            Comma = Comma, Period = Period, Slash = Slash, IntlBackslash = IntlBackslash,
            CapsLock = CapsLock, NumLock = NumLock, ScrollLock = ScrollLock, PrintScreen = PrintScreen,
            Pause = Pause, Menu = ContextMenu,
            Numpad0 = Numpad0, Numpad1 = Numpad1, Numpad2 = Numpad2, Numpad3 = Numpad3, Numpad4 = Numpad4,
            Numpad5 = Numpad5, Numpad6 = Numpad6, Numpad7 = Numpad7, Numpad8 = Numpad8, Numpad9 = Numpad9,
            NumpadAdd = NumpadAdd, NumpadSubtract = NumpadSubtract, NumpadMultiply = NumpadMultiply,
            NumpadDivide = NumpadDivide, NumpadDecimal = NumpadDecimal, NumpadEnter = NumpadEnter,
        }
    };
}
pub(crate) use with_keys;

macro_rules! define_key {
    ($($name:ident = $code:ident,)*) => {
        /// A place on the keyboard, named after what a US keyboard has there.
        ///
        /// `Key::W` is the key above `Key::S` under every layout, and `Key::Backquote` is the key left of 1.
        ///
        /// ```
        /// # use creator_engine::prelude::*;
        /// fn wants_to_jump(ctx: &Context) -> bool {
        ///     ctx.input.pressed(Key::Space) || ctx.input.pressed(Key::W)
        /// }
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Key {
            $(#[doc = concat!("The ", stringify!($name), " key.")] $name,)*
            /// Any key that has no name here. It can still type text.
            Other,
        }

        impl Key {
            /// Every named key.
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            /// The key's name for players to read and type: that of its variant, but `1` for `Digit1`.
            pub fn name(self) -> &'static str {
                let name = match self {
                    $(Self::$name => stringify!($name),)*
                    Self::Other => "Other",
                };
                name.trim_start_matches("Digit")
            }
        }
    };
}
with_keys!(define_key);

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl FromStr for Key {
    type Err = Error;

    /// Reads a key's [`name`](Self::name), in any letter case. `Digit1` works as well as `1`.
    fn from_str(name: &str) -> Result<Self, Error> {
        let short = match name.as_bytes() {
            [start @ .., b'0'..=b'9'] if start.eq_ignore_ascii_case(b"digit") => &name[start.len()..],
            _ => name,
        };
        Self::ALL.iter().copied().find(|key| key.name().eq_ignore_ascii_case(short)).ok_or_else(|| {
            let hint = did_you_mean(name, Self::ALL.iter().map(|key| key.name()));
            Error::Invalid(format!("there is no key called `{name}`.{hint}"))
        })
    }
}

/// A button of the mouse.
///
/// ```
/// # use creator_engine::prelude::*;
/// # fn update(ctx: &mut Context) -> Result<()> {
/// if ctx.input.held(MouseButton::Right) {
///     ctx.camera.drag(ctx.input.mouse_delta());
/// }
/// # Ok(())
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum MouseButton {
    /// The main button.
    Left,
    /// The second button.
    Right,
    /// The wheel, pressed.
    Middle,
    /// The side button that goes back in a browser.
    Back,
    /// The side button that goes forward in a browser.
    Forward,
}

/// A key, a mouse button or a gamepad button. Functions that take one accept any of them directly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Button {
    /// A key.
    Key(Key),
    /// A mouse button.
    Mouse(MouseButton),
    /// A button of the gamepad with that number, or of any.
    Pad(Pad, Option<usize>),
}

impl Button {
    /// Whether a press of `actual` counts as a press of this.
    pub(crate) fn covers(self, actual: Self) -> bool {
        self == actual || matches!((self, actual), (Self::Pad(a, None), Self::Pad(b, _)) if a == b)
    }
}

/// A name for players to read, such as `Space`, `Mouse Left` or `Pad South`.
impl fmt::Display for Button {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Key(key) => key.fmt(formatter),
            Self::Mouse(button) => write!(formatter, "Mouse {button:?}"),
            Self::Pad(button, None) => write!(formatter, "Pad {button:?}"),
            Self::Pad(button, Some(gamepad)) => {
                write!(formatter, "Pad {} {button:?}", gamepad.saturating_add(1))
            }
        }
    }
}

impl From<Pad> for Button {
    fn from(button: Pad) -> Self {
        Self::Pad(button, None)
    }
}

impl From<Key> for Button {
    fn from(key: Key) -> Self {
        Self::Key(key)
    }
}

impl From<MouseButton> for Button {
    fn from(button: MouseButton) -> Self {
        Self::Mouse(button)
    }
}
