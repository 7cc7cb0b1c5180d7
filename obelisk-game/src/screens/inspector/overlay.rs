//! What the inspector lays over the board.

use super::{
    scene::Inspector,
    turn::Step,
    words::{SMALL, Signed},
};
use crate::{
    rules::{Action, Cell, Event},
    screens::{
        board::{CELL, Marks, area_around, cell_area, cell_center},
        style::{Art, GOLD, HARM, INK, Shape, TEXT, heat_color, side_color},
    },
    tr,
};
use creator_engine::prelude::*;

/// The colour of the action that stands against the chosen, golden one.
pub(super) const RIVAL: Color = Color::hex(0xbff0ff);

/// Numbers on cells smaller than this, in units of the screen, could not be read.
const LEGIBLE_CELL: f32 = 30.0;

/// The part of the world that matters to a step.
pub(super) fn surroundings(Step { unit, before, .. }: &Step) -> Rect {
    let stats = before.stats(unit);
    cell_area(unit.at).grown((stats.speed + stats.range).max(5) as f32 * CELL)
}

/// The part of the world in which `events` happen.
pub(super) fn extent(events: &[Event]) -> Option<Rect> {
    let cells = events.iter().flat_map(|event| match event {
        Event::Moved { path, .. } => path.as_slice(),
        Event::Did { from: at, .. } | Event::Harmed { at, .. } => std::slice::from_ref(at),
        _ => &[],
    });
    Some(area_around(cells.copied())?.grown(1.5 * CELL))
}

/// It finds paths, so call it only when something has changed.
pub(super) fn marks(inspector: &Inspector) -> Marks {
    let Some(Step { unit, before, action, .. }) = inspector.current() else {
        let reply = inspector.analysis.as_ref().map_or(&[][..], |analysis| &analysis.reply);
        // A ghost for every walker would hide the blows, so `draw_under` shows the walks as thin lines.
        let blows = reply.iter().filter(|event| !matches!(event, Event::Moved { .. }));
        return Marks { forecast: blows.cloned().collect(), ..Marks::default() };
    };
    let events = |action: Option<Action>| action.and_then(|it| before.forecast(&it).ok()).unwrap_or_default();
    Marks {
        cursor: Some(unit.at),
        hint: events(*action),
        forecast: events(inspector.rival().map(|(choice, _)| choice.action)),
        ..Marks::default()
    }
}

/// What lies under the units: dusk over the land, and on it the heat map or the walks of the reply.
pub(super) fn draw_under(canvas: &mut Canvas, inspector: &Inspector) {
    canvas.rect(canvas.camera().visible(), INK.alpha(0.4));
    let (Some(turn), Some(analysis)) = (&inspector.turn, &inspector.analysis) else { return };
    let Some(step) = inspector.current() else {
        return draw_walks(canvas, &analysis.reply, side_color(turn.side().other()));
    };
    let rival = inspector.rival().map(|(choice, _)| choice.action.to);
    let chosen = step.action.map(|action| action.to);
    for spot in &analysis.spots {
        canvas.rect(cell_area(spot.cell).grown(-2.0), heat_color(spot.heat)).rounded(7.0);
    }
    rival
        .into_iter()
        .for_each(|cell| draw_frame(canvas, cell, RIVAL, if rival == chosen { 6.0 } else { 0.0 }));
    chosen.into_iter().for_each(|cell| draw_frame(canvas, cell, GOLD, 0.0));
}

/// What lies over the units: the strikes that the player expects on this step's unit, and the cells' numbers.
pub(super) fn draw_over(canvas: &mut Canvas, art: &Art, inspector: &Inspector) {
    let (Some(Step { unit, before, action, .. }), Some(analysis)) =
        (inspector.current(), &inspector.analysis)
    else {
        return;
    };
    let end = action.map_or(unit.at, |action| action.to);
    for enemy in analysis.attackers(unit.id).filter_map(|id| before.unit(id)) {
        draw_strike(canvas, art, cell_center(enemy.at), cell_center(end));
    }
    if canvas.camera().zoom * CELL < LEGIBLE_CELL {
        return;
    }
    let figures = [unit.at, end, inspector.rival().map_or(end, |(choice, _)| choice.action.to)];
    for spot in analysis.spots.iter().filter(|spot| !figures.contains(&spot.cell)) {
        let (choice, area) = (&analysis.choices[spot.choice], cell_area(spot.cell));
        let ink = if spot.heat > 0.62 { INK } else { TEXT };
        let number = canvas.text(Signed(choice.score - analysis.baseline()), area.center() - vec2(0.0, 1.0));
        // The outline shows only where a path or an obelisk lies under the number.
        number.font(Font::BOLD).size(18.0).centered().color(ink).outline(2.5, heat_color(spot.heat));
        if spot.was_tried {
            canvas.circle(area.min() + 12.0, 3.5, ink);
        }
        if let Some(deed) = choice.action.deed {
            canvas.sprite_in(art.deed(deed.kind()), rect(area.right() - 23.0, area.y + 3.0, 19.0, 19.0));
        }
    }
}

