//! A position, and what can be read from it.

use super::{Board, Cell, Ending, Grid, Invalid, Rules, Side, Stats, Terrain, Unit, UnitId};
use serde::Serialize;
use std::{fmt, sync::Arc};

/// A position. It is cheap to clone, since the [`Board`] is shared.
///
/// ```
/// use obelisk_game::rules::*;
///
/// let mut state = State::new(Rules::default(), Grid::new(8, 3, Terrain::Grass))?;
/// let knight = state.spawn(Side::Red, Kind::Knight, Cell::new(0, 1))?;
/// let archer = state.spawn(Side::Blue, Kind::Archer, Cell::new(5, 1))?;
///
/// state.act(&Action::walk(knight, Cell::new(4, 1)).then(Deed::Attack { target: archer }))?;
/// assert_eq!(state.unit(archer).map(|unit| unit.hits), Some(Hits(2)));
/// state.finish_turn();
/// assert_eq!(state.active(), Side::Blue);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(PartialEq)]
pub struct State {
    pub(super) board: Arc<Board>,
    /// The living, in id order.
    pub(super) units: Vec<Unit>,
    pub(super) tally: Tally,
}

/// All of a position but its units.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Tally {
    /// For each side, a bit for each obelisk that it owns.
    pub owned: [u64; 3],
    pub points: [i32; 3],
    pub active: Side,
    pub round: i32,
    pub next_id: UnitId,
    pub ending: Option<Ending>,
}

/// An obelisk and who holds it. It serializes as in the bot protocol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Obelisk {
    /// Where it stands.
    pub at: Cell,
    /// Red, blue, or nobody yet.
    pub owner: Option<Side>,
}

impl Clone for State {
    fn clone(&self) -> Self {
        Self { board: self.board.clone(), units: self.units.clone(), tally: self.tally }
    }

    // Searches copy all the time, so this neither allocates nor touches a counter that threads share.
    fn clone_from(&mut self, source: &Self) {
        if !Arc::ptr_eq(&self.board, &source.board) {
            self.board = source.board.clone();
        }
        self.units.clone_from(&source.units);
        self.tally = source.tally;
    }
}

impl State {
    /// The start of red's first turn on an empty map. Add units with [`spawn`](Self::spawn).
    pub fn new(rules: Rules, terrain: Grid<Terrain>) -> Result<Self, Invalid> {
        let tally = Tally {
            owned: [0; 3],
            points: [0; 3],
            active: Side::Red,
            round: 1,
            next_id: UnitId(0),
            ending: None,
        };
        Ok(Self { board: Arc::new(Board::new(rules, terrain)?), units: Vec::new(), tally })
    }

    /// The map and the numbers.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The numbers in force.
    #[inline]
    pub fn rules(&self) -> &Rules {
        self.board.rules()
    }

    /// The numbers of `unit`'s kind.
    #[inline]
    pub fn stats(&self, unit: &Unit) -> &Stats {
        self.board.stats(unit.kind)
    }

    /// The living units of all sides, in id order.
    #[inline]
    pub fn units(&self) -> &[Unit] {
        &self.units
    }

    /// The living units of `side`, in id order.
    pub fn army(&self, side: Side) -> impl Iterator<Item = &Unit> {
        self.units.iter().filter(move |unit| unit.side == side)
    }

    /// The active side's units that have yet to act, in id order.
    pub fn waiting(&self) -> impl Iterator<Item = &Unit> {
        self.army(self.active()).filter(|unit| !unit.acted && self.ending().is_none())
    }

    /// The unit with this id, if it lives.
    #[inline]
    pub fn unit(&self, id: UnitId) -> Option<&Unit> {
        self.index_of(id).map(|index| &self.units[index])
    }

    /// The unit on `cell`, if any.
    pub fn unit_at(&self, cell: Cell) -> Option<&Unit> {
        self.units.iter().find(|unit| unit.at == cell)
    }

    /// Whether a unit that is hostile to `side` stands beside `cell`.
    pub fn is_hostile_beside(&self, side: Side, cell: Cell) -> bool {
        self.units.iter().any(|unit| unit.side != side && unit.at.distance(cell) == 1)
    }

    /// The obelisks, in the order of [`Board::obelisks`].
    pub fn obelisks(&self) -> impl Iterator<Item = Obelisk> {
        self.board.obelisks().iter().enumerate().map(|(index, &at)| {
            let owns = |side: &Side| self.tally.owned[*side as usize] >> index & 1 == 1;
            Obelisk { at, owner: [Side::Red, Side::Blue].into_iter().find(owns) }
        })
    }

    /// How many obelisks `side` owns.
    pub fn obelisks_of(&self, side: Side) -> i32 {
        self.tally.owned[side as usize].count_ones() as i32
    }

    /// The points of `side`.
    pub fn points(&self, side: Side) -> i32 {
        self.tally.points[side as usize]
    }

    /// Whose turn it is: red or blue.
    pub fn active(&self) -> Side {
        self.tally.active
    }

    /// The round, which starts at 1 and rises when red becomes active.
    pub fn round(&self) -> i32 {
        self.tally.round
    }

    /// The id that the next new unit will get.
    pub fn next_id(&self) -> UnitId {
        self.tally.next_id
    }

    /// How the game ended, or `None` while it goes on.
    pub fn ending(&self) -> Option<Ending> {
        self.tally.ending
    }

    #[inline]
    pub(super) fn index_of(&self, id: UnitId) -> Option<usize> {
        self.units.binary_search_by_key(&id, |unit| unit.id).ok()
    }
}

/// Shows the map with each unit's initial on it (red in capitals, neutrals as `&`), and then the units.
impl fmt::Debug for State {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [red, blue, _] = self.tally.points;
        let owners: Vec<_> = self.obelisks().map(|obelisk| obelisk.owner.map_or("-", Side::name)).collect();
        writeln!(
            f,
            "round {}, {} to move, points {red}:{blue}, obelisks {owners:?}",
            self.round(),
            self.active()
        )?;
        let mut rows = self.board.rows();
        for unit in &self.units {
            let initial = &unit.kind.name()[..1];
            let shown = [&initial.to_uppercase(), initial, "&"][unit.side as usize].to_owned();
            rows[unit.at.y as usize].replace_range(unit.at.x as usize..=unit.at.x as usize, &shown);
        }
        writeln!(f, "{}", rows.join("\n"))?;
        self.units.iter().try_for_each(|Unit { id, side, kind, at, hits, mana, caged, .. }| {
            let cage = if *caged { ", caged" } else { "" };
            writeln!(f, "{id}: {side} {kind} at {at}, {hits} hits, {mana} mana{cage}")
        })
    }
}
