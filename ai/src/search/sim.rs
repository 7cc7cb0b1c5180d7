//! Playing in the imagination: what all the searches share.

use super::hindsight::Notes;
use crate::{Budget, Candidate, Dice, Limits, Meter, Seat, Share, TurnBased, Weights, evaluate};

/// Over how many guesses and rolls a score is averaged, in a game that has any.
const SAMPLES: u64 = 12;

/// One unit's part in a turn.
pub(super) struct Order<G: TurnBased> {
    pub unit: G::Unit,
    /// `None` if the unit cannot act.
    pub action: Option<G::Action>,
}

impl<G: TurnBased> Clone for Order<G> {
    fn clone(&self) -> Self {
        Self { unit: self.unit, action: self.action.clone() }
    }
}

impl<G: TurnBased> PartialEq for Order<G> {
    fn eq(&self, other: &Self) -> bool {
        self.unit == other.unit && self.action == other.action
    }
}

/// An order for each unit, in the order of play.
pub(super) type Turn<G> = Vec<Order<G>>;

pub(super) fn actions_of<G: TurnBased>(turn: &[Order<G>]) -> Vec<G::Action> {
    turn.iter().filter_map(|order| order.action.clone()).collect()
}

/// What a search is asked.
pub(super) struct Problem<'a, G: TurnBased> {
    /// The position, with a guess in place of all that is hidden. The real one is out of a search's reach.
    pub root: G,
    pub units: &'a [G::Unit],
    pub seat: Seat,
    pub weights: &'a Weights,
    pub seed: u64,
    pub has_secrets: bool,
    /// Whether a report is wanted.
    pub explain: bool,
    /// Whether a judge is wanted, for which the actions tried are noted.
    pub keeps_notes: bool,
}

impl<'a, G: TurnBased> Problem<'a, G> {
    pub fn new(position: &G, units: &'a [G::Unit], weights: &'a Weights, limits: &Limits) -> Self {
        let Limits { seed, explain, .. } = *limits;
        let (mut root, seat, mut dice) = (position.clone(), position.to_move(), Dice::new(seed));
        root.guess(seat, &mut dice);
        Self {
            root,
            units,
            seat,
            weights,
            seed,
            explain,
            keeps_notes: false,
            has_secrets: dice != Dice::new(seed),
        }
    }

    /// A turn in which no unit has chosen yet.
    pub fn blank_turn(&self) -> Turn<G> {
        self.units.iter().map(|&unit| Order { unit, action: None }).collect()
    }
}

/// One thread's tools and scratch space. The alignment keeps two threads from writing to one cache line.
#[repr(align(128))]
pub(super) struct Sim<'a, G: TurnBased> {
    pub problem: &'a Problem<'a, G>,
    pub meter: Meter,
    /// The game's own dice.
    pub luck: Dice,
    /// The dice of the search and the policy. Kept apart, they show whether the game rolled any.
    pub whim: Dice,
    /// While a report is written: the terms of each position judged, and how much it counted.
    pub shares: Option<Vec<(f32, Vec<Share>)>>,
    pub notes: Notes<G>,
    first_luck: Dice,
    positions: Vec<G>,
    units: Vec<G::Unit>,
    actions: Vec<G::Action>,
}

impl<'a, G: TurnBased> Sim<'a, G> {
    pub fn new(problem: &'a Problem<'a, G>, meter: Meter) -> Self {
        let luck = Dice::stream(problem.seed, 0);
        let (positions, units, actions) = Default::default();
        let whim = Dice::new(!problem.seed);
        let (first_luck, notes) =
            (luck.clone(), Notes::about(if problem.keeps_notes { problem.units } else { &[] }));
        Self { problem, meter, first_luck, luck, whim, shares: None, notes, positions, units, actions }
    }

    /// For writing a report, which is outside the budget.
    pub fn unlimited(problem: &'a Problem<'a, G>) -> Self {
        Self::new(problem, Meter::start(&Limits::new(Budget::Work(u64::MAX))))
    }

    /// Whether nothing is hidden and the game has rolled no dice in this job.
    pub fn is_certain(&self) -> bool {
        !self.problem.has_secrets && self.luck == self.first_luck
    }

    /// Forgets all that earlier jobs could have changed, so that it does not matter which thread ran them.
    pub fn restart(&mut self, meter: &Meter, job: usize) {
        self.meter.clone_from(meter);
        // Even a job that finds nothing to try must use the budget up.
        self.meter.spend(1);
        self.luck.clone_from(&self.first_luck);
        self.whim = Dice::new(self.problem.seed ^ job as u64);
    }

