//! Hill-climbing on the whole turn, against an opponent who climbs too.

mod change;
mod future;

use super::{
    crew::Crew,
    frame::{REPORTED, Solver, player},
    sim::{Order, Problem, Sim, Turn, actions_of},
};
use crate::{Candidate, Dice, Outcome, TurnBased, Weights, player::units_of};
use change::change;
use future::{Future, Futures};

/// How many futures each stage of the search has. The stages share the budget equally.
const STAGES: [usize; 3] = [2, 4, 8];

/// The most futures that a turn is judged on.
const MAX_FUTURES: usize = 64;

/// The share of a stage that goes on finding the opponent's best answer.
const ANSWER_SHARE: f32 = 0.25;

/// After so many failed tries for each unit, a climb has reached its top.
const PATIENCE: usize = 40;

/// How many tries are made between two looks at the stage's share of the budget.
const BATCH: usize = 64;

/// The strongest search here. It starts from the policy's turn and keeps changing the orders of a few units;
/// a change stays if the game goes better over several imagined futures.
///
/// It works in stages. Each one first searches for the opponent's best answer to the best turn so far, and
/// then mends the turn against such answers. Fresh futures in each stage wash out what was only luck. When no
/// change helps any more, as soon happens in a small game, it looks further ahead.
///
/// ```
/// use creator_ai::prelude::*;
///
/// fn think<G: TurnBased>(position: &G) -> Vec<G::Action> {
///     let limits = Limits::new(Budget::millis(200));
///     Champion::default().plan(position, &limits).map_or(Vec::new(), |plan| plan.actions)
/// }
/// ```
#[derive(Clone, Debug)]
pub struct Champion {
    /// How many turns after its own it looks at to begin with. By default 1: the opponent's answer.
    pub lookahead: usize,
    /// The most turns that it comes to look at. By default 9.
    pub max_lookahead: usize,
    /// `None` for the game's default weights.
    pub weights: Option<Weights>,
}

impl Default for Champion {
    fn default() -> Self {
        Self { lookahead: 1, max_lookahead: 9, weights: None }
    }
}

player!(Champion);

impl Solver for Champion {
    fn solve<'a, G: TurnBased>(
        &self,
        problem: &'a Problem<'a, G>,
        crew: &mut Crew<'a, G>,
    ) -> (Turn<G>, Vec<Candidate<G::Action>>) {
        let mut best = problem.blank_turn();
        crew.insist(|sim| sim.repair(&mut best));
        let futures = Futures { all: vec![Future::new(problem.seed)], lookahead: self.lookahead };
        let mut climb =
            Climb { best, earlier: Vec::new(), futures, answers: Vec::new(), tries: 0, failures: 0 };
        let mut dice = Dice::new(!problem.seed);
        let (mut lookahead, mut least_futures) = (self.lookahead, 1);
        for stage in 0.. {
            let start = crew.meter().used();
            let length = (1.0 - start) / STAGES.len().saturating_sub(stage).max(1) as f32;
            let mut after = problem.root.clone();
            let is_certain = crew.insist(|sim| future::play(sim, &mut after, &climb.best));
            if crew.meter().is_spent() || is_certain && after.outcome() == Some(Outcome::Win(problem.seat)) {
                break;
            }
            if stage > 0 && lookahead > 0 && after.outcome().is_none() {
                climb.find_answer(crew, &after, dice.seed(), lookahead, start + ANSWER_SHARE * length);
            }
            let count = STAGES[stage.min(STAGES.len() - 1)] * if is_certain { 1 } else { 3 };
            let futures = Futures::new(count.max(least_futures), lookahead, &climb.answers, &mut dice);
            if climb.improve(crew, futures, (start + length).min(1.0)) == Stop::AtTop {
                lookahead = lookahead.max(self.max_lookahead.min(lookahead.saturating_add(2)));
                least_futures = MAX_FUTURES.min(2 * count.max(least_futures));
            }
        }
        let candidates = if problem.explain { climb.report(problem) } else { Vec::new() };
        (climb.best, candidates)
    }
}

/// The state of the search.
struct Climb<G: TurnBased> {
    best: Turn<G>,
    /// The turns that were once the best.
    earlier: Vec<Turn<G>>,
    /// What `best` was last judged on.
    futures: Futures<G>,
    /// The opponent's best answer in each stage.
    answers: Vec<Turn<G>>,
    /// How many tries were made. A try's number decides its dice.
    tries: usize,
    /// How many of the latest tries on `best` failed.
    failures: usize,
}