fn draw_frame(canvas: &mut Canvas, cell: Cell, color: Color, margin: f32) {
    let area = cell_area(cell).grown(1.0 + margin);
    canvas.rect(area.grown(2.0), INK).rounded(11.0).outline(8.0);
    canvas.rect(area, color).rounded(9.0).outline(4.5);
}

fn draw_walks(canvas: &mut Canvas, events: &[Event], color: Color) {
    for event in events {
        let Event::Moved { path, .. } = event else { continue };
        let (Some(&from), Some(&to)) = (path.first(), path.last()) else { continue };
        let (from, to) = (cell_center(from), cell_center(to));
        canvas.line(from, to.move_towards(from, 13.0), color.alpha(0.8)).width(3.5);
        canvas.circle(to, 14.0, color.alpha(0.35));
        canvas.circle(to, 14.0, color).outline(3.5);
    }
}

/// A dashed arc, like an arrow's flight, that stops short of its victim.
fn draw_strike(canvas: &mut Canvas, art: &Art, from: Vec2, to: Vec2) {
    let length = from.distance(to).max(CELL);
    let bulge = (to - from).perp() * 0.5 * (from.x - to.x).signum();
    let at = |share: f32| from.lerp(to, share) + bulge * share * (1.0 - share);
    let (start, end, dash) = (16.0 / length, 1.0 - 44.0 / length, 11.0 / length);
    for (width, color) in [(6.5, INK.alpha(0.7)), (3.5, HARM)] {
        for index in 0..((end - start) / dash / 2.0) as usize {
            let share = start + 2.0 * dash * index as f32;
            canvas.line(at(share), at(share + dash), color).width(width).round_ends();
        }
    }
    let (head, heading) = (Rect::centered(at(end), Vec2::splat(24.0)), at(end + dash) - at(end));
    canvas.sprite_in(art.shape(Shape::Arrowhead), head).rotation(heading.to_angle()).tint(HARM);
}

/// The key to the heat map, along the bottom of the `board`.
pub(super) fn draw_legend(canvas: &mut Canvas, board: Rect) {
    const SHADES: usize = 12;
    let style = SMALL.color(TEXT).origin(vec2(0.0, 0.5));
    let texts = [
        tr!("inspector.legend.worse"),
        tr!("inspector.legend.better"),
        tr!("inspector.legend.tried"),
        tr!("inspector.legend.reply"),
    ];
    let widths = texts.map(|text| canvas.measure_text(text, style).x);
    // The room for the picture before each text.
    let leads = [12.0, 7.0 * SHADES as f32 + 14.0, 34.0, 44.0];
    let size = vec2(widths.iter().chain(&leads).sum::<f32>() + 12.0, 26.0);
    let area = Rect::centered(vec2(board.center().x, board.bottom() - 21.0), size);
    canvas.rect(area, INK.alpha(0.86)).rounded(13.0);
    let mut at = vec2(area.x, area.center().y);
    let starts = [0, 1, 2, 3].map(|index| {
        let start = at + vec2(leads[index], 0.0);
        canvas.text(texts[index], start).style(style);
        at = start + vec2(widths[index], 0.0);
        start
    });
    for shade in 0..SHADES {
        let corner = starts[1] + vec2(7.0 * (shade as f32 - SHADES as f32 - 1.0), -6.0);
        canvas.rect(Rect::new(corner, vec2(7.0, 12.0)), heat_color(shade as f32 / (SHADES - 1) as f32));
    }
    canvas.circle(starts[2] - vec2(10.0, 0.0), 3.5, TEXT);
    for left in [27.0, 14.0] {
        canvas
            .line(starts[3] - vec2(left, 0.0), starts[3] - vec2(left - 7.0, 0.0), HARM)
            .width(3.0)
            .round_ends();
    }
}
