//! Reach, shortest paths and fields, for any costs.

use super::{Cell, Grid, Neighbours};
use std::{cmp::Reverse, collections::BinaryHeap};

/// A map as a walker sees it: its size, its kind of neighbours, and the cost to enter each cell.
///
/// ```
/// use creator_ai::grid::{Cell, Neighbours, Paths};
///
/// let map = ["..#.", ".T#.", "...."];
/// let paths = Paths::new(4, 3, Neighbours::Four, |cell| match map[cell.y as usize].as_bytes()[cell.x as usize] {
///     b'#' => None,
///     b'T' => Some(3),
///     _ => Some(1),
/// });
/// assert_eq!(paths.shortest(Cell::new(0, 0), Cell::new(3, 0)).map(|path| path.cost), Some(7));
/// assert_eq!(paths.reach(Cell::new(0, 0), 1).len(), 3);
/// ```
#[derive(Clone, Debug)]
pub struct Paths<F> {
    width: i32,
    height: i32,
    neighbours: Neighbours,
    cost: F,
}

/// A way from one cell to another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    /// The cells in order, with both ends.
    pub cells: Vec<Cell>,
    /// The cost of entering all but the first.
    pub cost: u32,
}

/// Something that can walk and then strike, for [`Paths::threats`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Threat {
    /// Where it stands.
    pub at: Cell,
    /// How much it may spend on walking.
    pub speed: u32,
    /// How many steps away it strikes, over any obstacle.
    pub range: u32,
    /// What it adds to each cell that it can strike.
    pub strength: f32,
}

impl<F: Fn(Cell) -> Option<u32>> Paths<F> {
    /// `cost` gives the cost to enter a cell, or `None` if it cannot be entered. It is asked only about cells
    /// of the map. A cost of 0 counts as 1.
    ///
    /// All but [`reach`](Self::reach) make a [`Grid`] of the whole map, so its size must pass [`check_size`](super::check_size).
    pub fn new(width: i32, height: i32, neighbours: Neighbours, cost: F) -> Self {
        Self { width, height, neighbours, cost }
    }

    /// Each cell that can be reached from `from` for at most `budget`, with its cost, cheapest first.
    /// `from` is among them even if it cannot be entered. The time does not depend on the size of the map.
    pub fn reach(&self, from: Cell, budget: u32) -> Vec<(Cell, u32)> {
        let mut reached = Vec::new();
        let mut walk = self.walk_around(from, budget);
        while let Some((cell, cost)) = walk.next() {
            reached.push((cell, cost));
            for (next, step) in self.steps(cell) {
                if cost.saturating_add(step) <= budget {
                    walk.offer(next, cost.saturating_add(step), 0);
                }
            }
        }
        reached
    }

    /// A cheapest path, or `None` if there is none. `from` need not be a cell that can be entered.
    pub fn shortest(&self, from: Cell, to: Cell) -> Option<Path> {
        self.entry_cost(to).or((from == to).then_some(0))?;
        let mut walk = self.walk_around(from, u32::MAX);
        loop {
            let (cell, cost) = walk.next()?;
            if cell == to {
                return Some(Path { cells: self.trace(&walk, from, to), cost });
            }
            for (next, step) in self.steps(cell) {
                walk.offer(next, cost.saturating_add(step), self.neighbours.distance(next, to) as u32);
            }
        }
    }

    /// For each cell, the cost of walking from it to the nearest of `goals`, or `None` if there is no way.
    /// A goal that cannot be entered, such as a building, costs 1 to step on.
    pub fn distances(&self, goals: impl IntoIterator<Item = Cell>) -> Grid<Option<u32>> {
        let mut walk = Walk::new(Cell::new(0, 0), self.width, self.height);
        goals.into_iter().filter(|&goal| self.contains(goal)).for_each(|goal| walk.offer(goal, 0, 0));
        while let Some((cell, cost)) = walk.next() {
            let through = cost.saturating_add(self.entry_cost(cell).unwrap_or(1));
            self.steps(cell).for_each(|(previous, _)| walk.offer(previous, through, 0));
        }
        Grid::from_fn(self.width, self.height, |cell| walk.cost(cell))
    }

