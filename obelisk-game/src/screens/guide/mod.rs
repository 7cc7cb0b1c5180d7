//! The guided first battle: a companion that asks for one thing at a time, and allows nothing else.

mod lessons;

use super::{
    Battle, Next, Setup, Shared,
    battle::{BattleScene, Command, Companion, Layout, keys},
    style::{GOLD, INK, MUTED, TEXT},
};
use crate::{
    language,
    record::{GameId, HUMAN},
    rules::Cell,
    scenario, tr,
};
use creator_engine::prelude::*;
use lessons::LESSONS;

const PANEL_HEIGHT: f32 = 112.0;

/// Starts the guided battle.
pub(crate) fn open(shared: &mut Shared) -> Result<Next> {
    // `classic` leaves nothing to chance, so the lessons know where its units will be.
    let setup = Setup { players: [HUMAN.into(), "classic".into()], ..Setup::default() };
    shared.battle = Battle::at(setup, scenario::parse("field.toml", include_str!("field.toml"))?)?;
    shared.battle.record_mut().throwaway = true;
    Ok(Next::push(BattleScene::default().with(Guide::default())))
}

#[derive(Default)]
struct Guide {
    game: Option<GameId>,
    /// Past the last one, the player is free.
    lesson: usize,
    /// What the present lesson waits for.
    wanted: Option<Command>,
    text: String,
    /// How to do it with no mouse.
    by_keys: String,
}

impl Companion for Guide {
    fn update(&mut self, ctx: &mut Context, Shared { battle, .. }: &mut Shared) -> Result<Option<Next>> {
        if self.game.replace(battle.record().id()) != self.game {
            self.lesson = 0;
        }
        let lesson = LESSONS.get(self.lesson).filter(|_| battle.awaits_person());
        self.wanted =
            lesson.and_then(|(_, task)| task.command(battle.state())).filter(|&wanted| battle.can(wanted));
        // If the battle has left the script, say through the console, insisting would trap the player.
        if lesson.is_some() && self.wanted.is_none() {
            self.lesson = LESSONS.len();
        }

        let key = self.wanted.map(|wanted| keys::name(&ctx.input, wanted.action())).unwrap_or_default();
        self.text = match (lesson, self.wanted) {
            (Some((text, _)), Some(_)) => language::text(text),
            _ if battle.awaits_person() => tr!("guide.on_your_own"),
            _ => tr!("guide.watch"),
        }
        .into();
        let arrows = keys::names(&ctx.input, &[keys::LEFT, keys::UP, keys::DOWN, keys::RIGHT]);
        self.by_keys = match self.wanted {
            Some(Command::Click(_)) => tr!("guide.click_by_keys", arrows = arrows, key = key),
            Some(_) => tr!("guide.press_by_keys", key = key),
            None => String::new(),
        };
        Ok(None)
    }

    fn allows(&self, command: Command, _: &Battle) -> bool {
        self.lesson >= LESSONS.len() || self.is_wanted(command)
    }

    fn obeyed(&mut self, command: Command, _: &Battle) {
        if self.is_wanted(command) {
            (self.lesson, self.wanted) = (self.lesson + 1, None);
        }
    }

    fn beacon(&self, _: &Battle) -> Option<Cell> {
        if let Some(Command::Click(pointer)) = self.wanted { Some(pointer.cell) } else { None }
    }

    fn headroom(&self) -> f32 {
        PANEL_HEIGHT
    }

    fn draw_overlay(&self, canvas: &mut Canvas, shared: &Shared) {
        let layout = Layout::of(canvas.screen());
        let panel = Rect { h: PANEL_HEIGHT, ..layout.board }.grown(-8.0);
        shared.art.card(canvas, panel);
        let inside = rect(panel.x + 18.0, panel.y + 12.0, panel.w - 36.0, panel.h - 20.0);
        canvas.text(&self.text, inside.min()).size(19.0).color(TEXT).wrap(inside.w);
        let small = TextStyle::new().size(14.0).color(MUTED);
        canvas.text(&self.by_keys, vec2(inside.x, inside.bottom())).style(small).origin(Vec2::Y);
        if self.lesson < LESSONS.len() {
            let progress = tr!("guide.progress", step = self.lesson + 1, steps = LESSONS.len());
            canvas.text(progress, inside.max()).style(small).color(GOLD).origin(Vec2::ONE);
        }
        if let Some(button) = self.wanted.and_then(|wanted| layout.button(wanted)) {
            point_at(canvas, button);
        }
    }

    fn finish(&mut self, _: &mut Context, shared: &mut Shared) -> Option<Next> {
        shared.options.guide_done = true;
        None
    }
}

impl Guide {
    /// A click counts from whichever side it strikes.
    fn is_wanted(&self, command: Command) -> bool {
        match (self.wanted, command) {
            (Some(Command::Click(wanted)), Command::Click(given)) => wanted.cell == given.cell,
            (wanted, _) => wanted == Some(command),
        }
    }
}

/// A golden frame around a button, and an arrow that nods at it from above.
fn point_at(canvas: &mut Canvas, button: Rect) {
    canvas.rect(button.grown(3.0), GOLD).rounded(9.0).outline(3.0);
    let tip = vec2(button.center().x, button.y - 12.0 - 5.0 * (canvas.time() * 5.0).sin());
    for (width, color) in [(14.0, INK), (8.0, GOLD)] {
        for arm in [vec2(-15.0, -16.0), vec2(0.0, -40.0), vec2(15.0, -16.0)] {
            canvas.line(tip, tip + arm, color).width(width).round_ends();
        }
    }
}
