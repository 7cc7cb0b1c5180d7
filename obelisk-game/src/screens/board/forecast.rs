//! Draws events that have not happened: the way that a unit would go, and what its deed would do.

use super::{
    figures::Figure,
    layout::{CELL, board_area, cell_area, cell_center},
    sparks::{LABEL, sign_scale},
    stage::Stage,
};
use crate::{
    rules::{Cell, Deed, Event, Unit, UnitId},
    screens::style::{Art, HARM, HEALING, INK, Icon, Shape, WOUND},
};
use creator_engine::prelude::*;

/// The hits that `events` take from a unit.
pub(super) fn harm_to(id: UnitId, events: &[Event]) -> i32 {
    let harm = |event: &Event| match *event {
        Event::Harmed { unit, harm, .. } if unit == id => harm.0,
        _ => 0,
    };
    events.iter().map(harm).sum()
}

pub(super) struct Forecast<'a> {
    pub events: &'a [Event],
    pub color: Color,
    /// For a warning of what would be done to the player: the events that lead to it.
    pub after: Option<&'a [Event]>,
}

impl Forecast<'_> {
    /// Blasts, and over them paths and ghosts, which all go under the units.
    pub fn draw_plan(&self, canvas: &mut Canvas, art: &Art, stage: &Stage) {
        for event in self.events {
            match *event {
                Event::Did { deed: Deed::Fireball { at }, .. } => {
                    draw_blast(canvas, stage, at, stage.position.rules().deeds.fireball.radius)
                }
                Event::Did { deed: Deed::Sweep, from, .. } => draw_blast(canvas, stage, from, 1),
                _ => {}
            }
        }
        for event in self.events {
            match *event {
                Event::Moved { unit, ref path } => {
                    if let (Some(&unit), Some(&at)) = (stage.unit(unit), path.last()) {
                        Figure::ghost(Unit { at, ..unit }).draw(canvas, art);
                    }
                    let points: Vec<_> =
                        path.iter().map(|&cell| cell_center(cell) + vec2(0.0, 14.0)).collect();
                    draw_arrow(canvas, art, &points, self.color);
                }
                Event::Summoned { unit } => Figure::ghost(unit).draw(canvas, art),
                _ => {}
            }
        }
    }

    /// Who would do a deed to whom.
    pub fn draw_aims(&self, canvas: &mut Canvas, art: &Art, stage: &Stage) {
        for (index, event) in self.events.iter().enumerate() {
            let Event::Did { from, deed, .. } = *event else { continue };
            // The target may itself have moved by then, so its cell comes from the result.
            let aim = match (deed, self.events.get(index + 1)) {
                (Deed::Attack { .. }, Some(&Event::Harmed { at, .. }))
                | (_, Some(&Event::Healed { at, .. })) => at,
                _ => stage.aim(deed).unwrap_or(from),
            };
            draw_aim(canvas, art, from, aim, self.color);
        }
    }

    /// The exact results.
    pub fn draw_results(&self, canvas: &mut Canvas, art: &Art) {
        let events = self.events;
        for (index, event) in events.iter().enumerate() {
            match *event {
                // A unit that is struck twice gets one tag, with the sum.
                Event::Harmed { unit, at, left, .. } if harm_to(unit, &events[index + 1..]) == 0 => {
                    let icon = (left.0 == 0).then_some(Icon::Skull).or(self.after.and(Some(Icon::Warning)));
                    let color = if self.after.is_some() { HARM.lerp(Color::WHITE, 0.35) } else { WOUND };
                    self.draw_tag(canvas, art, at, &format!("−{}", harm_to(unit, events)), icon, color);
                }
                Event::Healed { at, gain, .. } => {
                    self.draw_tag(canvas, art, at, &format!("+{gain}"), None, HEALING)
                }
                Event::Caged { at, .. } => {
                    let cage = Rect::centered(cell_center(at) - vec2(0.0, 9.0), Vec2::splat(78.0));
                    canvas.sprite_in(art.shape(Shape::Cage), cage).tint(Color::WHITE.alpha(0.8));
                }
                _ => {}
            }
        }
    }

    /// A number on a dark tag, inside its unit's cell. A warning goes under any tag that is there already.
    fn draw_tag(
        &self,
        canvas: &mut Canvas,
        art: &Art,
        cell: Cell,
        text: &str,
        icon: Option<Icon>,
        color: Color,
    ) {
        let (view, scale) = (canvas.camera().visible(), sign_scale(canvas));
        if !view.contains(cell_center(cell)) {
            return;
        }
        let style = LABEL.size(21.0 * scale).color(color).outline(0.0, INK);
        let icon_width = if icon.is_some() { 17.0 * scale } else { 0.0 };
        let size = vec2(canvas.measure_text(text, style).x + icon_width + 10.0 * scale, 26.0 * scale);
        let is_here = |event: &Event| matches!(*event, Event::Harmed { at, .. } | Event::Healed { at, .. } if at == cell);
        let is_second = self.after.is_some_and(|events| events.iter().any(is_here));
        let center = cell_center(cell) + vec2(0.0, if is_second { 2.0 } else { -22.0 });
        let tag = Rect::centered(center.max(view.min() + size / 2.0).min(view.max() - size / 2.0), size);
        canvas.rect(tag, INK.alpha(0.92)).rounded(7.0 * scale);
        canvas.rect(tag, color).rounded(7.0 * scale).outline(1.8 * scale);
        canvas.text(text, tag.center() + vec2(icon_width / 2.0, 0.0)).style(style);
        if let Some(icon) = icon {
            let place = vec2(tag.x + 9.0 * scale, tag.center().y);
            canvas.sprite_in(art.icon(icon), Rect::centered(place, Vec2::splat(29.0 * scale)));
        }
    }
}

/// A line through `points`, with a head on the last.
fn draw_arrow(canvas: &mut Canvas, art: &Art, points: &[Vec2], color: Color) {
    let [.., before, end] = *points else { return };
    let neck = end.move_towards(before, 14.0);
    for (width, color) in [(11.0, INK), (6.0, color)] {
        for pair in points.windows(2) {
            canvas
                .line(pair[0], if pair[1] == end { neck } else { pair[1] }, color)
                .width(width)
                .round_ends();
        }
    }
    let head = Rect::centered(neck, Vec2::splat(36.0));
    canvas.sprite_in(art.shape(Shape::Arrowhead), head).rotation((end - before).to_angle()).tint(color);
}

/// A dotted line, so that a deed does not look like a walk.
fn draw_aim(canvas: &mut Canvas, art: &Art, from: Cell, to: Cell, color: Color) {
    let (start, end) = (cell_center(from), cell_center(to));
    let Some(heading) = (end - start).try_normalize() else { return };
    let length = start.distance(end) - 30.0;
    for dot in 2..(length / 15.0) as i32 {
        let place = start + heading * 15.0 * dot as f32;
        canvas.circle(place, 4.2, INK);
        canvas.circle(place, 2.7, color);
    }
    let head = Rect::centered(start + heading * length, Vec2::splat(30.0));
    canvas.sprite_in(art.shape(Shape::Arrowhead), head).rotation(heading.to_angle()).tint(color);
}

fn draw_blast(canvas: &mut Canvas, stage: &Stage, center: Cell, radius: i32) {
    let area = cell_area(center).grown(radius as f32 * CELL).intersection(board_area(&stage.position));
    canvas.rect(area, Color::hex(0xff7a2f).alpha(0.42)).rounded(14.0);
    canvas.rect(area, Color::hex(0xffc46b)).rounded(14.0).outline(4.0);
}
