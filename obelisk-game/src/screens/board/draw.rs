//! Draws the battlefield: the ground, the marks on it, and the units.

use super::{
    layout::{CELL, board_area, cell_area, cell_at, cell_center},
    stage::{FLOAT_SECONDS, Stage, caption},
};
use crate::rules::{Cell, Deed, Event, Kind, Side, State, Terrain, Unit};
use crate::{
    screens::Shared,
    screens::style::{Art, HARM, INK, MAGIC, side_color},
};
use creator_engine::prelude::*;

const GRASS: [Color; 2] = [Color::hex(0x7fae5f), Color::hex(0x78a759)];
const WATER: Color = Color::hex(0x4f9fd0);
const SHORE: Color = Color::hex(0xcfc48c);
const NUMBER: TextStyle = TextStyle::new().font(Font::BOLD).outline(3.0, INK).centered();

/// What is marked on the board.
#[derive(Default)]
pub(crate) struct Marks {
    pub reach: Vec<Cell>,
    pub range: Vec<Cell>,
    pub targets: Vec<Cell>,
    pub beacons: Vec<Cell>,
    pub threat: Vec<(Cell, i32)>,
    pub selected: Option<Cell>,
    pub cursor: Option<Cell>,
    pub forecast: Vec<Event>,
    pub hint: Vec<Event>,
    pub aftermath: Vec<Event>,
}

impl Stage {
    pub fn draw_in(&self, canvas: &mut Canvas, shared: &Shared, area: Rect) {
        let mut camera = Camera::new(area);
        camera.fit(board_area(&self.after));
        canvas.with_camera(camera, |canvas| self.draw(canvas, shared, &Marks::default()));
    }

    pub fn draw(&self, canvas: &mut Canvas, shared: &Shared, preview: &Marks) {
        BoardView { state: &self.after, stage: self, preview, art: &shared.art }.draw(canvas);
    }
}

struct BoardView<'a> {
    pub state: &'a State,
    pub stage: &'a Stage,
    pub preview: &'a Marks,
    pub art: &'a Art,
}

