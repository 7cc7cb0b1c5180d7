//! What is marked for a person: where a unit can go, whom it can hit, and what a click would do.
//!
//! It is worked out only when the battle or the pointer has changed, and in two parts, since the
//! pointer changes far more often.

use super::{
    Battle,
    log::{Line, narrate},
    orders::Intent,
    person::Hint,
    pointer::Pointer,
    threat::threat,
};
use crate::{
    rules::{Action, Cell, DeedKind, Event, State, Unit},
    screens::board::Marks,
};

#[derive(Default)]
pub(crate) struct Preview {
    pub marks: Marks,
    /// What a click would do.
    pub intent: Option<Intent>,
    /// What would come of it at once, and what at the end of the turn.
    pub forecast: Vec<Line>,
    pub aftermath: Vec<Line>,
    /// What would come of following the hint.
    pub hint: Vec<Line>,
    made_for: Option<Circumstances>,
    pointer: Option<Pointer>,
}

/// All that the marks depend on, but for the pointer.
#[derive(Clone, Copy, PartialEq)]
struct Circumstances {
    revision: u64,
    is_behind: bool,
    shows_threat: bool,
}

impl Preview {
    pub fn update(&mut self, battle: &Battle, pointer: Option<Pointer>, shows_threat: bool) {
        let is_behind = battle.stage.is_behind_a_turn();
        let now = Some(Circumstances { revision: battle.revision, is_behind, shows_threat });
        if now == self.made_for && pointer == self.pointer {
            return;
        }
        if now != self.made_for {
            *self = Self { made_for: now, ..Self::default() };
            // While the stage shows an earlier turn, marks from the position would not fit the picture.
            if !is_behind {
                self.mark_choices(battle);
                self.mark_hint(battle);
            }
            if !is_behind && shows_threat {
                self.mark_threat(battle);
            }
        }
        (self.pointer, self.marks.cursor) = (pointer, pointer.map(|pointer| pointer.cell));
        if !is_behind {
            self.mark_range(battle);
        }
        if battle.awaits_person() {
            self.foresee(battle);
        }
    }

    /// The cells on which a click would move the selected unit, or do a deed.
    fn mark_choices(&mut self, battle: &Battle) {
        let (state, orders) = (battle.state(), &battle.orders);
        self.marks.selected = battle.selected().map(|unit| unit.at);
        let (Some(unit), Some(at)) = (orders.actor(state), self.marks.selected) else { return };
        let range = state.rules().range(unit.kind, orders.aim.unwrap_or(DeedKind::Attack));
        let near = at.within(state.stats(unit).speed + range.max(1));
        for cell in near.filter(|&cell| state.board().terrain().contains(cell)) {
            if let Intent::Begin(_) | Intent::Complete(_) = orders.intent(state, Pointer::at(cell)) {
                let is_walk = orders.aim.is_none() && orders.position(state).unit_at(cell).is_none();
                if is_walk { &mut self.marks.reach } else { &mut self.marks.targets }.push(cell);
            }
        }
    }

    fn mark_hint(&mut self, battle: &Battle) {
        if let Some(Hint::Act(action)) = battle.hint {
            self.marks.hint = outcome(battle, Some(action)).0;
            self.hint = narrate(battle.state(), &self.marks.hint);
        }
    }

    /// Where the other side can strike, and on the selected unit's cells how hard.
    fn mark_threat(&mut self, battle: &Battle) {
        let mut position = battle.orders.position(battle.state()).clone();
        // While the computer plays, the person still wants to see its threat and not their own.
        let side = battle.setup().lone_person().unwrap_or(position.active());
        // The unit is about to leave its cell, so it blocks nobody there.
        let mine = battle.selected().filter(|unit| unit.side == side);
        let victim = mine.and_then(|unit| position.remove(unit.id).ok());
        let hostiles = position.units().iter().filter(|unit| unit.side != side);
        self.marks.threat = threat(&position, hostiles, victim.as_ref());
        for (cell, harm) in &mut self.marks.threat {
            if !self.marks.reach.contains(cell) && Some(*cell) != self.marks.selected {
                *harm = 0;
            }
        }
    }

    /// The reach of a unit that is only looked at, and its way to the pointer.
    fn mark_range(&mut self, battle: &Battle) {
        let position = battle.orders.position(battle.state());
        let pointed = self.marks.cursor.and_then(|cell| position.unit_at(cell));
        let is_giving_orders = battle.orders.actor(battle.state()).is_some();
        // With orders to give, the marks are busy enough. Only a hostile that is out of reach adds its own.
        let is_far_hostile =
            |unit: &Unit| unit.side != position.active() && !self.marks.targets.contains(&unit.at);
        let looked_at = pointed
            .or(battle.selected())
            .filter(|unit| !unit.acted && (!is_giving_orders || is_far_hostile(unit)));
        self.marks.range = looked_at.map(|unit| range_of(position, unit)).unwrap_or_default();
        self.marks.forecast.clear();
        if let (Some(unit), Some(to)) = (looked_at, self.marks.cursor)
            && to != unit.at
            && position.reach(unit).contains(to)
        {
            self.marks
                .forecast
                .extend(position.path(unit, to).map(|path| Event::Moved { unit: unit.id, path }));
        }
    }

    /// What a click would do, and what the end of the turn would bring after it, or else after the hint.
    fn foresee(&mut self, battle: &Battle) {
        self.intent = self.pointer.map(|pointer| battle.orders.intent(battle.state(), pointer));
        let action = match self.intent {
            Some(Intent::Begin(action) | Intent::Complete(action)) => Some(action),
            _ => None,
        };
        let (events, mut after) = outcome(battle, action);
        self.forecast = narrate(battle.state(), &events);
        self.marks.forecast.extend(events);
        if let (None, Some(Hint::Act(hinted))) = (action, battle.hint) {
            after = outcome(battle, Some(hinted)).1;
        }

        let mut events = after.finish_turn();
        // The other side's turn always begins, and its income is on the sidebar already.
        events.retain(|event| !matches!(event, Event::TurnBegan { .. } | Event::Scored { .. }));
        self.aftermath = narrate(battle.state(), &events);
        self.marks.aftermath = events;
    }
}

/// What `action` would add to what has been shown, and the position after it.
fn outcome(battle: &Battle, action: Option<Action>) -> (Vec<Event>, State) {
    let mut after = battle.state().clone();
    let events = action.or(battle.orders.half()).and_then(|action| after.act(&action).ok());
    (events.into_iter().flatten().skip(battle.orders.events_shown()).collect(), after)
}

/// Where a unit can walk, or where a neutral strikes.
fn range_of(state: &State, unit: &Unit) -> Vec<Cell> {
    if unit.kind.is_neutral() {
        threat(state, [unit].into_iter(), None).into_iter().map(|(cell, _)| cell).collect()
    } else {
        state.reach(unit).cells().collect()
    }
}
