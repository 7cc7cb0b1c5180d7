//! The keyboard and the mouse.

mod event;
mod key;

pub use event::{Event, KeyPress, Modifiers};
pub(crate) use key::with_keys;
pub use key::{Button, Key, MouseButton};

use glam::{Vec2, vec2};
use std::mem;

/// A stopped clock runs no fixed step, and what waits for the next one must not pile up for ever.
const MOST_WAITING_EVENTS: usize = 1024;

/// The keyboard and mouse as they are in this frame.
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
    changes: Changes,
    /// What has changed since the last fixed step.
    waiting: Changes,
}

#[derive(Default)]
struct Changes {
    events: Vec<Event>,
    mouse_moved: Vec2,
}

impl Input {
    /// Whether a key or mouse button is down.
    pub fn held(&self, button: impl Into<Button>) -> bool {
        self.held.contains(&button.into())
    }

    /// Whether it went down in this frame. A tap shorter than a frame counts, and key repeat does not.
    pub fn pressed(&self, button: impl Into<Button>) -> bool {
        let button = Some(button.into());
        self.events().iter().any(|event| pressed_by(event) == button)
    }

    /// Whether it came up in this frame.
    pub fn released(&self, button: impl Into<Button>) -> bool {
        let button = Some(button.into());
        self.events().iter().any(|event| released_by(event) == button)
    }

    /// Whether a key went down in this frame or repeated, as it does when held in a menu.
    pub fn repeated(&self, key: Key) -> bool {
        self.events().iter().any(|event| matches!(event, Event::KeyDown(press) if press.key == key))
    }

    /// Where the arrow keys and WASD point: a vector of length 1, or zero.
    pub fn direction(&self) -> Vec2 {
        let either = |arrow: Key, letter: Key| f32::from(u8::from(self.held(arrow) || self.held(letter)));
        let x = either(Key::Right, Key::D) - either(Key::Left, Key::A);
        let y = either(Key::Down, Key::S) - either(Key::Up, Key::W);
        vec2(x, y).normalize_or_zero()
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
        self.changes.mouse_moved
    }

    /// How many notches the wheel turned in this frame. y is positive away from the player.
    pub fn wheel(&self) -> Vec2 {
        self.events()
            .iter()
            .map(|event| if let Event::Wheel(turn) = event { *turn } else { Vec2::ZERO })
            .sum()
    }

    /// Whether the window has the keyboard.
    pub fn focused(&self) -> bool {
        !self.unfocused
    }

    /// Everything that happened in this frame, in order.
    pub fn events(&self) -> &[Event] {
        &self.changes.events
    }

    pub(crate) fn begin_frame(&mut self) {
        self.changes.clear();
    }

    pub(crate) fn apply(&mut self, event: Event) {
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
            Event::Focus(true) => self.unfocused = false,
            Event::Focus(false) => {
                (self.unfocused, self.modifiers) = (true, Modifiers::default());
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
        let waiting = &mut self.waiting.events;
        waiting.extend_from_slice(&self.changes.events);
        waiting.drain(..waiting.len().saturating_sub(MOST_WAITING_EVENTS));
        self.waiting.mouse_moved += self.changes.mouse_moved;
    }

    pub(crate) fn begin_fixed_step(&mut self) {
        mem::swap(&mut self.changes, &mut self.waiting);
    }

    pub(crate) fn end_fixed_step(&mut self) {
        mem::swap(&mut self.changes, &mut self.waiting);
        self.waiting.clear();
    }
}

impl Changes {
    fn clear(&mut self) {
        self.events.clear();
        self.mouse_moved = Vec2::ZERO;
    }
}

impl Event {
    pub(crate) fn release(button: Button) -> Self {
        match button {
            Button::Key(key) => Self::KeyUp(key),
            Button::Mouse(button) => Self::MouseUp(button),
        }
    }
}

fn pressed_by(event: &Event) -> Option<Button> {
    match *event {
        Event::KeyDown(KeyPress { key, repeat: false, .. }) => Some(key.into()),
        Event::MouseDown(button) => Some(button.into()),
        _ => None,
    }
}

fn released_by(event: &Event) -> Option<Button> {
    match *event {
        Event::KeyUp(key) => Some(key.into()),
        Event::MouseUp(button) => Some(button.into()),
        _ => None,
    }
}
