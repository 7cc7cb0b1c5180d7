//! What turns a search method into a [`Player`](crate::Player).

use super::{
    crew::Crew,
    sim::{Problem, Sim, Turn, actions_of},
};
use crate::{Budget, Candidate, Limits, Meter, Plan, Report, TurnBased, Weights};

/// How many turns a report shows.
pub(super) const REPORTED: usize = 6;

pub(super) trait Method {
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

pub(super) fn plan<G: TurnBased>(
    method: &impl Method,
    weights: Option<&Weights>,
    position: &G,
    units: &[G::Unit],
    limits: &Limits,
) -> Plan<G::Action> {
    let meter = Meter::start(limits);
    if units.is_empty() || position.outcome().is_some() {
        return Vec::new().into();
    }
    let defaults = Weights::of::<G>();
    let problem = Problem::new(position, units, weights.unwrap_or(&defaults), limits.seed);
    let mut crew = Crew::new(&problem, limits, meter);
    let mut turns = method.search(&problem, &mut crew);
    let finish = |turn: &mut Turn<G>| method.finish(&mut Sim::new(&problem, crew.meter().clone()), turn);
    turns.truncate(if limits.explain { usize::MAX } else { 1 });
    if turns.is_empty() {
        turns.push(problem.blank_turn());
    }
    finish(&mut turns[0]);

    let mut plan = Plan::from(actions_of(&turns[0]));
    if limits.explain {
        let mut candidates: Vec<Candidate<G::Action>> = Vec::new();
        for mut turn in turns {
            finish(&mut turn);
            let actions = actions_of(&turn);
            if candidates.len() < REPORTED && candidates.iter().all(|known| known.actions != actions) {
                let unlimited = Meter::start(&Limits::new(Budget::Work(u64::MAX)));
                candidates.push(method.describe(&mut Sim::new(&problem, unlimited), &turn));
            }
        }
        plan.report = Some(Report { candidates, work: crew.work() });
    }
    plan
}

/// Makes a [`Method`] with a `weights` field a player.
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
