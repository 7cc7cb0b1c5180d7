//! Sets of cells as bit masks, a word for each row.

use super::{Cell, Neighbours};

const MARGIN: i32 = Patch::MAX_RADIUS;

/// A patch's rows, with an empty one above and below.
type Rows = [u32; 2 * Patch::MAX_RADIUS as usize + 3];

/// A set of cells of a map, from which a [`Patch`] is cut in a few nanoseconds.
///
/// ```
/// use creator_ai::grid::{BitGrid, Cell, Neighbours};
///
/// let open = BitGrid::from_fn(20, 20, |cell| cell.x != 6);
/// let swamp = BitGrid::from_fn(20, 20, |cell| cell.y == 4);
/// let (from, speed) = (Cell::new(5, 5), 2);
/// let reach = open.patch(from, speed).reach(Neighbours::Eight, &swamp.patch(from, speed), 2);
/// assert!(reach.contains(Cell::new(5, 4)) && !reach.contains(Cell::new(5, 3)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BitGrid {
    width: i32,
    height: i32,
    stride: usize,
    /// The map with an empty margin, so that a patch at the edge is no special case.
    bytes: Vec<u8>,
}

impl BitGrid {
    /// The cells of a `width` by `height` map for which `is_member` holds.
    pub fn from_fn(width: i32, height: i32, mut is_member: impl FnMut(Cell) -> bool) -> Self {
        let (width, height) = (width.max(0), height.max(0));
        let stride = (width + MARGIN) as usize / 8 + 8;
        let mut bytes = vec![0; stride * (height + 2 * MARGIN) as usize];
        for y in 0..height {
            for x in (0..width).filter(|&x| is_member(Cell::new(x, y))) {
                let (column, row) = ((x + MARGIN) as usize, (y + MARGIN) as usize);
                bytes[row * stride + column / 8] |= 1 << (column % 8);
            }
        }
        Self { width, height, stride, bytes }
    }

    /// The members within `radius` of `centre`.
    ///
    /// # Panics
    /// If `centre` is off the map, or `radius` is not from 0 to [`Patch::MAX_RADIUS`].
    #[inline]
    pub fn patch(&self, centre: Cell, radius: i32) -> Patch {
        assert!((0..self.width).contains(&centre.x) && (0..self.height).contains(&centre.y), "off the map");
        let mut patch = Patch::empty(centre, radius);
        let (column, top) = ((patch.corner.x + MARGIN) as usize, (patch.corner.y + MARGIN) as usize);
        let mask = (1 << patch.size) - 1;
        for row in 0..patch.size {
            let start = (top + row) * self.stride + column / 8;
            let word = self.bytes[start..].first_chunk().map_or(0, |&bytes| u64::from_le_bytes(bytes));
            patch.rows[row + 1] = (word >> (column % 8)) as u32 & mask;
        }
        patch
    }
}

/// A set of cells in a small square. It lives on the stack.
///
/// ```
/// use creator_ai::grid::{Cell, Patch};
///
/// let mut blast = Patch::empty(Cell::new(5, 5), 1);
/// blast.insert(Cell::new(6, 5));
/// blast.insert(Cell::new(9, 9));
/// assert!(blast.cells().eq([Cell::new(6, 5)]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Patch {
    corner: Cell,
    size: usize,
    rows: Rows,
}

impl Patch {
    /// The largest distance from a patch's centre to its edge.
    pub const MAX_RADIUS: i32 = 15;

    /// No cells, in the square within `radius` of `centre`.
    ///
    /// # Panics
    /// If `radius` is not from 0 to [`MAX_RADIUS`](Self::MAX_RADIUS).
    #[inline]
    pub fn empty(centre: Cell, radius: i32) -> Self {
        assert!((0..=Self::MAX_RADIUS).contains(&radius), "a patch's radius is from 0 to 15");
        Self { corner: centre.offset(-radius, -radius), size: 2 * radius as usize + 1, rows: [0; _] }
    }

    /// Whether `cell` is in the set.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        let (row, bit) = self.locate(cell);
        self.rows[row] & bit != 0
    }

    /// Adds `cell`, unless it is outside the square.
    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        let (row, bit) = self.locate(cell);
        self.rows[row] |= bit;
    }

    /// Takes `cell` out, if it is in.
    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        let (row, bit) = self.locate(cell);
        self.rows[row] &= !bit;
    }

    /// Takes out the cells of `other`.
    ///
    /// # Panics
    /// If `other` covers another square.
    #[inline]
    pub fn remove_all(&mut self, other: &Self) {
        assert!(
            (self.corner, self.size) == (other.corner, other.size),
            "the patches cover different squares"
        );
        self.rows[..=self.size].iter_mut().zip(&other.rows).for_each(|(row, other)| *row &= !other);
    }

    /// The cells, row by row.
    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let (mut row, mut bits) = (0, 0_u32);
        std::iter::from_fn(move || {
            while bits == 0 {
                row += 1;
                bits = *self.rows[..=self.size].get(row)?;
            }
            let column = bits.trailing_zeros();
            bits &= bits - 1;
            Some(self.corner.offset(column as i32, row as i32 - 1))
        })
    }

    /// The centre, and where a walker from it can get over this set's cells for a cost of at most the radius.
    /// Entering a cell costs 1, or `slow_cost` if it is in `slow`.
    ///
    /// # Panics
    /// If `slow` covers another square.
    #[inline]
    pub fn reach(&self, neighbours: Neighbours, slow: &Self, slow_cost: u32) -> Self {
        assert!((self.corner, self.size) == (slow.corner, slow.size), "the patches cover different squares");
        let (radius, delay) = (self.size / 2, slow_cost.max(1) as usize - 1);
        let mut reached = Self { rows: [0; _], ..*self };
        reached.rows[radius + 1] = 1 << radius;
        // What bordered the reached cells at each step. Slow cells are entered from an earlier border.
        let mut borders: [Rows; Self::MAX_RADIUS as usize] = [[0; _]; _];
        for step in 0..radius {
            let first = radius - step;
            let mut above = 0;
            #[expect(clippy::needless_range_loop, reason = "the row indexes four arrays")]
            for row in first..radius + step + 3 {
                let here = reached.rows[row];
                let across = above | reached.rows[row + 1];
                let (sideways, straight) = match neighbours {
                    Neighbours::Four => (here, across),
                    Neighbours::Eight => (here | across, across),
                    Neighbours::Six if (self.corner.y + row as i32) & 1 == 1 => (here, across | across << 1),
                    Neighbours::Six => (here, across | across >> 1),
                };
                let border = sideways << 1 | sideways >> 1 | straight;
                borders[step][row] = border;
                let earlier = step.checked_sub(delay).map_or(0, |step| borders[step][row]);
                reached.rows[row] |= self.rows[row] & (border & !slow.rows[row] | earlier & slow.rows[row]);
                above = here;
            }
        }
        reached
    }

    /// The row and bit of `cell`. Outside the square the bit is 0.
    #[inline]
    fn locate(&self, cell: Cell) -> (usize, u32) {
        let (x, y) = (cell.x.wrapping_sub(self.corner.x) as u32, cell.y.wrapping_sub(self.corner.y) as u32);
        let is_inside = x.max(y) < self.size as u32;
        ((y & 31) as usize + 1, u32::from(is_inside) << (x & 31))
    }
}
