//! Draws what a player must know of a unit at a glance: health, side, mana or life, and whether it has acted.

use super::{
    figures::Figure,
    layout::{CELL, cell_at},
    sparks::{LABEL, sign_scale},
    stage::Stage,
};
use crate::{
    rules::{Kind, Side},
    screens::style::{Art, INK, Icon, MAGIC, Shape, side_color},
};
use creator_engine::prelude::*;

/// With fewer pixels than this to a cell, numbers could not be read.
const LEGIBLE: f32 = 21.0;
/// More than this many pips would not fit beside a figure.
const MOST_PIPS: i32 = 6;

impl Figure {
    /// `doomed` hits are marked on the bar as about to go.
    pub fn draw_vitals(&self, canvas: &mut Canvas, art: &Art, stage: &Stage, doomed: i32) {
        let (most, scale) = (stage.position.stats(&self.unit).hits, sign_scale(canvas));
        let bar = |left| Rect::between(self.at + vec2(left, 30.0 - 11.0 * scale), self.at + vec2(29.0, 30.0));
        if canvas.pixels_per_unit() * CELL < LEGIBLE {
            if self.unit.hits < most || doomed > 0 {
                self.draw_bar(canvas, bar(-29.0), most.0, doomed);
            }
            return;
        }
        let plate_size = vec2(33.0, 28.0) * scale;
        self.draw_bar(canvas, bar(plate_size.x - 37.0), most.0, doomed);
        self.draw_plate(
            canvas,
            art,
            Rect::new(self.at + vec2(-33.0, 35.0 - plate_size.y), plate_size),
            scale,
        );
        self.draw_pips(canvas, art);

        let sign = Rect::centered(self.at + vec2(22.0, 12.0), Vec2::splat(21.0 * scale));
        if self.is_spent {
            canvas.sprite_in(art.shape(Shape::Disc), sign.grown(2.0)).tint(INK);
            canvas.sprite_in(art.icon(Icon::Tick), sign.grown(-1.0));
        } else if stage.position.board().cover(cell_at(self.at)) > 0 {
            canvas.sprite_in(art.icon(Icon::Defence), sign);
        }
    }

    fn draw_bar(&self, canvas: &mut Canvas, bar: Rect, most: i32, doomed: i32) {
        let hits = self.unit.hits.0 as f32;
        let filled =
            |hits: f32| Rect { w: (bar.w - 4.0) * (hits / most as f32).clamp(0.0, 1.0), ..bar.grown(-2.0) };
        canvas.rect(bar, INK).rounded(3.0);
        if doomed > 0 || self.draining > 0.0 {
            canvas.rect(filled(hits + self.draining), Color::WHITE);
        }
        canvas.rect(filled(hits - doomed as f32), side_color(self.unit.side));
    }

    /// The hits, on a plate whose shape and lightness both tell the side.
    fn draw_plate(&self, canvas: &mut Canvas, art: &Art, area: Rect, scale: f32) {
        let (shape, plate, ink, raised) = match self.unit.side {
            Side::Red => (Shape::RedPlate, Color::hex(0xa8231f), Color::WHITE, 1.5),
            Side::Blue => (Shape::BluePlate, Color::hex(0xdcefff), Color::hex(0x0f2a5c), 0.0),
            Side::Neutral => (Shape::NeutralPlate, Color::hex(0x4a3b4f), Color::hex(0xffd76e), 0.0),
        };
        canvas.sprite_in(art.shape(shape), area).tint(plate);
        let size = if self.unit.hits.0 < 100 { 17.5 } else { 11.0 };
        let style = TextStyle::new().font(Font::BOLD).size(size * scale).color(ink).centered();
        canvas.text(self.unit.hits, area.center() - vec2(0.0, raised * scale)).style(style);
    }

    /// A mage's mana, or the turns that a demon has left.
    fn draw_pips(&self, canvas: &mut Canvas, art: &Art) {
        let (icon, count, spacing) = match self.unit.kind {
            Kind::Mage => (Icon::Mana, self.unit.mana.0, 8.5),
            _ => (Icon::Life, self.unit.life.map_or(0, i32::from), 12.0),
        };
        let lowest = self.at + vec2(if self.unit.side == Side::Blue { 26.0 } else { -26.0 }, 0.0);
        let pips = if count > MOST_PIPS { 1 } else { count };
        if pips > 0 {
            // A dark strip keeps them apart from the figure.
            let strip = Rect::between(lowest, lowest - vec2(0.0, spacing * (pips - 1) as f32));
            canvas.rect(strip.grown(7.5), INK.alpha(0.85)).rounded(6.0);
        }
        for pip in 0..pips {
            let place = lowest - vec2(0.0, spacing * pip as f32);
            canvas.sprite_in(art.icon(icon), Rect::centered(place, vec2(18.0, 13.5)));
        }
        if count > MOST_PIPS {
            canvas.text(count, lowest - vec2(0.0, 16.0)).style(LABEL).size(17.0).color(MAGIC);
        }
    }
}
