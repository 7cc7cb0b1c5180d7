//! A computer's turn, cut into steps.

use crate::{
    players::Thought,
    rules::{Action, Side, State, Unit, UnitId},
};
use creator_ai::{Dice, TurnBased};
use std::sync::Arc;

/// Where a turn comes from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    /// It was played in the game.
    Played,
    /// The player thought about that position once more.
    Again,
    /// The player has yet to move, and was asked what it would do.
    Ahead,
}

pub(super) struct Turn {
    pub thought: Arc<Thought>,
    pub origin: Origin,
    /// The units that acted, in order, and then those that got no order.
    pub steps: Vec<Step>,
    /// The position that the opponent gets.
    pub after: State,
}

/// One unit's moment.
pub(super) struct Step {
    pub unit: Unit,
    /// The position that the earlier steps leave.
    pub before: State,
    pub action: Option<Action>,
    /// Whether the unit did something else in the turn that was played.
    pub is_changed: bool,
}

impl Turn {
    /// `played` is the turn to compare it with.
    pub fn new(thought: Arc<Thought>, origin: Origin, played: Option<&Thought>) -> Self {
        let (mut state, mut steps) = (thought.position.clone(), Vec::new());
        let step = |before: &State, unit: &Unit, action: Option<Action>| {
            let was = |played: &Thought| played.plan.actions.iter().find(|it| it.unit == unit.id).copied();
            let is_changed = played.is_some_and(|played| was(played) != action);
            Step { unit: *unit, before: before.clone(), action, is_changed }
        };
        for &action in &thought.plan.actions {
            // The battle skips a script's or a bot's illegal action too.
            if let (Some(unit), Ok(())) = (state.unit(action.unit), state.check(&action)) {
                steps.push(step(&state, unit, Some(action)));
                play(&mut state, [action]);
            }
        }
        steps.extend(state.waiting().map(|unit| step(&state, unit, None)));
        state.finish_turn();
        Self { thought, origin, steps, after: state }
    }

    pub fn side(&self) -> Side {
        self.thought.position.active()
    }

    pub fn step_of(&self, unit: UnitId) -> Option<usize> {
        self.steps.iter().position(|step| step.unit.id == unit)
    }

    /// The step to begin with: a strike after a move has the most to show, and with none, the fastest unit.
    pub fn most_telling_step(&self) -> usize {
        let strikes = |step: &Step| step.action.is_some_and(|it| it.deed.is_some());
        let charges = |step: &Step| strikes(step) && self.thought.position.stats(&step.unit).range == 1;
        let speed = |&index: &usize| self.thought.position.stats(&self.steps[index].unit).speed;
        let striker = self.steps.iter().position(charges).or_else(|| self.steps.iter().position(strikes));
        striker.or_else(|| (0..self.steps.len()).rev().max_by_key(speed)).unwrap_or(0)
    }

    pub fn task_of(&self, unit: UnitId) -> Option<&str> {
        self.thought.tasks.iter().find(|(id, _)| *id == unit).map(|(_, task)| task.as_str())
    }
}

/// Carries out the legal ones of `actions`, without the cost of telling their events.
pub(super) fn play(state: &mut State, actions: impl IntoIterator<Item = Action>) {
    for action in actions {
        if state.check(&action).is_ok() {
            state.apply(&action, &mut Dice::new(0));
        }
    }
}
