//! The classic search for games with one move a turn.

mod tree;

use super::{crew::thread_pool, frame::REPORTED};
use crate::{
    Candidate, Dice, Forfeit, Limits, Meter, Plan, Player, Report, Share, TurnBased, WIN, Weights, evaluate,
    explain, player::plan_for_all_units,
};
use rayon::{ThreadPool, prelude::*};
use tree::{Allowance, Node, Probe};

/// How many guesses at the hidden cards and the coming dice a move is averaged over.
const WORLDS: u64 = 16;

const MAX_DEPTH: usize = 128;

/// Minimax with alpha-beta pruning, one move deeper at a time until the budget is spent or the result is sure.
///
/// In a game with dice or hidden cards it averages each move over 16 guesses. With several units a turn it
/// takes them one after another, which is legal but shallow: the whole-turn searches suit such games.
/// A [report](Limits::explain) may take a second budget, since pruning leaves rejected moves without a score.
///
/// ```
/// use creator_ai::{AlphaBeta, prelude::*};
///
/// fn best_move<G: TurnBased>(position: &G) -> Option<G::Action> {
///     AlphaBeta::default().plan(position, &Limits::new(Budget::millis(200))).ok()?.actions.pop()
/// }
/// ```
#[derive(Clone, Debug)]
pub struct AlphaBeta {
    weights: Option<Weights>,
    depth: usize,
}

impl Default for AlphaBeta {
    /// The game's default weights, and as deep as the budget allows.
    fn default() -> Self {
        Self { weights: None, depth: MAX_DEPTH }
    }
}

impl AlphaBeta {
    /// Scores positions with `weights`.
    pub fn with_weights(self, weights: Weights) -> Self {
        Self { weights: Some(weights), ..self }
    }

    /// Looks at most `depth` moves ahead, from 1 to 128, counting both sides'. A small depth makes an easy opponent.
    pub fn with_depth(self, depth: usize) -> Self {
        Self { depth: depth.clamp(1, MAX_DEPTH), ..self }
    }
}

impl<G: TurnBased> Player<G> for AlphaBeta {
    plan_for_all_units!();

    fn plan_for(
        &mut self,
        position: &G,
        units: &[G::Unit],
        limits: &Limits,
    ) -> Result<Plan<G::Action>, Forfeit> {
        if position.outcome().is_some() {
            return Ok(Vec::new().into());
        }
        let weights = self.weights.clone().unwrap_or_else(Weights::of::<G>);
        let share =
            Limits { budget: limits.budget.scaled(1.0 / units.len().max(1) as f64), ..limits.clone() };
        let (mut position, mut dice) = (position.clone(), Dice::new(limits.seed));
        position.guess(position.to_move(), &mut dice);
        let mut plan = Plan::from(Vec::new());
        let mut report = Report { candidates: Vec::new(), work: 0 };
        let pool = thread_pool(limits);
        for first in 0..units.len() {
            let mut search = Search::new(&position, &units[first..], &weights, &share, &mut dice);
            search.deepen(self.depth, pool.as_ref());
            let Some(best) = search.moves.first() else { continue };
            report.work += search.meter.work();
            if limits.explain && report.candidates.is_empty() {
                report.candidates = search.candidates();
            }
            plan.actions.push(best.clone());
            position.apply(best, &mut dice);
        }
        report.candidates.iter_mut().take(1).for_each(|chosen| chosen.actions.clone_from(&plan.actions));
        Ok(Plan { report: limits.explain.then_some(report), ..plan })
    }
}

/// The choice of one unit's action.
struct Search<'a, G: TurnBased> {
    /// The position under each guess. Only the first is searched until chance shows itself.
    worlds: Vec<Node<G>>,
    has_chance: bool,
    /// Best first, as far as is known.
    moves: Vec<G::Action>,
    /// The deepest pass that was finished.
    depth: usize,
    /// It counts the work of finished passes only.
    meter: Meter,
    weights: &'a Weights,
    limits: &'a Limits,
}

/// One look at every move to the same depth.
struct Pass {
    values: Vec<f32>,
    met_horizon: bool,
    rolled_dice: bool,
}

impl<'a, G: TurnBased> Search<'a, G> {
    fn new(
        position: &G,
        units: &[G::Unit],
        weights: &'a Weights,
        limits: &'a Limits,
        dice: &mut Dice,
    ) -> Self {
        let (meter, seed) = (Meter::start(limits), dice.seed());
        let world = |number| {
            let (mut position, mut dice) = (position.clone(), Dice::stream(seed, number));
            position.guess(position.to_move(), &mut dice);
            Node { position, dice, waiting: units.to_vec(), has_ended: false }
        };
        let worlds: Vec<Node<G>> = (0..WORLDS).map(world).collect();
        let has_chance = worlds[0].dice != Dice::stream(seed, 0);
        let mut moves = Vec::new();
        position.candidates(units[0], &mut moves);
        // Equal moves come up by chance, so that no two games are alike.
        dice.shuffle(&mut moves);
        let score = |action: &G::Action| position.action_score(action).unwrap_or(0.0);
        moves.sort_by(|a, b| score(b).total_cmp(&score(a)));
        Self { worlds, has_chance, moves, depth: 0, meter, weights, limits }
    }

