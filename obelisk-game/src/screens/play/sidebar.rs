//! Draws the sidebar: whose turn it is, the score, how to win, and the latest lines of the log.

use super::Layout;
use crate::{
    language::{Named, player_label},
    rules::Side,
    screens::{
        battle::Battle,
        parts::words::cut,
        style::{
            Art, GOLD, INK, MUTED, TEXT,
            fit::{LEFT, RIGHT, fit_line, fit_paragraph},
            side_color,
        },
    },
    tr,
};
use creator_engine::prelude::*;

pub(super) const SMALL: TextStyle = TextStyle::new().size(14.0).color(MUTED).line_height(1.2);
pub(super) const STRONG: TextStyle = TextStyle::new().font(Font::BOLD).size(16.0).color(TEXT);

pub(super) struct Sidebar<'a> {
    pub battle: &'a Battle,
    pub art: &'a Art,
    /// Takes the place of the sentence on how to win.
    pub briefing: Option<String>,
}

impl Sidebar<'_> {
    pub fn draw(self, canvas: &mut Canvas, layout: &Layout) {
        self.art.panel(canvas, layout.sidebar);
        self.draw_turn(canvas, layout.turn);
        self.draw_score(canvas, Side::Red, layout.scores[0]);
        self.draw_score(canvas, Side::Blue, layout.scores[1]);
        let deeds = self.battle.orders.actor(self.battle.state()).map_or(0, |unit| unit.kind.deeds().len());
        self.draw_log(canvas, layout.log(deeds));
        let victory = &self.battle.state().rules().victory;
        let how_to_win = || match self.battle.state().board().obelisks() {
            [] => tr!("battle.goal_without_obelisks").into(),
            _ => tr!("battle.goal", each = victory.points_per_obelisk, goal = victory.points),
        };
        fit_paragraph(canvas, &self.briefing.unwrap_or_else(how_to_win), layout.goal, SMALL);
    }

    fn draw_turn(&self, canvas: &mut Canvas, area: Rect) {
        let (battle, stage) = (self.battle, &self.battle.stage);
        let is_over = battle.is_over() && !stage.is_behind_a_turn();
        let title = match stage.active {
            _ if is_over => tr!("battle.turn.over"),
            side if battle.setup().lone_person() == Some(side) => tr!("battle.turn.yours"),
            Side::Red => tr!("battle.turn.red"),
            _ => tr!("battle.turn.blue"),
        };
        let color = if is_over { MUTED } else { side_color(stage.active) };
        canvas.rect(area, color.lerp(INK, 0.4)).rounded(6.0);
        let (inside, last) = (area.grown(-9.0), battle.state().rules().victory.last_round);
        let round = tr!("battle.turn.round", round = stage.round.min(last), last = last);
        let room = inside.w - canvas.measure_text(&round, SMALL).x - 8.0;
        canvas.text(round, vec2(inside.right(), inside.center().y)).style(SMALL).color(TEXT).origin(RIGHT);
        fit_line(canvas, title, Rect { w: room, ..inside }, self.art.title(19.0).color(TEXT), LEFT);
    }

    fn draw_score(&self, canvas: &mut Canvas, side: Side, area: Rect) {
        let (stage, victory) = (&self.battle.stage, &self.battle.state().rules().victory);
        canvas.sprite_in(self.art.emblem(side), Rect::new(area.min(), Vec2::splat(area.h)));
        let line = rect(area.x + area.h + 6.0, area.y, area.w - area.h - 6.0, 20.0);

        let points = stage.points[side as usize];
        let score = format!("{points}/{}", victory.points);
        let mut right = line.right() - canvas.measure_text(&score, STRONG).x - 6.0;
        canvas.text(score, vec2(line.right(), line.center().y)).style(STRONG).origin(RIGHT);
        let owned = stage.obelisks.iter().filter(|obelisk| obelisk.owner == Some(side)).count();
        let income = owned as i32 * victory.points_per_obelisk;
        if income > 0 {
            let income = format!("+{income}");
            canvas.text(&income, vec2(right, line.center().y)).style(SMALL).color(GOLD).origin(RIGHT);
            right -= canvas.measure_text(&income, SMALL).x + 6.0;
        }
        let name = format!("{} · {}", side.label(), cut(player_label(self.battle.setup().player(side)), 16));
        fit_line(canvas, &name, Rect { w: right - line.x, ..line }, SMALL.color(TEXT), LEFT);

        let bar = rect(line.x, line.bottom() + 1.0, line.w, 10.0);
        self.art.bar(canvas, bar, (points as f32 / victory.points as f32).min(1.0), side_color(side));
    }

    /// The newest line is at the bottom, and older ones fade above it.
    fn draw_log(&self, canvas: &mut Canvas, area: Rect) {
        const LINE: f32 = 18.0;
        let inside = area.grown(-3.0);
        for (age, line) in self.battle.log.lines().rev().take((inside.h / LINE) as usize).enumerate() {
            let place = rect(inside.x, inside.bottom() - (age + 1) as f32 * LINE, inside.w, LINE);
            let (font, color) = if line.is_heading() {
                (Font::BOLD, MUTED)
            } else {
                (Font::REGULAR, side_color(line.side).lerp(TEXT, 0.55))
            };
            let opacity = (1.0 - age as f32 * 0.035).max(0.65);
            let indent = if line.is_heading() { 0.0 } else { LINE };
            if !line.is_heading() {
                let corner = Rect { w: LINE, ..place }.grown(-2.5).moved(vec2(-2.5, 0.0));
                canvas.sprite_in(self.art.emblem(line.side), corner).tint(Color::WHITE.alpha(opacity));
            }
            let style = SMALL.font(font).size(13.0).color(color.alpha(opacity));
            fit_line(
                canvas,
                &line.words(),
                Rect::between(place.min() + vec2(indent, 0.0), place.max()),
                style,
                LEFT,
            );
        }
    }
}
