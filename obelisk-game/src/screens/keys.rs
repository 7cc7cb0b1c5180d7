//! The named actions of a battle and their default keys. The options screen rebinds them.
//!
//! An action's name is also the key of its label among the texts.

use creator_engine::{
    input::{Button, Input},
    prelude::*,
};

pub const UP: &str = "keys.cursor_up";
pub const DOWN: &str = "keys.cursor_down";
pub const LEFT: &str = "keys.cursor_left";
pub const RIGHT: &str = "keys.cursor_right";
pub const CONFIRM: &str = "keys.confirm";
pub const CANCEL: &str = "keys.cancel";
pub const OTHER_SIDE: &str = "keys.other_side";
pub const NEXT_TARGET: &str = "keys.next_target";
pub const NEXT_UNIT: &str = "keys.next_unit";
/// The first to the fifth deed of the selected unit.
pub const DEEDS: [&str; 5] = ["keys.deed_1", "keys.deed_2", "keys.deed_3", "keys.deed_4", "keys.deed_5"];
pub const UNDO: &str = "keys.undo";
pub const REDO: &str = "keys.redo";
pub const END_TURN: &str = "keys.end_turn";
pub const HINT: &str = "keys.hint";
pub const PLAY_FOR_ME: &str = "keys.play_for_me";
pub const THREAT: &str = "keys.threat";
pub const SPEED: &str = "keys.speed";
pub const SKIP: &str = "keys.skip";
pub const LOG: &str = "keys.log";
pub const HELP: &str = "keys.help";
pub const MENU: &str = "keys.menu";
pub const PAN: [&str; 4] = ["keys.pan_up", "keys.pan_left", "keys.pan_down", "keys.pan_right"];
pub const ZOOM: [&str; 3] = ["keys.zoom_in", "keys.zoom_out", "keys.zoom_fit"];

/// Every action, with its key, in the order in which players see them.
const DEFAULTS: &[(&str, Key)] = &[
    (UP, Key::Up),
    (DOWN, Key::Down),
    (LEFT, Key::Left),
    (RIGHT, Key::Right),
    (CONFIRM, Key::Enter),
    (CANCEL, Key::Escape),
    (OTHER_SIDE, Key::R),
    (NEXT_UNIT, Key::Tab),
    (NEXT_TARGET, Key::Q),
    (DEEDS[0], Key::Digit1),
    (DEEDS[1], Key::Digit2),
    (DEEDS[2], Key::Digit3),
    (DEEDS[3], Key::Digit4),
    (DEEDS[4], Key::Digit5),
    (UNDO, Key::Z),
    (REDO, Key::Y),
    (END_TURN, Key::E),
    (HINT, Key::H),
    (PLAY_FOR_ME, Key::P),
    (THREAT, Key::T),
    (SPEED, Key::F),
    (SKIP, Key::Space),
    (LOG, Key::L),
    (HELP, Key::F1),
    (MENU, Key::F10),
    (PAN[0], Key::W),
    (PAN[1], Key::A),
    (PAN[2], Key::S),
    (PAN[3], Key::D),
    (ZOOM[0], Key::Equal),
    (ZOOM[1], Key::Minus),
    (ZOOM[2], Key::Digit0),
];

/// Gives every action its default key.
pub fn bind(ctx: &mut Context) {
    for &(action, key) in DEFAULTS {
        ctx.input.bind(action, key);
    }
}

/// What is printed on the key that `action` has now.
pub fn name(input: &Input, action: &str) -> String {
    let Some(&button) = input.bindings(action).first() else { return String::new() };
    let short = match button {
        Button::Key(Key::Up) => "↑",
        Button::Key(Key::Down) => "↓",
        Button::Key(Key::Left) => "←",
        Button::Key(Key::Right) => "→",
        Button::Key(Key::Escape) => "Esc",
        Button::Key(Key::Comma) => ",",
        Button::Key(Key::Period) => ".",
        Button::Key(Key::Slash) => "/",
        Button::Key(Key::Semicolon) => ";",
        Button::Key(Key::LeftBracket) => "[",
        Button::Key(Key::RightBracket) => "]",
        Button::Key(Key::Equal) => "+",
        Button::Key(Key::Minus) => "−",
        _ => return button.to_string().replace("Numpad", "Num "),
    };
    short.into()
}

/// The [`name`]s of several actions' keys, in a row.
pub fn names(input: &Input, actions: &[&str]) -> String {
    actions.iter().map(|action| name(input, action)).collect::<Vec<_>>().join(" ")
}
