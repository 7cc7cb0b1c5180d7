//! What a screen lays over the board to guide the player.

use super::{
    figures::Figure,
    forecast::Forecast,
    layout::{CELL, cell_area, cell_center},
    sparks::{LABEL, sign_scale},
    stage::Stage,
};
use crate::{
    rules::{Cell, Event, Hits, Kind, Mana, Side, Unit, UnitId},
    screens::style::{Art, GOLD, HARM, INK, Icon, MAGIC, Shape},
};
use creator_engine::prelude::*;
use std::collections::HashSet;

/// Each kind of mark has a shape of its own as well as a colour.
#[derive(Default)]
pub(crate) struct Marks {
    /// Where the selected unit can go: a light area with a bright rim.
    pub reach: Vec<Cell>,
    /// What another unit can get to: a fainter area.
    pub range: Vec<Cell>,
    /// Where a click does a deed: a sight on each unit or, if the ground will do as well, an area.
    pub targets: Vec<Cell>,
    /// Hatched, with the harm if it is above 0.
    pub threat: Vec<(Cell, i32)>,
    /// "Click here."
    pub beacons: Vec<Cell>,
    /// "This is wrong."
    pub problems: Vec<Cell>,
    pub selected: Option<Cell>,
    pub cursor: Option<Cell>,
    /// What a click would bring about.
    pub forecast: Vec<Event>,
    /// What the neutrals would then do at the end of the turn.
    pub aftermath: Vec<Event>,
    /// What a suggested action would bring about.
    pub hint: Vec<Event>,
    /// Units where they would be put.
    pub ghosts: Vec<(Side, Kind, Cell)>,
}

