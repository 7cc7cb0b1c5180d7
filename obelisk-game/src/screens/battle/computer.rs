//! A computer player that thinks in the background, so that the window stays responsive.

use super::played::Played;
use crate::{
    overrides::Overrides,
    players::Thought,
    rules::{Action, State},
    screens::background,
};
use anyhow::Result;
use creator_ai::{Budget, Forfeit, Limits, Outcome, Player, Weights};
use creator_engine::{Job, Jobs};
use std::sync::Arc;

type Mind = Box<dyn Player<State>>;

/// Dropping it stops the thinking.
pub(super) struct Computer {
    /// `None` while it is away in the job.
    mind: Option<Mind>,
    job: Option<Job<Answer>>,
    /// Its latest turn.
    pub thought: Option<Arc<Thought>>,
}

struct Answer {
    mind: Mind,
    position: State,
    turn: Result<(Thought, Played), Forfeit>,
}

impl Computer {
    pub fn new(name: &str, weights: &Weights, overrides: &Overrides) -> Result<Self> {
        Ok(Self { mind: Some(overrides.player(name, weights)?), job: None, thought: None })
    }

    /// Call it in every frame of this player's turn. It starts the thinking, and returns the turn once there is one.
    pub fn think(
        &mut self,
        position: &State,
        budget: Budget,
        seed: u64,
        jobs: &mut Jobs,
    ) -> Option<Result<Played, Forfeit>> {
        if let Some(answer) = background::finish(&mut self.job) {
            self.mind = Some(answer.mind);
            // The console may have changed the position in the meantime.
            if answer.position == *position {
                return Some(answer.turn.map(|(thought, played)| {
                    self.thought = Some(Arc::new(thought));
                    played
                }));
            }
        }
        if let Some(mut mind) = self.mind.take() {
            let position = position.clone();
            self.job = Some(background::start(jobs, move |cancel| {
                let limits = Limits { seed, cancel, ..Limits::new(budget) };
                let turn = Thought::of(&mut mind, position.clone(), limits).map(|thought| {
                    let played = Played::on(&position, &thought.plan.actions);
                    (thought, played)
                });
                Answer { mind, position, turn }
            }));
        }
        None
    }

    pub fn opponent_played(&mut self, actions: &[Action]) {
        if let Some(mind) = &mut self.mind {
            mind.opponent_played(actions);
        }
    }

    /// Tells the player the outcome and lets it go. An outside bot may be slow to leave, so that is a job too.
    pub fn dismiss(&mut self, outcome: Outcome, jobs: &mut Jobs) {
        if let Some(mut mind) = self.mind.take() {
            jobs.spawn(move || mind.game_over(outcome));
        }
    }
}
