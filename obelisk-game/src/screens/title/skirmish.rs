//! Setting up one battle: the players and the map.

use crate::{
    language,
    record::{Record, Setup},
    rules::{Rules, Side, State},
    scenario::{self, MapFile, MapFolder, MapSize, Rejection},
    screens::{
        FADE, Next, Shared,
        battle::Battle,
        board::Stage,
        or_notify,
        parts::{
            overrides,
            page::{BUTTON_WIDTH, Page, back, section},
            players::PlayerChoice,
            words,
        },
        play::BattleScene,
        style::{HARM, MUTED, TEXT},
    },
    tr,
};
use creator_engine::prelude::*;
use std::{mem, path::PathBuf};

const LEFT_WIDTH: f32 = 440.0;
const MAP_ROWS: usize = 5;
const FACTS_HEIGHT: f32 = 56.0;
/// Any number of so many digits is a `u64`.
const SEED_DIGITS: usize = 19;

enum Map {
    Generated,
    Own(MapFile),
    BuiltIn(&'static str),
}

pub(super) struct Skirmish {
    players: [PlayerChoice; 2],
    maps: Vec<Map>,
    map: Option<usize>,
    /// An index into [`MapSize::ALL`].
    size: usize,
    seed: TextField,
    /// The first position of the chosen map, or why it has none.
    preview: Result<(State, Stage), String>,
    shown: bool,
}

impl Skirmish {
    pub fn new(ctx: &mut Context, shared: &Shared) -> Self {
        let own = MapFolder::inside(ctx.storage.folder()).list().into_iter().map(Map::Own);
        let seed = TextField::new().max_length(SEED_DIGITS).filter(|letter| letter.is_ascii_digit());
        let mut skirmish = Self {
            players: shared.options.players.each_ref().map(|name| PlayerChoice::new(name, &shared.overrides)),
            maps: [Map::Generated]
                .into_iter()
                .chain(own)
                .chain(scenario::names().map(Map::BuiltIn))
                .collect(),
            map: Some(0),
            size: shared.options.map_size as usize,
            seed: seed.with_text(&Setup::random_seed(&mut ctx.random).to_string()),
            preview: Err(String::new()),
            shown: false,
        };
        skirmish.load_map(shared.overrides.rules());
        skirmish
    }

    fn scenario(&self) -> Option<PathBuf> {
        match &self.maps[self.map?] {
            Map::Generated => None,
            Map::Own(file) => Some(file.path.clone()),
            Map::BuiltIn(name) => Some(name.into()),
        }
    }

    fn seed(&self) -> u64 {
        self.seed.text().parse().unwrap_or(0)
    }

    fn load_map(&mut self, rules: Rules) {
        let state = match self.scenario() {
            Some(path) => scenario::load_with(path, rules)
                .map_err(|rejection: Rejection| language::rejection(&rejection)),
            None => {
                MapSize::ALL[self.size].generate(rules, self.seed()).map_err(|invalid| invalid.to_string())
            }
        };
        self.preview = state.map(|state| {
            let stage = Stage::new(&state);
            (state, stage)
        });
    }

    /// Returns whether the map has changed, and whether the player has confirmed one in the list.
    fn choose_map(&mut self, ctx: &mut Context) -> (bool, bool) {
        let label = |index: usize| match &self.maps[index] {
            Map::Generated => tr!("menu.map.generated").into(),
            Map::Own(file) => format!("{}\t{}", words::cut(&file.name, 26), tr!("menu.skirmish.yours")),
            Map::BuiltIn(name) => words::map_name(name).into(),
        };
        let list = ctx.ui.list_with(&mut self.map, self.maps.len(), MAP_ROWS, label);
        let (mut changed, confirmed) = (list.changed(), list.clicked());
        Group::column().disabled(self.scenario().is_some()).show(ctx, |ctx| {
            let sizes = MapSize::ALL.map(|size| language::text(&format!("menu.size.{}", size.name())));
            changed |= ctx.ui.choice(tr!("menu.skirmish.size"), &mut self.size, &sizes).changed();
            Group::row().show(ctx, |ctx| {
                ctx.ui.label(tr!("menu.skirmish.seed"));
                ctx.ui.spacer();
                changed |= ctx.ui.text_field(&mut self.seed).width(140.0).changed();
                if ctx.ui.button(tr!("menu.skirmish.reroll")).clicked() {
                    self.seed.set_text(&Setup::random_seed(&mut ctx.random).to_string());
                    changed = true;
                }
            });
        });
        (changed, confirmed)
    }

