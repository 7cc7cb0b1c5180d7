//! The list of games, to load from, to save into, or to watch.

use crate::{
    language,
    record::{Entry, Header, Problem},
    screens::{
        FADE, Next, Shared,
        board::Stage,
        games::Opened,
        parts::{
            page::{BUTTON_WIDTH, Page, ask, back},
            words,
        },
        replay::Replay,
        resume::Resume,
        style::{HARM, MUTED},
    },
    tr,
};
use creator_engine::prelude::*;
use std::{mem, path::PathBuf};

const LIST_WIDTH: f32 = 560.0;
const ROW_HEIGHT: f32 = 31.0;
const NAME_HEIGHT: f32 = 38.0;
const DETAILS_HEIGHT: f32 = 116.0;
const MOST_LETTERS: usize = 60;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    Load,
    Save,
    Watch,
}

impl Purpose {
    fn text(self, table: &str) -> &'static str {
        language::text(&format!("{table}.{}", ["load", "save", "watch"][self as usize]))
    }

    fn lists(self, entry: &Entry) -> bool {
        match (self, &entry.header) {
            (Self::Save, header) => header.as_ref().is_ok_and(|header| header.name.is_some()),
            (_, Err(_)) => true,
            (Self::Load, Ok(header)) => header.name.is_some() || !header.over,
            (Self::Watch, Ok(header)) => header.name.is_none(),
        }
    }
}

enum Question {
    Delete(PathBuf, String),
    Replace,
}

pub(crate) struct Shelf {
    purpose: Purpose,
    /// Indices into the games' entries, as they were at `revision`.
    rows: Vec<usize>,
    revision: Option<u64>,
    /// By its path, which stays the same while the list changes.
    selected: Option<PathBuf>,
    row: Option<usize>,
    /// The game that was read last. It stays in view while the selected one is read, so that nothing flickers.
    preview: Option<Result<(Opened, Stage), Problem>>,
    is_reading: bool,
    /// Whether the player has asked for the selected game, perhaps before it was read.
    wanted: bool,
    /// The game that a save would hold.
    in_play: Header,
    name: TextField,
    question: Option<Question>,
    shown: bool,
}

impl Shelf {
    pub fn new(purpose: Purpose, shared: &mut Shared) -> Self {
        shared.games.refresh();
        let header = Header::new(shared.battle.record(), shared.battle.state(), None);
        let suggestion = tr!("saves.suggested_name", map = words::place(&header), round = header.round);
        let mut name =
            TextField::new().placeholder(tr!("saves.name")).max_length(MOST_LETTERS).with_text(&suggestion);
        name.select(0..name.text().len());
        Self {
            purpose,
            rows: Vec::new(),
            revision: None,
            selected: None,
            row: None,
            preview: None,
            is_reading: false,
            wanted: false,
            in_play: header,
            name,
            question: None,
            shown: false,
        }
    }

    fn follow_games(&mut self, shared: &mut Shared) {
        if self.revision.replace(shared.games.revision()) != self.revision {
            let entries = shared.games.entries();
            self.rows = (0..entries.len()).filter(|&index| self.purpose.lists(&entries[index])).collect();
            let is_selected = |&index: &usize| {
                self.selected.as_ref().is_some_and(|path| path.as_os_str() == entries[index].path)
            };
            match self.rows.iter().position(is_selected) {
                Some(row) if self.row != Some(0) || self.wanted => self.row = Some(row),
                // The selection stays on the latest game, or where a deleted one was.
                _ => {
                    let row = self.row.or((self.purpose != Purpose::Save).then_some(0));
                    self.select(
                        row.zip(self.rows.len().checked_sub(1)).map(|(row, last)| row.min(last)),
                        shared,
                    );
                }
            }
        }
        if let Some(opened) = self.selected.as_ref().and_then(|path| shared.games.take_opened(path)) {
            self.is_reading = false;
            self.preview = Some(opened.map(|opened| {
                let stage = Stage::new(&opened.timeline.position(usize::MAX));
                (opened, stage)
            }));
        }
    }