impl Marks {
    /// The forecasts to draw, of which there are none while the stage is catching up with them.
    pub(super) fn forecasts(&self, stage: &Stage) -> Vec<Forecast<'_>> {
        let all = [
            Forecast { events: &self.hint, color: GOLD, after: None },
            Forecast { events: &self.aftermath, color: HARM, after: Some(&self.forecast) },
            Forecast { events: &self.forecast, color: Color::WHITE, after: None },
        ];
        all.into_iter().filter(|forecast| stage.is_idle() && !forecast.events.is_empty()).collect()
    }

    /// The targets to draw, and whether they are an area of ground.
    fn shown_targets(&self, stage: &Stage) -> (&[Cell], bool) {
        let targets = if stage.is_idle() { &self.targets[..] } else { &[] };
        (targets, targets.iter().any(|&cell| stage.unit_at(cell).is_none()))
    }

    /// The marks that lie flat, under trees and units. Only those in `area` are drawn.
    pub(super) fn draw_on_ground(&self, canvas: &mut Canvas, art: &Art, stage: &Stage, area: Rect) {
        draw_region(canvas, &self.range, Color::hex(0xffb347).alpha(0.26), Color::hex(0xffd28a));
        if stage.is_idle() {
            draw_region(canvas, &self.reach, Color::hex(0xe4fbff).alpha(0.3), Color::WHITE);
        }
        if let (targets, true) = self.shown_targets(stage) {
            draw_region(canvas, targets, MAGIC.alpha(0.25), MAGIC);
        }
        for &(cell, _) in self.threat.iter().filter(|(cell, _)| area.contains(cell_center(*cell))) {
            canvas.sprite_in(art.shape(Shape::Hatch), cell_area(cell)).tint(Color::hex(0xc4182c).alpha(0.55));
        }
    }

    /// The marks that must show in a forest too, but go under units.
    pub(super) fn draw_under_units(&self, canvas: &mut Canvas, art: &Art, stage: &Stage) {
        for &cell in self.reach.iter().filter(|_| stage.is_idle()) {
            canvas.circle(cell_center(cell), 5.0, INK.alpha(0.25));
            canvas.circle(cell_center(cell), 3.4, Color::WHITE.alpha(0.9));
        }
        if let (targets, false) = self.shown_targets(stage) {
            for &cell in targets {
                let (color, tile) = (target_color(stage, cell), cell_area(cell).grown(-2.0));
                canvas.rect(tile, color.alpha(0.55)).rounded(9.0);
                canvas.rect(tile, color).rounded(9.0).outline(3.0);
            }
        }
        for (cells, color) in
            [(&self.problems[..], HARM), (&self.beacons, GOLD), (self.selected.as_slice(), GOLD)]
        {
            for &cell in cells {
                canvas.rect(cell_area(cell).grown(1.0), INK.alpha(0.5)).rounded(11.0).outline(7.0);
                canvas.rect(cell_area(cell), color.alpha(0.5)).rounded(10.0);
                canvas.rect(cell_area(cell), color).rounded(10.0).outline(4.5);
            }
        }
        for &(side, kind, at) in &self.ghosts {
            let (hits, mana) = (Hits(1), Mana(0));
            let unit =
                Unit { id: UnitId(0), kind, side, at, hits, mana, caged: false, life: None, acted: false };
            Figure::ghost(unit).draw(canvas, art);
        }
    }

    /// In a crowd, the figures hide most of the tile under the selected one, so it gets a frame as well.
    pub(super) fn draw_selection(&self, canvas: &mut Canvas, art: &Art, stage: &Stage) {
        if let Some(cell) = self.selected.filter(|_| stage.is_idle()) {
            canvas.sprite_in(art.shape(Shape::Brackets), cell_area(cell).grown(9.0)).tint(GOLD);
        }
    }

    pub(super) fn draw_over_units(&self, canvas: &mut Canvas, art: &Art, stage: &Stage, area: Rect) {
        let scale = sign_scale(canvas);
        let badge = |cell, offset: Vec2, size| Rect::centered(cell_center(cell) + offset, Vec2::splat(size));
        if canvas.camera().zoom * CELL >= 26.0 {
            for &(cell, harm) in
                self.threat.iter().filter(|(cell, harm)| *harm > 0 && area.contains(cell_center(*cell)))
            {
                let style =
                    LABEL.size(17.0 * scale).color(Color::hex(0xffd9d0)).outline(2.5, Color::hex(0x5c0f18));
                canvas.text(harm, cell_center(cell) + vec2(-16.0, -21.0)).style(style);
            }
        }
        if let (targets, false) = self.shown_targets(stage) {
            for &cell in targets {
                let sight = badge(cell, vec2(22.0, -22.0), 25.0 * scale);
                canvas.circle(sight.center(), 12.0 * scale, target_color(stage, cell).lerp(INK, 0.3));
                canvas.sprite_in(art.icon(Icon::Range), sight);
            }
        }
        for &cell in &self.problems {
            canvas.sprite_in(art.icon(Icon::Warning), badge(cell, vec2(18.0, -18.0), 34.0));
        }
        for &cell in &self.beacons {
            let pointer = badge(cell, vec2(0.0, -54.0), 40.0);
            canvas.sprite_in(art.shape(Shape::Arrowhead), pointer).rotation(Vec2::Y.to_angle()).tint(GOLD);
        }
        if let Some(cell) = self.cursor {
            canvas.sprite_in(art.shape(Shape::Brackets), cell_area(cell).grown(5.0));
        }
    }
}

fn target_color(stage: &Stage, cell: Cell) -> Color {
    let holds_hostile = stage.unit_at(cell).is_some_and(|unit| unit.side != stage.active);
    if holds_hostile { HARM } else { MAGIC }
}

/// Fills cells, and draws one rim round them all.
fn draw_region(canvas: &mut Canvas, cells: &[Cell], fill: Color, rim: Color) {
    let members: HashSet<Cell> = cells.iter().copied().collect();
    cells.iter().for_each(|&cell| _ = canvas.rect(cell_area(cell), fill));
    for &cell in cells {
        for (dx, dy) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
            if !members.contains(&cell.offset(dx, dy)) {
                let outwards = vec2(dx as f32, dy as f32) * CELL / 2.0;
                let middle = cell_center(cell) + outwards;
                canvas.line(middle - outwards.perp(), middle + outwards.perp(), rim).width(3.0).round_ends();
            }
        }
    }
}
