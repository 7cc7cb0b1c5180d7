//! Alpha-beta to a fixed depth, below one move.

use crate::{Dice, Meter, Seat, TurnBased, WIN, Weights, evaluate};
use std::sync::atomic::{AtomicU64, Ordering};

/// Actions tried between two looks at the clock.
const WORK_PER_CHECK: u64 = 32;

/// A position part-way through a turn, with the dice that this line of play will roll.
#[derive(Clone)]
pub(super) struct Node<G: TurnBased> {
    pub position: G,
    pub dice: Dice,
    /// The units that have yet to act. The first one is next.
    pub waiting: Vec<G::Unit>,
    pub has_ended: bool,
}

impl<G: TurnBased> Node<G> {
    /// Plays the next unit's action, or skips a unit that has none, and ends the turn after the last unit.
    pub fn step(&mut self, action: Option<&G::Action>) {
        if let Some(action) = action {
            self.position.apply(action, &mut self.dice);
        }
        self.waiting.drain(..self.waiting.len().min(1));
        if self.waiting.is_empty() {
            self.position.end_turn(&mut self.dice);
            self.has_ended = self.position.outcome().is_some();
            if !self.has_ended {
                self.position.units(&mut self.waiting);
            }
        }
    }

    fn copy_from(&mut self, parent: &Self) {
        self.position.clone_from(&parent.position);
        self.dice.clone_from(&parent.dice);
        self.waiting.clone_from(&parent.waiting);
        self.has_ended = parent.has_ended;
    }
}

/// The budget that all the threads of one pass draw on.
pub(super) struct Allowance<'a> {
    meter: &'a Meter,
    work: AtomicU64,
}

impl<'a> Allowance<'a> {
    pub fn new(meter: &'a Meter) -> Self {
        Self { meter, work: AtomicU64::new(0) }
    }

    /// Counts `work`, and gives the meter as it now stands.
    pub fn spend(&self, work: u64) -> Meter {
        let mut meter = self.meter.clone();
        meter.spend(self.work.fetch_add(work, Ordering::Relaxed) + work);
        meter
    }
}

/// What one search found.
pub(super) struct Finding<A> {
    /// The value for the searching side, or at most `alpha` if the move is no better than that.
    pub value: f32,
    /// The expected play after the move, if it was asked for. `None` skips a unit.
    pub line: Vec<Option<A>>,
    /// Whether some line was cut short by the depth, so that looking deeper could tell more.
    pub met_horizon: bool,
    pub rolled_dice: bool,
}

/// The settings of a search below one move.
pub(super) struct Probe<'a> {
    pub seat: Seat,
    pub weights: &'a Weights,
    pub allowance: &'a Allowance<'a>,
    pub keep_line: bool,
}

/// The scratch space of one level of the tree.
struct Level<G: TurnBased> {
    child: Node<G>,
    actions: Vec<G::Action>,
    line: Vec<Option<G::Action>>,
}

struct Walk<'a, A> {
    probe: &'a Probe<'a>,
    /// For each level, the last two actions that refuted something there. They often do so again.
    killers: Vec<[Option<A>; 2]>,
    unrolled: &'a Dice,
    uncounted_work: u64,
    met_horizon: bool,
    rolled_dice: bool,
}

impl Probe<'_> {
    /// Judges `action` at `root`, looking `depth` actions ahead in all. `None` if the budget ran out.
    pub fn judge<G: TurnBased>(
        &self,
        root: &Node<G>,
        action: &G::Action,
        depth: usize,
        alpha: f32,
    ) -> Option<Finding<G::Action>> {
        if self.allowance.spend(1).is_spent() {
            return None;
        }
        let mut node = root.clone();
        node.step(Some(action));
        let level = |_| Level { child: root.clone(), actions: Vec::new(), line: Vec::new() };
        let mut levels: Vec<Level<G>> = (1..depth).map(level).collect();
        let mut walk = Walk {
            probe: self,
            killers: vec![[None, None]; depth],
            unrolled: &root.dice,
            uncounted_work: 0,
            met_horizon: false,
            rolled_dice: false,
        };
        let value = walk.value(&node, &mut levels, alpha, f32::INFINITY);
        self.allowance.spend(walk.uncounted_work);
        let line = levels.into_iter().next().map_or_else(Vec::new, |level| level.line);
        Some(Finding { value: value?, line, met_horizon: walk.met_horizon, rolled_dice: walk.rolled_dice })
    }
}

impl<A: Clone + PartialEq> Walk<'_, A> {
    fn value<G: TurnBased<Action = A>>(
        &mut self,
        node: &Node<G>,
        levels: &mut [Level<G>],
        mut alpha: f32,
        mut beta: f32,
    ) -> Option<f32> {
        let depth_left = levels.len();
        levels.iter_mut().take(1).for_each(|level| level.line.clear());
        let Some((level, deeper)) = levels.split_first_mut().filter(|_| !node.has_ended) else {
            return Some(self.leaf(node, depth_left));
        };
        self.list_actions(node, &mut level.actions, depth_left);
        let is_ours = node.position.to_move() == self.probe.seat;
        let mut best = if is_ours { f32::NEG_INFINITY } else { f32::INFINITY };
        for index in 0..level.actions.len().max(1) {
            let action = level.actions.get(index);
            self.count_work()?;
            level.child.copy_from(node);
            level.child.step(action);
            let value = self.value(&level.child, deeper, alpha, beta)?;
            if (is_ours && value > best) || (!is_ours && value < best) {
                best = value;
                (alpha, beta) = if is_ours { (alpha.max(best), beta) } else { (alpha, beta.min(best)) };
                if self.probe.keep_line {
                    level.line = vec![action.cloned()];
                    level.line.extend(deeper.iter().take(1).flat_map(|next| next.line.iter().cloned()));
                }
            }
            if alpha >= beta {
                let killers = &mut self.killers[depth_left];
                if killers[0].as_ref() != action {
                    *killers = [action.cloned(), killers[0].take()];
                }
                break;
            }
        }
        Some(best)
    }

    fn leaf<G: TurnBased>(&mut self, node: &Node<G>, depth_left: usize) -> f32 {
        self.met_horizon |= !node.has_ended;
        self.rolled_dice |= node.dice != *self.unrolled;
        let value = evaluate(&node.position, self.probe.seat, self.probe.weights);
        // Win soon and lose late.
        if value.abs() >= WIN { value + value.signum() * depth_left as f32 } else { value }
    }

    /// Lists the likely best actions first, since those cut off the most.
    fn list_actions<G: TurnBased<Action = A>>(
        &self,
        node: &Node<G>,
        actions: &mut Vec<A>,
        depth_left: usize,
    ) {
        actions.clear();
        let Some(&unit) = node.waiting.first() else { return };
        node.position.candidates(unit, actions);
        let score = |action: &A| node.position.action_score(action);
        if actions.first().and_then(score).is_some() {
            actions.sort_by(|a, b| score(b).unwrap_or(0.0).total_cmp(&score(a).unwrap_or(0.0)));
        }
        for killer in self.killers[depth_left].iter().rev().flatten() {
            if let Some(index) = actions.iter().position(|action| action == killer) {
                actions[..=index].rotate_right(1);
            }
        }
    }

    fn count_work(&mut self) -> Option<()> {
        self.uncounted_work += 1;
        let is_spent = self.uncounted_work == WORK_PER_CHECK
            && self.probe.allowance.spend(std::mem::take(&mut self.uncounted_work)).is_spent();
        (!is_spent).then_some(())
    }
}
