//! Positions drawn as text, and a script that plays red on them.

use creator_ai::{Limits, Plan, Player};
use obelisk_game::{players::script::ScriptPlayer, rules::*};

/// Terrain as in a scenario. `S`, `A`, `K` and `M` are red units, small letters blue ones, and `&` a dragon.
/// Ids go row by row.
pub fn draw(rows: &[&str]) -> State {
    let symbol = |cell: Cell| rows[cell.y as usize].as_bytes()[cell.x as usize] as char;
    let terrain = |cell| Terrain::from_symbol(symbol(cell)).unwrap_or(Terrain::Grass);
    let grid = Grid::from_fn(rows[0].len() as i32, rows.len() as i32, terrain);
    let mut state = State::new(Rules::default(), grid.clone()).unwrap();
    for cell in grid.cells() {
        let letter = symbol(cell);
        let side = if letter.is_uppercase() { Side::Red } else { Side::Blue };
        let kind = Kind::ALL.into_iter().find(|kind| kind.name().starts_with(letter.to_ascii_lowercase()));
        if let Some((side, kind)) =
            kind.map(|kind| (side, kind)).or((letter == '&').then_some((Side::Neutral, Kind::Dragon)))
        {
            state.spawn(side, kind, cell).unwrap();
        }
    }
    state
}

pub struct Field {
    pub state: State,
    pub red: Box<dyn Player<State>>,
}

impl Field {
    pub fn new(script: &str, state: State) -> Self {
        Self { state, red: Box::new(ScriptPlayer::new(script).unwrap()) }
    }

    pub fn with_text(text: &str, state: State) -> Self {
        Self { state, red: Box::new(ScriptPlayer::from_text("test.rhai", text).unwrap()) }
    }

    /// Plays red's turn. Blue does nothing in its own.
    pub fn round_with_mistakes(&mut self) -> Plan<Action> {
        let plan = self.red.plan(&self.state, &Limits::default()).unwrap();
        for action in &plan.actions {
            self.state.act(action).unwrap();
        }
        self.state.finish_turn();
        self.state.finish_turn();
        plan
    }

    #[track_caller]
    pub fn round(&mut self) -> Vec<Action> {
        let plan = self.round_with_mistakes();
        assert_eq!(plan.mistakes, [""; 0]);
        plan.actions
    }

    /// Plays a round, and gives the kind of each unit that was attacked.
    pub fn victims(&mut self) -> Vec<Kind> {
        let before = self.state.clone();
        targets(&self.round()).into_iter().map(|target| before.unit(target).unwrap().kind).collect()
    }

    /// Where red's first unit stands.
    pub fn at(&self) -> Cell {
        self.state.army(Side::Red).next().unwrap().at
    }

    pub fn task(&self, unit: &Unit) -> String {
        self.red.task_of(unit.id).unwrap()
    }
}

pub fn targets(actions: &[Action]) -> Vec<UnitId> {
    let target =
        |action: &Action| if let Some(Deed::Attack { target }) = action.deed { Some(target) } else { None };
    actions.iter().filter_map(target).collect()
}
