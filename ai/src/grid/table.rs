//! A value for each cell of a rectangle.

use super::{Cell, size};
use std::ops::{Index, IndexMut};

/// A value for each cell from `[0, 0]` to `[width - 1, height - 1]`. Indexing outside it panics.
///
/// ```
/// use creator_ai::grid::{Cell, Grid};
///
/// let mut walls = Grid::new(4, 3, false);
/// walls[Cell::new(2, 1)] = true;
/// assert_eq!(walls.get(Cell::new(2, 1)), Some(&true));
/// assert_eq!(walls.get(Cell::new(-1, 0)), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    width: i32,
    height: i32,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid filled with `value`. A negative size counts as 0.
    ///
    /// # Panics
    /// If the size is more than [`check_size`](super::check_size) allows.
    #[track_caller]
    pub fn new(width: i32, height: i32, value: T) -> Self
    where
        T: Clone,
    {
        let (width, height) = size::checked(width, height);
        Self { width, height, values: vec![value; width as usize * height as usize] }
    }

    /// A grid filled row by row with what `value` gives for each cell.
    ///
    /// # Panics
    /// If the size is more than [`check_size`](super::check_size) allows.
    #[track_caller]
    pub fn from_fn(width: i32, height: i32, value: impl FnMut(Cell) -> T) -> Self {
        let (width, height) = size::checked(width, height);
        Self { width, height, values: cells(width, height).map(value).collect() }
    }

    /// The number of columns.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// Whether `cell` is on the grid.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        (cell.x as u32) < self.width as u32 && (cell.y as u32) < self.height as u32
    }

    /// The value at `cell`, or `None` off the grid.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.contains(cell).then(|| &self[cell])
    }

    /// All cells, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        cells(self.width, self.height)
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(self.width.max(1) as usize)
    }

    #[inline]
    fn offset(&self, cell: Cell) -> usize {
        assert!(self.contains(cell), "the cell is off the grid");
        cell.y as usize * self.width as usize + cell.x as usize
    }
}

fn cells(width: i32, height: i32) -> impl Iterator<Item = Cell> {
    (0..height).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.values[self.offset(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let offset = self.offset(cell);
        &mut self.values[offset]
    }
}
