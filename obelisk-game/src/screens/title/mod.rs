//! The title menu.

mod skirmish;

use super::{
    FADE, Next, Shared, leaves,
    menus::{OptionsPage, Purpose, Shelf, quit},
    or_notify,
    parts::{overrides, words},
    replay::Replay,
    resume::Resume,
    sound::Music,
    style::{INK, MUTED, TEXT},
};
use crate::{
    language::{self, Language},
    record::{GameId, Header, Record},
    tr,
};
use creator_engine::prelude::*;
use skirmish::Skirmish;
use std::path::PathBuf;

const MENU_WIDTH: f32 = 300.0;
const BUTTON_HEIGHT: f32 = 42.0;
const GAP: f32 = 7.0;

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Continue,
    Guide,
    Campaign,
    Skirmish,
    Saves,
    Replays,
    Editor,
    Options,
    Quit,
}

impl Item {
    const ALL: [Self; 9] = [
        Self::Continue,
        Self::Guide,
        Self::Campaign,
        Self::Skirmish,
        Self::Saves,
        Self::Replays,
        Self::Editor,
        Self::Options,
        Self::Quit,
    ];

    fn key(self) -> &'static str {
        ["continue", "guide", "campaign", "skirmish", "saves", "replays", "editor", "options", "quit"]
            [self as usize]
    }
}

/// The game that Continue leads to.
enum Unfinished {
    /// It may be further on than its file, if the disk is full.
    InMemory(Box<Record>),
    OnDisk(PathBuf),
}

/// The bottom of the stack of screens.
#[derive(Default)]
pub(crate) struct Title {
    onward: Option<Next>,
    unfinished: Option<(Unfinished, Header)>,
    /// The list of games that `unfinished` was found in.
    revision: Option<u64>,
    /// The item that the focus goes back to, unless another game has begun since.
    left_by: Option<(Item, GameId)>,
    focused: Option<Item>,
    /// A file that is being read, and whether to play it, as opposed to watching it.
    opening: Option<(PathBuf, bool)>,
    problem: Option<String>,
}

impl Title {
    /// A title that is first seen when the player comes back from `next`.
    pub fn leading_to(next: Next) -> Self {
        Self { onward: Some(next), ..Self::default() }
    }

    /// The way to the game that has just been resumed, with nothing but the title under it.
    pub fn resume(ctx: &mut Context, shared: &Shared) -> Result<Next> {
        Ok(Next::replace_all(Self::leading_to(leaves::resumed(ctx, shared)?)).fade(FADE))
    }

    /// What a player most likely wants.
    fn suggested(&self, shared: &Shared) -> Item {
        match () {
            () if self.unfinished.is_some() => Item::Continue,
            () if !shared.options.guide_done && shared.games.entries().is_empty() => Item::Guide,
            () => Item::Campaign,
        }
    }

    fn find_unfinished(shared: &Shared) -> Option<(Unfinished, Header)> {
        let in_memory = shared.games.current().map(|record| {
            (Unfinished::InMemory(record.clone().into()), Header::new(record, &record.position(), None))
        });
        let on_disk = shared.games.entries().iter().filter_map(|entry| {
            let header = entry.header.as_ref().ok().filter(|header| !header.over)?;
            Some((Unfinished::OnDisk(entry.path.clone()), header.clone()))
        });
        in_memory.into_iter().chain(on_disk).find(|(_, header)| !header.over)
    }

    fn choose(&mut self, item: Item, ctx: &mut Context, shared: &mut Shared) -> Result<Next> {
        shared.read_overrides(ctx);
        self.left_by = Some((item, shared.battle.record().id()));
        Ok(match item {
            Item::Continue => match &self.unfinished {
                Some((Unfinished::InMemory(record), _)) => Resume::play(Record::clone(record), ctx, shared)?,
                Some((Unfinished::OnDisk(path), _)) => self.open(path.clone(), true, shared),
                None => Next::stay(),
            },
            Item::Guide => leaves::guide(shared)?.fade(FADE),
            Item::Campaign => leaves::campaign(ctx)?.fade(FADE),
            Item::Skirmish => Next::push(Skirmish::new(ctx, shared)),
            Item::Saves => Next::push(Shelf::new(Purpose::Load, shared)),
            Item::Replays => Next::push(Shelf::new(Purpose::Watch, shared)),
            Item::Editor => leaves::editor(shared)?.fade(FADE),
            Item::Options => Next::push(OptionsPage::new(ctx)),
            Item::Quit => quit(ctx, shared),
        })
    }

    fn open(&mut self, path: PathBuf, plays: bool, shared: &mut Shared) -> Next {
        shared.games.open(&path);
        self.opening = Some((path, plays));
        Next::stay()
    }

    /// Follows a file that Continue has asked for, or that was dropped on the window.
    fn opened(&mut self, ctx: &mut Context, shared: &mut Shared) -> Option<Next> {
        if let Some(path) = ctx.input.dropped_files().last() {
            return Some(self.open(path.into(), false, shared));
        }
        let opened = shared.games.take_opened(&self.opening.as_ref()?.0)?;
        let (_, plays) = self.opening.take()?;
        let opened = opened.map_err(|problem| self.problem = Some(problem.in_words())).ok()?;
        Some(if plays {
            Resume::file(&opened, ctx, shared)
        } else {
            Next::push(Replay::new(opened.timeline)).fade(FADE)
        })
    }

