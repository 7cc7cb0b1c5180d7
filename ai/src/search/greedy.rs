//! One unit after another.

use super::{
    crew::Crew,
    frame::{Method, REPORTED, player},
    hindsight::moment,
    sim::{Problem, Sim, Turn, candidates, ranking},
};
use crate::{Candidate, Dice, TurnBased, Weights};

/// Units choose one after another, each seeing what the earlier ones did, by the score of the whole position.
/// It is fast, and blind to whatever takes two units or two turns to pay off.
///
/// ```
/// use creator_ai::{Greedy, Player, TurnBased};
///
/// /// An easy opponent, which misjudges each action by up to 10 points of the score.
/// fn careless<G: TurnBased>() -> impl Player<G> {
///     Greedy { noise: 10.0, ..Greedy::default() }
/// }
/// ```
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
            for (value, action) in values.iter_mut().zip(&actions) {
                let chance = self.noise * dice.fraction();
                crew.notes().add(order.unit, action, chance);
                *value += chance;
            }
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

    fn appraise<G: TurnBased>(
        &self,
        sim: &mut Sim<G>,
        turn: &Turn<G>,
        place: usize,
    ) -> Option<Candidate<G::Action>> {
        let (position, action) = (moment(sim, turn, place)?, turn[place].action.as_ref()?);
        Some(sim.describe(&turn[..=place], |sim| _ = sim.try_alone(&position, action)))
    }
}
