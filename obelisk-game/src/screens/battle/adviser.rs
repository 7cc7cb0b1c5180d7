//! A computer player that thinks for a person: for a hint, or to play the rest of their turn.

use super::{orders::begins, played::Played};
use crate::{
    players::{self, Difficulty},
    rules::{Action, State},
    screens::background,
};
use creator_ai::{Limits, TurnBased, Weights, evaluate};
use creator_engine::{Job, Jobs};

const SKILL: Difficulty = Difficulty::Hard;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Wish {
    Hint,
    Play,
}

/// Dropping it stops the thinking.
pub(super) struct Adviser {
    pub wish: Wish,
    job: Job<Played>,
}

impl Adviser {
    /// Starts thinking in the background. `half` is the first half of an action that the person has given.
    pub fn ask(wish: Wish, state: &State, half: Option<Action>, seed: u64, jobs: &mut Jobs) -> Self {
        let state = state.clone();
        let think = move |cancel| rest_of_turn(&state, half, &Limits { seed, cancel, ..Limits::default() });
        Self { wish, job: background::start(jobs, think) }
    }

    /// An action for every unit that has yet to act, once they are ready.
    pub fn answer(&mut self) -> Option<(Wish, Played)> {
        Some((self.wish, self.job.take()?))
    }
}

fn rest_of_turn(state: &State, half: Option<Action>, limits: &Limits) -> Played {
    let weights = players::weights();
    let completed = half.map(|half| best_second_half(state, half, &weights));
    let mut played = Played::on(state, completed.as_slice());
    let plan = SKILL.player(&weights).plan(&played.after, limits);
    for action in plan.into_iter().flat_map(|plan| plan.actions) {
        played.add(action);
    }
    // The units that it left alone are meant to stay, and need no warning at the end of the turn.
    for wait in played.after.waiting().map(Action::wait).collect::<Vec<_>>() {
        played.add(wait);
    }
    played
}

/// Players plan only whole actions, so here each way to finish `half` is tried and the position scored.
fn best_second_half(state: &State, half: Action, weights: &Weights) -> Action {
    let mut actions = Vec::new();
    state.legal_actions(half.unit, &mut actions);
    actions.retain(|action| begins(half, action));
    // It comes last so that it wins a tie, and no mana is spent for nothing.
    actions.push(half);
    let score = |action: &Action| {
        let mut after = state.clone();
        after.act(action).map_or(f32::MIN, |_| evaluate(&after, state.to_move(), weights))
    };
    let scored = actions.into_iter().map(|action| (score(&action), action));
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(half, |(_, action)| action)
}
