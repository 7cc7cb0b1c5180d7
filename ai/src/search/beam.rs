//! A few dozen different turns, each judged after the opponent's best answer.

use super::{
    crew::Crew,
    frame::{Method, player},
    sim::{Order, Problem, Sim, Turn, actions_of, candidates, ranking},
};
use crate::{Candidate, TurnBased, Weights, units_of};

/// Builds turns unit by unit, keeping the `width` best that [really differ](TurnBased::difference).
/// It then thinks for the opponent in the same way, and takes the turn whose best answer hurts least.
///
/// It starts narrow and widens while the budget lasts.
///
/// ```
/// use creator_ai::{Beam, Player, TurnBased};
///
/// /// Looks at its own turn, the answer, and its next turn.
/// fn far_sighted<G: TurnBased>() -> impl Player<G> {
///     Beam { width: 16, depth: 3, ..Beam::default() }
/// }
/// ```
#[derive(Clone, Debug)]
pub struct Beam {
    /// How many of its own turns it keeps. By default 48.
    pub width: usize,
    /// How many it keeps for each later turn. By default 4.
    pub reply_width: usize,
    /// How many turns it looks at, its own included. By default 2.
    pub depth: usize,
    /// `None` for the game's default weights.
    pub weights: Option<Weights>,
}

impl Default for Beam {
    fn default() -> Self {
        Self { width: 48, reply_width: 4, depth: 2, weights: None }
    }
}

player!(Beam);

/// A turn in the making, and the position so far.
struct Line<G: TurnBased> {
    turn: Turn<G>,
    actions: Vec<G::Action>,
    position: G,
    value: f32,
}

/// The ways to go on from one line, with their values.
type Branches<G> = Vec<(Option<<G as TurnBased>::Action>, f32)>;

impl Method for Beam {
    fn search<'a, G: TurnBased>(&self, problem: &'a Problem<'a, G>, crew: &mut Crew<'a, G>) -> Vec<Turn<G>> {
        let mut best = Vec::new();
        let (full_width, mut width) = (self.width.max(1), 1);
        loop {
            let mut lines = vec![Line::start(&problem.root)];
            for &unit in problem.units {
                let branches = crew.map(lines.len(), |sim, index| branch(sim, &lines[index], unit));
                if branches.len() < lines.len() {
                    return best;
                }
                let tried = branches.iter().flatten().filter_map(|(action, _)| action.as_ref());
                tried.for_each(|action| crew.notes().add(unit, action, 0.0));
                lines = crew.insist(|sim| prune(sim, &problem.root, &lines, unit, branches, width));
            }
            let reply_width = self.reply_width.saturating_mul(width).div_ceil(full_width).max(1);
            let values = crew.map(lines.len(), |sim, index| {
                sim.expect(&problem.root, |sim, position| {
                    self.play_out(sim, position, &lines[index].turn, reply_width);
                })
            });
            // The lines come best first, so those that were judged in time may still beat a narrower pass.
            if best.is_empty() && values.is_empty() {
                best.extend(lines.into_iter().map(|line| line.turn));
            } else if values.len() >= best.len().min(lines.len()) {
                best = ranking(&values).into_iter().map(|index| lines[index].turn.clone()).collect();
            }
            if width == full_width || crew.meter().is_spent() {
                return best;
            }
            width = full_width.min(width.saturating_mul(3));
        }
    }

    fn describe<G: TurnBased>(&self, sim: &mut Sim<G>, turn: &Turn<G>) -> Candidate<G::Action> {
        let mut reply = Vec::new();
        let candidate = sim.describe(turn, |sim| {
            sim.expect(&sim.problem.root, |sim, position| {
                // Only the position at the end of the best line belongs in the report.
                let shares = sim.shares.take();
                reply = self.play_out(sim, position, turn, self.reply_width.max(1));
                sim.shares = shares;
            });
        });
        Candidate { reply, ..candidate }
    }

    fn turns_ahead(&self) -> usize {
        self.depth.saturating_sub(1)
    }
}

impl Beam {
    /// Plays `turn` and then the best line of both sides. Gives the opponent's answer.
    fn play_out<G: TurnBased>(
        &self,
        sim: &mut Sim<G>,
        position: &mut G,
        turn: &Turn<G>,
        width: usize,
    ) -> Vec<G::Action> {
        turn.iter().for_each(|order| drop(sim.obey(position, order)));
        sim.end_turn(position);
        actions_of(&play_best(sim, position, self.depth.saturating_sub(1), width))
    }
}

/// Advances `position` by `depth` turns of the best play that beams of `width` find. Gives the first turn.
fn play_best<G: TurnBased>(sim: &mut Sim<G>, position: &mut G, depth: usize, width: usize) -> Turn<G> {
    if depth == 0 || position.outcome().is_some() {
        return Vec::new();
    }
    let mut lines = vec![Line::start(position)];
    for unit in units_of(position) {
        if sim.is_spent() {
            return Vec::new();
        }
        let branches = lines.iter().map(|line| branch(sim, line, unit)).collect();
        lines = prune(sim, position, &lines, unit, branches, width);
    }
    for line in &mut lines {
        sim.end_turn(&mut line.position);
        play_best(sim, &mut line.position, depth - 1, width);
        line.value = sim.judge(&line.position, position.to_move(), 1.0);
    }
    let values: Vec<_> = lines.iter().map(|line| line.value).collect();
    let best = lines.swap_remove(ranking(&values)[0]);
    *position = best.position;
    best.turn
}

impl<G: TurnBased> Line<G> {
    fn start(position: &G) -> Self {
        Self { turn: Vec::new(), actions: Vec::new(), position: position.clone(), value: 0.0 }
    }
}

/// At least one way to go on, even for a unit that cannot act.
fn branch<G: TurnBased>(sim: &mut Sim<G>, line: &Line<G>, unit: G::Unit) -> Branches<G> {
    let mut branches = Vec::new();
    for action in candidates(&line.position, unit) {
        let value = sim.try_alone(&line.position, &action);
        branches.push((Some(action), value));
        if sim.is_spent() {
            break;
        }
    }
    if branches.is_empty() { vec![(None, line.value)] } else { branches }
}

/// The `width` best branches, leaving out each that is too like a better one.
fn prune<G: TurnBased>(
    sim: &mut Sim<G>,
    start: &G,
    lines: &[Line<G>],
    unit: G::Unit,
    branches: Vec<Branches<G>>,
    width: usize,
) -> Vec<Line<G>> {
    let with_parent = |(parent, branches): (_, Branches<G>)| branches.into_iter().map(move |it| (parent, it));
    let mut all: Vec<_> = lines.iter().zip(branches).flat_map(with_parent).collect();
    all.sort_by(|(_, a), (_, b)| b.1.total_cmp(&a.1));
    let mut kept: Vec<Line<G>> = Vec::new();
    for (parent, (action, value)) in all {
        if kept.len() == width || !kept.is_empty() && sim.is_spent() {
            break;
        }
        let actions: Vec<_> = parent.actions.iter().chain(&action).cloned().collect();
        if kept.iter().all(|line| start.difference(&actions, &line.actions) >= 1.0) {
            let mut position = parent.position.clone();
            action.iter().for_each(|action| sim.apply(&mut position, action));
            let turn = parent.turn.iter().cloned().chain([Order { unit, action }]).collect();
            kept.push(Line { turn, actions, position, value });
        }
    }
    kept
}
