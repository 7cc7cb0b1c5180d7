//! What a person's click means.
//!
//! The rules take an action as a whole, but a person gives it in two halves: a move and then a deed,
//! or a deed and then a move. The first half is only shown until the second completes it.

use crate::rules::{Action, Cell, Deed, DeedKind, Event, Refusal, State, Unit, UnitId};
use crate::screens::board::layout::cell_center;
use creator_engine::prelude::Vec2;
use std::borrow::Cow;

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Orders {
    unit: Option<UnitId>,
    half: Option<Action>,
    /// A deed other than the plain attack, chosen on the sidebar.
    pub aim: Option<DeedKind>,
}

/// What a click would do.
#[derive(Clone, PartialEq)]
pub(crate) enum Intent {
    Select(UnitId),
    Deselect,
    /// The first half of an action.
    Begin(Action),
    Complete(Action),
    /// Nothing, for this reason.
    Refused(&'static str),
}

impl Orders {
    pub fn for_unit(unit: UnitId) -> Self {
        Self { unit: Some(unit), ..Self::default() }
    }

    pub fn unit(&self) -> Option<UnitId> {
        self.unit
    }

    pub fn half(&self) -> Option<Action> {
        self.half
    }

    pub fn begin(&mut self, half: Action) {
        (self.half, self.aim) = (Some(half), None);
    }

    pub fn has_moved(&self) -> bool {
        self.half.is_some_and(|half| half.deed.is_none())
    }

    pub fn has_done_deed(&self) -> bool {
        self.half.is_some_and(|half| half.deed.is_some())
    }

    /// The position as the person sees it, with the first half done.
    pub fn position<'a>(&self, state: &'a State) -> Cow<'a, State> {
        let mut position = Cow::Borrowed(state);
        if let Some(half) = &self.half {
            // It was legal when it was begun, and any change of the position forgets it.
            let _ = position.to_mut().act(half);
        }
        position
    }

    /// The events of the first half begin those of the whole action.
    pub fn events_so_far(&self, state: &State) -> usize {
        self.half.and_then(|half| state.forecast(&half).ok()).map_or(0, |events| events.len())
    }

    /// What `intent` would add to what has been shown.
    pub fn forecast(&self, state: &State, intent: &Intent) -> Vec<Event> {
        let (Intent::Begin(action) | Intent::Complete(action)) = intent else { return Vec::new() };
        state.forecast(action).unwrap_or_default().into_iter().skip(self.events_so_far(state)).collect()
    }

    /// What a click on `cell` would do. `pointer`, in the world, chooses the side to strike from.
    pub fn intent(&self, state: &State, cell: Cell, pointer: Vec2) -> Intent {
        let position = self.position(state);
        let occupant = position.unit_at(cell);
        let friend = occupant.filter(|other| other.side == state.active());
        let Some(unit) = self.unit.and_then(|id| state.unit(id)) else { return select(friend) };
        match (self.aim, occupant, friend) {
            (Some(kind), ..) => self.aimed(state, unit, kind, cell, occupant, pointer),
            (_, _, Some(friend)) if friend.id == unit.id => Intent::Deselect,
            (_, _, Some(_)) => select(friend),
            (_, Some(hostile), _) => self.deed(state, unit, Deed::Attack { target: hostile.id }, pointer),
            (_, None, _) => self.walk(state, unit, cell),
        }
    }

    fn walk(&self, state: &State, unit: &Unit, to: Cell) -> Intent {
        if self.has_moved() {
            return Intent::Refused("This unit has moved. Undo takes the move back.");
        }
        let action = Action { to, ..self.half.unwrap_or(Action::wait(unit)) };
        let is_useful = |deed: &Deed| *deed != Deed::Sweep;
        match state.check(&action) {
            Err(refusal) => Intent::Refused(explain(refusal)),
            Ok(()) if self.half.is_none() && state.deeds(unit, to).iter().any(is_useful) => {
                Intent::Begin(action)
            }
            Ok(()) => Intent::Complete(action),
        }
    }

    fn aimed(
        &self,
        state: &State,
        unit: &Unit,
        kind: DeedKind,
        at: Cell,
        occupant: Option<&Unit>,
        pointer: Vec2,
    ) -> Intent {
        let from = self.half.map_or(unit.at, |half| half.to);
        let deed = match (kind, occupant.map(|other| other.id)) {
            (DeedKind::Summon, _) => Deed::Summon { at },
            (DeedKind::Fireball, _) => Deed::Fireball { at },
            (DeedKind::Sweep, _) if at.distance(from) <= 1 => Deed::Sweep,
            (DeedKind::Sweep, _) => return Intent::Refused("A sweep hits the cells around the knight."),
            (_, None) => return Intent::Refused("Aim at a unit."),
            (DeedKind::Attack, Some(target)) => Deed::Attack { target },
            (DeedKind::Heal, Some(target)) => Deed::Heal { target },
            (DeedKind::Cage, Some(target)) => Deed::Cage { target },
        };
        self.deed(state, unit, deed, pointer)
    }

    fn deed(&self, state: &State, unit: &Unit, deed: Deed, pointer: Vec2) -> Intent {
        if self.has_done_deed() {
            return Intent::Refused("This unit has done its deed. It can still move.");
        }
        let action = self.half.map_or(Action::wait(unit).after(deed), |half| half.then(deed));
        match state.check(&action) {
            Ok(())
                if self.half.is_none() && state.reach_after(unit, deed).cells().any(|to| to != unit.at) =>
            {
                Intent::Begin(action)
            }
            Ok(()) => Intent::Complete(action),
            Err(refusal @ Refusal::OutOfRange { .. })
                if self.half.is_none() && matches!(deed, Deed::Attack { .. }) =>
            {
                approach(state, unit, deed, pointer)
                    .map_or(Intent::Refused(explain(refusal)), Intent::Complete)
            }
            Err(refusal) => Intent::Refused(explain(refusal)),
        }
    }
}

