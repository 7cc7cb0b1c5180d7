//! Where cells are in the world.

use crate::rules::{Cell, State};
use creator_engine::prelude::*;

/// The side of a cell in world units.
pub(crate) const CELL: f32 = 64.0;

/// The centre of a cell in the world.
pub fn cell_center(cell: Cell) -> Vec2 {
    cell_area(cell).center()
}

pub(crate) fn cell_area(cell: Cell) -> Rect {
    rect(cell.x as f32 * CELL, cell.y as f32 * CELL, CELL, CELL)
}

/// The smallest area that holds all of `cells`.
pub(crate) fn area_around(cells: impl IntoIterator<Item = Cell>) -> Option<Rect> {
    cells.into_iter().map(cell_area).reduce(|a, b| Rect::between(a.min().min(b.min()), a.max().max(b.max())))
}

pub(crate) fn cell_at(world: Vec2) -> Cell {
    let cell = (world / CELL).floor();
    Cell::new(cell.x as i32, cell.y as i32)
}

pub(crate) fn board_area(state: &State) -> Rect {
    let terrain = state.board().terrain();
    rect(0.0, 0.0, terrain.width() as f32 * CELL, terrain.height() as f32 * CELL)
}

/// The map with its rim, and room for what stands on its first row.
pub(super) fn picture_area(state: &State) -> Rect {
    let board = board_area(state);
    Rect::between(board.min() - vec2(0.25, 0.4) * CELL, board.max() + vec2(0.25, 0.5) * CELL)
}

/// The cells that `area` touches, row by row, whether or not they are on the map.
pub(super) fn cells_in(area: Rect) -> impl Iterator<Item = Cell> {
    let (first, last) = (cell_at(area.min()), cell_at(area.max()));
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Cell::new(x, y)))
}
