//! The world that scripts see: the position as the turn goes on, and the actions taken so far.

use crate::rules::{Action, Cell, Deed, MAX_MAP_SIZE, Refusal, State, Unit, UnitId};
use creator_ai::helmsman::{Id, Place, Point, Progress};

/// One half of an action.
#[derive(Clone, Copy)]
pub(super) enum Half {
    Move(Cell),
    Deed(Deed),
}

pub(super) struct Turn {
    pub state: State,
    /// The position before the last action. The rules take an action whole, so to add a second half, that
    /// action is played again from here.
    before_last: State,
    actions: Vec<Action>,
}

impl Turn {
    pub fn new(state: &State) -> Self {
        Self { state: state.clone(), before_last: state.clone(), actions: Vec::new() }
    }

    pub fn has(&self, id: Id) -> bool {
        u32::try_from(id.0).is_ok_and(|id| self.state.unit(UnitId(id)).is_some())
    }

    pub fn unit(&self, id: Id) -> &Unit {
        self.state.unit(UnitId(id.0 as u32)).expect("Helmsman passes only things that exist")
    }

    /// The cell of a place. It may be off the board, but not so far that sums with it overflow.
    pub fn cell(&self, place: Place) -> Cell {
        let whole = |number: f32| (number.round() as i32).clamp(-MAX_MAP_SIZE, 2 * MAX_MAP_SIZE);
        match place {
            Place::Point(Point { x, y }) => Cell::new(whole(x), whole(y)),
            Place::Thing(id) => self.unit(id).at,
        }
    }

    pub fn has_moved(&self, me: Id) -> bool {
        self.begun(me)
            .and_then(|action| self.before_last.unit(action.unit))
            .is_some_and(|was| was.at != self.unit(me).at)
    }

    pub fn has_done_deed(&self, me: Id) -> bool {
        self.begun(me).is_some_and(|action| action.deed.is_some())
    }

    /// Adds `half` to the unit's action of this turn, if the whole is then legal.
    pub fn play(&mut self, me: Id, half: Half) -> Progress {
        let (unit, begun) = (*self.unit(me), self.begun(me));
        let so_far = begun.unwrap_or(Action::wait(&unit));
        let action = match half {
            Half::Move(to) if to == unit.at => return Progress::Done,
            Half::Move(_) if self.has_moved(me) => return second("move"),
            Half::Deed(_) if self.has_done_deed(me) => return second("deed"),
            Half::Move(to) => Action { to, move_first: so_far.deed.is_none(), ..so_far },
            Half::Deed(deed) => so_far.then(deed),
        };
        let mut after = if begun.is_some() { self.before_last.clone() } else { self.state.clone() };
        if let Err(refusal) = after.act(&action) {
            return refuse(&refusal);
        }
        let before = std::mem::replace(&mut self.state, after);
        match begun {
            Some(_) => drop(self.actions.pop()),
            None => self.before_last = before,
        }
        self.actions.push(action);
        Progress::Done
    }

    pub fn into_actions(self) -> Vec<Action> {
        self.actions
    }

    fn begun(&self, me: Id) -> Option<Action> {
        self.actions.last().copied().filter(|action| u64::from(action.unit.0) == me.0)
    }
}

pub(super) fn refuse(refusal: &Refusal) -> Progress {
    Progress::Refused(refusal.to_string())
}

fn second(half: &str) -> Progress {
    Progress::Refused(format!("the unit has had its {half} of this turn; `wait(1)` passes on to the next"))
}

pub(super) fn thing(unit: &Unit) -> Id {
    Id(unit.id.0.into())
}

pub(super) fn point(cell: Cell) -> Point {
    Point { x: cell.x as f32, y: cell.y as f32 }
}
