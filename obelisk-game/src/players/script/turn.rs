//! The world that scripts see, and how a move and a deed are put together into one action.

use crate::rules::{Action, Cell, Deed, Refusal, State, Unit, UnitId};
use creator_ai::helmsman::{self, Id, Place, Progress};

/// The position as the turn goes on.
pub(super) type Turn = helmsman::Turn<State>;

/// One half of an action.
#[derive(Clone, Copy)]
pub(super) enum Half {
    Move(Cell),
    Deed(Deed),
}

impl From<UnitId> for Id {
    fn from(unit: UnitId) -> Self {
        unit.0.into()
    }
}

impl State {
    pub(super) fn has_thing(&self, id: Id) -> bool {
        u32::try_from(id.0).is_ok_and(|id| self.unit(UnitId(id)).is_some())
    }

    pub(super) fn thing(&self, id: Id) -> &Unit {
        self.unit(UnitId(id.0 as u32)).expect("Helmsman passes only things that exist")
    }

    /// The cell of a place. It may be off the board.
    pub(super) fn cell(&self, place: Place) -> Cell {
        match place {
            Place::Point(point) => point.into(),
            Place::Thing(id) => self.thing(id).at,
        }
    }
}

pub(super) fn id(unit: &Unit) -> Id {
    unit.id.into()
}

pub(super) fn has_moved(turn: &Turn, me: Id) -> bool {
    turn.draft_of(me).is_some_and(|(action, before)| action.to != before.thing(me).at)
}

pub(super) fn has_done_deed(turn: &Turn, me: Id) -> bool {
    turn.draft_of(me).is_some_and(|(action, _)| action.deed.is_some())
}

/// Adds `half` to the unit's action of this turn, if the whole is then legal.
pub(super) fn play(turn: &mut Turn, me: Id, half: Half) -> Progress {
    let wait = Action::wait(turn.thing(me));
    let (&so_far, before) = turn.draft_of(me).unwrap_or((&wait, turn));
    let action = match half {
        Half::Move(to) if to == wait.to => return Progress::Done,
        Half::Move(_) if has_moved(turn, me) => return second("move"),
        Half::Deed(_) if has_done_deed(turn, me) => return second("deed"),
        Half::Move(to) => Action { to, move_first: so_far.deed.is_none(), ..so_far },
        Half::Deed(deed) => so_far.then(deed),
    };
    // The refusal alone reads better after a script's line than the whole action would.
    match before.check(&action) {
        Ok(()) => turn.draft(me, action),
        Err(refusal) => refuse(&refusal),
    }
}

pub(super) fn refuse(refusal: &Refusal) -> Progress {
    Progress::Refused(refusal.to_string())
}

fn second(half: &str) -> Progress {
    Progress::Refused(format!("the unit has had its {half} of this turn; `wait(1)` passes on to the next"))
}