    pub fn is_spent(&self) -> bool {
        self.meter.is_spent()
    }

    /// Notes that `order` is being tried.
    pub fn note(&mut self, order: &Order<G>) {
        order.action.iter().for_each(|action| self.notes.add(order.unit, action, 0.0));
    }

    /// Runs `play` on a scratch copy of `from`.
    pub fn imagine<R>(&mut self, from: &G, play: impl FnOnce(&mut Self, &mut G) -> R) -> R {
        let mut position = self.positions.pop().unwrap_or_else(|| from.clone());
        position.clone_from(from);
        let result = play(self, &mut position);
        self.positions.push(position);
        result
    }

    pub fn apply(&mut self, position: &mut G, action: &G::Action) {
        self.meter.spend(1);
        position.apply(action, &mut self.luck);
    }

    pub fn end_turn(&mut self, position: &mut G) {
        position.end_turn(&mut self.luck);
    }

    /// The value of `position` for `seat`, times `share`.
    pub fn judge(&mut self, position: &G, seat: Seat, share: f32) -> f32 {
        if let Some(shares) = &mut self.shares {
            shares.push((share, crate::explain(position, seat, self.problem.weights)));
        }
        share * evaluate(position, seat, self.problem.weights)
    }

    /// The value for the side to move in `from` of what `play` leads to. If `play` meets dice or secrets,
    /// it is the mean over several rolls and guesses, which are the same in every call.
    pub fn expect(&mut self, from: &G, mut play: impl FnMut(&mut Self, &mut G)) -> f32 {
        let (seat, luck_before) = (from.to_move(), self.luck.clone());
        let mut sample = |sim: &mut Self, is_first: bool| {
            sim.imagine(from, |sim, position| {
                if !is_first {
                    position.guess(seat, &mut sim.luck);
                }
                play(sim, position);
                sim.judge(position, seat, 1.0)
            })
        };
        self.luck.clone_from(&self.first_luck);
        let mut value = sample(self, true);
        if !self.is_certain() {
            for number in 1..SAMPLES {
                self.luck = Dice::stream(self.problem.seed, number);
                value += sample(self, false);
            }
            value /= SAMPLES as f32;
        }
        self.luck = luck_before;
        value
    }

    /// The value for the side to move of taking `action` and nothing else.
    pub fn try_alone(&mut self, position: &G, action: &G::Action) -> f32 {
        self.expect(position, |sim, position| {
            sim.apply(position, action);
            sim.end_turn(position);
        })
    }

    /// Makes `turn` legal from the root, and gives its value after `lookahead` more quick turns.
    pub fn settle(&mut self, turn: &mut [Order<G>], lookahead: usize) -> f32 {
        let mut is_first = true;
        self.expect(&self.problem.root, |sim, position| {
            for order in turn.iter_mut() {
                let action = sim.obey(position, order);
                if is_first {
                    order.action = action;
                    sim.note(order);
                }
            }
            is_first = false;
            sim.end_turn(position);
            (0..lookahead).for_each(|_| sim.quick_turn(position, |_| 0, drop));
        })
    }

    /// Carries out `order` or, if it has no legal action, a quick one in its place. Gives what was done.
    pub fn obey(&mut self, position: &mut G, order: &Order<G>) -> Option<G::Action> {
        let legal = order.action.as_ref().filter(|action| position.is_legal(order.unit, action));
        let action = legal.cloned().or_else(|| self.quick(position, order.unit, 0))?;
        self.apply(position, &action);
        Some(action)
    }

    /// Makes `turn` legal and complete from the root, keeping all that it can.
    pub fn repair(&mut self, turn: &mut [Order<G>]) {
        self.imagine(&self.problem.root, |sim, position| {
            turn.iter_mut().for_each(|order| order.action = sim.obey(position, order));
        });
    }

    /// Plays and ends a whole turn of quick actions, unless the game is over.
    pub fn quick_turn(
        &mut self,
        position: &mut G,
        style: impl Fn(G::Unit) -> usize,
        mut record: impl FnMut(G::Action),
    ) {
        if position.outcome().is_some() {
            return;
        }
        self.with_units(position, |sim, position, units| {
            for &unit in units {
                if let Some(action) = sim.quick(position, unit, style(unit)) {
                    sim.apply(position, &action);
                    record(action);
                }
            }
        });
        self.end_turn(position);
    }

