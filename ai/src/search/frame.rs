//! What turns a search method into a [`Player`](crate::Player).

use super::{
    crew::Crew,
    sim::{Problem, Sim, Turn, actions_of},
};
use crate::{Candidate, Limits, Meter, Plan, Report, TurnBased, Weights};
use std::borrow::Cow;

/// How many turns a report shows.
pub(super) const REPORTED: usize = 6;

/// A search that only ranks turns.
pub(super) trait Method: Sync {
    /// The best turn, and then any rejected ones for the report. They need not be legal or complete.
    fn search<'a, G: TurnBased>(&self, problem: &'a Problem<'a, G>, crew: &mut Crew<'a, G>) -> Vec<Turn<G>>;

    /// Judges a turn once more, for the report.
    fn describe<G: TurnBased>(&self, sim: &mut Sim<G>, turn: &Turn<G>) -> Candidate<G::Action> {
        sim.describe_turn(turn, 0)
    }

    /// Makes a turn legal.
    fn finish<G: TurnBased>(&self, sim: &mut Sim<G>, turn: &mut Turn<G>) {
        sim.repair(turn);
    }
}

/// A search that writes its own report.
pub(super) trait Solver: Sync {
    /// A legal turn and, if a report is wanted, the candidates with the chosen one first.
    fn solve<'a, G: TurnBased>(
        &self,
        problem: &'a Problem<'a, G>,
        crew: &mut Crew<'a, G>,
    ) -> (Turn<G>, Vec<Candidate<G::Action>>);
}

impl<M: Method> Solver for M {
    fn solve<'a, G: TurnBased>(
        &self,
        problem: &'a Problem<'a, G>,
        crew: &mut Crew<'a, G>,
    ) -> (Turn<G>, Vec<Candidate<G::Action>>) {
        let mut turns = self.search(problem, crew).into_iter();
        let finish = |mut turn: Turn<G>| {
            self.finish(&mut Sim::new(problem, crew.meter().clone()), &mut turn);
            turn
        };
        let best = finish(turns.next().unwrap_or_else(|| problem.blank_turn()));
        let mut candidates: Vec<Candidate<G::Action>> = Vec::new();
        if problem.explain {
            for turn in [best.clone()].into_iter().chain(turns.map(finish)) {
                if candidates.len() < REPORTED && candidates.iter().all(|it| it.actions != actions_of(&turn))
                {
                    candidates.push(self.describe(&mut Sim::unlimited(problem), &turn));
                }
            }
        }
        (best, candidates)
    }
}

pub(super) fn plan<G: TurnBased>(
    solver: &impl Solver,
    weights: Option<&Weights>,
    position: &G,
    units: &[G::Unit],
    limits: &Limits,
) -> Plan<G::Action> {
    let meter = Meter::start(limits);
    if units.is_empty() || position.outcome().is_some() {
        return Vec::new().into();
    }
    let weights = weights.map_or_else(|| Cow::Owned(Weights::of::<G>()), Cow::Borrowed);
    let problem = Problem::new(position, units, &weights, limits);
    Crew::hire(&problem, limits, meter, |crew| {
        let (turn, candidates) = solver.solve(&problem, crew);
        Plan {
            report: limits.explain.then(|| Report { candidates, work: crew.work() }),
            ..actions_of(&turn).into()
        }
    })
}

/// Makes a [`Solver`] with a `weights` field a player.
macro_rules! player {
    ($method:ty) => {
        impl $method {
            /// This search with other weights than the game's default ones.
            pub fn with_weights(mut self, weights: crate::Weights) -> Self {
                self.weights = Some(weights);
                self
            }
        }

        impl<G: TurnBased> crate::Player<G> for $method {
            fn plan(
                &mut self,
                position: &G,
                limits: &crate::Limits,
            ) -> Result<crate::Plan<G::Action>, crate::Forfeit> {
                self.plan_for(position, &crate::player::units_of(position), limits)
            }

            fn plan_for(
                &mut self,
                position: &G,
                units: &[G::Unit],
                limits: &crate::Limits,
            ) -> Result<crate::Plan<G::Action>, crate::Forfeit> {
                Ok(super::frame::plan(self, self.weights.as_ref(), position, units, limits))
            }
        }
    };
}

pub(super) use player;
