//! Puts the picture together, from the ground up.

use super::{
    effect::Look,
    figures::Figure,
    forecast::harm_to,
    layout::{CELL, board_area, cell_area, cell_center, picture_area},
    marks::Marks,
    scenery,
    sparks::{draw_banner, draw_effect, draw_words},
    stage::Stage,
};
use crate::{
    rules::Obelisk,
    screens::style::{Art, INK, Shape, TEXT, side_color},
};
use creator_engine::prelude::*;

/// In cells smaller than this on the screen, a figure would be a smudge.
const FIGURES_FROM: f32 = 9.0;

impl Stage {
    /// Draws the part of the battlefield that the camera sees.
    pub fn draw(&self, canvas: &mut Canvas, art: &Art, marks: &Marks) {
        self.draw_with(canvas, art, marks, |_| {});
    }

    /// Like [`draw`](Self::draw), with whatever `underlay` draws over the land and under the units.
    pub fn draw_with(
        &self,
        canvas: &mut Canvas,
        art: &Art,
        marks: &Marks,
        underlay: impl FnOnce(&mut Canvas),
    ) {
        // What stands just out of view may reach into it.
        let area =
            canvas.camera().visible().grown(1.5 * CELL).intersection(board_area(&self.position).grown(-1.0));
        self.ground.draw(canvas, art, area);
        scenery::draw_litter(canvas, art, &self.ground, area);
        self.obelisks.iter().for_each(|obelisk| self.draw_precinct(canvas, art, obelisk));
        marks.draw_on_ground(canvas, art, self, area);
        scenery::draw_standing(canvas, art, &self.ground, area);
        underlay(canvas);
        marks.draw_under_units(canvas, art, self);
        let forecasts = marks.forecasts(self);
        forecasts.iter().for_each(|forecast| forecast.draw_plan(canvas, art, self));
        let posed = self.units.iter().map(|&unit| Figure::posed(unit, self, marks.selected == Some(unit.at)));
        let figures: Vec<_> = posed.filter(|figure| area.contains(figure.at)).collect();
        if canvas.camera().zoom * CELL < FIGURES_FROM {
            self.draw_tokens(canvas, art, &figures);
        } else {
            self.draw_figures(canvas, art, &figures);
            marks.draw_selection(canvas, art, self);
            forecasts.iter().for_each(|forecast| forecast.draw_aims(canvas, art, self));
            let forecast = if self.is_idle() { &marks.forecast[..] } else { &[] };
            for figure in &figures {
                figure.draw_vitals(canvas, art, self, harm_to(figure.unit.id, forecast));
            }
        }

        marks.draw_over_units(canvas, art, self, area);
        forecasts.iter().for_each(|forecast| forecast.draw_results(canvas, art));
        self.effects.iter().for_each(|effect| draw_effect(canvas, art, effect));
        draw_words(canvas, &self.effects);
        let banner = self.effects.iter().rev().find_map(|effect| match effect.look {
            Look::Banner { side, round } => Some((side, round, effect.progress()?)),
            _ => None,
        });
        if let Some((side, round, progress)) = banner {
            let viewport = canvas.camera().viewport;
            canvas.on_screen(|canvas| draw_banner(canvas, art, viewport, side, round, progress));
        }
    }

    /// Draws the whole map, as large as fits in `area`, a part of the screen.
    pub fn draw_in(&self, canvas: &mut Canvas, art: &Art, area: Rect) {
        let mut camera = Camera::new(area);
        camera.fit(picture_area(&self.position));
        canvas.with_camera(camera, |canvas| self.draw(canvas, art, &Marks::default()));
    }

    /// The ring from which an obelisk is captured, with its owner's emblem in each corner.
    fn draw_precinct(&self, canvas: &mut Canvas, art: &Art, obelisk: &Obelisk) {
        let ring = cell_area(obelisk.at).grown(CELL - 2.0).intersection(board_area(&self.position));
        let Some(owner) = obelisk.owner else {
            canvas.rect(ring, TEXT.alpha(0.55)).rounded(18.0).outline(2.5);
            return;
        };
        canvas.rect(ring, side_color(owner).alpha(0.2)).rounded(18.0);
        canvas.rect(ring.grown(1.5), INK.alpha(0.55)).rounded(19.5).outline(8.0);
        canvas.rect(ring, side_color(owner)).rounded(18.0).outline(5.0);
        for corner in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)] {
            let place = ring.center() + corner * (ring.size() / 2.0 - 7.0);
            canvas.sprite_in(art.emblem(owner), Rect::centered(place, Vec2::splat(26.0)));
        }
    }

    /// From far away, emblems stand for units and signs for obelisks, as on a map.
    fn draw_tokens(&self, canvas: &mut Canvas, art: &Art, figures: &[Figure]) {
        for obelisk in &self.obelisks {
            let sign = cell_area(obelisk.at).grown(1.5 * CELL).moved(vec2(0.0, -CELL));
            canvas.sprite_in(art.obelisk(obelisk.owner), sign);
        }
        for figure in figures {
            let token = Rect::centered(figure.at, Vec2::splat(1.5 * CELL));
            canvas.sprite_in(art.emblem(figure.unit.side), token).tint(figure.tint);
        }
    }

    /// Units and obelisks, the nearer in front.
    fn draw_figures(&self, canvas: &mut Canvas, art: &Art, figures: &[Figure]) {
        canvas.sorted(|canvas| {
            for obelisk in &self.obelisks {
                let center = cell_center(obelisk.at);
                canvas.at_depth(center.y, |canvas| {
                    let shadow = Rect::centered(center + vec2(7.0, 20.0), vec2(74.0, 26.0));
                    canvas.sprite_in(art.shape(Shape::Disc), shadow).tint(INK.alpha(0.28));
                    let stone = Rect::new(center + vec2(-45.0, -85.0), vec2(90.0, 120.0));
                    canvas.sprite_in(art.obelisk(obelisk.owner), stone);
                });
            }
            for figure in Figure::departing(self).chain(figures.iter().copied()) {
                canvas.at_depth(figure.at.y, |canvas| figure.draw(canvas, art));
            }
        });
    }
}
