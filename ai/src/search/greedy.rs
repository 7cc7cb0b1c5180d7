//! One unit after another.

use super::{
    crew::Crew,
    frame::{Method, REPORTED, player},
    sim::{Problem, Turn, candidates, ranking},
};
use crate::{Dice, TurnBased, Weights};

/// Units choose one after another, each seeing what the earlier ones did, by the score of the whole position.
/// It is fast, and blind to whatever takes two units or two turns to pay off.
#[derive(Clone, Debug)]
pub struct Greedy {
    /// The most that chance adds to a score, so that play varies. By default 0.01.
    pub noise: f32,
    /// `None` for the game's default weights.
    pub weights: Option<Weights>,
}

impl Default for Greedy {
    fn default() -> Self {
        Self { noise: 0.01, weights: None }
    }
}

player!(Greedy);

impl Method for Greedy {
    fn search<'a, G: TurnBased>(&self, problem: &'a Problem<'a, G>, crew: &mut Crew<'a, G>) -> Vec<Turn<G>> {
        let (mut turn, mut position) = (problem.blank_turn(), problem.root.clone());
        let mut dice = Dice::new(problem.seed);
        let mut close_calls = Vec::new();
        for (index, order) in turn.iter_mut().enumerate() {
            if crew.meter().is_spent() {
                break;
            }
            let actions = candidates(&position, order.unit);
            let mut values = crew.map(actions.len(), |sim, index| sim.try_alone(&position, &actions[index]));
            values.iter_mut().for_each(|value| *value += self.noise * dice.fraction());
            if let [best, rest @ ..] = &ranking(&values)[..] {
                let rejected = rest.iter().take(if problem.explain { REPORTED } else { 0 });
                close_calls
                    .extend(rejected.map(|&it| (values[*best] - values[it], index, actions[it].clone())));
                position.apply(&actions[*best], &mut dice);
                order.action = Some(actions[*best].clone());
            }
        }
        close_calls.sort_by(|a, b| a.0.total_cmp(&b.0));
        let others = close_calls.into_iter().take(REPORTED).map(|(_, index, action)| {
            let mut other = turn.clone();
            other[index].action = Some(action);
            other
        });
        [turn.clone()].into_iter().chain(others).collect()
    }
}
