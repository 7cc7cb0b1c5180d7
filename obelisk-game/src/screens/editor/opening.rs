//! The list of maps to open.

use super::{
    commands::shortened,
    dialog::{Answer, Errand, WIDTH, confirm},
    document::{Document, Origin},
    layout::SMALL_TEXT,
};
use crate::{
    scenario::{self, MapFolder},
    tr,
};
use creator_engine::prelude::*;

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
        let confirmed = Group::dialog(tr!("editor.open.title")).width(WIDTH).show(ctx, |ctx| {
            let label = |index: usize| match &self.maps[index] {
                Origin::File(file) => shortened(&file.name),
                Origin::BuiltIn(name) => tr!("editor.open.built_in", name = name),
            };
            let is_picked = ctx.ui.list_with(&mut self.selected, self.maps.len(), ROWS, label).clicked();
            ctx.ui
                .label(tr!("editor.open.where", folder = self.folder.path().display()))
                .text_size(SMALL_TEXT)
                .dim();
            confirm(tr!("editor.open.confirm"), self.selected.is_some(), ctx).or(is_picked.then_some(true))
        })?;
        Some(match self.selected.filter(|_| confirmed) {
            Some(index) => Answer::carefully(Errand::Open(self.maps[index].clone()), document),
            None => Answer::Close,
        })
    }
}
