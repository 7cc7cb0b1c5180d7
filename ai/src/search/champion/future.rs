//! How a turn is judged: on several imagined futures, which are the same for every turn.

use crate::{
    Candidate, Dice, TurnBased,
    search::sim::{Order, Sim, Turn, ranking},
};

/// One way for the game to go on.
pub(super) struct Future<G: TurnBased> {
    /// Decides the hidden cards, the dice and the policy's whims.
    seed: u64,
    /// What the opponent does next, as far as it is legal. With `None` it plays the policy.
    answer: Option<Turn<G>>,
}

impl<G: TurnBased> Future<G> {
    pub fn new(seed: u64) -> Self {
        Self { seed, answer: None }
    }
}

pub(super) struct Futures<G: TurnBased> {
    pub all: Vec<Future<G>>,
    pub lookahead: usize,
}

impl<G: TurnBased> Futures<G> {
    /// In half of them the opponent gives one of the latest `answers`.
    pub fn new(count: usize, lookahead: usize, answers: &[Turn<G>], dice: &mut Dice) -> Self {
        let mut all: Vec<_> = (0..count).map(|_| Future::new(dice.seed())).collect();
        for (future, answer) in all.iter_mut().step_by(2).zip(answers.iter().rev().cycle()) {
            future.answer = Some(answer.clone());
        }
        Self { all, lookahead }
    }

    /// The value of `turn` in one future. `after` is the position that it leads to, if that is certain.
    pub fn value(&self, sim: &mut Sim<G>, index: usize, turn: &[Order<G>], after: Option<&G>) -> f32 {
        self.live_through(sim, index, turn, after, drop)
    }

    /// Like [`value`](Self::value), and gives `record` each action of the opponent's answer.
    fn live_through(
        &self,
        sim: &mut Sim<G>,
        index: usize,
        turn: &[Order<G>],
        after: Option<&G>,
        record: impl FnMut(G::Action),
    ) -> f32 {
        let (future, problem) = (&self.all[index], sim.problem);
        sim.imagine(after.unwrap_or(&problem.root), |sim, position| {
            (sim.luck, sim.whim) = (Dice::new(future.seed), Dice::new(!future.seed));
            if after.is_none() {
                position.guess(problem.seat, &mut sim.luck);
                play(sim, position, turn);
                sim.luck = Dice::stream(future.seed, 0);
            }
            match &future.answer {
                _ if self.lookahead == 0 || position.outcome().is_some() => {}
                Some(answer) => give_answer(sim, position, answer, record),
                None => sim.quick_turn(position, |_| 0, record),
            }
            play_on(sim, position, future.seed, self.lookahead)
        })
    }

    /// The values of `turn` in all futures, if they add up to more than `rival`'s. Most turns are worse, so
    /// one is dropped as soon as it trails by more than its share of `tolerance`.
    pub fn race(
        &self,
        sim: &mut Sim<G>,
        turn: &[Order<G>],
        after: Option<&G>,
        rival: &[f32],
        tolerance: f32,
        first: usize,
    ) -> Option<Vec<f32>> {
        let (mut values, mut lead) = (rival.to_vec(), 0.0);
        for run in 1..=rival.len() {
            let index = (first + run) % rival.len();
            values[index] = self.value(sim, index, turn, after);
            lead += values[index] - rival[index];
            let is_in_the_race = lead > -tolerance * (1.0 - run as f32 / rival.len() as f32);
            if !is_in_the_race || sim.is_spent() {
                return None;
            }
        }
        Some(values)
    }

    /// The mean terms of `turn`, with the opponent's answer in the future that is worst for it.
    pub fn describe(&self, sim: &mut Sim<G>, turn: &[Order<G>]) -> Candidate<G::Action> {
        let (mut replies, mut losses) = (vec![Vec::new(); self.all.len()], Vec::new());
        let candidate = sim.describe(turn, |sim| {
            for (index, reply) in replies.iter_mut().enumerate() {
                losses.push(-self.live_through(sim, index, turn, None, |action| reply.push(action)));
            }
        });
        Candidate { reply: replies.swap_remove(ranking(&losses)[0]), ..candidate }
    }
}

/// Half the spread of the middle values: how far a turn may trail by luck alone.
pub(super) fn tolerance(values: &[f32]) -> f32 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f32::total_cmp);
    // Never 0, so that a tie in one future does not end the race.
    (0.5 * (sorted[sorted.len() * 3 / 4] - sorted[sorted.len() / 4])).max(f32::EPSILON)
}

/// Plays and ends `turn`, and says whether the result is certain.
pub(super) fn play<G: TurnBased>(sim: &mut Sim<G>, position: &mut G, turn: &[Order<G>]) -> bool {
    turn.iter().for_each(|order| drop(sim.obey(position, order)));
    sim.end_turn(position);
    sim.is_certain()
}

/// Plays and ends the opponent's turn as near to `answer` as it can, though the answer was found for another
/// position, where other units may have lived.
fn give_answer<G: TurnBased>(
    sim: &mut Sim<G>,
    position: &mut G,
    answer: &[Order<G>],
    mut record: impl FnMut(G::Action),
) {
    sim.with_units(position, |sim, position, units| {
        let mut ordered = 0;
        for order in answer.iter().filter(|order| units.contains(&order.unit)) {
            sim.obey(position, order).into_iter().for_each(&mut record);
            ordered += 1;
        }
        if ordered < units.len() {
            for &unit in units.iter().filter(|&&unit| answer.iter().all(|order| order.unit != unit)) {
                sim.obey(position, &Order { unit, action: None }).into_iter().for_each(&mut record);
            }
        }
    });
    sim.end_turn(position);
}

/// From the position after the opponent's answer, plays quick turns until `lookahead` have followed ours.
/// The value is the mean of the scores after each round, so that sooner is better.
pub(super) fn play_on<G: TurnBased>(sim: &mut Sim<G>, position: &mut G, seed: u64, lookahead: usize) -> f32 {
    let share = 1.0 / (1 + lookahead / 2) as f32;
    let mut value = sim.judge(position, sim.problem.seat, share);
    for turn in 2..=lookahead {
        sim.whim = Dice::new(seed ^ turn as u64);
        sim.quick_turn(position, |_| 0, drop);
        if turn % 2 == 1 || turn == lookahead {
            value += sim.judge(position, sim.problem.seat, share);
        }
    }
    value
}
