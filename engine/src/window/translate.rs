//! Turns winit's input events into the engine's.

use crate::{
    display::Viewport,
    input::{Event, Key, KeyPress, Modifiers, MouseButton, with_keys},
};
use glam::vec2;
use winit::{
    event::{self, ElementState, Ime, KeyEvent, MouseScrollDelta, WindowEvent},
    keyboard::{self, KeyCode, NamedKey, PhysicalKey},
};

/// How far a touchpad scrolls for what counts as one notch of a wheel.
const PIXELS_PER_NOTCH: f32 = 40.0;

#[derive(Default)]
pub(super) struct Translator {
    modifiers: Modifiers,
}

impl Translator {
    pub fn translate(&mut self, event: WindowEvent, viewport: &Viewport) -> Option<Event> {
        Some(match event {
            // X11 and Windows invent presses for keys that were held when the window got the focus.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => self.key_event(&event),
            WindowEvent::ModifiersChanged(modifiers) => {
                let held = modifiers.state();
                let (shift, ctrl, alt, logo) =
                    (held.shift_key(), held.control_key(), held.alt_key(), held.super_key());
                self.modifiers = Modifiers { shift, ctrl, alt, logo };
                Event::Modifiers(self.modifiers)
            }
            WindowEvent::CursorMoved { position, .. } => {
                Event::MouseMoved(viewport.pixel_to_logical(vec2(position.x as f32, position.y as f32)))
            }
            WindowEvent::MouseInput { state: ElementState::Pressed, button, .. } => {
                Event::MouseDown(mouse_button(button)?)
            }
            WindowEvent::MouseInput { state: ElementState::Released, button, .. } => {
                Event::MouseUp(mouse_button(button)?)
            }
            WindowEvent::MouseWheel { delta, .. } => Event::Wheel(match delta {
                MouseScrollDelta::LineDelta(x, y) => vec2(x, y),
                MouseScrollDelta::PixelDelta(pixels) => {
                    vec2(pixels.x as f32, pixels.y as f32) / PIXELS_PER_NOTCH
                }
            }),
            WindowEvent::Ime(Ime::Commit(text)) => Event::Text(text),
            WindowEvent::Ime(Ime::Preedit(text, caret)) => {
                Event::Preedit { caret: caret.map_or(text.len(), |(_, end)| end), text }
            }
            WindowEvent::Ime(Ime::Disabled) => Event::Preedit { text: String::new(), caret: 0 },
            WindowEvent::DroppedFile(path) => Event::FileDropped(path),
            WindowEvent::Focused(focused) => Event::Focus(focused),
            WindowEvent::CloseRequested => Event::CloseRequested,
            _ => return None,
        })
    }

    fn key_event(&self, event: &KeyEvent) -> Event {
        let key = key_at(event.physical_key);
        if event.state == ElementState::Released {
            return Event::KeyUp(key);
        }
        let modifiers = self.modifiers;
        let shortcut = match &event.logical_key {
            keyboard::Key::Character(text) if text.bytes().all(|byte| byte.is_ascii_alphabetic()) => {
                text.parse().unwrap_or(key)
            }
            // Dvorak has a semicolon in the place of Z, and Ctrl with it must not undo.
            keyboard::Key::Character(text) if text.is_ascii() && (Key::A..=Key::Z).contains(&key) => {
                Key::Other
            }
            keyboard::Key::Named(name) => editing_key(*name).unwrap_or(key),
            _ => key,
        };
        // Linux fills in the text of a shortcut too. Ctrl with Alt is how Windows spells AltGr, which
        // types, as Option does on macOS.
        let is_shortcut = modifiers.logo
            || if cfg!(target_os = "macos") { modifiers.ctrl } else { modifiers.ctrl != modifiers.alt };
        let typed = event.text.as_deref().filter(|_| !is_shortcut).unwrap_or_default();
        let text = typed.chars().filter(|letter| !letter.is_control()).collect();
        Event::KeyDown(KeyPress { key, shortcut, modifiers, repeat: event.repeat, text })
    }
}

/// These can be elsewhere than usual: on the number pad, or with Colemak on Caps Lock.
fn editing_key(name: NamedKey) -> Option<Key> {
    Some(match name {
        NamedKey::ArrowLeft => Key::Left,
        NamedKey::ArrowRight => Key::Right,
        NamedKey::ArrowUp => Key::Up,
        NamedKey::ArrowDown => Key::Down,
        NamedKey::Home => Key::Home,
        NamedKey::End => Key::End,
        NamedKey::PageUp => Key::PageUp,
        NamedKey::PageDown => Key::PageDown,
        NamedKey::Insert => Key::Insert,
        NamedKey::Delete => Key::Delete,
        NamedKey::Backspace => Key::Backspace,
        _ => return None,
    })
}

macro_rules! define_key_at {
    ($($name:ident = $code:ident,)*) => {
        fn key_at(place: PhysicalKey) -> Key {
            match place {
                $(PhysicalKey::Code(KeyCode::$code) => Key::$name,)*
                _ => Key::Other,
            }
        }
    };
}
with_keys!(define_key_at);

fn mouse_button(button: event::MouseButton) -> Option<MouseButton> {
    Some(match button {
        event::MouseButton::Left => MouseButton::Left,
        event::MouseButton::Right => MouseButton::Right,
        event::MouseButton::Middle => MouseButton::Middle,
        event::MouseButton::Back => MouseButton::Back,
        event::MouseButton::Forward => MouseButton::Forward,
        event::MouseButton::Other(_) => return None,
    })
}
