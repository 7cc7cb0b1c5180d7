//! Where things are: cells in the world, and panels on the screen.

use crate::rules::{Cell, State};
use creator_engine::prelude::*;

/// The side of a cell in world units.
pub(crate) const CELL: f32 = 64.0;
const SIDEBAR_WIDTH: f32 = 264.0;
const HINT_HEIGHT: f32 = 34.0;

/// The centre of a cell in the world.
pub fn cell_center(cell: Cell) -> Vec2 {
    cell_area(cell).center()
}

pub(crate) fn cell_area(cell: Cell) -> Rect {
    rect(cell.x as f32 * CELL, cell.y as f32 * CELL, CELL, CELL)
}

pub(crate) fn cell_at(world: Vec2) -> Cell {
    let cell = (world / CELL).floor();
    Cell::new(cell.x as i32, cell.y as i32)
}

pub(crate) fn board_area(state: &State) -> Rect {
    let terrain = state.board().terrain();
    rect(0.0, 0.0, terrain.width() as f32 * CELL, terrain.height() as f32 * CELL)
}

/// The three parts of the screen.
pub(crate) struct Panels {
    pub board: Rect,
    pub hint: Rect,
    pub sidebar: Rect,
}

impl Panels {
    pub fn of(screen: Rect) -> Self {
        let (left, top) = (screen.w - SIDEBAR_WIDTH, screen.h - HINT_HEIGHT);
        Self {
            board: rect(0.0, 0.0, left, top),
            hint: rect(0.0, top, left, HINT_HEIGHT),
            sidebar: rect(left, 0.0, SIDEBAR_WIDTH, screen.h),
        }
    }
}