    fn menu(&mut self, ctx: &mut Context, shared: &Shared) -> Option<Item> {
        let (suggested, mut clicked) = (self.suggested(shared), None);
        let is_listed = shared.games.revision() > 0;
        let focus =
            (self.focused.is_none() && is_listed).then(|| self.left_by.map_or(suggested, |(item, _)| item));
        let theme = ctx.ui.theme;
        (ctx.ui.theme.font, ctx.ui.theme.text_size) = (theme.heading_font, 19.0);
        Group::column().at(Layout::on(ctx.screen()).menu).gap(GAP).takes_keys().show(ctx, |ctx| {
            for item in Item::ALL {
                let button = ctx.ui.button(language::text(&format!("menu.title.{}", item.key())));
                let button = button.height(BUTTON_HEIGHT).selected(item == suggested && is_listed);
                let button = button
                    .disabled(item == Item::Continue && self.unfinished.is_none())
                    .focus(focus == Some(item));
                if button.focused() && is_listed {
                    self.focused = Some(item);
                }
                clicked = clicked.or(button.clicked().then_some(item));
            }
        });
        ctx.ui.theme = theme;
        clicked
    }

    fn about(&self) -> Option<String> {
        Some(match self.focused? {
            Item::Continue => {
                let (_, header) = self.unfinished.as_ref()?;
                format!(
                    "{}  ·  {}\n{}",
                    words::place(header),
                    words::players(header),
                    words::standing(header)
                )
            }
            item => language::text(&format!("menu.about.{}", item.key())).into(),
        })
    }
}

impl Scene<Shared> for Title {
    fn enter(&mut self, ctx: &mut Context, shared: &mut Shared) -> Result<()> {
        ctx.ui.leave_tab_to_game(false);
        if self.onward.is_none() {
            shared.read_overrides(ctx);
            shared.games.refresh();
        }
        let game = shared.battle.record().id();
        self.left_by
            .take_if(|(item, before)| *item == Item::Continue || (*before != game && *item != Item::Editor));
        (self.revision, self.focused, self.opening) = (None, None, None);
        Ok(())
    }

    fn update(&mut self, ctx: &mut Context, shared: &mut Shared) -> Result<Next> {
        if let Some(next) = self.onward.take() {
            return Ok(next);
        }
        shared.sounds.music(ctx, Music::Menu);
        if self.revision.replace(shared.games.revision()) != self.revision {
            self.unfinished = Self::find_unfinished(shared);
        }
        let clicked = self.menu(ctx, shared);
        language_button(ctx, shared);
        let sign = rect(ctx.screen().right() - 266.0, ctx.screen().bottom() - 78.0, 250.0, 36.0);
        if let Some(list) = overrides::button(sign, ctx, shared) {
            return Ok(list);
        }
        if let Some(problem) = &self.problem {
            let closes = Group::dialog(tr!("saves.problem.title")).width(640.0).show(ctx, |ctx| {
                ctx.ui.label(problem);
                ctx.ui.button(tr!("menu.close")).shortcut(Key::Escape).clicked()
            });
            self.problem.take_if(|_| closes);
        }
        Ok(match clicked {
            Some(item) => or_notify(self.choose(item, ctx, shared), ctx),
            None => self.opened(ctx, shared).unwrap_or_else(Next::stay),
        })
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        if self.revision.is_none() {
            // It is only passed through, on the way to a battle.
            return canvas.clear(Color::BLACK);
        }
        let (screen, layout) = (canvas.screen(), Layout::on(canvas.screen()));
        shared.art.backdrop(canvas);
        // The trees behind the menu would show through its gaps.
        canvas.rect(layout.menu.grown(12.0), INK.alpha(0.6)).rounded(12.0);
        shared.art.logo(canvas, layout.logo);
        if let (Some(item), Some(about)) = (self.focused, self.about()) {
            let at = vec2(
                layout.menu.right() + 36.0,
                layout.menu.y + (BUTTON_HEIGHT + GAP) * f32::from(item as u8) + BUTTON_HEIGHT / 2.0,
            );
            let style = TextStyle::new().size(16.0).color(TEXT).wrap(330.0).origin(vec2(0.0, 0.5));
            let size = canvas.measure_text(&about, style);
            canvas
                .rect(Rect::new(at - vec2(0.0, size.y / 2.0), size).grown(11.0), INK.alpha(0.8))
                .rounded(7.0);
            canvas.text(&about, at).style(style);
        }
        canvas.text(env!("CARGO_PKG_VERSION"), screen.max() - 16.0).size(13.0).color(MUTED).origin(Vec2::ONE);
    }
}

/// Someone who cannot read the menu can still find their own language. Tab reaches it, and the arrows pass it by.
fn language_button(ctx: &mut Context, shared: &mut Shared) {
    let other = Language::ALL[(Language::current() as usize + 1) % Language::ALL.len()];
    Group::row().anchor(Anchor::TopRight).show(ctx, |ctx| {
        if ctx.ui.button(other.own_name()).clicked() {
            shared.options.language = Some(other);
        }
    });
}

struct Layout {
    logo: Rect,
    menu: Rect,
}

impl Layout {
    fn on(screen: Rect) -> Self {
        let height = Item::ALL.len() as f32 * (BUTTON_HEIGHT + GAP) - GAP + 1.0;
        let (middle, top) = (screen.center().x - 380.0, screen.center().y - 325.0);
        Self {
            logo: rect(middle - 220.0, top, 440.0, 160.0),
            menu: rect(middle - MENU_WIDTH / 2.0, top + 185.0, MENU_WIDTH, height),
        }
    }
}
