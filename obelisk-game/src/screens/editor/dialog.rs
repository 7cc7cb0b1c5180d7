//! The editor's dialogs, and what can come of them.

use super::{
    commands::chord,
    document::{Document, Origin},
    forms::{NewMap, Resize, Terms},
    opening::{self, Opening},
    saving::{self, Naming},
};
use crate::{
    rules::Rules,
    scenario::{Draft, MapFile},
    screens::style::GOLD,
    tr,
};
use creator_engine::prelude::*;

pub(super) const WIDTH: f32 = 540.0;

/// Something that puts the present map away.
#[derive(Clone)]
pub(super) enum Errand {
    Leave,
    Quit,
    Start(Box<Draft>),
    Open(Origin),
}

pub(super) enum Dialog {
    New(NewMap),
    Open(Opening),
    Delete(MapFile),
    Resize(Resize),
    Terms(Terms),
    Unsaved(Errand),
    SaveAs(Box<Naming>),
    /// The errand follows a save that succeeds.
    Overwrite(MapFile, Option<Errand>),
    Failure {
        title: &'static str,
        cause: String,
    },
    Help,
}

pub(super) enum Answer {
    Close,
    Ask(Dialog),
    Saved,
    Run(Errand),
}

impl Answer {
    /// Runs the errand, but asks first if that would lose work.
    pub fn carefully(errand: Errand, document: &Document) -> Self {
        if document.is_unsaved() { Self::Ask(Dialog::Unsaved(errand)) } else { Self::Run(errand) }
    }
}

impl Dialog {
    /// `base` holds the numbers that a new map is played by.
    pub fn show(&mut self, document: &mut Document, base: Rules, ctx: &mut Context) -> Option<Answer> {
        match self {
            Self::New(form) => form.show(document, base, ctx),
            Self::Open(opening) => opening.show(document, ctx),
            Self::Delete(file) => opening::ask_to_delete(file, ctx),
            Self::Resize(form) => form.show(document, ctx),
            Self::Terms(form) => form.show(document, ctx),
            Self::Unsaved(errand) => saving::ask_about_unsaved(errand, document, ctx),
            Self::SaveAs(naming) => naming.show(document, ctx),
            Self::Overwrite(file, errand) => saving::ask_to_overwrite(file, errand, document, ctx),
            Self::Failure { title, cause } => Group::dialog(title).width(WIDTH).show(ctx, |ctx| {
                ctx.ui.label(cause);
                close_button(ctx)
            }),
            Self::Help => show_help(ctx),
        }
    }
}

/// The last row of a dialog: its main button, and Cancel. It gives `Some(true)` for the first.
pub(super) fn confirm(label: &str, is_possible: bool, ctx: &mut Context) -> Option<bool> {
    Group::row().show(ctx, |ctx| {
        ctx.ui.spacer();
        let confirms = ctx.ui.button(label).selected(true).disabled(!is_possible).clicked();
        (cancel_button(ctx) || confirms).then_some(confirms)
    })
}

pub(super) fn cancel_button(ctx: &mut Context) -> bool {
    ctx.ui.button(tr!("menu.cancel")).shortcut(Key::Escape).clicked()
}

fn close_button(ctx: &mut Context) -> Option<Answer> {
    ctx.ui.button(tr!("menu.close")).selected(true).shortcut(Key::Escape).clicked().then_some(Answer::Close)
}

fn show_help(ctx: &mut Context) -> Option<Answer> {
    let (history, files) =
        (format!("{}, {}", chord("Z"), chord("Y")), format!("{}, {}", chord("S"), chord("O")));
    let rows = [
        (tr!("editor.help.left_keys"), tr!("editor.help.left")),
        (tr!("editor.help.right_keys"), tr!("editor.help.right")),
        (tr!("editor.help.cursor_keys"), tr!("editor.help.cursor")),
        (tr!("editor.help.view_keys"), tr!("editor.help.view")),
        ("1 – 5", tr!("editor.help.terrain")),
        ("6 – 9", tr!("editor.help.units")),
        ("B, F", tr!("editor.help.brush")),
        ("V, X, Q", tr!("editor.help.tools")),
        ("M", tr!("editor.help.symmetry")),
        (&history, tr!("editor.help.history")),
        (&files, tr!("editor.help.files")),
        ("F5", tr!("editor.help.trial")),
    ];
    Group::dialog(tr!("editor.help.title")).width(760.0).show(ctx, |ctx| {
        Group::column().gap(5.0).show(ctx, |ctx| {
            for (keys, effect) in rows {
                Group::row().show(ctx, |ctx| {
                    ctx.ui.label(keys).color(GOLD).width(230.0);
                    ctx.ui.label(effect).width(460.0);
                });
            }
        });
        close_button(ctx)
    })
}
