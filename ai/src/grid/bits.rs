//! Sets of cells as bit masks, a word for each row.

use super::{Cell, Neighbours, Radius, size};

const MARGIN: i32 = Radius::MAX;

/// A patch's rows, with an empty one above and below.
type Rows = [u32; 2 * Radius::MAX as usize + 3];

/// A set of cells of a map, from which a [`Patch`] is cut in a few nanoseconds.
///
/// ```
/// use creator_ai::grid::{BitGrid, Cell, Neighbours, Radius};
///
/// let open = BitGrid::from_fn(20, 20, |cell| cell.x != 6);
/// let swamp = BitGrid::from_fn(20, 20, |cell| cell.y == 4);
/// let (from, speed) = (Cell::new(5, 5), Radius::new(2)?);
/// let reach = open.patch(from, speed).reach(Neighbours::Eight, &swamp.patch(from, speed), 2);
/// assert!(reach.contains(Cell::new(5, 4)) && !reach.contains(Cell::new(5, 3)));
/// # Ok::<(), creator_ai::grid::SizeError>(())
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
    ///
    /// # Panics
    /// If the size is more than [`check_size`](super::check_size) allows.
    #[track_caller]
    pub fn from_fn(width: i32, height: i32, mut is_member: impl FnMut(Cell) -> bool) -> Self {
        let (width, height) = size::checked(width, height);
        let stride = (width + MARGIN) as usize / 8 + 8;
        let mut bytes = vec![0; stride * (height.max(1) + 2 * MARGIN) as usize];
        for y in 0..height {
            for x in (0..width).filter(|&x| is_member(Cell::new(x, y))) {
                let (column, row) = ((x + MARGIN) as usize, (y + MARGIN) as usize);
                bytes[row * stride + column / 8] |= 1 << (column % 8);
            }
        }
        Self { width, height, stride, bytes }
    }

    /// The members within `radius` of `centre`, which may be off the map.
    #[inline]
    pub fn patch(&self, centre: Cell, radius: Radius) -> Patch {
        let nearest = Cell::new(centre.x.min(self.width - 1).max(0), centre.y.min(self.height - 1).max(0));
        let patch = self.cut(nearest, radius);
        if nearest == centre { patch } else { patch.on_square_of(&Patch::empty(centre, radius)) }
    }

    /// The same for a centre on the map, whose patch stays within the margin.
    #[inline]
    fn cut(&self, centre: Cell, radius: Radius) -> Patch {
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
/// use creator_ai::grid::{Cell, Patch, Radius};
///
/// let mut blast = Patch::empty(Cell::new(5, 5), Radius::new(1)?);
/// blast.insert(Cell::new(6, 5));
/// blast.insert(Cell::new(9, 9));
/// assert!(blast.cells().eq([Cell::new(6, 5)]));
/// # Ok::<(), creator_ai::grid::SizeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Patch {
    corner: Cell,
    size: usize,
    rows: Rows,
}

impl Patch {
    /// No cells, in the square within `radius` of `centre`.
    #[inline]
    pub fn empty(centre: Cell, radius: Radius) -> Self {
        let corner = Cell::new(centre.x.wrapping_sub(radius.get()), centre.y.wrapping_sub(radius.get()));
        Self { corner, size: 2 * radius.get() as usize + 1, rows: [0; _] }
    }

    /// No cells, in the same square.
    #[inline]
    pub fn cleared(&self) -> Self {
        Self { rows: [0; _], ..*self }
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
    #[inline]
    pub fn remove_all(&mut self, other: &Self) {
        let other = if self.has_square_of(other) { other } else { &other.on_square_of(self) };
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
    #[inline]
    pub fn reach(&self, neighbours: Neighbours, slow: &Self, slow_cost: u32) -> Self {
        let slow = if self.has_square_of(slow) { slow } else { &slow.on_square_of(self) };
        let (radius, delay) = (self.size / 2, slow_cost.max(1) as usize - 1);
        let mut reached = self.cleared();
        reached.rows[radius + 1] = 1 << radius;
        // What bordered the reached cells at each step. Slow cells are entered from an earlier border.
        let mut borders: [Rows; Radius::MAX as usize] = [[0; _]; _];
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

    #[inline]
    fn has_square_of(&self, other: &Self) -> bool {
        (self.corner, self.size) == (other.corner, other.size)
    }

    /// Those of these cells that are in the square of `other`, as a patch of that square.
    #[cold]
    fn on_square_of(&self, other: &Self) -> Self {
        let mut moved = other.cleared();
        self.cells().for_each(|cell| moved.insert(cell));
        moved
    }

    /// The row and bit of `cell`. Outside the square the bit is 0.
    #[inline]
    fn locate(&self, cell: Cell) -> (usize, u32) {
        let (x, y) = (cell.x.wrapping_sub(self.corner.x) as u32, cell.y.wrapping_sub(self.corner.y) as u32);
        let is_inside = x.max(y) < self.size as u32;
        ((y & 31) as usize + 1, u32::from(is_inside) << (x & 31))
    }
}
