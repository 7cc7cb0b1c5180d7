//! Gamepad buttons and sticks.

use super::{Button, Event, Input};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// A stick at rest is seldom exactly in the middle.
const DEAD_ZONE: f32 = 0.2;
/// The left stick also acts as four buttons. It lets go later than it presses, so that it does not chatter.
const PRESS_AT: f32 = 0.6;
const RELEASE_AT: f32 = 0.4;
const STICK_BUTTONS: [(Pad, Vec2); 4] = [
    (Pad::StickUp, Vec2::NEG_Y),
    (Pad::StickDown, Vec2::Y),
    (Pad::StickLeft, Vec2::NEG_X),
    (Pad::StickRight, Vec2::X),
];

/// A button of a gamepad, named by its place. By itself it means that button on any gamepad.
///
/// Real gamepads need the engine's cargo feature `gamepad`.
///
/// ```
/// # use creator_engine::prelude::*;
/// # fn update(ctx: &mut Context) -> Result<()> {
/// ctx.input.bind("jump", Key::Space).bind("jump", Pad::South);
/// let second_player_fires = ctx.input.pressed(Pad::East.on(1));
/// # Ok(())
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Pad {
    /// The lowest of the four on the right: A on an Xbox pad, the cross on a PlayStation one.
    South,
    /// B, or the circle.
    East,
    /// X, or the square.
    West,
    /// Y, or the triangle.
    North,
    /// The upper button under the left forefinger.
    LeftBumper,
    /// The upper button under the right forefinger.
    RightBumper,
    /// The left trigger, pulled most of the way.
    LeftTrigger,
    /// The right trigger, pulled most of the way.
    RightTrigger,
    /// Select, Back or Share.
    Select,
    /// Start, Menu or Options.
    Start,
    /// The left stick, pressed in.
    LeftThumb,
    /// The right stick, pressed in.
    RightThumb,
    /// Up on the direction pad.
    Up,
    /// Down on the direction pad.
    Down,
    /// Left on the direction pad.
    Left,
    /// Right on the direction pad.
    Right,
    /// The left stick, pushed up.
    StickUp,
    /// The left stick, pushed down.
    StickDown,
    /// The left stick, pushed left.
    StickLeft,
    /// The left stick, pushed right.
    StickRight,
}

impl Pad {
    /// This button on one gamepad only, for a game with several players.
    pub fn on(self, gamepad: usize) -> Button {
        Button::Pad(self, Some(gamepad))
    }
}

/// One of a gamepad's two sticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Stick {
    /// The left one.
    Left,
    /// The right one.
    Right,
}

/// A connected gamepad's number and its sticks, as they are reported.
pub(super) type Gamepad = (usize, [Vec2; 2]);

impl Input {
    /// The numbers of the connected gamepads. The first to be connected is 0.
    pub fn gamepads(&self) -> impl Iterator<Item = usize> {
        self.gamepads.iter().map(|&(number, _)| number)
    }

    /// Where that stick points on the gamepad that pushes it farthest: up to length 1, with y down.
    pub fn stick(&self, stick: Stick) -> Vec2 {
        let all = self.gamepads().map(|gamepad| self.stick_on(stick, gamepad));
        all.max_by(|a, b| a.length_squared().total_cmp(&b.length_squared())).unwrap_or_default()
    }

    /// Where that stick of one gamepad points. It is exactly zero near the middle, and while a dialog is open.
    pub fn stick_on(&self, stick: Stick, gamepad: usize) -> Vec2 {
        let found = self.gamepads.iter().find(|(number, _)| *number == gamepad);
        let Some((_, sticks)) = found.filter(|_| !self.sticks_are_taken) else { return Vec2::ZERO };
        let (direction, length) = sticks[stick as usize].normalize_and_length();
        direction * ((length - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0)
    }

    /// Follows the connections and sticks of gamepads.
    pub(super) fn track_gamepads(&mut self, event: &Event) {
        match *event {
            Event::PadConnected(gamepad) | Event::PadDown(_, gamepad) => _ = self.sticks_of(gamepad),
            Event::StickMoved(stick, gamepad, to) => self.sticks_of(gamepad)[stick as usize] = to,
            Event::PadDisconnected(gamepad) => {
                self.gamepads.retain(|(number, _)| *number != gamepad);
                self.release_where(|button| matches!(button, Button::Pad(_, on) if on == Some(gamepad)));
            }
            _ => {}
        }
    }

    fn sticks_of(&mut self, gamepad: usize) -> &mut [Vec2; 2] {
        let index =
            self.gamepads.binary_search_by_key(&gamepad, |&(number, _)| number).unwrap_or_else(|index| {
                self.gamepads.insert(index, (gamepad, [Vec2::ZERO; 2]));
                index
            });
        &mut self.gamepads[index].1
    }
}

/// Turns pushes of the left stick into presses and releases.
#[derive(Default)]
pub(crate) struct StickButtons {
    down: Vec<(Pad, usize)>,
}

impl StickButtons {
    /// The presses and releases that `event` brings with it.
    pub fn follow(&mut self, event: &Event) -> [Option<Event>; 4] {
        let (gamepad, to) = match *event {
            Event::StickMoved(Stick::Left, gamepad, to) => (gamepad, to),
            Event::PadDisconnected(gamepad) => (gamepad, Vec2::ZERO),
            _ => return Default::default(),
        };
        STICK_BUTTONS.map(|(button, direction)| {
            match self.down.iter().position(|&down| down == (button, gamepad)) {
                None if to.dot(direction) >= PRESS_AT => {
                    self.down.push((button, gamepad));
                    Some(Event::PadDown(button, gamepad))
                }
                Some(index) if to.dot(direction) <= RELEASE_AT => {
                    self.down.swap_remove(index);
                    Some(Event::PadUp(button, gamepad))
                }
                _ => None,
            }
        })
    }
}
