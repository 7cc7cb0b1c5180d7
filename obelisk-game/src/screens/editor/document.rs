//! The map that is being edited: its history, and its file.

use crate::{
    language,
    rules::Rules,
    scenario::{self, Draft, MapFile},
    tr,
};
use creator_engine::files;
use std::{collections::VecDeque, mem};

const MAX_UNDO: usize = 500;
/// A step holds a whole draft, comments included, so a file that is far larger than any map gets fewer.
const UNDO_BYTES: usize = 128 << 20;
/// About what a line takes in memory, besides its letters.
const LINE_BYTES: usize = 100;

/// Where a map can be opened from.
#[derive(Clone)]
pub(super) enum Origin {
    File(MapFile),
    /// Saving it makes a copy among the player's maps.
    BuiltIn(&'static str),
}

impl Origin {
    pub fn file(&self) -> Option<&MapFile> {
        if let Self::File(file) = self { Some(file) } else { None }
    }
}

#[derive(Clone)]
pub(super) struct Document {
    draft: Draft,
    past: VecDeque<Draft>,
    future: Vec<Draft>,
    most_steps: usize,
    /// Whether the next change joins the last step of undo.
    is_in_step: bool,
    has_news: bool,
    file: Option<MapFile>,
    /// The draft and its text when it was last opened or saved.
    stored: (Draft, String),
    is_unsaved: bool,
}

impl Document {
    pub fn new(draft: Draft) -> Self {
        Self {
            stored: (draft.clone(), draft.to_toml()),
            draft,
            past: VecDeque::new(),
            future: Vec::new(),
            most_steps: MAX_UNDO,
            is_in_step: false,
            has_news: true,
            file: None,
            is_unsaved: false,
        }
    }

    /// A refusal is worded for the player.
    pub fn open(origin: Origin, base: Rules) -> Result<Self, String> {
        let (name, text, file) = match origin {
            Origin::BuiltIn(name) => (name.into(), scenario::built_in(name).unwrap_or_default().into(), None),
            Origin::File(file) => {
                let text = files::read_text(&file.path).map_err(|error| error.to_string())?;
                (file.path.display().to_string(), text, Some(file))
            }
        };
        let draft = Draft::parse(&name, &text, base).map_err(|rejection| language::rejection(&rejection))?;
        // A map beyond the limits cannot even be drawn.
        draft.check().map_err(|problem| format!("{name}: {}", language::problem(&problem)))?;
        let most_steps =
            (UNDO_BYTES / (1 + text.len() + LINE_BYTES * text.lines().count())).clamp(1, MAX_UNDO);
        Ok(Self { stored: (draft.clone(), text), file, most_steps, ..Self::new(draft) })
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn file(&self) -> Option<&MapFile> {
        self.file.as_ref()
    }

    pub fn name(&self) -> &str {
        self.file.as_ref().map_or(tr!("editor.untitled"), |file| &file.name)
    }

    pub fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    /// Whether the draft has changed since the last call.
    pub fn take_news(&mut self) -> bool {
        mem::take(&mut self.has_news)
    }

    /// Makes the next change a step of undo of its own. Until then changes are joined, as those of a drag must be.
    pub fn end_step(&mut self) {
        self.is_in_step = false;
    }

    /// Applies `change`, and tells whether it changed anything.
    pub fn edit(&mut self, change: impl FnOnce(&mut Draft)) -> bool {
        let before = self.draft.clone();
        change(&mut self.draft);
        if self.draft == before {
            return false;
        }
        if !mem::replace(&mut self.is_in_step, true) {
            self.past.drain(..self.past.len().saturating_sub(self.most_steps - 1));
            self.past.push_back(before);
        }
        self.future.clear();
        self.note_change();
        true
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(draft) = self.past.pop_back() {
            self.future.push(mem::replace(&mut self.draft, draft));
            self.end_step();
            self.note_change();
        }
    }

    pub fn redo(&mut self) {
        if let Some(draft) = self.future.pop() {
            self.past.push_back(mem::replace(&mut self.draft, draft));
            self.end_step();
            self.note_change();
        }
    }

    /// Whether saving to `file` would destroy something: another map, or what another program did to this one.
    pub fn would_overwrite(&self, file: &MapFile) -> bool {
        let is_as_left = || files::read_text(&file.path).is_ok_and(|text| text == self.stored.1);
        file.path.exists() && !(self.file.as_ref() == Some(file) && is_as_left())
    }

    /// If it fails, the file is as it was and the work still counts as unsaved.
    pub fn save(&mut self, file: MapFile) -> Result<(), String> {
        // An untouched map keeps its author's layout too.
        let text = if self.is_unsaved { self.draft.to_toml() } else { self.stored.1.clone() };
        if text.len() > scenario::MAX_BYTES {
            return Err(tr!("editor.save.too_large", max = scenario::MAX_BYTES >> 20));
        }
        files::write(&file.path, &text).map_err(|error| error.to_string())?;
        (self.stored, self.file, self.is_unsaved) = ((self.draft.clone(), text), Some(file), false);
        Ok(())
    }

    fn note_change(&mut self) {
        (self.has_news, self.is_unsaved) = (true, self.draft != self.stored.0);
    }
}