fn select(friend: Option<&Unit>) -> Intent {
    match friend {
        Some(unit) if unit.acted => Intent::Refused("This unit has acted in this turn."),
        Some(unit) => Intent::Select(unit.id),
        None => Intent::Deselect,
    }
}

/// The move after which an attack is strongest. A shooter then keeps its distance, and the pointer breaks ties.
fn approach(state: &State, unit: &Unit, attack: Deed, pointer: Vec2) -> Option<Action> {
    let Deed::Attack { target } = attack else { return None };
    let (target, reach) = (state.unit(target)?.at, state.reach(unit));
    let places = reach.cells().filter(|&from| state.check_deed(unit, from, attack).is_ok());
    let merit = |&at: &Cell| {
        let from_pointer = cell_center(at).distance(pointer) as i32;
        (state.attack_damage(&Unit { at, ..*unit }), at.distance(target), -from_pointer)
    };
    places.max_by_key(merit).map(|from| Action::walk(unit.id, from).then(attack))
}

/// A refusal in the player's terms, which have no ids or coordinates.
fn explain(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::OffBoard(_) | Refusal::Impassable(_) => "Nobody can stand there.",
        Refusal::Occupied(_) => "That cell is taken.",
        Refusal::OutOfReach(_) => "Too far to walk in one turn.",
        Refusal::Caged(_) => "A caged unit cannot move in this turn.",
        Refusal::OutOfRange { .. } => "Out of range.",
        Refusal::NoMana { .. } => "Not enough mana.",
        Refusal::NotHostile(_) => "That is a friend.",
        Refusal::NotFriend(_) => "Only a friend can be healed.",
        Refusal::NotOpponent(_) => "Only a unit of the other army can be caged.",
        _ => "This unit cannot do that now.",
    }
}
