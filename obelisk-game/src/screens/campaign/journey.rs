//! The campaign's screen: the land above, and the chosen mission's briefing below.

use super::{
    battle_scene,
    land::Land,
    missions::{MISSIONS, Mission},
    progress::Progress,
};
use crate::{
    language::player_label,
    screens::{
        Next, Shared,
        board::{CELL, Stage},
        sound::{Cue, Music},
        style::{Art, GOLD, INK, Icon, MUTED, TEXT},
    },
    tr,
};
use creator_engine::prelude::*;
use std::{cell::RefCell, mem, rc::Rc};

const BRIEFING_HEIGHT: f32 = 246.0;
const MARGIN: f32 = 20.0;
const PREVIEW_WIDTH: f32 = 330.0;
const TERMS_WIDTH: f32 = 270.0;
const PLATE: Vec2 = vec2(152.0, 30.0);
const STAR: f32 = 18.0;

pub(crate) struct Journey {
    progress: Rc<RefCell<Progress>>,
    /// The furthest mission that was open when this screen last came up.
    frontier: usize,
    land: Land,
    chosen: usize,
    preview: Stage,
    onward: Option<Next>,
}

impl Journey {
    pub fn new(ctx: &mut Context) -> Result<Self> {
        let (progress, mut land) = (Progress::load(ctx), Land::new()?);
        let chosen = progress.frontier();
        land.put_rider_at(chosen.saturating_sub(1));
        let preview = Stage::new(&MISSIONS[chosen].position()?);
        Ok(Self { progress: Rc::new(progress.into()), frontier: chosen, land, chosen, preview, onward: None })
    }

    /// A screen that is first seen when the player comes back from the battle of `mission`.
    pub(super) fn leading_to(self, mission: &'static Mission) -> Self {
        Self { onward: Some(battle_scene(mission, &self.progress)), ..self }
    }

    fn choose(&mut self, index: usize) -> Result<()> {
        self.chosen = index;
        self.preview.show(&MISSIONS[index].position()?);
        Ok(())
    }

    /// Where the name of the mission at `index` is on the screen.
    fn plate(&self, index: usize, camera: &Camera) -> Rect {
        let mut center =
            camera.to_screen(self.land.stop(index) + vec2(0.0, 0.6 * CELL)) + vec2(0.0, PLATE.y / 2.0);
        center.x = center.x.min(camera.viewport.right() - PLATE.x / 2.0 - 8.0);
        Rect::centered(center, PLATE)
    }

    /// The mission that the player has picked in this frame.
    fn read_choice(&self, art: &Art, ctx: &mut Context) -> Option<usize> {
        let step = isize::from(ctx.input.repeated(Key::Right)) - isize::from(ctx.input.repeated(Key::Left));
        let mut picked = self.chosen.saturating_add_signed(step).min(self.frontier);
        for (index, mission) in MISSIONS.iter().enumerate() {
            let plate = self.plate(index, &ctx.camera);
            if index > self.frontier {
                let lock = ctx
                    .ui
                    .picture_button(art.icon(Icon::Lock))
                    .at(Rect::centered(plate.center(), Vec2::splat(PLATE.y)));
                lock.disabled(true).tooltip(tr!("campaign.locked"));
                continue;
            }
            let is_on_obelisk = ctx.input.pressed(MouseButton::Left)
                && ctx.mouse_world().distance(self.land.stop(index)) < CELL;
            let button = ctx.ui.button(mission.text("name")).at(plate).text_size(14.0);
            if button.selected(index == self.chosen).clicked() || is_on_obelisk {
                picked = index;
            }
        }
        (picked != self.chosen).then_some(picked)
    }

    fn draw_heading(&self, canvas: &mut Canvas, art: &Art) {
        let stars: usize = MISSIONS.iter().map(|mission| self.progress.borrow().stars(mission)).sum();
        let card = rect(MARGIN, MARGIN - 6.0, 330.0, 50.0);
        art.panel(canvas, card);
        let (left, right) =
            (vec2(card.x + 18.0, card.center().y), vec2(card.right() - 18.0, card.center().y));
        canvas.text(tr!("campaign.title"), left).style(art.title(24.0)).origin(vec2(0.0, 0.5));
        canvas
            .text(format_args!("{stars}/{}", 3 * MISSIONS.len()), right)
            .size(16.0)
            .color(TEXT)
            .origin(vec2(1.0, 0.5));
        draw_star(canvas, art, right - vec2(62.0, 0.0), true);
    }

