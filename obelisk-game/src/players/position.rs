//! Obelisk as the searches see it.

use super::{
    classic,
    policy::{self, Style},
    score,
    tuning::{self, Tuning},
};
use crate::rules::{Action, Kind, Side, State, UnitId};
use creator_ai::{Dice, Outcome, Score, Seat, TurnBased, Weights};

/// Spells go first, before friends close in on the target. Then arrows soften what the fighters finish.
const ORDER: [Kind; 4] = [Kind::Mage, Kind::Archer, Kind::Knight, Kind::Swordsman];

impl TurnBased for State {
    type Unit = UnitId;
    type Action = Action;

    const WEIGHTS: &'static [(&'static str, f32)] = tuning::DEFAULTS;
    const STYLES: usize = Style::ALL.len();

    fn to_move(&self) -> Seat {
        self.active().seat().unwrap_or_default()
    }

    fn units(&self, units: &mut Vec<UnitId>) {
        for kind in ORDER {
            units.extend(self.waiting().filter(|unit| unit.kind == kind).map(|unit| unit.id));
        }
    }

    fn actions(&self, unit: UnitId, actions: &mut Vec<Action>) {
        self.legal_actions(unit, actions);
    }

    fn apply(&mut self, action: &Action, _: &mut Dice) {
        debug_assert_eq!(self.check(action), Ok(()), "{action} in {self:?}");
        self.perform(action, &mut ());
    }

    fn end_turn(&mut self, _: &mut Dice) {
        self.close_turn(&mut ());
    }

    fn outcome(&self) -> Option<Outcome> {
        self.ending().map(|ending| ending.winner.and_then(Side::seat).map_or(Outcome::Draw, Outcome::Win))
    }

    fn score(&self, seat: Seat, score: &mut Score) {
        score::add_terms(self, seat.into(), score);
    }

    fn may_roll(&self) -> bool {
        false
    }

    fn candidates(&self, unit: UnitId, actions: &mut Vec<Action>) {
        if let Ok(unit) = self.actor(unit) {
            policy::candidates(self, unit, actions);
        }
    }

    fn is_legal(&self, unit: UnitId, action: &Action) -> bool {
        action.unit == unit && self.check(action).is_ok()
    }

    fn why_illegal(&self, action: &Action) -> String {
        match self.check(action) {
            Err(refusal) => format!("{action}: {refusal}"),
            Ok(()) => format!("{action}: that unit was not asked to act"),
        }
    }

    fn action_score(&self, action: &Action) -> Option<f32> {
        self.unit(action.unit).map(|unit| classic::appraise(self, unit, action) as f32)
    }

    fn policy(&self, unit: UnitId, style: usize, weights: &Weights, dice: &mut Dice) -> Option<Action> {
        let style = *Style::ALL.get(style)?;
        Some(policy::choose(self, self.actor(unit).ok()?, style, Tuning::of(weights), dice))
    }

    /// Another deed counts in full, and another cell only if it is well away.
    fn difference(&self, a: &[Action], b: &[Action]) -> f32 {
        let differs = |one: &Action| match b.iter().find(|other| other.unit == one.unit) {
            Some(other) if other.deed == one.deed => (one.to.distance(other.to) as f32 / 3.0).min(1.0),
            _ => 1.0,
        };
        a.iter().map(differs).sum()
    }

    /// A unit is engaged if it and a hostile can each make a move and one can then strike the other.
    fn is_engaged(&self, unit: UnitId) -> bool {
        self.unit(unit).is_some_and(|unit| {
            let own = self.stats(unit);
            self.units().iter().filter(|other| other.side != unit.side).any(|other| {
                let its = self.stats(other);
                unit.at.distance(other.at) <= own.speed + its.speed + own.range.max(its.range)
            })
        })
    }

    fn separation(&self, a: UnitId, b: UnitId) -> f32 {
        self.unit(a).zip(self.unit(b)).map_or(f32::INFINITY, |(a, b)| a.at.distance(b.at) as f32)
    }
}
