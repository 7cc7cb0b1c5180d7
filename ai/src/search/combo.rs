//! Every combination of each unit's few best actions.

use super::{
    crew::Crew,
    frame::{Method, REPORTED, player},
    sim::{Problem, Turn, candidates, ranking},
};
use crate::{TurnBased, Weights};

/// Keeps each unit's `k` best actions and scores the combinations of them, `k` to the power of the number of
/// units in all. An action that is good only together with another is never among the best.
///
/// ```
/// use creator_ai::{Combo, Player, TurnBased};
///
/// /// For a party of five: 4 to the power of 5 is 1,024 turns.
/// fn party<G: TurnBased>() -> impl Player<G> {
///     Combo { k: 4, ..Combo::default() }
/// }
/// ```
#[derive(Clone, Debug)]
pub struct Combo {
    /// How many actions each unit keeps. By default 2.
    pub k: usize,
    /// The most combinations to score, whatever the budget. The closest choices are varied first.
    /// By default 32,768, which is all of them for 15 units.
    pub max_combinations: usize,
    /// `None` for the game's default weights.
    pub weights: Option<Weights>,
}

impl Default for Combo {
    fn default() -> Self {
        Self { k: 2, max_combinations: 1 << 15, weights: None }
    }
}

player!(Combo);

/// One unit's best actions.
struct Shortlist<A> {
    place: usize,
    actions: Vec<A>,
    /// By how much the best beats the worst of them.
    spread: f32,
}

impl Method for Combo {
    fn search<'a, G: TurnBased>(&self, problem: &'a Problem<'a, G>, crew: &mut Crew<'a, G>) -> Vec<Turn<G>> {
        let root = &problem.root;
        let shortlists = crew.map(problem.units.len(), |sim, place| {
            let actions = candidates(root, problem.units[place]);
            let values: Vec<_> = actions
                .iter()
                .map_while(|action| (!sim.is_spent()).then(|| sim.try_alone(root, action)))
                .collect();
            actions[..values.len()]
                .iter()
                .for_each(|action| sim.notes.add(problem.units[place], action, 0.0));
            let mut best = ranking(&values);
            best.truncate(self.k.max(1));
            let spread = values[*best.first()?] - values[*best.last()?];
            Some(Shortlist {
                place,
                actions: best.iter().map(|&index| actions[index].clone()).collect(),
                spread,
            })
        });
        let mut shortlists: Vec<_> = shortlists.into_iter().flatten().collect();
        shortlists.sort_by(|a, b| a.spread.total_cmp(&b.spread));

        // A combination's number has a digit for each unit.
        let combination = |mut number: usize| {
            let mut turn = problem.blank_turn();
            for Shortlist { place, actions, .. } in &shortlists {
                turn[*place].action = Some(actions[number % actions.len()].clone());
                number /= actions.len();
            }
            turn
        };
        let all = shortlists.iter().fold(1_usize, |count, list| count.saturating_mul(list.actions.len()));
        let mut best: Vec<(f32, Turn<G>)> = Vec::new();
        let (mut next, end) = (0, all.min(self.max_combinations));
        loop {
            let bar = best.get(REPORTED - 1).map_or(f32::NEG_INFINITY, |(value, _)| *value);
            let Some((number, (value, turn))) = crew.find(next..end, |sim, number| {
                let mut turn = combination(number);
                let value = sim.settle(&mut turn, 0);
                (value > bar && best.iter().all(|(_, known)| *known != turn)).then_some((value, turn))
            }) else {
                return best.into_iter().map(|(_, turn)| turn).chain([combination(0)]).collect();
            };
            best.insert(best.partition_point(|(other, _)| *other >= value), (value, turn));
            best.truncate(REPORTED);
            next = number + 1;
        }
    }
}
