//! Draws events that have not happened: the way that a unit would go, and what its deed would do.

use super::{
    figures::Figure,
    layout::{CELL, board_area, cell_area, cell_center},
    sparks::LABEL,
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

/// Paths, ghosts and blasts, which go under the units.
pub(super) fn draw_plan(canvas: &mut Canvas, art: &Art, stage: &Stage, events: &[Event], color: Color) {
    for event in events {
        match *event {
            Event::Moved { unit, ref path } => {
                let points: Vec<_> = path.iter().map(|&cell| cell_center(cell) + vec2(0.0, 10.0)).collect();
                draw_arrow(canvas, art, &points, color);
                if let (Some(&unit), Some(&at)) = (stage.unit(unit), path.last()) {
                    Figure::ghost(Unit { at, ..unit }).draw(canvas, art);
                }
            }
            Event::Did { deed: Deed::Fireball { at }, .. } => {
                draw_blast(canvas, stage, at, stage.position.rules().deeds.fireball.radius)
            }
            Event::Did { deed: Deed::Sweep, from, .. } => draw_blast(canvas, stage, from, 1),
            Event::Summoned { unit } => Figure::ghost(unit).draw(canvas, art),
            _ => {}
        }
    }
}

/// Who would strike whom, and the exact results.
pub(super) fn draw_results(canvas: &mut Canvas, art: &Art, stage: &Stage, events: &[Event], color: Color) {
    for (index, event) in events.iter().enumerate() {
        match *event {
            Event::Did { from, deed, .. } => {
                // The target may itself have moved in this forecast, so its cell comes from the result.
                let aim = match (deed, events.get(index + 1)) {
                    (Deed::Attack { .. }, Some(&Event::Harmed { at, .. })) => Some(at),
                    (Deed::Heal { .. }, Some(&Event::Healed { at, .. })) => Some(at),
                    _ => stage.aim(deed),
                };
                draw_aim(canvas, art, from, aim.unwrap_or(from), color);
            }
            Event::Caged { at, .. } => {
                let cage = Rect::centered(cell_center(at) - vec2(0.0, 9.0), Vec2::splat(78.0));
                canvas.sprite_in(art.shape(Shape::Cage), cage).tint(Color::WHITE.alpha(0.8));
            }
            _ => {}
        }
    }
    for (index, event) in events.iter().enumerate() {
        match *event {
            // A unit that is struck twice gets one tag, with the sum.
            Event::Harmed { unit, at, .. } if harm_to(unit, &events[index + 1..]) == 0 => {
                let dies =
                    events.iter().any(|event| matches!(event, Event::Died { unit: dead } if dead.id == unit));
                let (text, icon) = (format!("−{}", harm_to(unit, events)), dies.then_some(Icon::Skull));
                let is_warning = color == HARM;
                let icon = icon.or(is_warning.then_some(Icon::Warning));
                draw_tag(canvas, art, at, &text, icon, if is_warning { HARM } else { WOUND });
            }
            Event::Healed { at, gain, .. } => draw_tag(canvas, art, at, &format!("+{gain}"), None, HEALING),
            _ => {}
        }
    }
}

/// A line through `points`, with a head on the last.
pub(super) fn draw_arrow(canvas: &mut Canvas, art: &Art, points: &[Vec2], color: Color) {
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
        canvas.circle(place, 5.0, INK);
        canvas.circle(place, 3.2, color);
    }
    let head = Rect::centered(start + heading * length, Vec2::splat(30.0));
    canvas.sprite_in(art.shape(Shape::Arrowhead), head).rotation(heading.to_angle()).tint(color);
}

fn draw_blast(canvas: &mut Canvas, stage: &Stage, center: Cell, radius: i32) {
    let area = cell_area(center).grown(radius as f32 * CELL).intersection(board_area(&stage.position));
    canvas.rect(area, Color::hex(0xff7a2f).alpha(0.42)).rounded(14.0);
    canvas.rect(area, Color::hex(0xffc46b)).rounded(14.0).outline(4.0);
}

/// A number on a dark tag, over a unit's head.
fn draw_tag(canvas: &mut Canvas, art: &Art, cell: Cell, text: &str, icon: Option<Icon>, color: Color) {
    let style = LABEL.size(25.0).color(color);
    let icon_width = if icon.is_some() { 26.0 } else { 0.0 };
    let size = vec2(canvas.measure_text(text, style).x + icon_width + 14.0, 32.0);
    let (view, center) = (canvas.camera().visible(), cell_center(cell));
    if !view.contains(center) {
        return;
    }
    let center = (center - vec2(0.0, 36.0)).max(view.min() + size / 2.0).min(view.max() - size / 2.0);
    let tag = Rect::centered(center, size);
    canvas.rect(tag, INK.alpha(0.92)).rounded(9.0);
    canvas.rect(tag, color).rounded(9.0).outline(2.0);
    canvas.text(text, center + vec2(icon_width / 2.0, 0.0)).style(style);
    if let Some(icon) = icon {
        canvas.sprite_in(art.icon(icon), Rect::centered(vec2(tag.x + 18.0, center.y), Vec2::splat(28.0)));
    }
}
