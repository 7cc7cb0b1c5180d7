//! Changing the keys. The engine stores them.

use crate::{
    language,
    screens::{
        keys::name,
        parts::page::{BUTTON_WIDTH, section},
    },
    tr,
};
use creator_engine::{
    input::{Button, Event},
    prelude::*,
};

const ROWS: usize = 15;
/// The console's key, and one that has no name.
const RESERVED: [Key; 2] = [Key::Backquote, Key::Other];

/// Lists every action whose name is also the key of a text.
pub(super) struct KeyList {
    selected: Option<usize>,
    listening: Listening,
}

#[derive(PartialEq)]
enum Listening {
    No,
    /// The press that asked for a change is not the new key.
    FromNextFrame,
    Yes,
}

impl Default for KeyList {
    fn default() -> Self {
        Self { selected: Some(0), listening: Listening::No }
    }
}

impl KeyList {
    pub fn list(&mut self, area: Rect, ctx: &mut Context) {
        let row = |action: &String| format!("{}\t{}", language::text(action), name(&ctx.input, action));
        let rows: Vec<_> = actions(ctx).iter().map(row).collect();
        Group::column().at(area).takes_keys().show(ctx, |ctx| {
            section(ctx, tr!("options.keys.title"));
            if ctx.ui.list(&mut self.selected, &rows, ROWS).height(area.h - 40.0).clicked() {
                self.listening = Listening::FromNextFrame;
            }
        });
    }

    pub fn buttons(&mut self, ctx: &mut Context) {
        if ctx.ui.button(tr!("options.keys.reset")).width(BUTTON_WIDTH).clicked() {
            ctx.input.reset_bindings();
        }
        if ctx.ui.button(tr!("options.keys.change")).width(BUTTON_WIDTH).clicked() {
            self.listening = Listening::FromNextFrame;
        }
    }

    /// Waits for the new key. A click cancels, since the left and right buttons belong to the board.
    pub fn listen(&mut self, ctx: &mut Context) {
        let selected = self.selected.filter(|_| self.listening != Listening::No);
        let Some(action) = selected.and_then(|index| actions(ctx).into_iter().nth(index)) else { return };
        Group::dialog(language::text(&action))
            .width(520.0)
            .show(ctx, |ctx| _ = ctx.ui.label(tr!("options.keys.press")));
        let pressed = ctx.ui.taken().iter().find_map(|event| match event {
            Event::KeyDown(press) if !press.repeat && !RESERVED.contains(&press.key) => {
                Some(Button::Key(press.key))
            }
            Event::MouseDown(button) => Some(Button::Mouse(*button)),
            _ => None,
        });
        self.listening = match pressed.filter(|_| self.listening == Listening::Yes) {
            None => Listening::Yes,
            Some(Button::Key(Key::Escape) | Button::Mouse(MouseButton::Left | MouseButton::Right)) => {
                Listening::No
            }
            Some(button) => {
                rebind(&action, button, ctx);
                Listening::No
            }
        };
    }
}

fn actions(ctx: &Context) -> Vec<String> {
    ctx.input.actions().filter(|action| language::find(action).is_some()).map(String::from).collect()
}

/// An action that had the button gets the old one in exchange, so that no key does two things.
fn rebind(action: &str, button: Button, ctx: &mut Context) {
    let before = ctx.input.bindings(action).to_vec();
    ctx.input.rebind(action, button);
    let Some(&freed) = before.first().filter(|_| !before.contains(&button)) else { return };
    for other in actions(ctx) {
        if other != action && ctx.input.bindings(&other).contains(&button) {
            ctx.input.rebind(&other, freed);
            let key = name(&ctx.input, &other);
            ctx.notify(tr!("options.keys.swapped", action = language::text(&other), key = key));
        }
    }
}
