//! The keyboard, the mouse and gamepads.

mod actions;
mod changes;
mod event;
mod gamepad;
mod key;

pub use actions::Control;
pub use event::{Event, KeyPress, Modifiers};
pub(crate) use gamepad::StickButtons;
pub use gamepad::{Pad, Stick};
pub(crate) use key::with_keys;
pub use key::{Button, Key, MouseButton};

use changes::Changes;
use glam::{Vec2, vec2};
use std::{mem, path::Path};

/// The keyboard, mouse and gamepads as they are in this frame.
///
/// ```
/// # use creator_engine::prelude::*;
/// # fn update(ctx: &mut Context) {
/// let running = ctx.input.held(Key::LeftShift);
/// let jumps = ctx.input.pressed(Key::Space);
/// let fires = ctx.input.pressed(MouseButton::Left);
/// # }
/// ```
#[derive(Default)]
pub struct Input {
    held: Vec<Button>,
    modifiers: Modifiers,
    mouse: Vec2,
    unfocused: bool,
    gamepads: Vec<gamepad::Gamepad>,
    /// Set while a dialog has the gamepads.
    pub(crate) sticks_are_taken: bool,
    actions: actions::Actions,
    changes: Changes,
    /// What has changed since the last fixed step.
    waiting: Changes,
}

impl Input {
    /// Whether a key, a button or a named [action](Self::bind) is down.
    pub fn held(&self, control: impl Control) -> bool {
        self.any_of(control, self.held.iter().copied())
    }

    /// Whether it went down in this frame. A tap shorter than a frame counts, and key repeat does not.
    pub fn pressed(&self, control: impl Control) -> bool {
        self.any_of(control, self.events().iter().filter_map(pressed_by))
    }

    /// Whether it came up in this frame.
    pub fn released(&self, control: impl Control) -> bool {
        self.any_of(control, self.events().iter().filter_map(released_by))
    }

    /// Whether a key went down in this frame or repeated, as it does when held in a menu.
    pub fn repeated(&self, key: Key) -> bool {
        self.events().iter().any(|event| matches!(event, Event::KeyDown(press) if press.key == key))
    }

    /// Where the arrow keys, WASD or a direction pad point, with length 1; or else the left stick.
    pub fn direction(&self) -> Vec2 {
        let any = |arrow: Key, letter: Key, pad: Pad| {
            f32::from(u8::from(self.held(arrow) || self.held(letter) || self.held(pad)))
        };
        let x = any(Key::Right, Key::D, Pad::Right) - any(Key::Left, Key::A, Pad::Left);
        let y = any(Key::Down, Key::S, Pad::Down) - any(Key::Up, Key::W, Pad::Up);
        vec2(x, y).normalize_or(self.stick(Stick::Left))
    }

    /// Which modifier keys are held.
    pub fn modifiers(&self) -> Modifiers {
        self.modifiers
    }

    /// The mouse's position on the screen, in logical units. Over a letterbox bar it is outside the screen.
    /// For its position in the world, see [`Context::mouse_world`](crate::Context::mouse_world).
    pub fn mouse(&self) -> Vec2 {
        self.mouse
    }

    /// How far the mouse moved in this frame.
    pub fn mouse_delta(&self) -> Vec2 {
        self.changes.mouse_travelled.unwrap_or(self.changes.mouse_moved)
    }

    /// The files that were dropped on the window in this frame. Wayland reports none.
    pub fn dropped_files(&self) -> impl Iterator<Item = &Path> {
        self.events().iter().filter_map(|event| {
            if let Event::FileDropped(path) = event { Some(path.as_path()) } else { None }
        })
    }

    /// How many notches the wheel turned in this frame. y is positive away from the player.
    pub fn wheel(&self) -> Vec2 {
        self.changes.wheel
    }

    /// Whether the window has the keyboard.
    pub fn focused(&self) -> bool {
        !self.unfocused
    }

