//! Online Evolutionary Planning (Justesen, Mahlmann and Togelius, 2016).

use super::{
    crew::Crew,
    frame::{Method, player},
    sim::{Problem, Sim, Turn},
};
use crate::{Candidate, Dice, TurnBased, Weights};

/// Online Evolutionary Planning, as a baseline. It breeds whole turns: the better half of a population
/// survives, and each child takes each action from either of two parents and is sometimes mutated.
///
/// ```
/// use creator_ai::{Oep, Player, TurnBased};
///
/// /// Judges each turn after the policy's answer.
/// fn wary<G: TurnBased>() -> impl Player<G> {
///     Oep { lookahead: 1, ..Oep::default() }
/// }
/// ```
#[derive(Clone, Debug)]
pub struct Oep {
    /// How many turns are alive at once. By default 100.
    pub population: usize,
    /// The chance that a child has one action chosen anew. By default 0.5.
    pub mutation: f32,
    /// How many quick turns are played before a turn is scored. By default 0: the method judges a turn as it ends.
    pub lookahead: usize,
    /// `None` for the game's default weights.
    pub weights: Option<Weights>,
}

impl Default for Oep {
    fn default() -> Self {
        Self { population: 100, mutation: 0.5, lookahead: 0, weights: None }
    }
}

player!(Oep);

impl Method for Oep {
    fn search<'a, G: TurnBased>(&self, problem: &'a Problem<'a, G>, crew: &mut Crew<'a, G>) -> Vec<Turn<G>> {
        let size = self.population.max(2);
        let mut population: Vec<(f32, Turn<G>)> = Vec::new();
        for generation in 0.. {
            let children = crew.map(size - population.len(), |sim, number| {
                sim.whim = Dice::stream(problem.seed, generation << 32 | number as u64);
                let mut turn =
                    if generation == 0 { founder(sim, number) } else { self.child(sim, &population) };
                (sim.settle(&mut turn, self.lookahead), turn)
            });
            population.extend(children);
            population.sort_by(|a, b| b.0.total_cmp(&a.0));
            population.dedup_by(|a, b| a.1 == b.1);
            population.truncate(size / 2);
            if crew.meter().is_spent() {
                break;
            }
        }
        population.into_iter().map(|(_, turn)| turn).collect()
    }

    fn describe<G: TurnBased>(&self, sim: &mut Sim<G>, turn: &Turn<G>) -> Candidate<G::Action> {
        sim.describe_turn(turn, self.lookahead)
    }

    fn turns_ahead(&self) -> usize {
        self.lookahead
    }
}

impl Oep {
    fn child<G: TurnBased>(&self, sim: &mut Sim<G>, parents: &[(f32, Turn<G>)]) -> Turn<G> {
        let [mother, father] = [(); 2].map(|()| &parents[sim.whim.below(parents.len())].1);
        let mutated = sim.whim.chance(self.mutation).then(|| sim.whim.below(mother.len()));
        let mut child = mother.clone();
        sim.imagine(&sim.problem.root, |sim, position| {
            for (place, order) in child.iter_mut().enumerate() {
                let mut genes = [&mother[place].action, &father[place].action];
                sim.whim.shuffle(&mut genes);
                let mut legal =
                    genes.into_iter().flatten().filter(|action| position.is_legal(order.unit, action));
                let inherited = if mutated == Some(place) { None } else { legal.next().cloned() };
                order.action = inherited.or_else(|| sim.any_action(position, order.unit));
                order.action.iter().for_each(|action| sim.apply(position, action));
            }
        });
        child
    }
}

/// The policy's own turn first, and then random ones.
fn founder<G: TurnBased>(sim: &mut Sim<G>, number: usize) -> Turn<G> {
    let mut turn = sim.problem.blank_turn();
    if number > 0 {
        sim.imagine(&sim.problem.root, |sim, position| {
            for order in &mut turn {
                order.action = sim.any_action(position, order.unit);
                order.action.iter().for_each(|action| sim.apply(position, action));
            }
        });
    }
    turn
}
