//! Portfolio Greedy Search (Churchill and Buro, 2013).

use super::{
    crew::Crew,
    frame::{Method, REPORTED, player},
    sim::{Order, Problem, Sim, Turn, ranking},
};
use crate::{Candidate, Dice, TurnBased, Weights, units_of};

/// Portfolio Greedy Search, as a baseline. The portfolio is the styles of the game's
/// [`policy`](TurnBased::policy), and each unit follows one style through a whole playout.
///
/// Each side starts from its best single style. Then the sides take turns to give each of their units,
/// one at a time, the style that does best, until nothing changes or the budget ends.
///
/// ```
/// use creator_ai::{Pgs, Player, TurnBased};
///
/// /// Lets the opponent improve its styles once, and plays three turns ahead.
/// fn baseline<G: TurnBased>() -> impl Player<G> {
///     Pgs { lookahead: 3, responses: 1, ..Pgs::default() }
/// }
/// ```
#[derive(Clone, Debug)]
pub struct Pgs {
    /// How many turns a playout has after the one being planned. By default 1, as in `Champion`.
    pub lookahead: usize,
    /// The most times that the opponent's styles are improved in answer. By default there is no limit.
    pub responses: usize,
    /// `None` for the game's default weights.
    pub weights: Option<Weights>,
}

impl Default for Pgs {
    fn default() -> Self {
        Self { lookahead: 1, responses: usize::MAX, weights: None }
    }
}

player!(Pgs);

/// The style of each unit: ours, then the opponent's.
type Styles<G> = [Vec<(<G as TurnBased>::Unit, usize)>; 2];

const OURS: usize = 0;
const THEIRS: usize = 1;

impl Method for Pgs {
    fn search<'a, G: TurnBased>(&self, problem: &'a Problem<'a, G>, crew: &mut Crew<'a, G>) -> Vec<Turn<G>> {
        let mut passed = problem.root.clone();
        passed.end_turn(&mut Dice::new(problem.seed));
        let theirs = if passed.outcome().is_none() { units_of(&passed) } else { Vec::new() };
        let mut styles: Styles<G> =
            [problem.units, &theirs].map(|units| units.iter().map(|&it| (it, 0)).collect());
        // Outside the budget, since a style that is cut short would not be the style that was judged.
        let first_turn =
            |styles: &Styles<G>| own_turn(&mut Sim::unlimited(problem), &mut problem.root.clone(), styles);

        for side in [OURS, THEIRS] {
            self.improve(crew, &mut styles, side, |_| true);
        }
        let mut finished = vec![styles.clone()];
        for response in 0..=self.responses {
            let mut has_changed = response == 0;
            for side in [THEIRS, OURS].into_iter().skip(usize::from(response == 0)) {
                for place in 0..styles[side].len() {
                    has_changed |= self.improve(crew, &mut styles, side, |other| other == place);
                }
            }
            // A half-finished answer to a new threat is worse than the last finished one.
            if response == 0 || !crew.meter().is_spent() {
                finished.push(styles.clone());
            }
            if !has_changed || crew.meter().is_spent() {
                break;
            }
        }
        finished.iter().rev().take(if problem.explain { REPORTED } else { 1 }).map(first_turn).collect()
    }

    fn describe<G: TurnBased>(&self, sim: &mut Sim<G>, turn: &Turn<G>) -> Candidate<G::Action> {
        sim.describe_turn(turn, self.lookahead)
    }

    fn turns_ahead(&self) -> usize {
        self.lookahead
    }
}

impl Pgs {
    /// Gives the chosen units of `side` the one style that is best for that side. Says whether it is new.
    fn improve<G: TurnBased>(
        &self,
        crew: &mut Crew<G>,
        styles: &mut Styles<G>,
        side: usize,
        is_chosen: impl Fn(usize) -> bool + Sync,
    ) -> bool {
        let Some(first) = (0..styles[side].len()).find(|&place| is_chosen(place)) else { return false };
        // The present style comes first, so that it wins ties.
        let changed = |step: usize| {
            let (mut changed, style) = (styles.clone(), (styles[side][first].1 + step) % Sim::<G>::STYLES);
            let chosen = changed[side].iter_mut().enumerate().filter(|(place, _)| is_chosen(*place));
            chosen.for_each(|(_, entry)| entry.1 = style);
            changed
        };
        let values = crew.map(Sim::<G>::STYLES, |sim, step| {
            let value = self.playout(sim, &changed(step));
            if side == OURS { value } else { -value }
        });
        let best = ranking(&values).first().copied().unwrap_or(0);
        *styles = changed(best);
        best != 0
    }

    fn playout<G: TurnBased>(&self, sim: &mut Sim<G>, styles: &Styles<G>) -> f32 {
        let problem = sim.problem;
        sim.expect(&problem.root, |sim, position| {
            own_turn(sim, position, styles);
            sim.end_turn(position);
            for _ in 0..self.lookahead {
                let styles = &styles[usize::from(position.to_move() != problem.seat)];
                let style = |unit| styles.iter().find(|entry| entry.0 == unit).map_or(0, |entry| entry.1);
                sim.quick_turn(position, style, drop);
            }
        })
    }
}

fn own_turn<G: TurnBased>(sim: &mut Sim<G>, position: &mut G, styles: &Styles<G>) -> Turn<G> {
    // A style must mean the same action in every playout, and in the answer.
    sim.whim = Dice::new(sim.problem.seed);
    let play = |&(unit, style): &(G::Unit, usize)| {
        let action = sim.quick(position, unit, style);
        action.iter().for_each(|action| sim.apply(position, action));
        let order = Order { unit, action };
        sim.note(&order);
        order
    };
    styles[OURS].iter().map(play).collect()
}
