//! The list of maps to open.

use super::{
    commands::shortened,
    dialog::{Answer, Dialog, Errand, WIDTH, cancel_button},
    document::{Document, Origin},
    layout::SMALL_TEXT,
};
use crate::{
    scenario::{self, MapFile, MapFolder},
    screens::parts::{page::ask, words::map_name},
    tr,
};
use creator_engine::{files, prelude::*};

const ROWS: usize = 10;

pub(super) struct Opening {
    folder: MapFolder,
    /// The player's maps, and then the built-in ones.
    maps: Vec<Origin>,
    selected: Option<usize>,
}

impl Opening {
    pub fn new(ctx: &Context) -> Self {
        let folder = MapFolder::inside(ctx.storage.folder());
        let maps = folder.list().into_iter().map(Origin::File).chain(scenario::names().map(Origin::BuiltIn));
        Self { maps: maps.collect(), folder, selected: Some(0) }
    }

    pub fn show(&mut self, document: &Document, ctx: &mut Context) -> Option<Answer> {
        Group::dialog(tr!("editor.open.title")).width(WIDTH).show(ctx, |ctx| {
            let label = |index: usize| match &self.maps[index] {
                Origin::File(file) => shortened(&file.name),
                Origin::BuiltIn(name) => format!("{}\t{}", map_name(name), tr!("editor.open.built_in")),
            };
            let is_picked = ctx.ui.list_with(&mut self.selected, self.maps.len(), ROWS, label).clicked();
            ctx.ui
                .label(tr!("editor.open.where", folder = self.folder.path().display()))
                .text_size(SMALL_TEXT)
                .dim();
            let map = self.selected.map(|index| &self.maps[index]);
            Group::row().show(ctx, |ctx| {
                // The open map would pass for saved with no file behind it.
                let file = map.and_then(Origin::file).filter(|&file| Some(file) != document.file());
                let deletes = ctx.ui.button(tr!("editor.delete.confirm")).disabled(file.is_none()).clicked();
                ctx.ui.spacer();
                let opens = ctx.ui.button(tr!("editor.open.confirm")).selected(true).clicked() || is_picked;
                match (cancel_button(ctx), opens) {
                    (true, _) => Some(Answer::Close),
                    (_, true) => Some(Answer::carefully(Errand::Open(map?.clone()), document)),
                    _ => file.filter(|_| deletes).map(|file| Answer::Ask(Dialog::Delete(file.clone()))),
                }
            })
        })
    }
}

pub(super) fn ask_to_delete(file: &MapFile, ctx: &mut Context) -> Option<Answer> {
    let question = tr!("editor.delete.question", name = shortened(&file.name));
    if ask(ctx, tr!("editor.delete.title"), &question, tr!("editor.delete.confirm"))? {
        files::remove(&file.path).unwrap_or_else(|error| ctx.notify(error));
    }
    Some(Answer::Ask(Dialog::Open(Opening::new(ctx))))
}
