//! The part of a game that never changes: the map and the numbers.

use super::{Cell, Grid, Invalid, Kind, MAX_MAP_SIZE, MAX_OBELISKS, Rules, Stats};
use creator_ai::grid::{BitGrid, Neighbours, Paths, Radius};
use std::sync::OnceLock;

/// The most goals whose distance fields a board keeps. On a larger map, neighbouring cells share one.
const MAX_FIELDS: i32 = 1024;

/// What a cell is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Terrain {
    /// Open ground.
    Grass,
    /// Slow to enter, and gives cover.
    Forest,
    /// Impassable.
    Rock,
    /// Impassable.
    Water,
    /// Impassable, and scores for its owner.
    Obelisk,
}

impl Terrain {
    /// Every terrain.
    pub const ALL: [Self; 5] = [Self::Grass, Self::Forest, Self::Rock, Self::Water, Self::Obelisk];

    /// The character in a map's rows.
    pub fn symbol(self) -> char {
        ['.', 'T', '#', '~', 'O'][self as usize]
    }

    /// The terrain with this character, in either letter case.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.into_iter().find(|terrain| terrain.symbol().eq_ignore_ascii_case(&symbol))
    }

    /// Whether a unit can stand on it.
    pub fn is_passable(self) -> bool {
        matches!(self, Self::Grass | Self::Forest)
    }
}

/// The map and the numbers, shared by all positions of a game.
#[derive(Debug)]
pub struct Board {
    rules: Rules,
    stats: [Stats; Kind::ALL.len()],
    /// Each kind's speed, as the size of the patch that it walks on.
    pub(super) strides: [Radius; Kind::ALL.len()],
    terrain: Grid<Terrain>,
    obelisks: Vec<Cell>,
    pub(super) passable: BitGrid,
    pub(super) forests: BitGrid,
    obelisk_fields: Vec<OnceLock<Grid<u16>>>,
    /// A field for each square of `block` by `block` cells.
    block_fields: Grid<OnceLock<Grid<u16>>>,
    block: i32,
}

impl Board {
    /// In a distance field, a cell from which there is no way.
    pub const NO_WAY: u16 = u16::MAX;

    pub(super) fn new(rules: Rules, terrain: Grid<Terrain>) -> Result<Self, Invalid> {
        rules.check()?;
        let (width, height) = (terrain.width(), terrain.height());
        Self::check_size(width.into(), height.into())?;
        let obelisks: Vec<_> = terrain.cells().filter(|&cell| terrain[cell] == Terrain::Obelisk).collect();
        Invalid::unless_within("the number of obelisks", obelisks.len() as i64, 0..=MAX_OBELISKS as i32)?;
        let block = ((width * height - 1) / MAX_FIELDS).isqrt() + 1;
        let stats = Kind::ALL.map(|kind| {
            let stats = *rules.stats(kind);
            if kind.is_neutral() { Stats { speed: 0, ..stats } } else { stats }
        });
        Ok(Self {
            rules,
            stats,
            strides: stats.map(|stats| Radius::new(stats.speed).expect("the rules were checked")),
            passable: BitGrid::from_fn(width, height, |cell| terrain[cell].is_passable()),
            forests: BitGrid::from_fn(width, height, |cell| terrain[cell] == Terrain::Forest),
            obelisk_fields: vec![OnceLock::new(); obelisks.len()],
            block_fields: Grid::new(width / block + 1, height / block + 1, OnceLock::new()),
            block,
            obelisks,
            terrain,
        })
    }

    pub(super) fn check_size(width: i64, height: i64) -> Result<(), Invalid> {
        Invalid::unless_within("the map's width", width, 1..=MAX_MAP_SIZE)?;
        Invalid::unless_within("the map's height", height, 1..=MAX_MAP_SIZE).map(drop)
    }

    /// The numbers in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The numbers of a kind of unit. A neutral's speed is 0, whatever the rules file says.
    #[inline]
    pub fn stats(&self, kind: Kind) -> &Stats {
        &self.stats[kind as usize]
    }

    /// The map.
    pub fn terrain(&self) -> &Grid<Terrain> {
        &self.terrain
    }

    /// The map as rows of characters.
    pub fn rows(&self) -> Vec<String> {
        self.terrain.rows().map(|row| row.iter().map(|terrain| terrain.symbol()).collect()).collect()
    }

    /// Where the obelisks stand, row by row.
    pub fn obelisks(&self) -> &[Cell] {
        &self.obelisks
    }

    /// The cost to enter `cell`, or `None` if it is impassable or off the board.
    pub fn entry_cost(&self, cell: Cell) -> Option<u32> {
        match self.terrain.get(cell)? {
            Terrain::Grass => Some(1),
            Terrain::Forest => Some(self.rules.forest.cost as u32),
            _ => None,
        }
    }

    /// The defence that `cell` gives to a unit on it.
    #[inline]
    pub fn cover(&self, cell: Cell) -> i32 {
        if self.terrain.get(cell) == Some(&Terrain::Forest) { self.rules.forest.defence } else { 0 }
    }

    /// For each cell, the cost of walking to a cell beside the obelisk at `index` of
    /// [`obelisks`](Self::obelisks), with no units in the way. It is computed once.
    #[inline]
    pub fn distances_to_obelisk(&self, index: usize) -> &Grid<u16> {
        self.obelisk_fields[index].get_or_init(|| self.field(self.obelisks[index].within(1)))
    }

    /// For each cell, the cost of walking to `goal`, a cell of the board, with no units in the way.
    /// It is computed once. On a map of over 1,024 cells it leads to within 3 cells of the goal.
    #[inline]
    pub fn distances_to(&self, goal: Cell) -> &Grid<u16> {
        let block_of = |cell: Cell| Cell::new(cell.x / self.block, cell.y / self.block);
        self.block_fields[block_of(goal)].get_or_init(|| {
            self.field(goal.within(self.block).filter(|&cell| block_of(cell) == block_of(goal)))
        })
    }

    /// Paths over this map that also keep out of the cells for which `is_blocked` holds.
    pub fn paths(&self, is_blocked: impl Fn(Cell) -> bool) -> Paths<impl Fn(Cell) -> Option<u32>> {
        let cost = move |cell| self.entry_cost(cell).filter(|_| !is_blocked(cell));
        Paths::new(self.terrain.width(), self.terrain.height(), Neighbours::Eight, cost)
    }

    fn field(&self, goals: impl Iterator<Item = Cell>) -> Grid<u16> {
        let costs = self.paths(|_| false).distances(goals.filter(|&goal| self.entry_cost(goal).is_some()));
        let shorten = |cost: u32| cost.min(u32::from(Self::NO_WAY - 1)) as u16;
        Grid::from_fn(costs.width(), costs.height(), |cell| costs[cell].map_or(Self::NO_WAY, shorten))
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.rules == other.rules && self.terrain == other.terrain
    }
}
