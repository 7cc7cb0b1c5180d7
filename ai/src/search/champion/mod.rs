//! Hill-climbing on the whole turn, against an opponent who climbs too.

mod change;
mod future;

use super::{
    ascent::Pace,
    crew::Crew,
    frame::{REPORTED, Solution, Solver, player},
    hindsight::{Yardstick, mended},
    sim::{Order, Problem, Sim, Turn},
};
use crate::{Candidate, Dice, Outcome, TurnBased, Weights, units_of};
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

/// With more units than this, a longer look ahead is mostly noise, and spare time is better spent on more futures.
const FEW_UNITS: usize = 5;

/// How many tries are made between two looks at the stage's share of the budget.
const BATCH: usize = 64;

/// The strongest search here. It starts from the policy's turn and keeps changing the orders of a few units;
/// a change stays if the game goes better over several imagined futures.
///
/// It works in stages. Each one first searches for the opponent's best answer to the best turn so far, and
/// then mends the turn against such answers. Fresh futures in each stage wash out what was only luck. When no
/// change helps any more, it imagines more futures, and with five units or fewer it also looks further ahead.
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
    /// The most turns that it comes to look at with few units. By default 9.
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
    fn solve<'a, G: TurnBased>(&self, problem: &'a Problem<'a, G>, crew: &mut Crew<'a, G>) -> Solution<G> {
        let mut best = problem.blank_turn();
        crew.insist(|sim| {
            sim.repair(&mut best);
            best.iter().for_each(|order| sim.note(order));
        });
        let futures = Futures { all: vec![Future::new(problem.seed)], lookahead: self.lookahead };
        let mut climb =
            Climb { best, earlier: Vec::new(), futures, answers: Vec::new(), tries: 0, failed: 0..0 };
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
                if climb.best.len() <= FEW_UNITS {
                    lookahead = lookahead.max(self.max_lookahead.min(lookahead.saturating_add(2)));
                }
                least_futures = MAX_FUTURES.min(2 * count.max(least_futures));
            }
        }
        let candidates = if problem.explain { climb.report(problem) } else { Vec::new() };
        let Climb { best, futures, .. } = climb;
        let yardstick = problem.keeps_notes.then(|| Yardstick {
            futures: futures.all.len(),
            turns_ahead: futures.lookahead,
            score: Box::new(move |sim, turn, place| {
                mended(sim, turn, place).map(|turn| futures.describe(sim, &turn))
            }),
        });
        Solution { turn: best, candidates, yardstick }
    }
}

/// The state of the search.
struct Climb<G: TurnBased> {
    best: Turn<G>,
    /// The latest turns that were once the best.
    earlier: Vec<Turn<G>>,
    /// What `best` was last judged on.
    futures: Futures<G>,
    /// The opponent's best answer in each of the latest stages.
    answers: Vec<Turn<G>>,
    /// How many tries were made. A try's number decides its dice.
    tries: usize,
    /// The numbers of the latest tries on `best` that failed.
    failed: std::ops::Range<usize>,
}

#[derive(PartialEq)]
enum Stop {
    AtTop,
    OutOfBudget,
}

impl<G: TurnBased> Climb<G> {
    /// Improves `best` on `futures` until the share `until` of the budget is used.
    fn improve(&mut self, crew: &mut Crew<G>, futures: Futures<G>, until: f32) -> Stop {
        let values = crew.map(futures.all.len(), |sim, index| futures.value(sim, index, &self.best, None));
        if values.len() < futures.all.len() {
            return Stop::OutOfBudget;
        }
        let tolerance = future::tolerance(&values);
        let pace = Pace { batch: BATCH, patience: PATIENCE * self.best.len(), until };
        let ascent =
            crew.climb((self.best.clone(), values), self.tries, pace, |sim, (best, values), number| {
                let mut turn = best.clone();
                let values = sim.imagine(&sim.problem.root, |sim, after| {
                    change(sim, after, &mut turn);
                    sim.end_turn(after);
                    let mut is_new = false;
                    for order in turn.iter().filter(|order| !best.contains(order)) {
                        sim.note(order);
                        is_new = true;
                    }
                    let after = sim.is_certain().then_some(&*after);
                    is_new.then(|| futures.race(sim, &turn, after, values, tolerance, number))?
                })?;
                Some((turn, values))
            });
        self.earlier.extend(ascent.below.iter().map(|step| step.0.clone()));
        keep_last(&mut self.earlier, REPORTED);
        self.best.clone_from(&ascent.top.0);
        // A stage that ends before it has learnt anything must not leave the report empty.
        if ascent.failures > 0 || !ascent.below.is_empty() {
            self.failed = ascent.tries - ascent.failures..ascent.tries;
        }
        (self.futures, self.tries) = (futures, ascent.tries);
        if ascent.is_at_top { Stop::AtTop } else { Stop::OutOfBudget }
    }

    /// Climbs for the opponent from `after`, the position after `best`.
    fn find_answer(&mut self, crew: &mut Crew<G>, after: &G, seed: u64, lookahead: usize, until: f32) {
        let blank: Turn<G> = units_of(after).into_iter().map(|unit| Order { unit, action: None }).collect();
        let pace = Pace { batch: BATCH / 4, patience: PATIENCE * blank.len(), until };
        let ascent = crew.climb((blank, f32::INFINITY), self.tries, pace, |sim, (answer, least), _| {
            let mut answer = answer.clone();
            let value = sim.imagine(after, |sim, position| {
                change(sim, position, &mut answer);
                sim.end_turn(position);
                future::play_on(sim, position, seed, lookahead)
            });
            (value < *least).then_some((answer, value))
        });
        self.tries = ascent.tries;
        self.answers.push(ascent.top.0.clone());
        keep_last(&mut self.answers, MAX_FUTURES);
    }

    /// The best turn, and the best of the latest rivals, all judged on the same futures.
    fn report(&self, problem: &Problem<G>) -> Vec<Candidate<G::Action>> {
        let mut sim = Sim::unlimited(problem);
        let meter = sim.meter.clone();
        // Failed tries were not kept, but their numbers bring them back.
        let failed = self.failed.clone().take(BATCH).map(|number| {
            let mut turn = self.best.clone();
            sim.restart(&meter, number);
            sim.imagine(&problem.root, |sim, position| change(sim, position, &mut turn));
            turn
        });
        let mut turns = vec![self.best.clone()];
        for turn in self.earlier.iter().rev().cloned().chain(failed) {
            if !turns.iter().any(|known| turn.iter().all(|order| known.contains(order))) {
                turns.push(turn);
            }
        }
        let mut candidates: Vec<_> = turns.iter().map(|turn| self.futures.describe(&mut sim, turn)).collect();
        candidates[1..].sort_by(|a, b| b.score.total_cmp(&a.score));
        candidates.truncate(REPORTED);
        candidates
    }
}

/// A search that goes on for an hour must not keep all that it has been through.
fn keep_last<T>(items: &mut Vec<T>, count: usize) {
    items.drain(..items.len().saturating_sub(count));
}
