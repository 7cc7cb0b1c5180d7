//! The steps of the present turn, for undo and redo.

use crate::rules::{Action, State};

/// What one undo has taken back.
pub(super) enum Undone {
    /// The first half of an action.
    Half(Action),
    /// One action by a person, or all those that the computer played for them at once.
    Whole(Vec<Action>),
}

#[derive(Default)]
pub(super) struct History {
    /// The position before each whole step, and its actions.
    done: Vec<(State, Vec<Action>)>,
    undone: Vec<Undone>,
}

impl History {
    pub fn push(&mut self, before: State, actions: Vec<Action>) {
        self.done.push((before, actions));
    }

    /// The actions of the turn so far.
    pub fn actions(&self) -> Vec<Action> {
        self.done.iter().flat_map(|(_, actions)| actions).copied().collect()
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Takes back the last step. Returns the position before it, and its actions.
    pub fn undo(&mut self) -> Option<(State, Vec<Action>)> {
        let (before, actions) = self.done.pop()?;
        self.undone.push(Undone::Whole(actions.clone()));
        Some((before, actions))
    }

    pub fn undo_half(&mut self, half: Action) {
        self.undone.push(Undone::Half(half));
    }

    /// The step that was taken back last, to be played again.
    pub fn redo(&mut self) -> Option<Undone> {
        self.undone.pop()
    }

    /// After a new order, what was taken back no longer fits the position.
    pub fn forget_undone(&mut self) {
        self.undone.clear();
    }
}
