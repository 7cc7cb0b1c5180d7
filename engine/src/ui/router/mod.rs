//! Decides whether each event goes to a widget or to the game.
//!
//! It does so before `update`, by the widgets of the last frame, which are what the player aimed at.
//! So the result is the same wherever in its `update` a game reads the input.

mod keys;
mod mouse;
mod target;

pub(super) use target::{Id, Role, Signal, Target, TextRole};

use crate::input::{Event, Key, Modifiers};
use glam::Vec2;

#[derive(Default)]
pub(super) struct Router {
    /// From the bottom of the picture to the top.
    pub targets: Vec<Target>,
    pub inbox: Vec<(Id, Signal)>,
    pub focus: Option<Id>,
    /// Set while the focus is in a text field that takes the keys.
    pub typing: Option<TextRole>,
    /// Whether Tab is left to the game while nothing has the focus.
    pub game_keeps_tab: bool,
    /// Whether keys have moved the focus since the mouse last moved.
    pub steered_by_keys: bool,
    /// Whether they did so in this frame.
    pub focus_just_moved: bool,
    /// The widget on which the left button went down.
    pub pressed: Option<Id>,
    pub mouse: Option<Vec2>,
    /// In real seconds.
    pub time: f64,
    /// The game gave the focus in this frame, perhaps to a field that it shows only from the next.
    focus_is_promised: bool,
    /// Where the focus was before dialogs and opened fields took it.
    parked: Vec<Id>,
    /// The field that was left by Enter or Escape, after which Tab goes on.
    last_field: Option<Id>,
    keys_down: Vec<(Key, keys::Owner)>,
    modifiers: Modifiers,
    /// How many characters an input method has not committed yet.
    composing: usize,
    /// A lone symbol that an input method has committed since the last key came up.
    committed_symbol: Option<char>,
    last_click: Option<mouse::Click>,
}

impl Router {
    pub fn begin_frame(&mut self, seconds: f32) {
        self.time += f64::from(seconds);
        self.inbox.clear();
        (self.focus_is_promised, self.focus_just_moved) = (false, false);
        if let (Some(id), Some(mouse)) = (self.pressed, self.mouse) {
            self.inbox.push((id, Signal::Drag(mouse)));
        }
    }

    /// Returns whether the event is kept from the game.
    pub fn route(&mut self, event: &Event) -> bool {
        match event {
            Event::KeyDown(press) => return self.key_down(press),
            Event::MouseDown(button) => return self.mouse_down(*button),
            Event::Wheel(turn) => return self.wheel(turn.y),
            Event::Paste(text) => return self.send_to_field(Signal::Paste(text.clone())),
            Event::Text(text) => {
                self.composing = 0;
                self.committed_symbol = text.parse().ok().filter(|symbol: &char| !symbol.is_alphanumeric());
                return self.send_to_field(Signal::Text(text.clone()));
            }
            Event::Preedit { text, caret } => {
                self.composing = text.chars().count();
                return self.send_to_field(Signal::Preedit(text.clone(), *caret));
            }
            // The game's input drops a release whose press it did not get.
            Event::KeyUp(key) => self.key_up(*key),
            Event::MouseUp(button) => self.mouse_up(*button),
            Event::MouseMoved(to) => self.mouse_moved(*to),
            Event::Modifiers(modifiers) => self.modifiers = *modifiers,
            Event::Focus(false) => {
                (self.pressed, self.modifiers, self.composing) = (None, Modifiers::default(), 0);
                self.keys_down.clear();
            }
            _ => {}
        }
        false
    }

    /// Moves the focus off widgets that have gone or are cut off, and into a menu that has none.
    pub fn settle_focus(&mut self) {
        let targets = &self.targets;
        self.parked.retain(|id| targets.iter().any(|target| target.id == *id));
        self.pressed = self.pressed.filter(|id| self.target(*id).is_some_and(|target| !target.disabled));
        if let Some(id) = self.focus.filter(|_| !self.focus_is_promised) {
            match self.live().iter().find(|target| target.id == id && !target.disabled) {
                Some(target) => self.typing = self.typing.and(target.text_role()),
                None => {
                    self.park_focus();
                    self.set_focus(None);
                }
            }
        }
        if self.focus.is_none() {
            let usable = |id: &Id| self.focusable().any(|target| target.id == *id);
            if let Some(index) = self.parked.iter().rposition(usable) {
                self.focus = Some(self.parked.remove(index));
            } else {
                let first = self.focusable().find(|target| target.in_menu).copied();
                self.set_focus(first);
            }
        }
    }

    pub fn target(&self, id: Id) -> Option<&Target> {
        self.targets.iter().find(|target| target.id == id)
    }

    pub fn signals(&self, id: Id) -> impl Iterator<Item = &Signal> {
        self.inbox.iter().filter(move |(receiver, _)| *receiver == id).map(|(_, signal)| signal)
    }

    pub fn has_activated(&self) -> bool {
        let is_enabled = |id| self.target(id).is_some_and(|target| !target.disabled);
        self.inbox.iter().any(|(id, signal)| *signal == Signal::Activate && is_enabled(*id))
    }

    pub fn is_typing_in(&self, id: Id) -> bool {
        self.typing.is_some() && self.focus == Some(id)
    }

    /// Whether a dialog or a modal field keeps all input from the game.
    pub fn is_modal(&self) -> bool {
        self.typing.is_some_and(|role| role.modal)
            || self.targets.iter().any(|target| matches!(target.role, Role::Barrier))
    }

    pub fn start_typing(&mut self, id: Id, role: TextRole) {
        if self.focus != Some(id) {
            self.park_focus();
        }
        (self.focus, self.typing, self.composing) = (Some(id), Some(role), 0);
        self.focus_is_promised = true;
    }

    pub fn give_focus(&mut self, id: Id) {
        (self.focus, self.typing, self.focus_just_moved) = (Some(id), None, true);
    }

    /// In a menu the field stays marked, so that the arrows go on from there.
    pub fn stop_typing(&mut self) {
        self.last_field = self.typing.and(self.focus);
        self.focus = self.focused().filter(|target| target.in_menu).map(|target| target.id);
        (self.typing, self.composing) = (None, 0);
    }

    fn set_focus(&mut self, target: Option<Target>) {
        self.last_field = self.last_field.filter(|_| target.is_none());
        self.focus = target.map(|target| target.id);
        (self.typing, self.composing) = (target.and_then(|target| target.text_role()), 0);
    }

    fn park_focus(&mut self) {
        self.parked.retain(|id| Some(*id) != self.focus);
        let worth_returning_to =
            self.focused().filter(|target| target.in_menu || target.text_role().is_none());
        self.parked.extend(worth_returning_to.map(|target| target.id));
    }

    fn focused(&self) -> Option<Target> {
        self.target(self.focus?).copied()
    }

    /// The targets that input can reach.
    fn live(&self) -> &[Target] {
        if self.typing.is_some_and(|role| role.modal) {
            let field = self.targets.iter().position(|target| Some(target.id) == self.focus);
            return field.map_or(&[], |index| &self.targets[index..=index]);
        }
        let barrier = self.targets.iter().rposition(|target| matches!(target.role, Role::Barrier));
        &self.targets[barrier.unwrap_or(0)..]
    }

    pub fn focusable(&self) -> impl DoubleEndedIterator<Item = &Target> + Clone {
        self.live().iter().filter(|target| target.takes_focus())
    }

    fn send_to_field(&mut self, signal: Signal) -> bool {
        let field = self.typing.and(self.focus);
        self.inbox.extend(field.map(|id| (id, signal)));
        field.is_some()
    }
}
