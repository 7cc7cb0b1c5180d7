//! From a draft to a position, and all that is wrong on the way.

use super::{Doubt, Draft, Placed, Problem};
use crate::rules::{Cell, Grid, Invalid, Side, State, Terrain};
use creator_ai::grid::Neighbours;

const SIDES: [Side; 2] = [Side::Red, Side::Blue];

/// Nobody reads more, and a huge file is refused the sooner.
const MAX_PROBLEMS: usize = 100;

/// A problem, and the key in a file that is to blame, such as `units.3.hits`.
pub(super) type Blame = (String, Problem);

impl Draft {
    /// The position that it describes, or its first problem.
    pub fn position(&self) -> Result<State, Problem> {
        self.build_strictly().map_err(|(_, problem)| problem)
    }

    /// As much of the position as is possible, and the problems that spoil the rest.
    /// It fails if the map itself is impossible.
    pub fn check(&self) -> Result<(State, Vec<Problem>), Problem> {
        let (state, blames) = self.build().map_err(|(_, problem)| problem)?;
        Ok((state, blames.into_iter().map(|(_, problem)| problem).collect()))
    }

    pub(super) fn build_strictly(&self) -> Result<State, Blame> {
        let (state, blames) = self.build()?;
        blames.into_iter().next().map_or(Ok(state), Err)
    }

    pub(super) fn build(&self) -> Result<(State, Vec<Blame>), Blame> {
        let mut state = State::new(self.rules, self.terrain.clone())
            .map_err(|cause| ("map".into(), Problem::Invalid(cause)))?;
        let units = self.units.iter().enumerate().filter_map(|(index, unit)| {
            let (key, cause) = place(&mut state, unit).err()?;
            Some((format!("units.{index}{key}"), Problem::Unit { kind: unit.kind, at: unit.at, cause }))
        });
        let mut blames: Vec<Blame> = units.take(MAX_PROBLEMS).collect();

        let unmanned = SIDES.into_iter().filter(|&side| self.units.iter().all(|unit| unit.side != side));
        blames.extend(unmanned.map(|side| (String::new(), Problem::NoUnits(side))));

        let owners = self.owners.iter().enumerate().filter_map(|(index, &(at, owner))| {
            let problem = match self.owners[..index].iter().any(|&(earlier, _)| earlier == at) {
                true => Problem::OwnedTwice(at),
                false => Problem::Invalid(state.set_owner(at, Some(owner)).err()?),
            };
            Some((format!("obelisks.{index}"), problem))
        });
        blames.extend(owners.take(MAX_PROBLEMS));

        for (key, result) in [
            ("points.red", state.set_points(Side::Red, self.points[0])),
            ("points.blue", state.set_points(Side::Blue, self.points[1])),
            ("round", state.set_turn(self.round, Side::Red)),
            ("active", state.set_turn(state.round(), self.active)),
        ] {
            blames.extend(result.err().map(|cause| (key.into(), Problem::Invalid(cause))));
        }
        Ok((state, blames))
    }
}

/// Adds a unit. A refusal comes with the end of the key that is to blame.
fn place(state: &mut State, unit: &Placed) -> Result<(), (&'static str, Invalid)> {
    let id = state
        .spawn(unit.side, unit.kind, unit.at)
        .map_err(|cause| (if matches!(cause, Invalid::Refused(_)) { ".at" } else { "" }, cause))?;
    let details = [
        (".hits", unit.hits.map(|hits| state.set_hits(id, hits))),
        (".mana", unit.mana.map(|mana| state.set_mana(id, mana))),
        (".life", unit.life.map(|life| state.set_life(id, life))),
        (".caged", unit.caged.then(|| state.set_caged(id, true))),
    ];
    details.into_iter().try_for_each(|(key, result)| result.unwrap_or(Ok(())).map_err(|cause| (key, cause)))
}

/// What is legal in a starting position, but probably an oversight.
pub fn doubts(state: &State) -> Vec<Doubt> {
    let (islands, count) = islands(state.board().terrain());
    let around = |obelisk: Cell| obelisk.within(1).filter_map(|cell| *islands.get(cell)?);
    let mut has_obelisk = vec![false; count];
    state.board().obelisks().iter().flat_map(|&at| around(at)).for_each(|island| has_obelisk[island] = true);
    let mut has_army = [vec![false; count], vec![false; count]];
    let soldiers = || {
        let armies = SIDES.into_iter().flat_map(|side| state.army(side));
        armies.filter_map(|unit| Some((unit, islands[unit.at]?)))
    };
    soldiers().for_each(|(unit, island)| has_army[unit.side as usize][island] = true);

    let mut doubts = Vec::from_iter(state.board().obelisks().is_empty().then_some(Doubt::NoObelisks));
    // While an army is missing, everything is cut off from it.
    if SIDES.into_iter().any(|side| state.army(side).next().is_none()) {
        return doubts;
    }
    doubts.extend(state.board().obelisks().iter().filter_map(|&at| {
        let side = match has_army.each_ref().map(|army| around(at).any(|island| army[island])) {
            [true, true] => return None,
            [false, true] => Some(Side::Red),
            [true, false] => Some(Side::Blue),
            [false, false] => None,
        };
        Some(Doubt::ObeliskCutOff { at, side })
    }));
    let stranded = soldiers()
        .filter(|&(unit, island)| !has_obelisk[island] && !has_army[unit.side.other() as usize][island]);
    doubts.extend(stranded.map(|(unit, _)| Doubt::Stranded(unit.at)));
    doubts
}

/// Gives one number to passable cells between which a unit can walk, and tells how many numbers it took.
fn islands(terrain: &Grid<Terrain>) -> (Grid<Option<usize>>, usize) {
    let mut islands = Grid::new(terrain.width(), terrain.height(), None);
    let (mut count, mut open) = (0, Vec::new());
    for start in terrain.cells() {
        open.push(start);
        while let Some(cell) = open.pop() {
            if islands.get(cell) == Some(&None) && terrain[cell].is_passable() {
                islands[cell] = Some(count);
                open.extend(Neighbours::Eight.of(cell).filter(|&next| islands.get(next) == Some(&None)));
            }
        }
        count += usize::from(islands[start] == Some(count));
    }
    (islands, count)
}
