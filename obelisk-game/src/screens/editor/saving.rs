//! Saving, and the questions that keep work from being lost.

use super::{
    commands::shortened,
    dialog::{Answer, Dialog, Errand, WIDTH, cancel_button, confirm},
    document::Document,
    layout::SMALL_TEXT,
};
use crate::{
    rules::Rules,
    scenario::{BadName, MapFile, MapFolder},
    screens::{Next, Shared, style::HARM},
    tr,
};
use creator_engine::prelude::*;

const MAX_NAME_LETTERS: usize = 40;

/// Saves to the map's own file, or asks for a name. The errand follows a save that succeeds.
pub(super) fn save(document: &mut Document, errand: Option<Errand>) -> Answer {
    match document.file().cloned() {
        Some(file) => save_to(file, document, errand),
        None => ask_for_name(document, errand),
    }
}

pub(super) fn ask_for_name(document: &Document, errand: Option<Errand>) -> Answer {
    let name = document.file().map_or("", |file| &file.name);
    let mut field =
        TextField::new().placeholder(tr!("editor.save.name")).max_length(MAX_NAME_LETTERS).keep_focus();
    field.set_text(name);
    field.select(0..name.len());
    Answer::Ask(Dialog::SaveAs(Box::new(Naming { field, mistake: None, errand })))
}

fn save_to(file: MapFile, document: &mut Document, errand: Option<Errand>) -> Answer {
    match document.would_overwrite(&file) {
        true => Answer::Ask(Dialog::Overwrite(file, errand)),
        false => write(file, document, errand),
    }
}

fn write(file: MapFile, document: &mut Document, errand: Option<Errand>) -> Answer {
    match document.save(file) {
        Ok(()) => errand.map_or(Answer::Saved, Answer::Run),
        Err(error) => Answer::Ask(Dialog::Failure {
            title: tr!("editor.save.failed"),
            cause: tr!("editor.save.failure", cause = error),
        }),
    }
}

pub(super) struct Naming {
    field: TextField,
    mistake: Option<BadName>,
    errand: Option<Errand>,
}

impl Naming {
    pub fn show(&mut self, document: &mut Document, ctx: &mut Context) -> Option<Answer> {
        let maps = MapFolder::inside(ctx.storage.folder());
        let confirmed = Group::dialog(tr!("editor.save.title")).width(WIDTH).show(ctx, |ctx| {
            let typed = ctx.ui.text_field(&mut self.field).response();
            match self.mistake {
                Some(BadName::Empty) => ctx.ui.label(tr!("editor.save.no_name")).color(HARM),
                Some(BadName::TooLong) => ctx.ui.label(tr!("editor.save.long_name")).color(HARM),
                None => ctx.ui.label(tr!("editor.save.where")).text_size(SMALL_TEXT).dim(),
            };
            let by_key = (typed.submitted() || typed.cancelled()).then_some(typed.submitted());
            confirm(tr!("editor.bar.save"), true, ctx).or(by_key)
        })?;
        if !confirmed {
            return Some(Answer::Close);
        }
        let file = maps.file(self.field.text()).inspect_err(|&mistake| self.mistake = Some(mistake)).ok()?;
        Some(save_to(file, document, self.errand.take()))
    }
}

pub(super) fn ask_about_unsaved(
    errand: &Errand,
    document: &mut Document,
    ctx: &mut Context,
) -> Option<Answer> {
    Group::dialog(tr!("editor.unsaved.title")).width(WIDTH).show(ctx, |ctx| {
        ctx.ui.label(tr!("editor.unsaved.question", name = shortened(document.name())));
        Group::row().show(ctx, |ctx| {
            ctx.ui.spacer();
            let saves = ctx.ui.button(tr!("editor.bar.save")).selected(true).clicked();
            let discards = ctx.ui.button(tr!("editor.unsaved.discard")).clicked();
            match (cancel_button(ctx), saves, discards) {
                (true, ..) => Some(Answer::Close),
                (_, true, _) => Some(save(document, Some(errand.clone()))),
                _ => discards.then(|| Answer::Run(errand.clone())),
            }
        })
    })
}

pub(super) fn ask_to_overwrite(
    file: &MapFile,
    errand: &Option<Errand>,
    document: &mut Document,
    ctx: &mut Context,
) -> Option<Answer> {
    Group::dialog(tr!("editor.overwrite.title")).width(WIDTH).show(ctx, |ctx| {
        let name = shortened(&file.name);
        ctx.ui.label(match document.file() == Some(file) {
            true => tr!("editor.overwrite.changed", name = name),
            false => tr!("editor.overwrite.taken", name = name),
        });
        Group::row().show(ctx, |ctx| {
            ctx.ui.spacer();
            // The harmless answer comes first, so that a second Enter destroys nothing.
            let renames = ctx.ui.button(tr!("editor.overwrite.rename")).selected(true).clicked();
            let replaces = ctx.ui.button(tr!("editor.overwrite.replace")).clicked();
            match (cancel_button(ctx), renames, replaces) {
                (true, ..) => Some(Answer::Close),
                (_, true, _) => Some(ask_for_name(document, errand.clone())),
                _ => replaces.then(|| write(file.clone(), document, errand.clone())),
            }
        })
    })
}

/// The question about unsaved work when the window is closed in a battle over the editor. It saves a copy of the
/// document, since the editor is out of its reach.
pub(super) struct Closing {
    document: Document,
    dialog: Dialog,
}

impl Closing {
    pub fn new(document: Document) -> Self {
        Self { document, dialog: Dialog::Unsaved(Errand::Quit) }
    }
}

impl Scene<Shared> for Closing {
    fn update(&mut self, ctx: &mut Context, _: &mut Shared) -> Result<Next> {
        match self.dialog.show(&mut self.document, Rules::default(), ctx) {
            None => {}
            Some(Answer::Ask(dialog)) => self.dialog = dialog,
            Some(Answer::Run(_)) => return Ok(Next::quit()),
            Some(Answer::Close | Answer::Saved) => return Ok(Next::pop()),
        }
        Ok(Next::stay())
    }

    fn is_see_through(&self) -> bool {
        true
    }

    fn on_close(&mut self, _: &mut Context, _: &mut Shared) -> Next {
        Next::stay()
    }
}