    fn draw_briefing(&self, canvas: &mut Canvas, shared: &Shared) {
        let (art, mission) = (&shared.art, &MISSIONS[self.chosen]);
        let Briefing { panel, preview, story, terms } = Briefing::of(canvas.screen());
        art.panel(canvas, panel);
        self.preview.draw_in(canvas, &shared.art, preview);

        let stars = self.progress.borrow().stars(mission);
        let heading = format!("{}. {}", self.chosen + 1, mission.text("name"));
        let is_finished = stars > 0 && self.chosen + 1 == MISSIONS.len();
        let body = TextStyle::new().size(16.0).wrap(story.w.min(680.0));
        let mut at = story.min();
        for (text, style) in [
            (heading.as_str(), art.title(26.0)),
            (if is_finished { tr!("campaign.finished") } else { mission.text("story") }, body.color(TEXT)),
            (&tr!("campaign.tip", tip = mission.text("tip")), body.color(GOLD)),
        ] {
            canvas.text(text, at).style(style);
            at.y += canvas.measure_text(text, style).y + 10.0;
        }

        let small = TextStyle::new().size(14.0);
        let opponent = tr!("campaign.opponent", name = player_label(mission.opponent.name()));
        canvas.text(opponent, terms.min()).style(small).color(MUTED);
        for (row, feat) in feats(mission).into_iter().enumerate() {
            let at = terms.min() + vec2(0.0, 42.0 + 27.0 * row as f32);
            draw_star(canvas, art, at + vec2(STAR / 2.0, 0.0), row < stars);
            canvas.text(feat, at + vec2(STAR + 8.0, 0.0)).style(small).color(TEXT).origin(vec2(0.0, 0.5));
        }
    }
}

impl Scene<Shared> for Journey {
    fn enter(&mut self, ctx: &mut Context, shared: &mut Shared) -> Result<()> {
        self.progress.borrow_mut().store(ctx);
        let frontier = self.progress.borrow().frontier();
        if mem::replace(&mut self.frontier, frontier) != frontier {
            self.choose(frontier)?;
        }
        shared.sounds.music(ctx, Music::Menu);
        ctx.ui.leave_tab_to_game(false);
        Ok(())
    }

    fn update(&mut self, ctx: &mut Context, shared: &mut Shared) -> Result<Next> {
        let Briefing { panel, terms, .. } = Briefing::of(ctx.screen());
        self.land.update(self.chosen, rect(0.0, 0.0, panel.w, panel.y), ctx, shared);
        if let Some(next) = self.onward.take() {
            return Ok(next);
        }
        if let Some(index) = self.read_choice(&shared.art, ctx) {
            self.choose(index)?;
            shared.sounds.play(ctx, Cue::Select);
        }
        let begin =
            ctx.ui.button(tr!("campaign.begin")).at(rect(terms.x, terms.bottom() - 88.0, terms.w, 46.0));
        if begin.selected(true).clicked() || ctx.input.pressed(Key::Enter) {
            shared.battle = MISSIONS[self.chosen].battle()?;
            return Ok(battle_scene(&MISSIONS[self.chosen], &self.progress).fade(0.4));
        }
        let back = ctx.ui.button(tr!("menu.back")).at(rect(terms.x, terms.bottom() - 34.0, terms.w, 34.0));
        Ok(if back.shortcut(Key::Escape).clicked() { Next::pop() } else { Next::stay() })
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        self.land.draw(canvas, shared, &self.progress.borrow());
        let camera = canvas.camera();
        canvas.on_screen(|canvas| {
            for (index, mission) in MISSIONS.iter().enumerate().take(self.frontier + 1) {
                let middle = self.plate(index, &camera).center() + vec2(0.0, (PLATE.y + STAR) / 2.0 + 5.0);
                canvas
                    .rect(Rect::centered(middle, vec2(3.0 * STAR + 16.0, STAR + 6.0)), INK.alpha(0.75))
                    .rounded(STAR);
                for star in 0..3 {
                    let at = middle + vec2((star as f32 - 1.0) * (STAR + 2.0), 0.0);
                    draw_star(canvas, &shared.art, at, star < self.progress.borrow().stars(mission));
                }
            }
            self.draw_heading(canvas, &shared.art);
            self.draw_briefing(canvas, shared);
        });
    }
}

/// The panel at the bottom, and its three columns.
struct Briefing {
    panel: Rect,
    preview: Rect,
    story: Rect,
    terms: Rect,
}

impl Briefing {
    fn of(screen: Rect) -> Self {
        let panel = rect(0.0, screen.h - BRIEFING_HEIGHT, screen.w, BRIEFING_HEIGHT);
        let inner = panel.grown(-MARGIN);
        let (preview, terms) = (
            Rect { w: PREVIEW_WIDTH, ..inner },
            Rect { x: inner.right() - TERMS_WIDTH, w: TERMS_WIDTH, ..inner },
        );
        let story =
            Rect::between(vec2(preview.right() + 24.0, inner.y), vec2(terms.x - 24.0, inner.bottom()));
        Self { panel, preview, story, terms }
    }
}

/// What earns each star.
fn feats(mission: &Mission) -> [String; 3] {
    let [second, third] = mission.par.map(|count| tr!("campaign.keep", count = count));
    [tr!("campaign.win").into(), second, third]
}

fn draw_star(canvas: &mut Canvas, art: &Art, center: Vec2, is_earned: bool) {
    let color = if is_earned { Color::WHITE } else { MUTED.alpha(0.4) };
    canvas.sprite_in(art.icon(Icon::Star), Rect::centered(center, Vec2::splat(STAR))).tint(color);
}