    /// Lends `play` the units that act in this turn, in a list that is used again.
    pub fn with_units(&mut self, position: &mut G, play: impl FnOnce(&mut Self, &mut G, &[G::Unit])) {
        let mut units = std::mem::take(&mut self.units);
        units.clear();
        position.units(&mut units);
        play(self, position, &units);
        self.units = units;
    }

    /// How many styles [`quick`](Self::quick) has.
    pub const STYLES: usize = if G::STYLES == 0 { 4 } else { G::STYLES };

    /// The game's policy. Without one, style 0 takes the best candidate by score, and the others any.
    pub fn quick(&mut self, position: &G, unit: G::Unit, style: usize) -> Option<G::Action> {
        if G::STYLES > 0 {
            return position.policy(unit, style, self.problem.weights, &mut self.whim);
        } else if style > 0 {
            return self.any_candidate(position, unit);
        }
        let mut actions = std::mem::take(&mut self.actions);
        actions.clear();
        position.candidates(unit, &mut actions);
        // Equal scores must not favour the first action.
        self.whim.shuffle(&mut actions);
        let (mut best, seat) = ((0, f32::NEG_INFINITY), position.to_move());
        for (index, action) in actions.iter().enumerate() {
            if actions.len() == 1 || index % 8 == 0 && self.is_spent() {
                break;
            }
            // The trial rolls other dice than the action will, or the imagined player would see them coming.
            let value = self.imagine(position, |sim, position| {
                sim.meter.spend(1);
                position.apply(action, &mut sim.whim);
                position.end_turn(&mut sim.whim);
                evaluate(position, seat, sim.problem.weights)
            });
            best = if value > best.1 { (index, value) } else { best };
        }
        let action = actions.get(best.0).cloned();
        self.actions = actions;
        action
    }

    /// Something to try: mostly a quick action in any style, and sometimes any candidate.
    pub fn any_action(&mut self, position: &G, unit: G::Unit) -> Option<G::Action> {
        match self.whim.below(G::STYLES + 1) {
            style if style < G::STYLES => self.quick(position, unit, style),
            _ => self.any_candidate(position, unit),
        }
    }

    fn any_candidate(&mut self, position: &G, unit: G::Unit) -> Option<G::Action> {
        self.actions.clear();
        position.candidates(unit, &mut self.actions);
        self.whim.pick(&self.actions).cloned()
    }

    /// A turn for a report, with the mean terms of all the positions that `judge` looks at.
    pub fn describe(&mut self, turn: &[Order<G>], judge: impl FnOnce(&mut Self)) -> Candidate<G::Action> {
        self.shares = Some(Vec::new());
        judge(self);
        let judged = self.shares.take().unwrap_or_default();
        let total: f32 = judged.iter().map(|(share, _)| share).sum();
        let mut shares: Vec<Share> = Vec::new();
        for (weight, terms) in judged {
            for term in terms {
                Share { amount: term.amount * weight / total, ..term }.add_to(&mut shares);
            }
        }
        Candidate {
            actions: actions_of(turn),
            score: shares.iter().map(Share::value).sum(),
            shares,
            reply: Vec::new(),
        }
    }

    /// Like [`describe`](Self::describe), for a turn that [`settle`](Self::settle) judges.
    pub fn describe_turn(&mut self, turn: &[Order<G>], lookahead: usize) -> Candidate<G::Action> {
        let mut candidate = self.describe(turn, |sim| {
            sim.settle(&mut turn.to_vec(), lookahead);
        });
        if lookahead > 0 {
            candidate.reply = self.quick_reply(turn);
        }
        candidate
    }

    /// What the policy answers to `turn`.
    fn quick_reply(&mut self, turn: &[Order<G>]) -> Vec<G::Action> {
        let mut reply = Vec::new();
        self.imagine(&self.problem.root, |sim, position| {
            turn.iter().for_each(|order| drop(sim.obey(position, order)));
            sim.end_turn(position);
            sim.quick_turn(position, |_| 0, |action| reply.push(action));
        });
        reply
    }
}

pub(super) fn candidates<G: TurnBased>(position: &G, unit: G::Unit) -> Vec<G::Action> {
    let mut actions = Vec::new();
    position.candidates(unit, &mut actions);
    actions
}

/// The indices of `values`, from the largest value down. Equals keep their order.
pub(super) fn ranking(values: &[f32]) -> Vec<usize> {
    let mut indices: Vec<_> = (0..values.len()).collect();
    indices.sort_by(|&a, &b| values[b].total_cmp(&values[a]));
    indices
}
