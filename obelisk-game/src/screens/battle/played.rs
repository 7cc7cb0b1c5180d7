//! Actions carried out on a copy of the position.
//!
//! Finding the ways of a large army takes longer than a frame, so a computer player does this in its job.

use crate::rules::{Action, Event, Refusal, State};

pub(super) struct Played {
    /// The legal actions, each with what came of it.
    pub accepted: Vec<(Action, Vec<Event>)>,
    /// Why each of the others was left out.
    pub refusals: Vec<Refusal>,
    pub after: State,
}

impl Played {
    pub fn on(position: &State, actions: &[Action]) -> Self {
        let mut played = Self { accepted: Vec::new(), refusals: Vec::new(), after: position.clone() };
        actions.iter().for_each(|&action| played.add(action));
        played
    }

    pub fn add(&mut self, action: Action) {
        match self.after.act(&action) {
            Ok(events) => self.accepted.push((action, events)),
            Err(refusal) => self.refusals.push(refusal),
        }
    }

    pub fn actions(&self) -> Vec<Action> {
        self.accepted.iter().map(|&(action, _)| action).collect()
    }
}
