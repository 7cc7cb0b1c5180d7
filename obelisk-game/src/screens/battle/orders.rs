//! What a person's click means.
//!
//! The rules take an action as a whole, but a person gives it in two halves: a move and then a deed,
//! or a deed and then a move. The first half is only shown until the second completes it.

use super::{pointer::Pointer, why::Why};
use crate::rules::{Action, Cell, Deed, DeedKind, Event, Refusal, State, Unit, UnitId};
use std::cmp::Reverse;

/// What a person has chosen so far.
#[derive(Default)]
pub(crate) struct Orders {
    /// The selected unit. A hostile one is only looked at.
    unit: Option<UnitId>,
    half: Option<Half>,
    /// A deed other than the plain attack, chosen on its button.
    pub aim: Option<DeedKind>,
}

struct Half {
    action: Action,
    /// The position that it leads to.
    position: State,
    /// How many events it made. They are the first events of the whole action too.
    events: usize,
}

/// What a click would do.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Intent {
    Select(UnitId),
    Deselect,
    /// The first half of an action.
    Begin(Action),
    Complete(Action),
    Refused(Why),
}

impl Orders {
    pub fn for_unit(unit: UnitId) -> Self {
        Self { unit: Some(unit), ..Self::default() }
    }

    /// The orders after the first half of an action, and what happened in that half.
    pub fn after_half(state: &State, action: Action) -> Result<(Self, Vec<Event>), Refusal> {
        let mut position = state.clone();
        let events = position.act(&action)?;
        let half = Half { action, position, events: events.len() };
        Ok((Self { half: Some(half), ..Self::for_unit(action.unit) }, events))
    }

    pub fn unit(&self) -> Option<UnitId> {
        self.unit
    }

    /// The selected unit as it was before any half of an action, if it takes orders.
    pub fn actor<'a>(&self, state: &'a State) -> Option<&'a Unit> {
        state.actor(self.unit?).ok()
    }

    pub fn half(&self) -> Option<Action> {
        self.half.as_ref().map(|half| half.action)
    }

    /// Whether `action` can still be ordered: the first half, if one has been given, is how it begins.
    pub fn can_lead_to(&self, action: &Action) -> bool {
        self.half().is_none_or(|half| begins(half, action))
    }

    pub fn has_moved(&self) -> bool {
        self.half().is_some_and(|half| half.deed.is_none())
    }

    pub fn has_done_deed(&self) -> bool {
        self.half().is_some_and(|half| half.deed.is_some())
    }

    /// The position as the person sees it, with the first half done.
    pub fn position<'a>(&'a self, state: &'a State) -> &'a State {
        self.half.as_ref().map_or(state, |half| &half.position)
    }

    /// How many events of the whole action have been shown already.
    pub fn events_shown(&self) -> usize {
        self.half.as_ref().map_or(0, |half| half.events)
    }

    /// Says whether the selected unit can still do this kind of deed.
    pub fn check_deed(&self, state: &State, kind: DeedKind) -> Result<(), Why> {
        let unit = self.actor(state).ok_or(Why::NobodySelected)?;
        if self.has_done_deed() {
            return Err(Why::HasDoneDeed);
        }
        state.check_ability(unit, kind).map_err(Why::Rules)
    }

    /// What a click would do.
    pub fn intent(&self, state: &State, pointer: Pointer) -> Intent {
        let occupant = self.position(state).unit_at(pointer.cell);
        let Some(unit) = self.actor(state) else { return self.select(occupant) };
        let intent = match (self.aim, occupant) {
            (Some(kind), _) => {
                self.aimed(state, unit, kind, pointer).and_then(|deed| self.deed(state, unit, deed, pointer))
            }
            (None, Some(friend)) if friend.side == unit.side => Ok(self.select(occupant)),
            (None, Some(hostile)) => self.deed(state, unit, Deed::Attack { target: hostile.id }, pointer),
            (None, None) => self.walk(state, unit, pointer.cell),
        };
        intent.unwrap_or_else(Intent::Refused)
    }

    fn select(&self, unit: Option<&Unit>) -> Intent {
        match unit.filter(|unit| Some(unit.id) != self.unit) {
            Some(unit) if unit.acted => Intent::Refused(Why::Rules(Refusal::AlreadyActed(unit.id))),
            Some(unit) => Intent::Select(unit.id),
            None => Intent::Deselect,
        }
    }

    fn walk(&self, state: &State, unit: &Unit, to: Cell) -> Result<Intent, Why> {
        if self.has_moved() {
            return Err(Why::HasMoved);
        }
        let action = Action { to, ..self.half().unwrap_or(Action::wait(unit)) };
        state.check(&action).map_err(Why::Rules)?;
        // A sweep is always legal, but with nobody to attack it is no reason to keep the knight waiting.
        let may_go_on = self.half.is_none() && state.deeds(unit, to).iter().any(|deed| *deed != Deed::Sweep);
        Ok(if may_go_on { Intent::Begin(action) } else { Intent::Complete(action) })
    }

    /// The deed of this kind that is aimed at the pointer.
    fn aimed(&self, state: &State, unit: &Unit, kind: DeedKind, pointer: Pointer) -> Result<Deed, Why> {
        let (at, from) = (pointer.cell, self.half().map_or(unit.at, |half| half.to));
        let target = self.position(state).unit_at(at).map(|other| other.id).ok_or(Why::NobodyThere);
        Ok(match kind {
            DeedKind::Attack => Deed::Attack { target: target? },
            DeedKind::Heal => Deed::Heal { target: target? },
            DeedKind::Cage => Deed::Cage { target: target? },
            DeedKind::Summon => Deed::Summon { at },
            DeedKind::Fireball => Deed::Fireball { at },
            DeedKind::Sweep if at.distance(from) <= 1 => Deed::Sweep,
            DeedKind::Sweep => return Err(Why::SweepIsNear),
        })
    }

    fn deed(&self, state: &State, unit: &Unit, deed: Deed, pointer: Pointer) -> Result<Intent, Why> {
        self.check_deed(state, deed.kind())?;
        if let Some(moved) = self.half() {
            return state
                .check(&moved.then(deed))
                .map(|()| Intent::Complete(moved.then(deed)))
                .map_err(Why::Rules);
        }
        let places = places_for(state, unit, deed, pointer);
        if places.is_empty() {
            return Err(match state.check_deed(unit, unit.at, deed) {
                Err(Refusal::OutOfRange { .. }) if is_aimed_at_a_unit(deed) => Why::TooFarToStrike,
                refused => refused.err().map_or(Why::TooFarToStrike, Why::Rules),
            });
        }
        let from = places[pointer.turns % places.len()];
        if from != unit.at {
            return Ok(Intent::Complete(Action::walk(unit.id, from).then(deed)));
        }
        let (action, can_move) =
            (Action::wait(unit).after(deed), state.reach_after(unit, deed).cells().count() > 1);
        Ok(if can_move { Intent::Begin(action) } else { Intent::Complete(action) })
    }
}

