//! The cell that a person points at.

use crate::{
    rules::Cell,
    screens::board::{CELL, cell_center},
};
use creator_engine::prelude::*;

/// The share of a cell's width, around its middle, in which the mouse leans to no side.
const MIDDLE: f32 = 0.34;

/// A cell that is pointed at, and the side from which a unit on it is to be struck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pointer {
    pub cell: Cell,
    /// The edge or corner of the cell that the mouse is near: -1, 0 or 1 along each axis.
    lean: IVec2,
    /// How many times the person has asked for another side.
    pub turns: usize,
}

impl Pointer {
    /// The middle of a cell.
    pub fn at(cell: Cell) -> Self {
        Self { cell, lean: IVec2::ZERO, turns: 0 }
    }

    /// The mouse at `world`, a place in `cell`. While it leans the same way there, the `last` pointer stays.
    pub fn under_mouse(cell: Cell, world: Vec2, last: Option<Self>) -> Self {
        let lean = ((world - cell_center(cell)) / CELL / MIDDLE).round().as_ivec2().signum();
        last.filter(|last| (last.cell, last.lean) == (cell, lean)).unwrap_or(Self { cell, lean, turns: 0 })
    }

    /// How far `place` is from the side that the pointer leans to. With no lean, every place is as good.
    pub(super) fn miss(self, place: Cell) -> i32 {
        let from_cell = ivec2(place.x - self.cell.x, place.y - self.cell.y);
        if self.lean == IVec2::ZERO {
            0
        } else {
            from_cell.distance_squared(self.lean * place.distance(self.cell))
        }
    }
}
