//! Draws the card of the unit or the ground that is pointed at.

use super::sidebar::{SMALL, STRONG};
use crate::{
    language::Named,
    rules::{Cell, Kind, Terrain, Unit},
    screens::{
        battle::Battle,
        style::{
            Art, HEALING, Icon, MAGIC, MUTED, TEXT,
            fit::{LEFT, RIGHT, fit_line, fit_paragraph},
            side_color,
        },
    },
    tr,
};
use creator_engine::prelude::*;

const PORTRAIT: f32 = 62.0;

pub(super) struct Card<'a> {
    pub battle: &'a Battle,
    pub art: &'a Art,
    pub pointed_at: Option<Cell>,
}

impl Card<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        self.art.card(canvas, area);
        let (battle, inside) = (self.battle, area.grown(-9.0));
        let unit = battle.stage.units.iter().find(|unit| Some(unit.at) == self.pointed_at);
        let terrain = self.pointed_at.and_then(|cell| battle.state().board().terrain().get(cell)).copied();
        // Grass has little to tell, so over it the card stays with the selected unit.
        let selected = battle.selected().filter(|_| terrain.is_none_or(|terrain| terrain == Terrain::Grass));
        match unit.or(selected) {
            Some(unit) => self.draw_unit(canvas, unit, inside),
            None => self.draw_terrain(canvas, terrain.unwrap_or(Terrain::Obelisk), inside),
        }
    }

    fn draw_unit(&self, canvas: &mut Canvas, unit: &Unit, area: Rect) {
        let state = self.battle.state();
        let (stats, cover) = (state.stats(unit), state.board().cover(unit.at));
        self.art.portrait(canvas, Rect::new(area.min(), Vec2::splat(PORTRAIT)), unit.side, unit.kind);
        let line = |top: f32| rect(area.x + PORTRAIT + 8.0, area.y + top, area.w - PORTRAIT - 8.0, 18.0);
        let hits = format!("{}/{}", unit.hits, stats.hits);
        let room = line(0.0).w - canvas.measure_text(&hits, STRONG).x - 6.0;
        fit_line(
            canvas,
            unit.kind.label(),
            Rect { w: room, ..line(0.0) },
            self.art.title(18.0).color(TEXT),
            LEFT,
        );
        fit_line(canvas, &hits, line(0.0), STRONG, RIGHT);
        let share = unit.hits.0 as f32 / stats.hits.0 as f32;
        self.art.bar(canvas, Rect { h: 11.0, ..line(24.0) }, share, side_color(unit.side));
        let (note, color) = self.note(unit);
        fit_line(canvas, &note, line(42.0), SMALL.color(color), LEFT);

        let numbers = [
            (Icon::Damage, tr!("battle.card.damage"), stats.damage, TEXT),
            (Icon::Range, tr!("battle.card.range"), stats.range, TEXT),
            (
                Icon::Defence,
                tr!("battle.card.defence"),
                stats.defence + cover,
                if cover > 0 { HEALING } else { TEXT },
            ),
            (Icon::Speed, tr!("battle.card.speed"), stats.speed, TEXT),
        ];
        for (index, (icon, name, value, color)) in numbers.into_iter().enumerate() {
            let corner = vec2((index % 2) as f32 * (area.w / 2.0 + 5.0), 68.0 + (index / 2) as f32 * 22.0);
            let place = Rect::new(area.min() + corner, vec2(area.w / 2.0 - 5.0, 18.0));
            canvas.sprite_in(self.art.icon(icon), Rect { w: place.h, ..place });
            fit_line(canvas, name, rect(place.x + 22.0, place.y, place.w - 44.0, place.h), SMALL, LEFT);
            fit_line(
                canvas,
                &value.to_string(),
                Rect { x: place.right() - 22.0, w: 22.0, ..place },
                STRONG.color(color),
                RIGHT,
            );
        }
    }

    /// The one thing about a unit that its numbers do not tell.
    fn note(&self, unit: &Unit) -> (String, Color) {
        let state = self.battle.state();
        let is_pressed = state.attack_damage(unit) < state.stats(unit).damage;
        let text = match (unit.kind, unit.life) {
            (_, Some(life)) => tr!("battle.card.life", life = life),
            (Kind::Dragon, _) => tr!("battle.card.guards").into(),
            (Kind::Mage, _) => {
                return (tr!("battle.card.mana", mana = unit.mana, most = state.rules().mana.max), MAGIC);
            }
            _ if unit.caged => tr!("battle.card.caged").into(),
            _ if is_pressed => tr!("battle.card.pressed").into(),
            _ if state.board().cover(unit.at) > 0 => tr!("battle.card.in_cover").into(),
            _ => return (unit.side.label().into(), side_color(unit.side).lerp(TEXT, 0.4)),
        };
        (text, MUTED)
    }

    fn draw_terrain(&self, canvas: &mut Canvas, terrain: Terrain, area: Rect) {
        let forest = &self.battle.state().rules().forest;
        let text = match terrain {
            Terrain::Grass => tr!("battle.card.grass").into(),
            Terrain::Forest => tr!("battle.card.forest", cost = forest.cost, defence = forest.defence),
            Terrain::Rock | Terrain::Water => tr!("battle.card.impassable").into(),
            Terrain::Obelisk => tr!("battle.card.obelisk").into(),
        };
        canvas.sprite_in(self.art.terrain(terrain), Rect::new(area.min(), Vec2::splat(34.0)));
        let title = rect(area.x + 42.0, area.y, area.w - 42.0, 34.0);
        fit_line(canvas, terrain.label(), title, self.art.title(18.0).color(TEXT), LEFT);
        if let Some(obelisk) =
            self.battle.stage.obelisks.iter().find(|obelisk| Some(obelisk.at) == self.pointed_at)
        {
            let owner = obelisk.owner.map_or(tr!("battle.card.unclaimed"), Named::label);
            fit_line(canvas, owner, title, SMALL.color(obelisk.owner.map_or(TEXT, side_color)), RIGHT);
        }
        fit_paragraph(canvas, &text, Rect::between(area.min() + vec2(0.0, 39.0), area.max()), SMALL);
    }
}
