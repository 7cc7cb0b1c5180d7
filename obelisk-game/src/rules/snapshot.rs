//! A position as plain data, exact down to the ids and who has acted.

use super::{Board, Cell, Ending, Grid, Hits, Invalid, Kind, Mana, Rules, Side, State, Terrain, UnitId};
use serde::{Deserialize, Serialize};

/// Far above any real game, and far enough below `i32::MAX` that counting on cannot overflow.
const LARGEST_COUNT: i32 = 100_000_000;

/// What a saved game holds of a position. Nothing in it is trusted until it is restored.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Snapshot {
    round: i32,
    active: Side,
    points: [i32; 2],
    /// In the order of the map's obelisks.
    owners: Vec<Option<Side>>,
    ending: Option<Ending>,
    next_id: UnitId,
    units: Vec<UnitEntry>,
    map: Vec<String>,
    rules: Rules,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct UnitEntry {
    id: UnitId,
    side: Side,
    kind: Kind,
    at: Cell,
    hits: Hits,
    mana: Mana,
    life: Option<u8>,
    caged: bool,
    acted: bool,
}

impl Snapshot {
    pub fn of(state: &State) -> Self {
        let entry = |&super::Unit { id, kind, side, at, hits, mana, caged, life, acted }| UnitEntry {
            id,
            side,
            kind,
            at,
            hits,
            mana,
            life,
            caged,
            acted,
        };
        Self {
            round: state.round(),
            active: state.active(),
            points: [Side::Red, Side::Blue].map(|side| state.points(side)),
            owners: state.obelisks().map(|obelisk| obelisk.owner).collect(),
            ending: state.ending(),
            next_id: state.next_id(),
            units: state.units().iter().map(entry).collect(),
            map: state.board().rows(),
            rules: *state.rules(),
        }
    }

    /// The position, if it is a possible one.
    pub fn restore(&self) -> Result<State, Invalid> {
        let mut state = State::new(self.rules, self.terrain()?)?;
        // Summoning can go past the limit of a scenario, so only the free cells bound the units.
        self.units.iter().try_for_each(|unit| unit.place(&mut state))?;
        state.skip_to_id(self.next_id)?;

        let obelisks = state.board().obelisks().to_vec();
        let count = obelisks.len() as i32;
        Invalid::unless_within("the number of `owners`", self.owners.len() as i64, count..=count)?;
        obelisks.into_iter().zip(&self.owners).try_for_each(|(at, &owner)| state.set_owner(at, owner))?;

        // A finished game is past the limits that an edit keeps to.
        for (total, points) in state.tally.points.iter_mut().zip(self.points) {
            *total = Invalid::unless_within("`points`", points.into(), 0..=LARGEST_COUNT)?;
        }
        let rounds = 1..=self.rules.victory.last_round + 1;
        state.tally.round = Invalid::unless_within("`round`", self.round.into(), rounds)?;
        if self.active == Side::Neutral
            || self.ending.is_some_and(|ending| ending.winner == Some(Side::Neutral))
        {
            return Err(Invalid::Neutral);
        }
        (state.tally.active, state.tally.ending) = (self.active, self.ending);
        Ok(state)
    }

    fn terrain(&self) -> Result<Grid<Terrain>, Invalid> {
        let unknown = |symbol: char| Invalid::UnknownName {
            what: "terrain",
            name: symbol.into(),
            known: Terrain::ALL.map(Terrain::symbol).iter().collect(),
        };
        let width = self.map.first().map_or(0, |row| row.chars().count()) as i32;
        Board::check_size(width.into(), self.map.len() as i64)?;
        let mut cells = Vec::new();
        for row in &self.map {
            Invalid::unless_within("the length of a row", row.chars().count() as i64, width..=width)?;
            for symbol in row.chars() {
                cells.push(Terrain::from_symbol(symbol).ok_or_else(|| unknown(symbol))?);
            }
        }
        Ok(Grid::from_fn(width, self.map.len() as i32, |cell| cells[(cell.y * width + cell.x) as usize]))
    }
}

impl UnitEntry {
    fn place(&self, state: &mut State) -> Result<(), Invalid> {
        let &Self { id, side, kind, at, hits, mana, life, caged, acted } = self;
        state.check_place(side, kind, at)?;
        state.skip_to_id(id)?;
        let fresh = state.add(side, kind, at);
        state.set_hits(id, hits)?;
        if mana != fresh.mana {
            state.set_mana(id, mana)?;
        }
        if life != fresh.life {
            state.set_life(id, life.unwrap_or(0).into())?;
        }
        if caged {
            state.set_caged(id, true)?;
        }
        if let Some(unit) = state.units.last_mut() {
            unit.acted = acted;
        }
        Ok(())
    }
}

impl State {
    /// Ids only rise, which keeps the units in order.
    fn skip_to_id(&mut self, id: UnitId) -> Result<(), Invalid> {
        Invalid::unless_within("an id", id.0.into(), self.next_id().0 as i32..=LARGEST_COUNT)?;
        self.tally.next_id = id;
        Ok(())
    }
}
