//! A cell and its neighbours.

use serde::{Deserialize, Serialize};
use std::fmt;

/// A place on a grid: `x` to the right, `y` down. In files and messages it is `[x, y]`.
///
/// ```
/// use creator_ai::grid::Cell;
///
/// let tower = Cell::new(4, 4);
/// assert_eq!(tower.distance(tower.offset(3, -2)), 3);
/// assert_eq!(tower.within(1).count(), 9);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<i32>", into = "[i32; 2]")]
pub struct Cell {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Cell {
    /// The cell in column `x` and row `y`.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The cell `dx` to the right and `dy` down.
    #[inline]
    pub const fn offset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    /// The number of steps to `other` when diagonal steps count as one. See also [`Neighbours::distance`].
    #[inline]
    pub fn distance(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    /// Whether the [`distance`](Self::distance) to `other` is at most `radius`, which must not be negative.
    /// It is the faster way to ask when most cells are far off.
    #[inline]
    pub fn is_within(self, radius: i32, other: Self) -> bool {
        // A difference below `-radius` wraps around to a huge number.
        let is_near = |a: i32, b: i32| (a - b + radius) as u32 <= 2 * radius as u32;
        is_near(self.x, other.x) && is_near(self.y, other.y)
    }

    /// The square of cells within `radius` by [`distance`](Self::distance), row by row, this one included.
    #[inline]
    pub fn within(self, radius: i32) -> impl Iterator<Item = Self> {
        (-radius..=radius).flat_map(move |dy| (-radius..=radius).map(move |dx| self.offset(dx, dy)))
    }
}

// Not from an array, because some formats would then ignore a third number.
impl TryFrom<Vec<i32>> for Cell {
    type Error = &'static str;

    fn try_from(numbers: Vec<i32>) -> Result<Self, Self::Error> {
        match numbers[..] {
            [x, y] => Ok(Self::new(x, y)),
            _ => Err("a cell is two numbers, [x, y]"),
        }
    }
}

impl From<Cell> for [i32; 2] {
    fn from(cell: Cell) -> Self {
        [cell.x, cell.y]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "[{}, {}]", self.x, self.y)
    }
}

/// Which cells are one step apart.
///
/// ```
/// use creator_ai::grid::{Cell, Neighbours};
///
/// let (from, to) = (Cell::new(0, 0), Cell::new(2, 2));
/// assert_eq!([Neighbours::Four, Neighbours::Six, Neighbours::Eight].map(|grid| grid.distance(from, to)), [4, 3, 2]);
/// assert_eq!(Neighbours::Six.of(from).count(), 6);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Neighbours {
    /// Squares that share a side.
    Four,
    /// Squares that share a side or a corner. A diagonal step may pass between two walls.
    Eight,
    /// Hexagons in rows, with each odd row shifted half a cell to the right.
    Six,
}

impl Neighbours {
    /// The cells one step from `cell`, whether or not they are on a map. Straight steps come first.
    #[inline]
    pub fn of(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let steps: &[(i32, i32)] = match self {
            Self::Four => &[(1, 0), (-1, 0), (0, 1), (0, -1)],
            Self::Eight => &[(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1)],
            Self::Six if cell.y & 1 == 0 => &[(1, 0), (-1, 0), (0, 1), (0, -1), (-1, 1), (-1, -1)],
            Self::Six => &[(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1)],
        };
        steps.iter().map(move |&(dx, dy)| cell.offset(dx, dy))
    }

    /// The number of steps from `a` to `b` over open ground.
    pub fn distance(self, a: Cell, b: Cell) -> i32 {
        match self {
            Self::Four => (a.x - b.x).abs() + (a.y - b.y).abs(),
            Self::Eight => a.distance(b),
            Self::Six => {
                // Slanting the columns makes the three directions of a hexagon symmetrical.
                let (slanted, down) = ((a.x - (a.y >> 1)) - (b.x - (b.y >> 1)), a.y - b.y);
                slanted.abs().max(down.abs()).max((slanted + down).abs())
            }
        }
    }
}
