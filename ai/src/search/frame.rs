//! What turns a search method into a [`Player`](crate::Player).

use super::{
    crew::Crew,
    hindsight::{self, Yardstick, mended},
    sim::{Problem, Sim, Turn, actions_of},
};
use crate::{Candidate, Deliberation, Limits, Meter, Plan, Report, TurnBased, Weights};
use std::borrow::Cow;

/// How many turns a report shows.
pub(super) const REPORTED: usize = 6;

/// A search that only ranks turns.
pub(super) trait Method: Clone + Send + Sync + 'static {
    /// Whether it scores anything, and so can be a judge.
    const SCORES: bool = true;

    /// The best turn, and then any rejected ones for the report. They need not be legal or complete.
    fn search<'a, G: TurnBased>(&self, problem: &'a Problem<'a, G>, crew: &mut Crew<'a, G>) -> Vec<Turn<G>>;

    /// Judges a turn once more, for the report.
    fn describe<G: TurnBased>(&self, sim: &mut Sim<G>, turn: &Turn<G>) -> Candidate<G::Action> {
        sim.describe_turn(turn, 0)
    }

    /// Judges a turn for the sake of its order at `place`. `None` if that order cannot be carried out.
    fn appraise<G: TurnBased>(
        &self,
        sim: &mut Sim<G>,
        turn: &Turn<G>,
        place: usize,
    ) -> Option<Candidate<G::Action>> {
        mended(sim, turn, place).map(|turn| self.describe(sim, &turn))
    }

    /// How many turns after its own [`describe`](Self::describe) looks at.
    fn turns_ahead(&self) -> usize {
        0
    }

    /// Makes a turn legal.
    fn finish<G: TurnBased>(&self, sim: &mut Sim<G>, turn: &mut Turn<G>) {
        sim.repair(turn);
    }
}

/// What a search has found.
pub(super) struct Solution<G: TurnBased> {
    /// A legal turn.
    pub turn: Turn<G>,
    /// If a report is wanted, the candidates with the chosen one first.
    pub candidates: Vec<Candidate<G::Action>>,
    /// If a judge is wanted, and the search scores anything.
    pub yardstick: Option<Yardstick<G>>,
}

/// A search that writes its own report.
pub(super) trait Solver: Sync {
    fn solve<'a, G: TurnBased>(&self, problem: &'a Problem<'a, G>, crew: &mut Crew<'a, G>) -> Solution<G>;
}

impl<M: Method> Solver for M {
    fn solve<'a, G: TurnBased>(&self, problem: &'a Problem<'a, G>, crew: &mut Crew<'a, G>) -> Solution<G> {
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
        let yardstick = (problem.keeps_notes && M::SCORES).then(|| self.clone()).map(|method| Yardstick {
            futures: 1,
            turns_ahead: method.turns_ahead(),
            score: Box::new(move |sim, turn, place| method.appraise(sim, turn, place)),
        });
        Solution { turn: best, candidates, yardstick }
    }
}

pub(super) fn plan<G: TurnBased>(
    solver: &impl Solver,
    weights: Option<&Weights>,
    position: &G,
    units: &[G::Unit],
    limits: &Limits,
    wants_judge: bool,
) -> Deliberation<G> {
    let meter = Meter::start(limits);
    if units.is_empty() || position.outcome().is_some() {
        return Plan::from(Vec::new()).into();
    }
    let weights = weights.map_or_else(|| Cow::Owned(Weights::of::<G>()), Cow::Borrowed);
    let problem = Problem { keeps_notes: wants_judge, ..Problem::new(position, units, &weights, limits) };
    Crew::hire(&problem, limits, meter, |crew| {
        let Solution { turn, candidates, yardstick } = solver.solve(&problem, crew);
        let plan = Plan {
            report: limits.explain.then(|| Report { candidates, work: crew.work() }),
            ..actions_of(&turn).into()
        };
        let mut judge =
            yardstick.map(|yardstick| hindsight::judge(&problem, turn, crew.take_notes(), yardstick));
        judge.iter_mut().for_each(|judge| judge.work = crew.work());
        Deliberation { plan, judge }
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
            crate::player::plan_for_all_units!();

            fn plan_for(
                &mut self,
                position: &G,
                units: &[G::Unit],
                limits: &crate::Limits,
            ) -> Result<crate::Plan<G::Action>, crate::Forfeit> {
                Ok(super::frame::plan(self, self.weights.as_ref(), position, units, limits, false).plan)
            }

            fn deliberate(
                &mut self,
                position: &G,
                units: &[G::Unit],
                limits: &crate::Limits,
            ) -> Result<crate::Deliberation<G>, crate::Forfeit> {
                Ok(super::frame::plan(self, self.weights.as_ref(), position, units, limits, true))
            }
        }
    };
}

pub(super) use player;
