//! The rules, scenarios and computer players, through their public interfaces.

mod deeds;
mod difficulties;
mod files;
mod generated;
mod known_failures;
mod moves;
mod overrides;
mod players;
mod random_games;
mod reader;
mod reference;
mod turn_end;
mod tutorial;
mod writing;

use obelisk_game::rules::*;

/// A position from a drawing. `S A K M` are red's swordsman, archer, knight and mage, `s a k m` are blue's,
/// `D` is a dragon and `E` a demon. Ids follow reading order.
fn drawn(rows: &[&str]) -> State {
    let symbol = |cell: Cell| rows[cell.y as usize].as_bytes()[cell.x as usize] as char;
    let terrain = |cell| Terrain::from_symbol(symbol(cell)).unwrap_or(Terrain::Grass);
    let map = Grid::from_fn(rows[0].len() as i32, rows.len() as i32, terrain);
    let mut state = State::new(Rules::default(), map.clone()).unwrap();
    for cell in map.cells() {
        if let Some(index) = "SAKMDE".find(symbol(cell).to_ascii_uppercase()) {
            let kind = Kind::ALL[index];
            let side = if symbol(cell).is_uppercase() { Side::Red } else { Side::Blue };
            state.spawn(if kind.is_neutral() { Side::Neutral } else { side }, kind, cell).unwrap();
        }
    }
    state
}

fn walk(unit: u32, x: i32, y: i32) -> Action {
    Action::walk(UnitId(unit), Cell::new(x, y))
}

fn attack(target: u32) -> Deed {
    Deed::Attack { target: UnitId(target) }
}

/// Does `deed` without a move.
fn perform(state: &mut State, unit: u32, deed: Deed) -> Result<Vec<Event>, Refusal> {
    state.act(&Action::wait(state.unit(UnitId(unit)).unwrap()).then(deed))
}

/// The hits of the living, in id order.
fn hits(state: &State) -> Vec<i32> {
    state.units().iter().map(|unit| unit.hits.0).collect()
}