    fn select(&mut self, row: Option<usize>, shared: &mut Shared) {
        self.row = row;
        let path = self.entry(shared).map(|entry| entry.path.clone());
        // A file that has just been refused is not read over and over.
        if path != self.selected || self.entry(shared).is_some_and(|entry| entry.header.is_ok()) {
            self.read(path, shared);
        }
    }

    fn read(&mut self, path: Option<PathBuf>, shared: &mut Shared) {
        if let Some(path) = &path {
            shared.games.open(path);
        }
        (self.is_reading, self.selected, self.wanted) = (path.is_some(), path, false);
    }

    fn entry<'a>(&self, shared: &'a Shared) -> Option<&'a Entry> {
        shared.games.entries().get(*self.rows.get(self.row?)?)
    }

    /// Returns whether the player has pressed Enter or clicked twice.
    fn list(&mut self, area: Rect, ctx: &mut Context, shared: &mut Shared) -> bool {
        let (opens, saving) = (!mem::replace(&mut self.shown, true), self.purpose == Purpose::Save);
        let em = ctx.ui.theme.text_size;
        let height = area.h - if saving { NAME_HEIGHT + ctx.ui.theme.gap } else { 0.0 };
        let rows = (height / ROW_HEIGHT) as usize;
        let row_text = |row: usize| {
            let entry = &shared.games.entries()[self.rows[row]];
            let detail = entry.header.as_ref().map_or(tr!("saves.damaged").into(), words::date);
            format!(
                "{}\t{detail}",
                words::cut(&title_of(entry, self.purpose), ((area.w / em - 11.0) / 0.58) as usize)
            )
        };
        let mut row = self.row;
        let confirmed = Group::column().at(area).takes_keys().show(ctx, |ctx| {
            let submitted = saving && ctx.ui.text_field(&mut self.name).height(NAME_HEIGHT).submitted();
            let list = ctx
                .ui
                .list_with(&mut row, self.rows.len(), rows, row_text)
                .height(height)
                .focus(opens && !saving);
            submitted || list.clicked()
        });
        if opens && saving {
            self.name.focus(ctx);
        }
        if row != self.row {
            self.select(row, shared);
            if let Some(Ok(Header { name: Some(name), .. })) = self.entry(shared).map(|entry| &entry.header) {
                self.name.set_text(name);
            }
        }
        confirmed
    }

    fn confirm(&mut self, shared: &mut Shared) -> Next {
        let name = self.name.text().trim();
        match self.purpose {
            Purpose::Load | Purpose::Watch => self.wanted = true,
            Purpose::Save if name.is_empty() => {}
            Purpose::Save if shared.games.named(name).is_some() => self.question = Some(Question::Replace),
            Purpose::Save => return self.save(shared),
        }
        Next::stay()
    }

    /// Goes back to the battle, past the pause menu.
    fn save(&self, shared: &mut Shared) -> Next {
        shared.games.save(self.name.text().trim(), shared.battle.record());
        Next::pop_many(2)
    }

    fn ask(&mut self, ctx: &mut Context, shared: &mut Shared) -> Option<Next> {
        let agreed = match self.question.as_ref()? {
            Question::Delete(_, name) => ask(
                ctx,
                tr!("saves.ask.delete"),
                &tr!("saves.ask.delete_text", name = name),
                tr!("saves.delete"),
            ),
            Question::Replace => {
                let text = tr!("saves.ask.replace_text", name = self.name.text().trim());
                ask(ctx, tr!("saves.ask.replace"), &text, tr!("saves.ask.replace_it"))
            }
        }?;
        match self.question.take().filter(|_| agreed)? {
            Question::Delete(path, _) => shared.games.remove(&path),
            Question::Replace => return Some(self.save(shared)),
        }
        None
    }

    fn open_wanted(&mut self, ctx: &mut Context, shared: &mut Shared) -> Option<Next> {
        let (opened, _) = self
            .preview
            .as_ref()?
            .as_ref()
            .ok()
            .filter(|_| !self.is_reading && mem::take(&mut self.wanted))?;
        Some(match self.purpose {
            Purpose::Load if !opened.header.over => Resume::file(opened, ctx, shared),
            _ => Next::push(Replay::new(opened.timeline.clone())).fade(FADE),
        })
    }
}

