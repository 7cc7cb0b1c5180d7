//! A number for each cell near a unit.

use crate::rules::Cell;

const SIZE: usize = 16;

/// Row `n` has ones in its first `n` columns, so that the difference of two rows marks a span.
const STEPS: [[f32; SIZE]; SIZE + 1] = {
    let mut steps = [[0.0; SIZE]; SIZE + 1];
    let mut cell = 0;
    while cell < SIZE * (SIZE + 1) {
        steps[cell / SIZE][cell % SIZE] = if cell % SIZE < cell / SIZE { 1.0 } else { 0.0 };
        cell += 1;
    }
    steps
};

/// Numbers for the cells around a centre, on the stack. Rows have a fixed length so that the compiler adds
/// whole rows at once.
pub(super) struct Sheet {
    corner: Cell,
    size: i32,
    rows: [[f32; SIZE]; SIZE],
}

impl Sheet {
    /// The farthest that a sheet reaches from its centre.
    pub const MAX_RADIUS: i32 = 7;

    #[inline]
    pub fn new(centre: Cell, radius: i32) -> Self {
        let radius = radius.min(Self::MAX_RADIUS);
        Self { corner: centre.offset(-radius, -radius), size: 2 * radius + 1, rows: [[0.0; SIZE]; SIZE] }
    }

    /// Adds `value` to the cells within `radius` of `centre`.
    #[inline]
    pub fn add(&mut self, centre: Cell, radius: i32, value: f32) {
        let span =
            |middle: i32| [middle - radius, middle + radius + 1].map(|end| end.clamp(0, self.size) as usize);
        let ([left, right], [top, bottom]) = (span(centre.x - self.corner.x), span(centre.y - self.corner.y));
        let added: [f32; SIZE] = std::array::from_fn(|x| (STEPS[right][x] - STEPS[left][x]) * value);
        for row in &mut self.rows[top..bottom] {
            row.iter_mut().zip(added).for_each(|(sum, added)| *sum += added);
        }
    }

    /// The number for `cell`, which must be on the sheet.
    #[inline]
    pub fn get(&self, cell: Cell) -> f32 {
        self.rows[(cell.y - self.corner.y) as usize % SIZE][(cell.x - self.corner.x) as usize % SIZE]
    }

    #[inline]
    pub fn set(&mut self, cell: Cell, value: f32) {
        self.rows[(cell.y - self.corner.y) as usize % SIZE][(cell.x - self.corner.x) as usize % SIZE] = value;
    }
}
