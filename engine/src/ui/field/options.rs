//! Setting a text field up.

use super::TextField;
use crate::{
    TextStyle,
    input::{Key, Modifiers},
};
use serde::{Deserialize, Serialize};

/// What must be held with a key for it to open a [`TextField`].
///
/// ```
/// # use creator_engine::prelude::*;
/// let search = TextField::new().activation(Activation::Ctrl, Key::F);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Activation {
    /// No key opens the field.
    #[default]
    None,
    /// The key alone.
    Plain,
    /// The key with Shift.
    Shift,
    /// The key with Ctrl.
    Ctrl,
    /// The key with Alt.
    Alt,
}

impl TextField {
    /// Starts it with this text.
    #[must_use]
    pub fn with_text(mut self, text: &str) -> Self {
        self.set_text(text);
        self
    }

    /// Shows this hint while the field is empty.
    #[must_use]
    pub fn placeholder(mut self, hint: &str) -> Self {
        self.looks.placeholder = hint.into();
        self
    }

    /// Takes no more than this many graphemes, which are what a reader counts as characters.
    #[must_use]
    pub fn max_length(mut self, graphemes: usize) -> Self {
        self.editor.rules.most_graphemes = Some(graphemes);
        self
    }

    /// Takes only the characters for which `allows` is true, whether typed, pasted or set.
    #[must_use]
    pub fn filter(mut self, allows: fn(char) -> bool) -> Self {
        self.editor.rules.filter = Some(allows);
        self
    }

    /// Shows a dot for each character, and lets none be copied or seen by an input method.
    #[must_use]
    pub fn password(mut self) -> Self {
        self.masked = true;
        self
    }

    /// Lets the player scroll, select and copy, but not edit.
    #[must_use]
    pub fn read_only(mut self) -> Self {
        self.read_only = true;
        self
    }

    /// Sets the text's font, size, colour and line height, in place of the theme's.
    #[must_use]
    pub fn style(mut self, style: TextStyle) -> Self {
        self.set_style(style);
        self
    }

    /// Changes the [`style`](Self::style).
    pub fn set_style(&mut self, style: TextStyle) {
        self.looks.style = Some(style);
    }

    /// Draws no box and leaves no margin, for a field on a background of the game's own.
    #[must_use]
    pub fn frameless(mut self) -> Self {
        self.looks.framed = false;
        self
    }

    /// Lets a key give the field the focus. That press types nothing, and the game does not see it.
    /// The key is a place on the keyboard, the same under every layout.
    #[must_use]
    pub fn activation(mut self, activation: Activation, key: Key) -> Self {
        self.set_activation(activation, key);
        self
    }

    /// Changes the [`activation`](Self::activation) key.
    pub fn set_activation(&mut self, activation: Activation, key: Key) {
        let modifiers = Modifiers {
            shift: activation == Activation::Shift,
            ctrl: activation == Activation::Ctrl,
            alt: activation == Activation::Alt,
            logo: false,
        };
        self.role.opener = (activation != Activation::None).then_some((modifiers, key));
    }

    /// Lets the activation key close the field too. The key then works over dialogs and other
    /// fields, and types nothing. Only where it is a letter, such as `ё`, another field still gets it.
    #[must_use]
    pub fn toggles(mut self) -> Self {
        self.role.toggles = true;
        self
    }

    /// Draws the field only while it has the focus, like a chat line. Until then, clicks and Tab pass it by.
    /// This is for a field that the game places itself; among widgets a field is always seen.
    #[must_use]
    pub fn hidden_until_opened(mut self) -> Self {
        self.role.hides = true;
        self
    }

    /// Like [`hidden_until_opened`](Self::hidden_until_opened), and while the field is open the game
    /// and its widgets get no mouse buttons or wheel either.
    #[must_use]
    pub fn modal(mut self) -> Self {
        self.role.modal = true;
        self.hidden_until_opened()
    }

    /// Keeps the focus after Enter, for one line after another.
    #[must_use]
    pub fn keep_focus(mut self) -> Self {
        self.role.keeps_focus = true;
        self
    }

    /// Reports these keys through [`FieldResponse::key`](super::FieldResponse::key) and does nothing else with them.
    #[must_use]
    pub fn intercept(mut self, keys: &'static [Key]) -> Self {
        self.role.intercepted = keys;
        self
    }
}
