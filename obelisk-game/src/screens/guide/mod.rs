//! The guided first battle: a companion that asks for one thing at a time, and allows nothing else.

mod lessons;

use super::{
    Next, Shared,
    battle::{Battle, Command},
    keys,
    play::{BattleScene, Companion, Layout},
    style::{GOLD, INK, MUTED, TEXT},
};
use crate::{
    language,
    record::{GameId, HUMAN, Setup},
    rules::{Cell, Kind, Side},
    scenario, tr,
};
use creator_engine::prelude::*;
use lessons::LESSONS;

const PANEL_HEIGHT: f32 = 100.0;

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
    by_keys: Option<String>,
    /// Whether the mouse is on a button, whose tooltip the arrow would cover.
    is_on_button: bool,
}

impl Companion for Guide {
    fn update(&mut self, ctx: &mut Context, Shared { battle, .. }: &mut Shared) -> Result<Option<Next>> {
        if self.game.replace(battle.record().id()) != self.game {
            self.lesson = 0;
        }
        let lesson = LESSONS.get(self.lesson).filter(|_| battle.awaits_person());
        self.wanted = lesson
            .and_then(|(_, task)| task.command(battle.state()))
            .filter(|&wanted| battle.check(wanted).is_ok());
        // If the battle has left the script, say through the console, insisting would trap the player.
        if lesson.is_some() && self.wanted.is_none() {
            self.lesson = LESSONS.len();
        }

        self.is_on_button = ctx.ui.has_mouse();
        let key = self.wanted.map(|wanted| keys::name(&ctx.input, wanted.action())).unwrap_or_default();
        self.text = match (lesson, self.wanted) {
            (Some((text, _)), Some(_)) => language::text(text),
            _ if battle.awaits_person() => tr!("guide.on_your_own"),
            _ => tr!("guide.watch"),
        }
        .into();
        let arrows = keys::names(&ctx.input, &[keys::LEFT, keys::UP, keys::DOWN, keys::RIGHT]);
        self.by_keys = self.wanted.map(|wanted| match wanted {
            Command::Click(_) => tr!("guide.click_by_keys", arrows = arrows, key = key),
            _ => tr!("guide.press_by_keys", key = key),
        });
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

    fn advice(&self) -> Option<String> {
        self.by_keys.clone()
    }

    fn headroom(&self) -> f32 {
        PANEL_HEIGHT
    }

    fn draw_overlay(&self, canvas: &mut Canvas, shared: &Shared) {
        let layout = Layout::of(canvas.screen());
        let panel = Rect { h: PANEL_HEIGHT, ..layout.board };
        shared.art.panel(canvas, panel);
        let portrait = Rect::new(panel.min() + vec2(20.0, 14.0), Vec2::splat(PANEL_HEIGHT - 28.0));
        shared.art.portrait(canvas, portrait, Side::Red, Kind::Mage);
        let words = vec2(portrait.right() + 16.0, panel.center().y);
        let width = panel.right() - words.x - 150.0;
        canvas.text(&self.text, words).size(18.0).color(TEXT).wrap(width).origin(vec2(0.0, 0.5));
        if self.lesson < LESSONS.len() {
            let bar = rect(panel.right() - 136.0, panel.center().y + 6.0, 116.0, 10.0);
            let progress = tr!("guide.progress", step = self.lesson + 1, steps = LESSONS.len());
            canvas.text(progress, bar.center() - vec2(0.0, 20.0)).size(14.0).color(MUTED).centered();
            shared.art.bar(canvas, bar, (self.lesson + 1) as f32 / LESSONS.len() as f32, GOLD);
        }
        if let Some(button) = self.wanted.and_then(|wanted| layout.button(wanted)) {
            canvas.rect(button.grown(3.0), GOLD).rounded(9.0).outline(3.0);
            if !self.is_on_button {
                point_at(canvas, button);
            }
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

/// An arrow that nods at a button from above.
fn point_at(canvas: &mut Canvas, button: Rect) {
    let tip = vec2(button.center().x, button.y - 12.0 - 5.0 * (canvas.time() * 5.0).sin());
    for (width, color) in [(14.0, INK), (8.0, GOLD)] {
        for arm in [vec2(-15.0, -16.0), vec2(0.0, -40.0), vec2(15.0, -16.0)] {
            canvas.line(tip, tip + arm, color).width(width).round_ends();
        }
    }
}