    fn start(&self, shared: &mut Shared) -> Result<Next> {
        let Ok((state, _)) = &self.preview else { return Ok(Next::stay()) };
        let players = self.players.each_ref().map(PlayerChoice::name);
        let setup = Setup {
            players: players.clone(),
            scenario: self.scenario(),
            seed: self.seed(),
            budget: shared.budget,
        };
        shared.battle = Battle::resume_with(Record::new(setup, state.clone()), &shared.overrides)?;
        (shared.options.players, shared.options.map_size) = (players, MapSize::ALL[self.size]);
        Ok(Next::replace(BattleScene::default()).fade(FADE))
    }
}

impl Scene<Shared> for Skirmish {
    fn update(&mut self, ctx: &mut Context, shared: &mut Shared) -> Result<Next> {
        let (page, opens) = (Page::on(ctx.screen()), !mem::replace(&mut self.shown, true));
        let (changed, confirmed) =
            Group::column().at(page.columns(LEFT_WIDTH)[0]).takes_keys().show(ctx, |ctx| {
                section(ctx, tr!("menu.skirmish.players"));
                for (label, choice) in
                    [tr!("menu.skirmish.red"), tr!("menu.skirmish.blue")].into_iter().zip(&mut self.players)
                {
                    choice.show(label, ctx);
                }
                ctx.ui.spacer();
                section(ctx, tr!("menu.skirmish.map"));
                self.choose_map(ctx)
            });
        if changed {
            self.load_map(shared.overrides.rules());
        }
        let (leaves, starts) = page.buttons().show(ctx, |ctx| {
            let leaves = back(ctx);
            ctx.ui.spacer();
            let start =
                ctx.ui.button(tr!("menu.skirmish.start")).width(BUTTON_WIDTH).selected(true).focus(opens);
            (leaves, start.disabled(self.preview.is_err()).clicked())
        });
        Ok(match () {
            () if leaves => Next::pop(),
            () if starts || confirmed => or_notify(self.start(shared), ctx),
            () => Next::stay(),
        })
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        let page = Page::on(canvas.screen());
        page.draw(canvas, shared, tr!("menu.skirmish.title"));
        overrides::draw_badge(canvas, page.area.grown(-24.0), &shared.overrides);
        let [_, card] = page.columns(LEFT_WIDTH);
        shared.art.card(canvas, card);
        let inner = card.grown(-14.0);
        let style = TextStyle::new().size(16.0).wrap(inner.w).align(Align::Center).centered();
        let (state, stage) = match &self.preview {
            Ok(preview) => preview,
            Err(problem) => {
                canvas.text(words::cut(problem, 600), inner.center()).style(style).color(HARM);
                return;
            }
        };
        stage.draw_in(canvas, &shared.art, Rect { h: inner.h - FACTS_HEIGHT, ..inner });
        let (terrain, victory) = (state.board().terrain(), state.rules().victory);
        let [red, blue] = [Side::Red, Side::Blue].map(|side| state.army(side).count());
        let obelisks = state.board().obelisks().len();
        let facts = tr!(
            "menu.skirmish.facts",
            width = terrain.width(),
            height = terrain.height(),
            red = red,
            blue = blue,
            obelisks = obelisks
        );
        let goal = match obelisks {
            0 => tr!("menu.skirmish.no_obelisks").into(),
            _ => tr!("menu.skirmish.goal", points = victory.points, rounds = victory.last_round),
        };
        let bottom = vec2(inner.center().x, inner.bottom());
        canvas.text(facts, bottom - vec2(0.0, 33.0)).style(style).color(TEXT);
        canvas.text(goal, bottom - vec2(0.0, 9.0)).style(style).size(13.0).color(MUTED);
    }
}
