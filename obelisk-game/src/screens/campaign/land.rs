//! The land that the campaign crosses: the stops, the road between them, and the knight who rides it.

use super::{missions::MISSIONS, progress::Progress};
use crate::{
    rules::{Cell, Kind, Side, Terrain},
    scenario::{Draft, Placed},
    screens::{
        Shared,
        board::{CELL, Marks, Stage, board_area, cell_center},
        style::{GOLD, INK, Shape, TEXT, side_color},
    },
};
use creator_engine::prelude::*;

/// In dots of the road a second.
const RIDING_SPEED: f32 = 22.0;
/// Over how many cells the land ahead fades into the dark.
const DUSK_CELLS: f32 = 3.0;

pub(super) struct Land {
    stage: Stage,
    area: Rect,
    figures: Vec<Placed>,
    /// The obelisk of each mission.
    stops: Vec<Cell>,
    road: Vec<Vec2>,
    /// The dot of the road beside each stop.
    halts: Vec<usize>,
    /// The knight's place along the road, in dots.
    rider: f32,
    rides_back: bool,
}

impl Land {
    pub fn new() -> Result<Self> {
        let text = include_str!("../../../assets/campaign/journey.toml");
        let mut draft = Draft::parse("journey.toml", text, Default::default())?;
        let mut stops: Vec<_> =
            draft.terrain.cells().filter(|&at| draft.terrain[at] == Terrain::Obelisk).collect();
        stops.sort();
        // These are drawn here, larger than in a battle and without its rings and numbers.
        stops.iter().for_each(|&at| draft.terrain[at] = Terrain::Grass);
        let figures = std::mem::take(&mut draft.units);
        let (state, _) = draft.check()?;

        let (mut cells, mut halts) = (vec![stops[0].offset(-1, 0)], vec![0]);
        for pair in stops.windows(2) {
            let path = state.board().paths(|_| false).shortest(pair[0].offset(-1, 0), pair[1].offset(-1, 0));
            cells.extend(path.into_iter().flat_map(|path| path.cells).skip(1));
            halts.push(2 * (cells.len() - 1));
        }
        let road = dots(&cells);
        Ok(Self {
            stage: Stage::new(&state),
            area: board_area(&state),
            figures,
            stops,
            road,
            halts,
            rider: 0.0,
            rides_back: false,
        })
    }

    /// Where the mission at `index` lies in the world.
    pub fn stop(&self, index: usize) -> Vec2 {
        cell_center(self.stops[index])
    }

    pub fn put_rider_at(&mut self, index: usize) {
        self.rider = self.halts[index] as f32;
    }

    /// Lets the knight ride towards the mission at `goal`, and fills `viewport` with the land.
    pub fn update(&mut self, goal: usize, viewport: Rect, ctx: &mut Context, shared: &Shared) {
        let (way, stride) = (self.halts[goal] as f32 - self.rider, RIDING_SPEED * ctx.dt());
        self.rider += way.clamp(-stride, stride);
        self.rides_back = way < -stride;
        self.stage.update(1.0, &shared.sounds, ctx);

        let area = self.area;
        ctx.camera = Camera::new(viewport);
        ctx.camera.zoom = (viewport.size() / area.size()).max_element();
        ctx.camera.center = area.center() - vec2(0.0, CELL);
        ctx.camera.keep_inside(area);
    }

    /// Each obelisk flies the banner of the side that holds it, and the land is lit as far as it is open.
    pub fn draw(&self, canvas: &mut Canvas, shared: &Shared, progress: &Progress) {
        let (art, frontier) = (&shared.art, progress.frontier());
        self.stage.draw(canvas, &shared.art, &Marks::default());
        for (index, &dot) in self.road.iter().enumerate() {
            let (radius, color) = if index <= self.halts[frontier] { (0.1, GOLD) } else { (0.07, TEXT) };
            canvas.circle(dot, (radius + 0.035) * CELL, INK.alpha(0.7));
            canvas.circle(dot, radius * CELL, color);
        }
        for (index, mission) in MISSIONS.iter().enumerate() {
            let (at, owner) =
                (self.stop(index), if progress.stars(mission) > 0 { Side::Red } else { Side::Blue });
            let halo = Rect::centered(at + vec2(0.0, 0.3 * CELL), vec2(2.2, 0.9) * CELL);
            canvas.sprite_in(art.shape(Shape::Disc), halo).tint(side_color(owner).alpha(0.55));
            canvas.sprite(art.obelisk(Some(owner)), at).size(vec2(1.8, 2.4) * CELL).origin(vec2(0.5, 0.72));
        }
        for figure in &self.figures {
            draw_figure(canvas, art.unit(figure.side, figure.kind), cell_center(figure.at), true);
        }
        self.draw_dusk(canvas, frontier);

        let (dot, share) = (self.rider as usize, self.rider.fract());
        let at = self.road[dot].lerp(self.road[(dot + 1).min(self.road.len() - 1)], share);
        draw_figure(canvas, art.unit(Side::Red, Kind::Knight), at, self.rides_back);
    }

    fn draw_dusk(&self, canvas: &mut Canvas, frontier: usize) {
        const BANDS: u8 = 24;
        if frontier + 1 == MISSIONS.len() {
            return;
        }
        let (area, start) = (self.area, self.stop(frontier).x + CELL);
        let width = DUSK_CELLS * CELL / f32::from(BANDS);
        for band in 1..=BANDS {
            let left = start + width * f32::from(band - 1);
            let right = if band == BANDS { area.right() } else { left + width };
            let shade = INK.alpha(0.55 * f32::from(band) / f32::from(BANDS));
            canvas.rect(rect(left, area.y, right - left, area.h), shade);
        }
    }
}

fn draw_figure(canvas: &mut Canvas, figure: Sprite, at: Vec2, faces_left: bool) {
    canvas.sprite(figure, at).size(Vec2::splat(1.6 * CELL)).origin(vec2(0.5, 0.75)).flip_x(faces_left);
}

/// Two dots for each step from cell to cell, with the corners rounded.
fn dots(cells: &[Cell]) -> Vec<Vec2> {
    let center = |index: usize| cell_center(cells[index.min(cells.len() - 1)]);
    let dot = |index: usize| {
        let (here, next) = (center(index / 2), center(index / 2 + 1));
        let before = center((index / 2).saturating_sub(1));
        if index % 2 == 1 { here.midpoint(next) } else { here * 0.75 + (before + next) * 0.125 }
    };
    (0..2 * cells.len() - 1).map(dot).collect()
}
