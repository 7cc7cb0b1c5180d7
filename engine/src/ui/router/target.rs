//! What the router knows of a widget, and what it tells one.

use crate::{
    Rect,
    input::{Key, KeyPress, Modifiers},
};
use glam::Vec2;
use rustc_hash::FxBuildHasher;
use std::hash::{BuildHasher, Hash};

/// Tells a widget from the others, and is the same in every frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::ui) struct Id(u64);

impl Id {
    pub fn with(self, part: impl Hash) -> Self {
        Self(FxBuildHasher.hash_one((self.0, part)))
    }
}

/// A widget as the player last saw it.
#[derive(Clone, Copy)]
pub(in crate::ui) struct Target {
    pub id: Id,
    pub role: Role,
    pub area: Rect,
    /// The part of the area that is not scrolled out of sight.
    pub visible: Rect,
    pub disabled: bool,
    /// Whether it is in a group that has the arrow keys without being asked.
    pub in_menu: bool,
    pub shortcut: Option<Key>,
}

#[derive(Clone, Copy)]
pub(in crate::ui) enum Role {
    /// Only notices the mouse, for its tooltip.
    Passive,
    /// Stops the mouse.
    Surface,
    /// Stops the mouse and wants the wheel.
    Scroller,
    /// Cuts off the game, and every target before it.
    Barrier,
    /// Takes the focus, and then these keys too.
    Control(&'static [Key]),
    /// A control that wants the wheel.
    List(&'static [Key]),
    Text(TextRole),
}

/// How a text field wants its keys.
#[derive(Clone, Copy, Default)]
pub(in crate::ui) struct TextRole {
    pub opener: Option<(Modifiers, Key)>,
    pub toggles: bool,
    pub modal: bool,
    /// While it has no focus, only its key reaches it.
    pub hides: bool,
    pub keeps_focus: bool,
    pub multiline: bool,
    pub intercepted: &'static [Key],
}

impl TextRole {
    pub fn opens_by(&self, press: &KeyPress) -> bool {
        self.opener == Some((press.modifiers, press.key))
    }
}

impl Target {
    pub fn new(id: Id, role: Role, area: Rect) -> Self {
        Self { id, role, area, visible: area, disabled: false, in_menu: false, shortcut: None }
    }

    pub fn text_role(&self) -> Option<TextRole> {
        if let Role::Text(role) = self.role { Some(role) } else { None }
    }

    pub fn takes_focus(&self) -> bool {
        let by_role = match self.role {
            Role::Control(_) | Role::List(_) => true,
            Role::Text(role) => !role.hides,
            _ => false,
        };
        by_role && !self.disabled
    }

    pub fn wants_wheel(&self) -> bool {
        !self.disabled
            && matches!(
                self.role,
                Role::Scroller | Role::List(_) | Role::Text(TextRole { multiline: true, .. })
            )
    }
}

/// Something that the player did to one widget.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::ui) enum Signal {
    /// A whole click, Enter, Space or the widget's shortcut.
    Activate,
    /// The left button went down. `clicks` is 2 for a double click, and so on.
    Press {
        at: Vec2,
        clicks: u32,
        shift: bool,
    },
    /// The left button is still down, with the mouse here.
    Drag(Vec2),
    /// The left button came up here.
    Release(Vec2),
    Wheel(f32),
    Key(KeyPress),
    Text(String),
    /// The character that an input method has just committed came from the key that closes the field.
    Retract(char),
    Paste(String),
    Preedit(String, usize),
    Submit,
    Cancel,
}
