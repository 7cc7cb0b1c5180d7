//! A graph of a game, turn by turn.

use crate::{
    record::Standing,
    rules::Side,
    screens::style::{MUTED, side_color},
    tr,
};
use creator_engine::prelude::*;

/// A longer game is thinned out to about this many points.
const MOST_POINTS: usize = 240;
/// The least room between two numbers along the bottom.
const LABEL_ROOM: f32 = 44.0;

/// What a graph shows.
#[derive(Clone, Copy)]
pub(crate) enum Measure {
    Points,
    Hits,
}

impl Measure {
    pub fn label(self) -> &'static str {
        match self {
            Self::Points => tr!("menu.chart.points"),
            Self::Hits => tr!("menu.chart.hits"),
        }
    }

    pub fn of(self, standing: &Standing) -> [i32; 2] {
        match self {
            Self::Points => standing.points,
            Self::Hits => standing.hits,
        }
    }
}

/// Two lines in an area. The turns are evenly spaced, and a step lies between those around it.
pub(crate) struct Chart<'a> {
    /// Never empty.
    pub standings: &'a [Standing],
    pub area: Rect,
}

impl Chart<'_> {
    /// How far across the moment after `step` steps is.
    pub fn x_of(&self, step: usize) -> f32 {
        let turn = self.standings.partition_point(|standing| standing.step <= step).saturating_sub(1);
        let from = self.standings[turn].step;
        let within =
            self.standings.get(turn + 1).map_or(0.0, |next| (step - from) as f32 / (next.step - from) as f32);
        self.area.x + self.turn_width() * (turn as f32 + within)
    }

    /// The reverse of [`x_of`](Self::x_of).
    pub fn step_at(&self, x: f32) -> usize {
        let turns = ((x - self.area.x) / self.turn_width()).clamp(0.0, self.standings.len() as f32 - 1.0);
        let from = self.standings[turns as usize].step;
        let steps = self.standings.get(turns as usize + 1).map_or(0, |next| next.step - from);
        from + (steps as f32 * turns.fract()).round() as usize
    }

    /// The turn's start that is nearest to `x`.
    pub fn standing_at(&self, x: f32) -> &Standing {
        let turn = ((x - self.area.x) / self.turn_width()).round() as usize;
        &self.standings[turn.min(self.standings.len() - 1)]
    }

    /// Draws a line at the start of some rounds, and their numbers under the area.
    pub fn draw_rounds(&self, canvas: &mut Canvas) {
        let every = (LABEL_ROOM / (2.0 * self.turn_width())).ceil() as usize;
        let mut last_round = 0;
        for standing in self.standings.iter().step_by(2 * every.max(1)) {
            // The end of a game can lie in the round of the turn before.
            if std::mem::replace(&mut last_round, standing.round) == standing.round {
                continue;
            }
            let x = self.x_of(standing.step);
            canvas.rect(rect(x, self.area.y, 1.0, self.area.h), MUTED.alpha(0.14));
            canvas
                .text(standing.round, vec2(x, self.area.bottom() + 11.0))
                .size(12.0)
                .color(MUTED)
                .centered();
        }
    }

    /// Draws the values from 0 to the top, with their numbers left of the area. Returns the top.
    pub fn draw_scale(&self, canvas: &mut Canvas, measure: Measure) -> i32 {
        let most = self.most(measure);
        let steps = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i32.pow(power)));
        let step = steps.into_iter().find(|step| most / step < 5).unwrap_or(most);
        let top = (most + step - 1) / step * step;
        for value in (0..=top).step_by(step as usize) {
            let y = self.y_of(value, top);
            canvas.rect(
                rect(self.area.x, y, self.area.w, 1.0),
                MUTED.alpha(if value == 0 { 0.5 } else { 0.14 }),
            );
            canvas.text(value, vec2(self.area.x - 8.0, y)).size(12.0).color(MUTED).origin(vec2(1.0, 0.5));
        }
        top
    }

    /// The highest value that is drawn, or 1.
    pub fn most(&self, measure: Measure) -> i32 {
        self.shown().flat_map(|standing| measure.of(standing)).fold(1, i32::max)
    }

    /// Draws red's line and blue's, with `top` at the top of the area.
    pub fn draw_lines(&self, canvas: &mut Canvas, measure: Measure, top: i32) {
        // Red's marks are the larger, so both show where the lines meet.
        for side in [Side::Red, Side::Blue] {
            let point = |standing: &Standing| {
                vec2(self.x_of(standing.step), self.y_of(measure.of(standing)[side as usize], top))
            };
            for (from, to) in self.shown().zip(self.shown().skip(1)) {
                canvas.line(point(from), point(to), side_color(side)).width(2.5).round_ends();
            }
            let every = (14.0 / self.turn_width()).ceil() as usize;
            self.standings
                .iter()
                .rev()
                .step_by(every.max(1))
                .for_each(|standing| Self::draw_mark(canvas, side, point(standing)));
        }
    }

    /// A triangle for red and a dot for blue, so that the lines differ by more than colour.
    pub fn draw_mark(canvas: &mut Canvas, side: Side, at: Vec2) {
        if side == Side::Red {
            let corners = [vec2(0.0, -6.0), vec2(5.5, 4.0), vec2(-5.5, 4.0)];
            canvas.polygon(&corners.map(|corner| at + corner), side_color(side));
        } else {
            canvas.circle(at, 3.8, side_color(side));
        }
    }

    fn shown(&self) -> impl Iterator<Item = &Standing> {
        self.standings.iter().step_by(self.standings.len().div_ceil(MOST_POINTS)).chain(self.standings.last())
    }

    fn turn_width(&self) -> f32 {
        self.area.w / (self.standings.len() - 1).max(1) as f32
    }

    fn y_of(&self, value: i32, top: i32) -> f32 {
        self.area.bottom() - self.area.h * (value as f32 / top as f32).min(1.0)
    }
}