    fn deepen(&mut self, max_depth: usize, pool: Option<&ThreadPool>) {
        while self.moves.len() > 1 && self.depth < max_depth {
            let Some(pass) = self.pass(self.depth + 1, pool) else { return };
            if pass.rolled_dice && !self.has_chance {
                self.has_chance = true;
                continue;
            }
            self.depth += 1;
            let mut ranked: Vec<_> = pass.values.into_iter().zip(self.moves.drain(..)).collect();
            ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
            let is_decided = !self.has_chance && ranked[0].0.abs() >= WIN;
            self.moves.extend(ranked.into_iter().map(|(_, action)| action));
            if is_decided || !pass.met_horizon {
                return;
            }
        }
    }

    /// `None` if the budget runs out. Each move is searched the same way whichever thread takes it, and a
    /// pass counts only if all of it fits the budget, so threads cannot change the answer.
    fn pass(&mut self, depth: usize, pool: Option<&ThreadPool>) -> Option<Pass> {
        let allowance = Allowance::new(&self.meter);
        let (probe, worlds) = (self.probe(&allowance, false), self.searched_worlds());
        let judge = |job: usize, alpha| {
            probe.judge(&worlds[job % worlds.len()], &self.moves[job / worlds.len()], depth, alpha)
        };
        // The favourite sets the bar that prunes the rest. An average over worlds needs exact values instead.
        let favourite = judge(0, f32::NEG_INFINITY);
        let bar = favourite.as_ref().filter(|_| !self.has_chance).map_or(f32::NEG_INFINITY, |it| it.value);
        let (jobs, judge) = (1..self.moves.len() * worlds.len(), |job| judge(job, bar));
        let others: Vec<_> = match pool {
            Some(pool) => pool.install(|| jobs.into_par_iter().with_max_len(1).map(judge).collect()),
            None => jobs.map(judge).collect(),
        };
        let findings: Option<Vec<_>> = [favourite].into_iter().chain(others).collect();
        let worlds = worlds.len();
        let meter = allowance.spend(0);
        let findings = findings.filter(|_| !meter.is_spent())?;
        self.meter = meter;
        let values = findings.chunks(worlds).map(|all| all.iter().map(|it| it.value / worlds as f32).sum());
        Some(Pass {
            values: values.collect(),
            met_horizon: findings.iter().any(|it| it.met_horizon),
            rolled_dice: findings.iter().any(|it| it.rolled_dice),
        })
    }

    /// The chosen move and the runners-up, each with the terms of the positions that it is expected to lead to.
    fn candidates(&self) -> Vec<Candidate<G::Action>> {
        let meter = Meter::start(self.limits);
        let allowance = Allowance::new(&meter);
        let probe = self.probe(&allowance, true);
        let moves = self.moves.iter().take(REPORTED);
        let mut candidates: Vec<_> = moves.map_while(|action| self.candidate(&probe, action)).collect();
        match candidates.split_first_mut() {
            Some((_, rejected)) => rejected.sort_by(|a, b| b.score.total_cmp(&a.score)),
            None => candidates.push(self.follow(&self.moves[0], &[Vec::new()])),
        }
        candidates
    }

    fn candidate(&self, probe: &Probe, action: &G::Action) -> Option<Candidate<G::Action>> {
        let line = |world| Some(probe.judge(world, action, self.depth.max(1), f32::NEG_INFINITY)?.line);
        Some(self.follow(action, &self.searched_worlds().iter().map(line).collect::<Option<Vec<_>>>()?))
    }

    /// Plays `action` and then a line in each world, and averages the positions at their ends.
    fn follow(&self, action: &G::Action, lines: &[Vec<Option<G::Action>>]) -> Candidate<G::Action> {
        let (seat, part) = (self.worlds[0].position.to_move(), 1.0 / lines.len() as f32);
        let mut candidate =
            Candidate { actions: vec![action.clone()], score: 0.0, shares: Vec::new(), reply: Vec::new() };
        for (number, (world, line)) in self.worlds.iter().zip(lines).enumerate() {
            let (mut node, mut has_replied) = (world.clone(), number > 0);
            node.step(Some(action));
            for step in line {
                let is_theirs = node.position.to_move() != seat;
                has_replied |= !is_theirs && !candidate.reply.is_empty();
                candidate.reply.extend(step.clone().filter(|_| is_theirs && !has_replied));
                node.step(step.as_ref());
            }
            candidate.score += part * evaluate(&node.position, seat, self.weights);
            for share in explain(&node.position, seat, self.weights) {
                Share { amount: part * share.amount, ..share }.add_to(&mut candidate.shares);
            }
        }
        candidate
    }

    fn searched_worlds(&self) -> &[Node<G>] {
        if self.has_chance { &self.worlds } else { &self.worlds[..1] }
    }

    fn probe<'p>(&'p self, allowance: &'p Allowance<'p>, keep_line: bool) -> Probe<'p> {
        Probe { seat: self.worlds[0].position.to_move(), weights: self.weights, allowance, keep_line }
    }
}
