//! The judgement of ground that senses and orders share: reach, danger, room and routes.

use crate::rules::{Board, Cell, Grid, Side, State, Unit};
use std::cmp::Reverse;

/// What `turns_to` gives where there is no way.
pub(super) const NEVER: i32 = 1000;

/// Whether `unit` could move and then attack `target`.
pub(super) fn can_reach(state: &State, unit: &Unit, target: &Unit) -> bool {
    let stats = state.stats(unit);
    target.side != unit.side
        && unit.at.distance(target.at) <= stats.speed + stats.range
        && state.reach(unit).cells().any(|cell| cell.distance(target.at) <= stats.range)
}

/// The best cell for `unit` to attack `target` from: for full harm, out of the neutrals' range, without
/// spending the move, and in the least danger.
pub(super) fn firing_cell(state: &State, unit: &Unit, target: &Unit) -> Option<Cell> {
    let reach = state.reach(unit);
    reach.cells().filter(|cell| cell.distance(target.at) <= state.stats(unit).range).min_by_key(|&at| {
        let damage = state.attack_damage(&Unit { at, ..*unit });
        (Reverse(damage), is_guarded(state, at), at != unit.at, danger(state, unit, at), unit.at.distance(at))
    })
}

/// The harm that `unit` would take on `at` from every hostile that is near enough to move and attack.
pub(super) fn danger(state: &State, unit: &Unit, at: Cell) -> i32 {
    let threats = hostiles(state, unit).map(|hostile| (hostile, state.stats(hostile)));
    let near = threats.filter(|(hostile, stats)| hostile.at.distance(at) <= stats.speed + stats.range);
    near.map(|(_, stats)| state.harm_from(stats.damage, &Unit { at, ..*unit }).0).sum()
}

/// Whether a dragon or a demon has `at` in range.
pub(super) fn is_guarded(state: &State, at: Cell) -> bool {
    state.army(Side::Neutral).any(|neutral| neutral.at.distance(at) <= state.stats(neutral).range)
}

/// The distance from `at` to the nearest hostile, plus a tenth for each cell beside it that is open.
pub(super) fn room(state: &State, unit: &Unit, at: Cell) -> f64 {
    let nearest = hostiles(state, unit).map(|hostile| hostile.at.distance(at)).min().unwrap_or(NEVER);
    let is_open = |cell: &Cell| {
        state.board().entry_cost(*cell).is_some()
            && state.unit_at(*cell).is_none_or(|other| other.id == unit.id)
    };
    f64::from(nearest) + at.within(1).filter(|&cell| cell != at).filter(is_open).count() as f64 / 10.0
}

/// In how many turns `unit` can be within `range` of `goal`, by the cost of the ground with no unit in the way.
pub(super) fn turns_to(state: &State, unit: &Unit, goal: Cell, range: i32) -> i32 {
    let (board, speed) = (state.board(), state.stats(unit).speed);
    let (back, straight) = (board.distances_to(unit.at), unit.at.distance(goal) - range);
    // The field gives the way back, which enters this end of the way instead of the other.
    let entry = |cell| board.entry_cost(cell).map_or(0, |cost| cost as i32);
    let cost = |cell| {
        back.get(cell).filter(|&&cost| cost != Board::NO_WAY).map(|&cost| i32::from(cost) + entry(cell))
    };
    match goal.within(range).filter_map(cost).min() {
        _ if straight <= 0 => 0,
        Some(cost) if speed > 0 => ((cost - entry(unit.at)).max(straight) + speed - 1) / speed,
        _ => NEVER,
    }
}

/// Where one move toward `goal`, a cell of the board, takes `unit`. It ends in a neutral's range only if it
/// is `bold` and no other cell is nearer than its own.
pub(super) fn step_toward(state: &State, unit: &Unit, goal: Cell, bold: bool) -> Cell {
    let field = field_to(state.board(), goal);
    let remoteness = |cell: Cell| (field[cell], cell.distance(goal));
    let off_line = |cell: Cell| (cell.x - goal.x).abs() + (cell.y - goal.y).abs();
    let is_wanted =
        |&cell: &Cell| if bold { remoteness(cell) < remoteness(unit.at) } else { !is_guarded(state, cell) };
    let reach = state.reach(unit);
    let rank = |&cell: &Cell| (is_guarded(state, cell), remoteness(cell), cell != unit.at, off_line(cell));
    reach.cells().filter(is_wanted).min_by_key(rank).unwrap_or(unit.at)
}

fn field_to(board: &Board, goal: Cell) -> &Grid<u16> {
    match board.obelisks().iter().position(|&obelisk| obelisk == goal) {
        Some(index) => board.distances_to_obelisk(index),
        None => board.distances_to(goal),
    }
}

fn hostiles<'a>(state: &'a State, unit: &Unit) -> impl Iterator<Item = &'a Unit> {
    state.units().iter().filter(move |other| other.side != unit.side)
}