    /// Everything that happened in this frame, in order.
    pub fn events(&self) -> &[Event] {
        &self.changes.events
    }

    fn any_of(&self, control: impl Control, mut buttons: impl Iterator<Item = Button>) -> bool {
        control.check(self);
        buttons.any(|button| control.matches(button, self))
    }

    pub(crate) fn begin_frame(&mut self) {
        self.changes.clear();
    }

    pub(crate) fn apply(&mut self, event: Event) {
        self.track_gamepads(&event);
        if let Some(button) = pressed_by(&event).filter(|&button| !self.held(button)) {
            self.held.push(button);
        }
        if let Some(button) = released_by(&event) {
            // The press was made before the window had the keyboard, or the engine took it.
            if !self.held(button) {
                return;
            }
            self.held.retain(|&held| held != button);
        }
        match event {
            Event::Modifiers(modifiers) => self.modifiers = modifiers,
            Event::MouseMoved(to) => self.changes.mouse_moved += to - mem::replace(&mut self.mouse, to),
            Event::MouseTravelled(by) => *self.changes.mouse_travelled.get_or_insert_default() += by,
            Event::Wheel(turn) => self.changes.wheel += turn,
            Event::Focus(true) => self.unfocused = false,
            Event::Focus(false) => {
                (self.unfocused, self.modifiers) = (true, Modifiers::default());
                self.gamepads.iter_mut().for_each(|(_, sticks)| *sticks = [Vec2::ZERO; 2]);
                // Their releases will go to another window.
                self.changes.events.extend(self.held.drain(..).map(Event::release));
            }
            _ => {}
        }
        self.changes.events.push(event);
    }

    /// Lets go of held keys or buttons, as if the player had.
    pub(crate) fn release_where(&mut self, chosen: impl Fn(Button) -> bool) {
        self.changes.events.extend(self.held.extract_if(.., |button| chosen(*button)).map(Event::release));
    }

    /// Takes back this frame's key events from the one at `index` on, as if they had not come yet.
    pub(crate) fn withdraw_keys(&mut self, index: usize) -> Vec<Event> {
        let is_key =
            |event: &mut Event| matches!(event, Event::KeyDown(_) | Event::KeyUp(_) | Event::Text(_));
        let withdrawn: Vec<_> = self.changes.events.extract_if(index.., is_key).collect();
        for event in withdrawn.iter().rev() {
            self.held.retain(|&held| Some(held) != pressed_by(event));
            self.held.extend(released_by(event));
        }
        withdrawn
    }

    pub(crate) fn keep_for_fixed_step(&mut self) {
        self.waiting.add(&self.changes);
    }

    pub(crate) fn begin_fixed_step(&mut self) {
        mem::swap(&mut self.changes, &mut self.waiting);
    }

    pub(crate) fn end_fixed_step(&mut self) {
        mem::swap(&mut self.changes, &mut self.waiting);
        self.waiting.clear();
    }
}

impl Event {
    pub(crate) fn release(button: Button) -> Self {
        match button {
            Button::Key(key) => Self::KeyUp(key),
            Button::Mouse(button) => Self::MouseUp(button),
            Button::Pad(button, gamepad) => Self::PadUp(button, gamepad.unwrap_or(0)),
        }
    }
}

fn pressed_by(event: &Event) -> Option<Button> {
    match *event {
        Event::KeyDown(KeyPress { key, repeat: false, .. }) => Some(key.into()),
        Event::MouseDown(button) => Some(button.into()),
        Event::PadDown(button, gamepad) => Some(button.on(gamepad)),
        _ => None,
    }
}

fn released_by(event: &Event) -> Option<Button> {
    match *event {
        Event::KeyUp(key) => Some(key.into()),
        Event::MouseUp(button) => Some(button.into()),
        Event::PadUp(button, gamepad) => Some(button.on(gamepad)),
        _ => None,
    }
}
