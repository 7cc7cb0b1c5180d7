//! Hill-climbing on the whole turn, judged by playing on.

use super::{
    crew::Crew,
    frame::{Method, player},
    sim::{Order, Problem, Sim, Turn},
};
use crate::{Candidate, Dice, TurnBased, Weights};

/// The strongest search here. It starts from the policy's turn and keeps changing the orders of a few units.
/// A change stays if the game goes better over several imagined futures.
#[derive(Clone, Debug)]
pub struct Champion {
    /// How many quick turns each future has. By default 3.
    pub lookahead: usize,
    /// `None` for the game's default weights.
    pub weights: Option<Weights>,
}

impl Default for Champion {
    fn default() -> Self {
        Self { lookahead: 3, weights: None }
    }
}

player!(Champion);

impl Method for Champion {
    fn search<'a, G: TurnBased>(&self, problem: &'a Problem<'a, G>, crew: &mut Crew<'a, G>) -> Vec<Turn<G>> {
        let mut best = problem.blank_turn();
        let judge = |sim: &mut Sim<G>, turn: &mut [Order<G>]| {
            sim.whim = Dice::new(problem.seed);
            sim.settle(turn, self.lookahead)
        };
        let (mut bar, mut next) = (crew.insist(|sim| judge(sim, &mut best)), 0);
        while let Some((number, (value, turn))) = crew.find(next..usize::MAX, |sim, _| {
            let mut turn = best.clone();
            let place = sim.whim.below(turn.len());
            turn[place].action = sim.any_action(&problem.root, turn[place].unit);
            let value = judge(sim, &mut turn);
            (value > bar).then_some((value, turn))
        }) {
            (best, bar, next) = (turn, value, number + 1);
        }
        vec![best]
    }

    fn describe<G: TurnBased>(&self, sim: &mut Sim<G>, turn: &Turn<G>) -> Candidate<G::Action> {
        sim.describe_turn(turn, self.lookahead)
    }
}
