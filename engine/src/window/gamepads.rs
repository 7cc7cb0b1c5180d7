//! Turns gilrs's gamepad events into the engine's.

use crate::input::{Event, Pad, Stick};
use gilrs::{Axis, Button, EventType, Gilrs};
use glam::vec2;

pub(super) struct Gamepads {
    system: Option<Gilrs>,
    /// For the pads that were there before the game, which the system does not announce.
    greetings: Vec<Event>,
}

impl Gamepads {
    pub fn new() -> Self {
        let system = Gilrs::new().inspect_err(|error| log::warn!("gamepads cannot be used: {error}")).ok();
        let connected = system.iter().flat_map(Gilrs::gamepads);
        Self { greetings: connected.map(|(id, _)| Event::PadConnected(id.into())).collect(), system }
    }

    /// Gamepads know nothing of windows, so presses that are meant for another program are dropped here.
    pub fn poll(&mut self, focused: bool, events: &mut Vec<Event>) {
        events.append(&mut self.greetings);
        let Some(system) = &mut self.system else { return };
        while let Some(gilrs::Event { id, event, .. }) = system.next_event() {
            let (number, gamepad) = (id.into(), system.gamepad(id));
            let moved = |stick, x, y| {
                Some(Event::StickMoved(stick, number, vec2(gamepad.value(x), -gamepad.value(y))))
            };
            events.extend(match event {
                EventType::Connected => Some(Event::PadConnected(number)),
                EventType::Disconnected => Some(Event::PadDisconnected(number)),
                _ if !focused => None,
                EventType::ButtonPressed(button, _) => {
                    pad(button).map(|button| Event::PadDown(button, number))
                }
                EventType::ButtonReleased(button, _) => {
                    pad(button).map(|button| Event::PadUp(button, number))
                }
                EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
                    moved(Stick::Left, Axis::LeftStickX, Axis::LeftStickY)
                }
                EventType::AxisChanged(Axis::RightStickX | Axis::RightStickY, ..) => {
                    moved(Stick::Right, Axis::RightStickX, Axis::RightStickY)
                }
                _ => None,
            });
        }
    }
}

fn pad(button: Button) -> Option<Pad> {
    Some(match button {
        Button::South => Pad::South,
        Button::East => Pad::East,
        Button::West => Pad::West,
        Button::North => Pad::North,
        Button::LeftTrigger => Pad::LeftBumper,
        Button::RightTrigger => Pad::RightBumper,
        Button::LeftTrigger2 => Pad::LeftTrigger,
        Button::RightTrigger2 => Pad::RightTrigger,
        Button::Select => Pad::Select,
        Button::Start => Pad::Start,
        Button::LeftThumb => Pad::LeftThumb,
        Button::RightThumb => Pad::RightThumb,
        Button::DPadUp => Pad::Up,
        Button::DPadDown => Pad::Down,
        Button::DPadLeft => Pad::Left,
        Button::DPadRight => Pad::Right,
        _ => return None,
    })
}
