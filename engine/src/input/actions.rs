//! Named actions, such as "jump", and the buttons that the game and the player have bound to them.

use super::{Button, Event, Input, Key, MouseButton, Pad, pressed_by};
use crate::{Error, Storage, did_you_mean};
use std::{cell::RefCell, collections::BTreeMap, mem};

const STORED_NAME: &str = "creator controls";
const STORED_VERSION: u32 = 1;

/// What a game can ask [`Input`] about: a [`Key`], a [`MouseButton`], a [`Pad`] button, or the name of an action.
pub trait Control: Copy {
    /// Whether `button` is this, or is bound to it.
    #[doc(hidden)]
    fn matches(self, button: Button, input: &Input) -> bool;

    /// Notes a mistake in it, if there is one.
    #[doc(hidden)]
    fn check(self, _: &Input) {}
}

macro_rules! buttons_are_controls {
    ($($type:ty),*) => {$(
        impl Control for $type {
            fn matches(self, button: Button, _: &Input) -> bool {
                Button::from(self).covers(button)
            }
        }
    )*};
}
buttons_are_controls!(Button, Key, MouseButton, Pad);

impl Control for &str {
    fn matches(self, button: Button, input: &Input) -> bool {
        input.bindings(self).iter().any(|bound| bound.covers(button))
    }

    fn check(self, input: &Input) {
        input.actions.check(self);
    }
}

#[derive(Default)]
pub(super) struct Actions {
    /// The game's own bindings, in the order in which it made them.
    defaults: Vec<(String, Vec<Button>)>,
    /// What the player has chosen instead. Only this is saved, so a later release can change its other defaults.
    chosen: BTreeMap<String, Vec<Button>>,
    unsaved: bool,
    listening: Option<String>,
    /// Names that were asked about and never bound, and whether that has been reported.
    unknown: RefCell<BTreeMap<String, bool>>,
}

impl Actions {
    fn default_of(&self, action: &str) -> Option<&[Button]> {
        self.defaults.iter().find(|(name, _)| name == action).map(|(_, buttons)| buttons.as_slice())
    }

    /// Whether the game has bound `action`. If not, that is reported after the frame.
    fn check(&self, action: &str) -> bool {
        let known = self.default_of(action).is_some();
        if !known && !self.unknown.borrow().contains_key(action) {
            self.unknown.borrow_mut().insert(action.into(), false);
        }
        known
    }
}

impl Input {
    /// Makes `button` one of the defaults of `action`. The action's name then works wherever a key does.
    ///
    /// ```
    /// # use creator_engine::prelude::*;
    /// fn start(ctx: &mut Context) {
    ///     ctx.input.bind("jump", Key::Space).bind("jump", Pad::South);
    /// }
    ///
    /// fn jumps(ctx: &Context) -> bool {
    ///     ctx.input.pressed("jump")
    /// }
    /// ```
    pub fn bind(&mut self, action: &str, button: impl Into<Button>) -> &mut Self {
        let (defaults, button) = (&mut self.actions.defaults, button.into());
        match defaults.iter_mut().find(|(name, _)| name == action) {
            Some((_, buttons)) if buttons.contains(&button) => {}
            Some((_, buttons)) => buttons.push(button),
            None => defaults.push((action.into(), vec![button])),
        }
        self
    }

    /// The names of the actions, in the order in which they were first bound.
    pub fn actions(&self) -> impl Iterator<Item = &str> {
        self.actions.defaults.iter().map(|(name, _)| name.as_str())
    }

    /// The buttons of `action`: the player's choice, or else the game's defaults.
    pub fn bindings(&self, action: &str) -> &[Button] {
        let chosen = self.actions.chosen.get(action).map(Vec::as_slice);
        self.actions.default_of(action).map_or(&[], |default| chosen.unwrap_or(default))
    }

    /// Gives `action` the player's choice of button, which is saved and comes back in later runs.
    ///
    /// A key or mouse button replaces the action's keys and mouse buttons, and a gamepad button its
    /// gamepad buttons. Other actions that use the button keep it.
    pub fn rebind(&mut self, action: &str, button: impl Into<Button>) {
        if !self.actions.check(action) {
            return;
        }
        let (button, is_pad) = (button.into(), |button: &Button| matches!(button, Button::Pad(..)));
        let mut buttons = self.bindings(action).to_vec();
        buttons.retain(|old| is_pad(old) != is_pad(&button));
        buttons.push(button);
        buttons.sort_by_key(is_pad);
        self.actions.chosen.insert(action.into(), buttons);
        self.actions.unsaved = true;
    }

    /// [`rebind`](Self::rebind)s `action` to whatever the player presses next, or leaves it if that
    /// is Escape. Neither the game nor its widgets see that press.
    pub fn listen_for(&mut self, action: &str) {
        self.actions.listening = self.actions.check(action).then(|| action.into());
    }

    /// The action that is waiting for a press, if one is.
    pub fn listening(&self) -> Option<&str> {
        self.actions.listening.as_deref()
    }

    /// Forgets all the player's choices.
    pub fn reset_bindings(&mut self) {
        self.actions.chosen.clear();
        self.actions.unsaved = true;
    }

    /// -1 while only `negative` is held, 1 while only `positive` is, and otherwise 0.
    pub fn axis(&self, negative: impl Control, positive: impl Control) -> f32 {
        f32::from(i8::from(self.held(positive)) - i8::from(self.held(negative)))
    }

    /// Returns whether `event` was the press that an action was waiting for.
    pub(crate) fn hears_binding(&mut self, event: &Event) -> bool {
        let Some(button) = pressed_by(event).filter(|&button| button != Key::Other.into()) else {
            return false;
        };
        let Some(action) = self.actions.listening.take() else { return false };
        // An action that belongs to no one gamepad goes on working with any.
        let has_a_gamepad =
            self.bindings(&action).iter().any(|bound| matches!(bound, Button::Pad(_, Some(_))));
        match button {
            Button::Key(Key::Escape) => {}
            Button::Pad(pad, _) if !has_a_gamepad => self.rebind(&action, pad),
            button => self.rebind(&action, button),
        }
        true
    }

    pub(crate) fn load_bindings(&mut self, storage: &mut Storage) -> Result<(), Error> {
        self.actions.chosen = storage.load(STORED_NAME, STORED_VERSION)?.unwrap_or_default();
        Ok(())
    }

    /// Saves what the player has changed. Returns what went wrong there, and with names in this frame.
    pub(crate) fn settle_bindings(&mut self, storage: &mut Storage) -> Vec<Error> {
        let Actions { defaults, chosen, unsaved, unknown, .. } = &mut self.actions;
        let unreported = unknown
            .get_mut()
            .iter_mut()
            .filter_map(|(name, told)| (!mem::replace(told, true)).then_some(name));
        let misspelt = unreported.map(|name| {
            let hint = did_you_mean(name, defaults.iter().map(|(known, _)| known));
            Error::Invalid(format!("There is no action `{name}`. Make it with `ctx.input.bind`.{hint}"))
        });
        let saved =
            if mem::take(unsaved) { storage.save(STORED_NAME, STORED_VERSION, chosen) } else { Ok(()) };
        misspelt.chain(saved.err()).collect()
    }
}
