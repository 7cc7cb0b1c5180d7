//! What the buttons and the shortcuts ask for, and the bar of buttons at the top.

use super::{document::Document, layout::TILE};
use crate::{
    screens::{
        parts::words::cut,
        style::{Art, Icon, fit::fitting_size},
    },
    tr,
};
use creator_engine::{input::Event, prelude::*};

/// A longer name is shown with its end left out.
const NAME_LETTERS: usize = 24;
/// The room for it between the buttons.
const NAME_WIDTH: f32 = 330.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Command {
    Leave,
    New,
    Open,
    Save,
    SaveAs,
    Undo,
    Redo,
    Resize,
    Terms,
    Mirror,
    Try,
    Help,
}

/// The command of this frame's keys. With Ctrl they follow the letter, wherever the layout has put it.
pub(super) fn from_keys(ctx: &Context) -> Option<Command> {
    ctx.input.events().iter().find_map(|event| {
        let Event::KeyDown(press) = event else { return None };
        let command = match (press.modifiers.command(), press.modifiers.shift, press.shortcut) {
            (true, false, Key::Z) => return Some(Command::Undo),
            (true, _, Key::Z | Key::Y) => return Some(Command::Redo),
            (true, _, Key::N) => Command::New,
            (true, _, Key::O) => Command::Open,
            (true, false, Key::S) => Command::Save,
            (true, true, Key::S) => Command::SaveAs,
            (_, _, Key::F5) => Command::Try,
            (_, _, Key::F1) => Command::Help,
            (_, _, Key::Escape) => Command::Leave,
            _ => return None,
        };
        (!press.repeat).then_some(command)
    })
}

/// A key with Ctrl, as this system names it.
pub(super) fn chord(key: &str) -> String {
    format!("{}+{key}", if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" })
}

pub(super) fn shortened(name: &str) -> String {
    cut(name, NAME_LETTERS)
}

pub(super) fn toolbar(area: Rect, document: &Document, art: &Art, ctx: &mut Context) -> Option<Command> {
    let mut chosen = None;
    let inner = Rect::centered(area.center(), vec2(area.w - 24.0, TILE - 2.0));
    Group::row().at(inner).gap(6.0).show(ctx, |ctx| {
        for (command, label, keys) in [
            (Command::Leave, tr!("menu.back"), "Esc".into()),
            (Command::New, tr!("editor.bar.new"), chord("N")),
            (Command::Open, tr!("editor.bar.open"), chord("O")),
            (Command::Save, tr!("editor.bar.save"), chord("S")),
            (Command::SaveAs, tr!("editor.bar.save_as"), chord("Shift+S")),
        ] {
            if ctx.ui.button(label).tooltip(keys).clicked() {
                chosen = Some(command);
            }
        }
        ctx.ui.spacer();
        let name = shortened(document.name()) + if document.is_unsaved() { " *" } else { "" };
        let (size, _) = fitting_size(ctx, &name, ctx.ui.theme.text_size, NAME_WIDTH);
        let label = ctx.ui.label(name).text_size(size);
        if document.is_unsaved() {
            label.tooltip(tr!("editor.bar.unsaved"));
        }
        ctx.ui.spacer();
        for (command, icon, is_possible, label, keys) in [
            (Command::Undo, Icon::Undo, document.can_undo(), tr!("editor.bar.undo"), chord("Z")),
            (Command::Redo, Icon::Redo, document.can_redo(), tr!("editor.bar.redo"), chord("Y")),
            (Command::Help, Icon::Help, true, tr!("editor.help.title"), "F1".into()),
        ] {
            let button = ctx.ui.picture_button(art.icon(icon)).width(TILE).height(inner.h);
            if button.disabled(!is_possible).tooltip(format_args!("{label} ({keys})")).clicked() {
                chosen = Some(command);
            }
        }
    });
    chosen
}