#[derive(PartialEq)]
enum Stop {
    AtTop,
    OutOfBudget,
}

impl<G: TurnBased> Climb<G> {
    /// Improves `best` on `futures` until the share `until` of the budget is used.
    fn improve(&mut self, crew: &mut Crew<G>, futures: Futures<G>, until: f32) -> Stop {
        let mut values =
            crew.map(futures.all.len(), |sim, index| futures.value(sim, index, &self.best, None));
        if values.len() < futures.all.len() {
            return Stop::OutOfBudget;
        }
        let tolerance = future::tolerance(&values);
        (self.futures, self.failures) = (futures, 0);
        while crew.meter().used() < until {
            if self.failures >= PATIENCE * self.best.len() {
                return Stop::AtTop;
            }
            let found = crew.find(self.tries..self.tries + BATCH, |sim, number| {
                let mut turn = self.best.clone();
                let values = sim.imagine(&sim.problem.root, |sim, after| {
                    change(sim, after, &mut turn);
                    sim.end_turn(after);
                    let is_new = turn.iter().any(|order| !self.best.contains(order));
                    let after = sim.is_certain().then_some(&*after);
                    is_new.then(|| self.futures.race(sim, &turn, after, &values, tolerance, number))?
                })?;
                Some((turn, values))
            });
            if let Some((number, (turn, better))) = found {
                self.earlier.push(std::mem::replace(&mut self.best, turn));
                (values, self.tries, self.failures) = (better, number + 1, 0);
            } else if !crew.meter().is_spent() {
                self.tries += BATCH;
                self.failures += BATCH;
            }
        }
        Stop::OutOfBudget
    }

    /// Climbs for the opponent from `after`, the position after `best`.
    fn find_answer(&mut self, crew: &mut Crew<G>, after: &G, seed: u64, lookahead: usize, until: f32) {
        let mut answer: Turn<G> =
            units_of(after).into_iter().map(|unit| Order { unit, action: None }).collect();
        let (mut least, mut failures) = (f32::INFINITY, 0);
        while crew.meter().used() < until && failures < PATIENCE * answer.len() {
            let found = crew.find(self.tries..self.tries + BATCH / 4, |sim, _| {
                let mut answer = answer.clone();
                let value = sim.imagine(after, |sim, position| {
                    change(sim, position, &mut answer);
                    sim.end_turn(position);
                    future::play_on(sim, position, seed, lookahead)
                });
                (value < least).then_some((answer, value))
            });
            if let Some((number, (better, value))) = found {
                (answer, least, self.tries, failures) = (better, value, number + 1, 0);
            } else {
                self.tries += BATCH / 4;
                failures += BATCH / 4;
            }
        }
        self.answers.push(answer);
    }

    /// The best turn, and the best of the latest rivals, all judged on the same futures.
    fn report(&self, problem: &Problem<G>) -> Vec<Candidate<G::Action>> {
        let mut sim = Sim::unlimited(problem);
        let meter = sim.meter.clone();
        // Failed tries were not kept, but their numbers bring them back.
        let failed = (self.tries - self.failures..self.tries).take(BATCH).map(|number| {
            let mut turn = self.best.clone();
            sim.restart(&meter, number);
            sim.imagine(&problem.root, |sim, position| change(sim, position, &mut turn));
            turn
        });
        let mut turns = vec![self.best.clone()];
        for turn in self.earlier.iter().rev().take(REPORTED).cloned().chain(failed) {
            if !turns.iter().any(|known| turn.iter().all(|order| known.contains(order))) {
                turns.push(turn);
            }
        }
        let describe = |turn: &Turn<G>| {
            let count = self.futures.all.len();
            let candidate = sim.describe(turn, |sim| {
                (0..count).for_each(|index| _ = self.futures.value(sim, index, turn, None));
            });
            Candidate { reply: actions_of(&self.futures.answer(&mut sim, turn)), ..candidate }
        };
        let mut candidates: Vec<_> = turns.iter().map(describe).collect();
        candidates[1..].sort_by(|a, b| b.score.total_cmp(&a.score));
        candidates.truncate(REPORTED);
        candidates
    }
}
