//! The land that the campaign crosses: the stops, the road between them, and the knight who rides it.

use super::{missions::MISSIONS, progress::Progress};
use crate::{
    rules::{Cell, Kind, Side, State},
    scenario::Draft,
    screens::{
        Shared,
        board::{CELL, Marks, Stage, board_area, cell_center},
        style::{GOLD, INK, TEXT},
    },
};
use creator_engine::prelude::*;

/// In dots of the road a second.
const RIDING_SPEED: f32 = 22.0;
/// Over how many cells the land ahead fades into the dark.
const DUSK_CELLS: f32 = 3.0;

pub(super) struct Land {
    state: State,
    stage: Stage,
    /// The obelisk of each mission.
    stops: Vec<Cell>,
    road: Vec<Vec2>,
    /// The dot of the road beside each stop.
    halts: Vec<usize>,
    /// The knight's place along the road, in dots.
    rider: f32,
    rides_back: bool,
    frontier: usize,
}

impl Land {
    pub fn new() -> Result<Self> {
        let text = include_str!("../../../assets/campaign/journey.toml");
        let (state, _) = Draft::parse("journey.toml", text, Default::default())?.check()?;
        let mut stops = state.board().obelisks().to_vec();
        stops.sort();

        let (mut cells, mut halts) = (vec![stops[0].offset(-1, 0)], vec![0]);
        for pair in stops.windows(2) {
            let path = state.board().paths(|_| false).shortest(pair[0].offset(-1, 0), pair[1].offset(-1, 0));
            cells.extend(path.into_iter().flat_map(|path| path.cells).skip(1));
            halts.push(2 * (cells.len() - 1));
        }
        let road = dots(&cells);
        Ok(Self {
            stage: Stage::new(&state),
            state,
            stops,
            road,
            halts,
            rider: 0.0,
            rides_back: false,
            frontier: 0,
        })
    }

    /// Gives each obelisk to the side that holds it, and lights the land as far as it is open.
    pub fn show(&mut self, progress: &Progress) -> Result<()> {
        for (mission, &at) in MISSIONS.iter().zip(&self.stops) {
            self.state
                .set_owner(at, Some(if progress.stars(mission) > 0 { Side::Red } else { Side::Blue }))?;
        }
        self.stage.show(&self.state);
        self.frontier = progress.frontier();
        Ok(())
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

        let area = board_area(&self.state);
        ctx.camera = Camera::new(viewport);
        ctx.camera.zoom = (viewport.size() / area.size()).max_element();
        ctx.camera.center = area.center() - vec2(0.0, CELL);
        ctx.camera.keep_inside(area);
    }

    pub fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        self.stage.draw(canvas, shared, &Marks { scenic: true, ..Marks::default() });
        for (index, &dot) in self.road.iter().enumerate() {
            let (radius, color) = if index <= self.halts[self.frontier] { (0.1, GOLD) } else { (0.07, TEXT) };
            canvas.circle(dot, (radius + 0.035) * CELL, INK.alpha(0.7));
            canvas.circle(dot, radius * CELL, color);
        }
        self.draw_dusk(canvas);

        let (dot, share) = (self.rider as usize, self.rider.fract());
        let at = self.road[dot].lerp(self.road[(dot + 1).min(self.road.len() - 1)], share);
        let knight = shared.art.unit(Side::Red, Kind::Knight);
        canvas
            .sprite(knight, at)
            .size(Vec2::splat(1.5 * CELL))
            .origin(vec2(0.5, 0.8))
            .flip_x(self.rides_back);
    }

    fn draw_dusk(&self, canvas: &mut Canvas) {
        const BANDS: u8 = 16;
        if self.frontier + 1 == MISSIONS.len() {
            return;
        }
        let (area, start) = (board_area(&self.state), self.stop(self.frontier).x + CELL);
        let width = DUSK_CELLS * CELL / f32::from(BANDS);
        for band in 1..=BANDS {
            let left = start + width * f32::from(band - 1);
            let right = if band == BANDS { area.right() } else { left + width };
            let shade = INK.alpha(0.55 * f32::from(band) / f32::from(BANDS));
            canvas.rect(rect(left, area.y, right - left, area.h), shade);
        }
    }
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