impl BoardView<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_ground(canvas);
        self.draw_marks(canvas);
        self.draw_scenery(canvas);
        self.stage.units.iter().for_each(|unit| self.draw_unit(canvas, unit));
        self.stage.units.iter().for_each(|unit| self.draw_vitals(canvas, unit));
        self.draw_sights(canvas);
        self.draw_deed(canvas);
        self.draw_forecast(canvas);
        for float in &self.stage.floats {
            let progress = float.age / FLOAT_SECONDS;
            let at = cell_center(float.at) - vec2(0.0, 12.0 + 40.0 * progress.sqrt());
            canvas
                .text(&float.text, at)
                .style(NUMBER)
                .size(30.0)
                .color(float.color.alpha((3.0 - 3.0 * progress).min(1.0)));
        }
    }

    /// The cells in view, which on a large map are few of all.
    fn visible(&self, canvas: &Canvas) -> impl Iterator<Item = (Cell, Terrain)> + use<'_> {
        let area = canvas.camera().visible().grown(CELL).intersection(board_area(self.state));
        let (first, last) = (cell_at(area.min()), cell_at(area.max()));
        let cells = (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Cell::new(x, y)));
        cells.filter_map(|cell| Some((cell, *self.state.board().terrain().get(cell)?)))
    }

    fn draw_ground(&self, canvas: &mut Canvas) {
        canvas.rect(board_area(self.state), GRASS[0]);
        for (cell, _) in self.visible(canvas).filter(|(cell, _)| (cell.x + cell.y) % 2 == 1) {
            canvas.rect(cell_area(cell), GRASS[1]);
        }
        // Each pool reaches into the next, so that they merge into a lake.
        let is_water = |cell| self.state.board().terrain().get(cell) == Some(&Terrain::Water);
        for (color, margin) in [(SHORE, -1.0), (WATER, -6.0)] {
            for (cell, _) in self.visible(canvas).filter(|&(cell, _)| is_water(cell)) {
                for (right, down) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
                    let far = cell.offset(right, down);
                    if [far, cell.offset(right, 0), cell.offset(0, down)].into_iter().all(is_water) {
                        let pool = Rect::between(cell_area(cell).min(), cell_area(far).max());
                        canvas.rect(pool.grown(margin), color).rounded(20.0 + margin);
                    }
                }
            }
        }
    }

    fn draw_scenery(&self, canvas: &mut Canvas) {
        for (cell, terrain) in self.visible(canvas) {
            // Varies from cell to cell, and never from frame to frame.
            let variety = (cell.x * 7 + cell.y * 13 + cell.x * cell.y * 3) % 11;
            let sprite = match terrain {
                Terrain::Grass if variety < 2 => self.art.tufts,
                Terrain::Forest => self.art.forest,
                Terrain::Rock => self.art.rock,
                Terrain::Water => self.art.ripples,
                Terrain::Grass | Terrain::Obelisk => continue,
            };
            canvas.sprite_in(sprite, cell_area(cell)).flip_x(variety % 2 == 1 && terrain != Terrain::Rock);
        }
        for obelisk in &self.stage.obelisks {
            let area = cell_area(obelisk.at).grown(10.0).moved(vec2(0.0, -10.0));
            canvas.sprite_in(self.art.obelisk, area);
            canvas.sprite_in(self.art.crystal, area).tint(obelisk.owner.map_or(Color::WHITE, side_color));
        }
    }

    fn draw_marks(&self, canvas: &mut Canvas) {
        let mark = |canvas: &mut Canvas, cell, color: Color, fill: f32| {
            canvas.rect(cell_area(cell).grown(-2.0), color.alpha(fill)).rounded(9.0);
            canvas.rect(cell_area(cell).grown(-2.0), color).rounded(9.0).outline(2.5);
        };
        // The ground from which an obelisk is captured.
        for obelisk in &self.stage.obelisks {
            let ring = cell_area(obelisk.at).grown(CELL - 3.0).intersection(board_area(self.state));
            canvas.rect(ring, SHORE.alpha(0.55)).rounded(22.0);
            let (color, width) =
                obelisk.owner.map_or((Color::hex(0xf4ecc8), 3.0), |owner| (side_color(owner), 6.0));
            canvas.rect(ring, color).rounded(22.0).outline(width);
        }
        let preview = self.preview;
        let hovered_side = preview.cursor.and_then(|cell| self.state.unit_at(cell)).map(|unit| unit.side);
        let reach_color =
            if hovered_side == Some(self.state.active()) { Color::WHITE } else { Color::ORANGE };
        preview.range.iter().for_each(|&cell| mark(canvas, cell, reach_color.alpha(0.55), 0.4));
        preview.reach.iter().for_each(|&cell| mark(canvas, cell, Color::hex(0xeaf6ff).alpha(0.85), 0.42));
        preview.targets.iter().for_each(|&cell| mark(canvas, cell, self.target_color(cell), 0.45));
        for &(cell, harm) in &preview.threat {
            mark(canvas, cell, HARM.alpha(0.4), 0.4);
            if harm > 0 {
                canvas.text(harm, cell_center(cell)).style(NUMBER);
            }
        }
        for &cell in preview.selected.iter().chain(&preview.beacons) {
            mark(canvas, cell, Color::GOLD, 0.65);
        }
        if let Some(cell) = preview.cursor {
            canvas.rect(cell_area(cell), Color::WHITE).rounded(10.0).outline(3.5);
        }
    }

    fn draw_unit(&self, canvas: &mut Canvas, unit: &Unit) {
        let pose = self.stage.pose(unit);
        let is_spent = unit.acted && self.preview.selected != Some(unit.at);
        let tint = if is_spent { Color::hex(0x8c8c94) } else { Color::WHITE };
        let size = Vec2::splat(if unit.kind.is_neutral() { CELL + 6.0 } else { CELL });
        let shadow = Rect::centered(pose.at + vec2(-2.0, 20.0), vec2(46.0, 14.0));
        canvas.rect(shadow, INK.alpha(0.25 * pose.opacity)).rounded(7.0);
        let figure = Rect::centered(pose.at - vec2(0.0, 4.0), size);
        canvas
            .sprite_in(self.art.unit(unit.side, unit.kind), figure)
            .flip_x(unit.side == Side::Blue)
            .tint(tint.alpha(pose.opacity));
        if unit.caged {
            canvas.sprite_in(self.art.cage, figure);
        }
    }

    fn draw_vitals(&self, canvas: &mut Canvas, unit: &Unit) {
        let at = self.stage.pose(unit).at;
        let bar = Rect::centered(at + vec2(0.0, 26.0), vec2(48.0, 9.0));
        let (inside, share) = (bar.grown(-2.0), unit.hits.0 as f32 / self.state.stats(unit).hits.0 as f32);
        canvas.rect(bar, INK).rounded(3.0);
        canvas.rect(Rect { w: inside.w * share, ..inside }, side_color(unit.side).lerp(Color::WHITE, 0.25));
        if share < 1.0 {
            canvas.text(unit.hits, at + vec2(19.0, 16.0)).style(NUMBER).size(18.0);
        }
        // A mage's mana, or the turns that a demon has left.
        let pips = if unit.kind == Kind::Mage { unit.mana.0 } else { unit.life.map_or(0, i32::from) };
        for pip in 0..pips.min(6) {
            let center =
                at + vec2(if unit.side == Side::Blue { 27.0 } else { -27.0 }, 14.0 - 8.5 * pip as f32);
            canvas.circle(center, 5.0, INK);
            canvas.circle(center, 3.4, MAGIC);
        }
    }

    /// A target sign on each unit that a click would reach, since a figure hides most of its cell's mark.
    fn draw_sights(&self, canvas: &mut Canvas) {
        for unit in self.stage.units.iter().filter(|unit| self.preview.targets.contains(&unit.at)) {
            let (corner, color) = (cell_center(unit.at) + vec2(-20.0, -21.0), self.target_color(unit.at));
            canvas.circle(corner, 12.0, INK);
            canvas.circle(corner, 10.0, color);
            canvas.circle(corner, 7.0, Color::WHITE).outline(3.5);
        }
    }

    fn target_color(&self, cell: Cell) -> Color {
        let holds_hostile =
            self.stage.units.iter().any(|unit| unit.at == cell && unit.side != self.stage.active);
        if holds_hostile { HARM } else { MAGIC }
    }

    /// The flash or missile of the deed that is being done.
    fn draw_deed(&self, canvas: &mut Canvas) {
        let Some((&Event::Did { from, deed, .. }, progress)) = self.stage.current() else { return };
        let (start, aim) = (cell_center(from), self.stage.aim(deed).unwrap_or(from));
        let flying = start.lerp(cell_center(aim), progress);
        match deed {
            Deed::Sweep => {
                _ = canvas
                    .circle(start, CELL * (0.6 + progress), Color::WHITE.alpha(1.2 - progress))
                    .outline(9.0)
            }
            Deed::Attack { .. } if from.distance(aim) <= 1 => {}
            Deed::Attack { .. } => {
                let tail = flying.move_towards(start, 30.0);
                canvas.line(tail, flying, INK).width(8.0).round_ends();
                canvas.line(tail, flying, Color::hex(0xfff1c2)).width(4.0).round_ends();
            }
            Deed::Fireball { .. } => {
                let radius = 10.0 + progress.powi(4) * self.blast(aim).w / 2.0;
                canvas.circle(flying, radius, Color::ORANGE.alpha(0.85));
                canvas.circle(flying, radius * 0.6, Color::hex(0xfff1a0));
            }
            Deed::Heal { .. } | Deed::Cage { .. } | Deed::Summon { .. } => {
                canvas.circle(flying, 8.0, MAGIC);
                canvas
                    .circle(cell_center(aim), CELL * (1.2 - 0.8 * progress), MAGIC.alpha(progress))
                    .outline(5.0);
            }
        }
    }

    /// The exact result of the click under the pointer.
    fn draw_forecast(&self, canvas: &mut Canvas) {
        for event in self.preview.forecast.iter().chain(&self.preview.hint) {
            match event {
                Event::Moved { path, .. } => {
                    for (width, color) in [(10.0, INK), (5.0, Color::WHITE)] {
                        for step in path.windows(2) {
                            canvas
                                .line(cell_center(step[0]), cell_center(step[1]), color)
                                .width(width)
                                .round_ends();
                        }
                        path.last()
                            .into_iter()
                            .for_each(|&end| _ = canvas.circle(cell_center(end), 6.0 + width / 2.0, color));
                    }
                }
                Event::Did { deed: Deed::Fireball { at }, .. } => {
                    _ = canvas.rect(self.blast(*at), Color::ORANGE.alpha(0.45)).rounded(16.0)
                }
                Event::Summoned { unit } => {
                    canvas
                        .sprite_in(self.art.unit(unit.side, unit.kind), cell_area(unit.at))
                        .tint(Color::WHITE.alpha(0.65));
                }
                Event::Died { unit } => {
                    _ = canvas.text("Dies", cell_center(unit.at) + vec2(0.0, 8.0)).style(NUMBER).size(22.0)
                }
                _ => {}
            }
        }
        for (at, text, color) in
            self.preview.forecast.iter().chain(&self.preview.aftermath).filter_map(caption)
        {
            canvas.text(text, cell_center(at) - vec2(0.0, 20.0)).style(NUMBER).size(30.0).color(color);
        }
    }

    fn blast(&self, at: Cell) -> Rect {
        cell_area(at).grown(self.state.rules().deeds.fireball.radius as f32 * CELL)
    }
}