/// Whether `half` is the first half of `whole`, or all of it.
pub(super) fn begins(half: Action, whole: &Action) -> bool {
    let is_same_start = match half.deed {
        None => whole.to == half.to && whole.move_first,
        Some(_) => whole.deed == half.deed && (!whole.move_first || whole.to == half.to),
    };
    whole.unit == half.unit && is_same_start
}

/// Only these deeds make a unit walk up by itself. For a spell at a cell, nearly any click would set it off.
fn is_aimed_at_a_unit(deed: Deed) -> bool {
    matches!(deed, Deed::Attack { .. } | Deed::Heal { .. } | Deed::Cage { .. })
}

/// The cells from which `unit` can do `deed` in this turn, the most natural first.
fn places_for(state: &State, unit: &Unit, deed: Deed, pointer: Pointer) -> Vec<Cell> {
    let mut places =
        if is_aimed_at_a_unit(deed) { state.reach(unit).cells().collect() } else { vec![unit.at] };
    places.retain(|&from| state.check_deed(unit, from, deed).is_ok());
    places.sort_by_cached_key(|&at| {
        // A shooter is weak beside a hostile, so it keeps clear of them all.
        let damage =
            if let Deed::Attack { .. } = deed { state.attack_damage(&Unit { at, ..*unit }) } else { 0 };
        // A unit that need not walk strikes first, and keeps its move.
        let must_walk = at != unit.at;
        let keeps_away = Reverse(at.distance(pointer.cell));
        let in_cover = Reverse(state.board().cover(at));
        let way = (at.x - unit.at.x).pow(2) + (at.y - unit.at.y).pow(2);
        (must_walk, Reverse(damage), keeps_away, pointer.miss(at), in_cover, way)
    });
    places
}