impl Scene<Shared> for Shelf {
    fn enter(&mut self, _: &mut Context, _: &mut Shared) -> Result<()> {
        self.shown = false;
        Ok(())
    }

    fn update(&mut self, ctx: &mut Context, shared: &mut Shared) -> Result<Next> {
        self.follow_games(shared);
        if let Some(path) = ctx.input.dropped_files().last().filter(|_| self.purpose != Purpose::Save) {
            self.read(Some(path.into()), shared);
            (self.row, self.wanted) = (None, true);
        }
        let page = Page::on(ctx.screen());
        let mut confirmed = self.list(page.columns(LIST_WIDTH)[0], ctx, shared);
        let leaves = page.buttons().show(ctx, |ctx| {
            let (leaves, entry) = (back(ctx), self.entry(shared));
            let delete = ctx.ui.button(tr!("saves.delete")).disabled(entry.is_none()).shortcut(Key::Delete);
            if let Some(entry) = entry.filter(|_| delete.clicked()) {
                self.question = Some(Question::Delete(entry.path.clone(), title_of(entry, self.purpose)));
            }
            let copies = ctx.ui.button(tr!("saves.copy_path")).disabled(entry.is_none()).clicked();
            if let Some(entry) = entry.filter(|_| copies) {
                ctx.ui.copy(entry.path.to_string_lossy());
                ctx.notify(tr!("saves.copied"));
            }
            ctx.ui.spacer();
            let impossible = match self.purpose {
                Purpose::Save => self.name.text().trim().is_empty(),
                _ => entry.is_none() || matches!(self.preview, Some(Err(_))),
            };
            confirmed |= ctx
                .ui
                .button(self.purpose.text("saves"))
                .width(BUTTON_WIDTH)
                .selected(true)
                .disabled(impossible)
                .clicked();
            leaves
        });
        let next = match () {
            () if leaves => Next::pop(),
            () if confirmed => self.confirm(shared),
            () => Next::stay(),
        };
        Ok(self.ask(ctx, shared).or_else(|| self.open_wanted(ctx, shared)).unwrap_or(next))
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        let page = Page::on(canvas.screen());
        page.draw(canvas, shared, self.purpose.text("saves.title"));
        let [_, card] = page.columns(LIST_WIDTH);
        shared.art.card(canvas, card);
        let inner = card.grown(-16.0);
        let message = TextStyle::new().size(17.0).wrap(inner.w - 20.0).align(Align::Center).centered();
        match (&self.selected, &self.preview) {
            (None, _) if self.purpose == Purpose::Save => {
                draw_game(canvas, shared, inner, &self.in_play, &shared.battle.stage)
            }
            (None, _) => {
                _ = canvas.text(self.purpose.text("saves.empty"), inner.center()).style(message).color(MUTED)
            }
            (_, Some(Ok((opened, stage)))) => draw_game(canvas, shared, inner, &opened.header, stage),
            (_, Some(Err(problem))) => {
                _ = canvas.text(problem.in_words(), inner.center()).style(message).color(HARM)
            }
            (_, None) => {}
        }
    }
}

fn draw_game(canvas: &mut Canvas, shared: &Shared, area: Rect, header: &Header, stage: &Stage) {
    stage.draw_in(canvas, &shared.art, Rect { h: area.h - DETAILS_HEIGHT, ..area });
    let at = vec2(area.x, area.bottom() - DETAILS_HEIGHT + 12.0);
    canvas.text(words::cut(&words::place(header), 28), at).style(shared.art.title(19.0));
    let lines = [words::players(header), words::standing(header), words::date(header)].join("\n");
    canvas.text(lines, at + vec2(0.0, 28.0)).size(16.0).line_height(1.5).color(MUTED);
}

fn title_of(entry: &Entry, purpose: Purpose) -> String {
    match &entry.header {
        Ok(Header { name: Some(name), .. }) => name.clone(),
        Ok(header) if purpose == Purpose::Load => {
            format!("{}  ·  {}", tr!("saves.autosave"), words::place(header))
        }
        Ok(header) => format!("{}  ·  {}", words::players(header), words::place(header)),
        Err(problem) => problem.path.file_name().unwrap_or_default().to_string_lossy().into(),
    }
}
