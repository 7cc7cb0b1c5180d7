//! What a search keeps of its work, to be a [`Judge`] of other actions afterwards.

use super::sim::{Order, Problem, Sim, Turn};
use crate::{Appraisal, Candidate, Judge, Share, TurnBased};

/// Scores a turn for the sake of its order at a place. `None` if that order cannot be carried out.
type Score<G> =
    dyn Fn(&mut Sim<G>, &Turn<G>, usize) -> Option<Candidate<<G as TurnBased>::Action>> + Send + Sync;

/// How a search scored turns when it stopped.
pub(super) struct Yardstick<G: TurnBased> {
    pub score: Box<Score<G>>,
    pub futures: usize,
    pub turns_ahead: usize,
}

/// Actions, with what chance added to each one's score.
type Tried<A> = Vec<(A, f32)>;

/// What one thread of a search has tried for each unit.
pub(super) struct Notes<G: TurnBased>(Vec<(G::Unit, Tried<G::Action>)>);

impl<G: TurnBased> Notes<G> {
    /// Notes that keep only the actions of `units`.
    pub fn about(units: &[G::Unit]) -> Self {
        Self(units.iter().map(|&unit| (unit, Vec::new())).collect())
    }

    pub fn add(&mut self, unit: G::Unit, action: &G::Action, chance: f32) {
        if let Some((_, tried)) = self.0.iter_mut().find(|(known, _)| *known == unit)
            && tried.iter().all(|(known, _)| known != action)
        {
            tried.push((action.clone(), chance));
        }
    }

    fn chance(&self, unit: G::Unit, action: &G::Action) -> Option<f32> {
        let (_, tried) = self.0.iter().find(|(known, _)| *known == unit)?;
        tried.iter().find(|(known, _)| known == action).map(|&(_, chance)| chance)
    }
}

/// The judge of a search that has chosen `turn`.
pub(super) fn judge<G: TurnBased>(
    problem: &Problem<G>,
    turn: Turn<G>,
    notes: Vec<Notes<G>>,
    yardstick: Yardstick<G>,
) -> Judge<G> {
    let Problem { seat, seed, has_secrets, .. } = *problem;
    let (root, units, weights) = (problem.root.clone(), problem.units.to_vec(), problem.weights.clone());
    let Yardstick { score, futures, turns_ahead } = yardstick;
    let mut judge = Judge::new(move |unit, action: &G::Action| {
        let (root, units, weights) = (root.clone(), &units[..], &weights);
        let problem =
            Problem { root, units, seat, weights, seed, has_secrets, explain: false, keeps_notes: false };
        let (mut turn, place) = (turn.clone(), turn.iter().position(|order| order.unit == unit)?);
        turn[place].action = Some(action.clone());
        let Candidate { actions, mut shares, reply, .. } =
            score(&mut Sim::unlimited(&problem), &turn, place)?;
        let chance = notes.iter().find_map(|notes| notes.chance(unit, action));
        let whim = chance.filter(|&amount| amount != 0.0);
        shares.extend(whim.map(|amount| Share { term: "chance", amount, weight: 1.0 }));
        Some(Appraisal { turn: actions, shares, reply, was_tried: chance.is_some() })
    });
    (judge.futures, judge.turns_ahead) = (futures, turns_ahead);
    judge
}

/// The position in which the order at `place` of `turn` is given, if it is legal there.
pub(super) fn moment<G: TurnBased>(sim: &mut Sim<G>, turn: &[Order<G>], place: usize) -> Option<G> {
    let mut position = sim.problem.root.clone();
    turn[..place].iter().for_each(|order| drop(sim.obey(&mut position, order)));
    position.is_legal(turn[place].unit, turn[place].action.as_ref()?).then_some(position)
}

/// `turn` with its later orders made legal again, if the one at `place` is legal.
pub(super) fn mended<G: TurnBased>(sim: &mut Sim<G>, turn: &[Order<G>], place: usize) -> Option<Turn<G>> {
    moment(sim, turn, place)?;
    let mut turn = turn.to_vec();
    sim.repair(&mut turn);
    Some(turn)
}