    /// For each cell, the total strength of the `threats` that can walk and then strike it.
    pub fn threats(&self, threats: impl IntoIterator<Item = Threat>) -> Grid<f32> {
        let mut field = Grid::new(self.width, self.height, 0.0);
        for threat in threats {
            let mut spread = self.walk_around(threat.at, threat.speed.saturating_add(threat.range));
            self.reach(threat.at, threat.speed).into_iter().for_each(|(cell, _)| spread.offer(cell, 0, 0));
            while let Some((cell, steps)) = spread.next() {
                field[cell] += threat.strength;
                if steps < threat.range {
                    let around = self.neighbours.of(cell).filter(|&next| self.contains(next));
                    around.for_each(|next| spread.offer(next, steps + 1, 0));
                }
            }
        }
        field
    }

    fn contains(&self, cell: Cell) -> bool {
        (0..self.width).contains(&cell.x) && (0..self.height).contains(&cell.y)
    }

    fn entry_cost(&self, cell: Cell) -> Option<u32> {
        if self.contains(cell) { (self.cost)(cell).map(|cost| cost.max(1)) } else { None }
    }

    fn steps(&self, cell: Cell) -> impl Iterator<Item = (Cell, u32)> {
        self.neighbours.of(cell).filter_map(|next| Some((next, self.entry_cost(next)?)))
    }

    /// A walk from `from` over the part of the map within `radius`. From off the map it goes nowhere.
    fn walk_around(&self, from: Cell, radius: u32) -> Walk {
        if !self.contains(from) {
            return Walk::new(from, 0, 0);
        }
        let radius = radius.min(self.width.max(self.height) as u32) as i32;
        let corner = Cell::new((from.x - radius).max(0), (from.y - radius).max(0));
        let past = |middle: i32, side: i32| middle.saturating_add(radius).min(side - 1) + 1;
        let end = Cell::new(past(from.x, self.width), past(from.y, self.height));
        let mut walk = Walk::new(corner, end.x - corner.x, end.y - corner.y);
        walk.offer(from, 0, 0);
        walk
    }

    /// Follows falling costs back from `to`, keeping as straight a line as they allow.
    fn trace(&self, walk: &Walk, from: Cell, to: Cell) -> Vec<Cell> {
        let mut cells: Vec<_> = std::iter::successors(Some(to), |&cell| {
            let before = walk.cost(cell)?.checked_sub(self.entry_cost(cell)?)?;
            let previous = self.neighbours.of(cell).filter(|&previous| walk.cost(previous) == Some(before));
            previous.min_by_key(|&previous| Neighbours::Four.distance(previous, from))
        })
        .collect();
        cells.reverse();
        cells
    }
}

/// The state of Dijkstra's search, or of A*, over a rectangle.
struct Walk {
    corner: Cell,
    /// One more than the best cost so far, so that a large grid starts as untouched zeroed memory.
    costs: Grid<u32>,
    /// By estimated total, and among equals the one that has come furthest.
    queue: BinaryHeap<(Reverse<u32>, u32, Cell)>,
}

impl Walk {
    fn new(corner: Cell, width: i32, height: i32) -> Self {
        Self { corner, costs: Grid::new(width, height, 0), queue: BinaryHeap::new() }
    }

    fn cost(&self, cell: Cell) -> Option<u32> {
        self.costs.get(cell.offset(-self.corner.x, -self.corner.y))?.checked_sub(1)
    }

    #[inline]
    fn offer(&mut self, cell: Cell, cost: u32, estimate: u32) {
        let known = &mut self.costs[cell.offset(-self.corner.x, -self.corner.y)];
        if cost < known.wrapping_sub(1) {
            *known = cost + 1;
            self.queue.push((Reverse(cost.saturating_add(estimate)), cost, cell));
        }
    }

    fn next(&mut self) -> Option<(Cell, u32)> {
        loop {
            let (_, cost, cell) = self.queue.pop()?;
            if self.cost(cell) == Some(cost) {
                return Some((cell, cost));
            }
        }
    }
}
