//! The beginner's opponent: each unit alone picks its best action, and then all of them are carried out.
//!
//! Every unit judges the position at the start of the turn, so two may pick one cell or kill one enemy twice.
//! A unit with nothing near it sees no reason to move.

use crate::rules::{Action, Deed, Side, State, Unit, UnitId};
use creator_ai::{Appraisal, Deliberation, Forfeit, Judge, Limits, Plan, Player, Share};
use std::cmp::Reverse;

/// What standing beside an obelisk is worth.
const OBELISK_BONUS: i32 = 50;

/// The `classic` player. It moves and attacks, and uses no other deed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Classic;

impl Player<State> for Classic {
    fn plan(&mut self, state: &State, limits: &Limits) -> Result<Plan<Action>, Forfeit> {
        let units = state.waiting().take_while(|_| !limits.cancel.is_cancelled());
        let plans = units.filter_map(|unit| plan(state, unit));
        Ok(fulfil(state, plans).into())
    }

    fn deliberate(
        &mut self,
        state: &State,
        units: &[UnitId],
        limits: &Limits,
    ) -> Result<Deliberation<State>, Forfeit> {
        Ok(Deliberation { plan: self.plan_for(state, units, limits)?, judge: Some(judge(state.clone())) })
    }
}

/// The best action of one unit. Among equals, the one with the shortest move.
pub fn plan(state: &State, unit: &Unit) -> Option<Action> {
    let mut actions = Vec::new();
    for to in state.reach(unit).cells() {
        let walk = Action::walk(unit.id, to);
        actions.push(walk);
        actions.extend(attacks(state, &Unit { at: to, ..*unit }).map(|attack| walk.then(attack)));
    }
    for attack in attacks(state, unit) {
        let reach = state.reach_after(unit, attack);
        actions.extend(reach.cells().map(|to| Action::walk(unit.id, to).after(attack)));
    }
    actions
        .into_iter()
        .min_by_key(|action| (Reverse(appraise(state, unit, action)), unit.at.distance(action.to)))
}

/// How good `action` looks to `unit`: its hits, plus the harm that it does and an obelisk beside it,
/// minus the harm that awaits it.
pub fn appraise(state: &State, unit: &Unit, action: &Action) -> i32 {
    terms(state, unit, action).into_iter().map(|(_, amount)| amount).sum()
}

fn terms(state: &State, unit: &Unit, action: &Action) -> [(&'static str, i32); 4] {
    let moved = Unit { at: action.to, ..*unit };
    let (mut strike, mut obelisk, mut danger) = (0, 0, 0);

    let mut killed: Option<UnitId> = None;
    if let Some(Deed::Attack { target }) = action.deed
        && let Some(victim) = state.unit(target)
    {
        let attacker = if action.move_first { &moved } else { unit };
        let harm = state.harm_from(state.attack_damage(attacker), victim);
        killed = (harm >= victim.hits).then_some(target);
        strike = if killed.is_some() { 2 * harm.0 } else { harm.0 };
    }

    if state.board().obelisks().iter().any(|obelisk| obelisk.distance(action.to) == 1) {
        obelisk = OBELISK_BONUS;
    }

    for enemy in hostiles(state, unit.side).filter(|enemy| Some(enemy.id) != killed) {
        if is_in_range(state, enemy, &moved) {
            danger += state.harm_from(state.stats(enemy).damage, &moved).0;
        }
    }
    // A unit cannot lose more than everything.
    let danger = danger.min(unit.hits.0 + strike + obelisk);
    [("own_hits", unit.hits.0), ("strike", strike), ("beside_obelisk", obelisk), ("danger", -danger)]
}

/// Tells an inspector how each action looked at the start of the turn.
fn judge(state: State) -> Judge<State> {
    Judge::new(move |id, action: &Action| {
        let unit = state.unit(id).filter(|_| action.unit == id && state.check(action).is_ok())?;
        let share = |(term, amount)| Share { term, amount: amount as f32, weight: 1.0 };
        let was_tried = matches!(action.deed, None | Some(Deed::Attack { .. }));
        Some(Appraisal {
            turn: vec![*action],
            shares: terms(&state, unit, action).map(share).into(),
            reply: Vec::new(),
            was_tried,
        })
    })
}

/// Carries the plans out in order on a copy of the position, and drops those that have become illegal.
pub fn fulfil(state: &State, plans: impl Iterator<Item = Action>) -> Vec<Action> {
    let mut state = state.clone();
    plans.filter(|action| state.act(action).is_ok()).collect()
}

fn attacks(state: &State, unit: &Unit) -> impl Iterator<Item = Deed> {
    let targets = hostiles(state, unit.side).filter(|enemy| is_in_range(state, unit, enemy));
    targets.map(|enemy| Deed::Attack { target: enemy.id })
}

fn hostiles(state: &State, side: Side) -> impl Iterator<Item = &Unit> {
    state.units().iter().filter(move |unit| unit.side != side)
}

fn is_in_range(state: &State, attacker: &Unit, target: &Unit) -> bool {
    attacker.at.distance(target.at) <= state.stats(attacker).range
}
