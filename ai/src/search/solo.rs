//! Each unit for itself.

use super::{
    crew::Crew,
    frame::{Method, player},
    sim::{Order, Problem, Sim, Turn, candidates, ranking},
};
use crate::{Candidate, Share, TurnBased, Weights};

/// The simplest search: each unit alone picks its best action in the position at the start of the turn, by
/// [`action_score`](TurnBased::action_score). An action that the earlier ones have made illegal is dropped.
///
/// ```
/// use creator_ai::{Forfeit, Solo, prelude::*};
///
/// /// What one monster would do, whatever the others are up to.
/// fn intent<G: TurnBased>(position: &G, monster: G::Unit) -> Result<Option<G::Action>, Forfeit> {
///     Ok(Solo::default().plan_for(position, &[monster], &Limits::default())?.actions.pop())
/// }
/// ```
#[derive(Clone, Debug, Default)]
pub struct Solo {
    /// `None` for the game's default weights.
    pub weights: Option<Weights>,
}

player!(Solo);

impl Method for Solo {
    fn search<'a, G: TurnBased>(&self, problem: &'a Problem<'a, G>, crew: &mut Crew<'a, G>) -> Vec<Turn<G>> {
        let root = &problem.root;
        let choices = crew.map(problem.units.len(), |sim, index| {
            let actions = candidates(root, problem.units[index]);
            let values: Vec<_> = actions
                .iter()
                .map_while(|action| {
                    sim.meter.spend(1);
                    sim.notes.add(problem.units[index], action, 0.0);
                    (!sim.is_spent())
                        .then(|| root.action_score(action).unwrap_or_else(|| sim.try_alone(root, action)))
                })
                .collect();
            ranking(&values).first().map(|&best| actions[best].clone())
        });
        let mut choices = choices.into_iter();
        vec![problem.units.iter().map(|&unit| Order { unit, action: choices.next().flatten() }).collect()]
    }

    fn appraise<G: TurnBased>(
        &self,
        sim: &mut Sim<G>,
        turn: &Turn<G>,
        place: usize,
    ) -> Option<Candidate<G::Action>> {
        let (root, order) = (&sim.problem.root, &turn[place]);
        let action = order.action.as_ref().filter(|action| root.is_legal(order.unit, action))?;
        let mut candidate = sim.describe(&turn[place..=place], |sim| _ = sim.try_alone(root, action));
        if let Some(amount) = root.action_score(action) {
            candidate.shares = vec![Share { term: "action_score", amount, weight: 1.0 }];
        }
        Some(candidate)
    }

    fn finish<G: TurnBased>(&self, sim: &mut Sim<G>, turn: &mut Turn<G>) {
        let mut position = sim.problem.root.clone();
        turn.retain_mut(|order| {
            let is_kept = order.action.as_ref().is_none_or(|action| position.is_legal(order.unit, action));
            if is_kept {
                order.action = sim.obey(&mut position, order);
            }
            is_kept
        });
    }
}
