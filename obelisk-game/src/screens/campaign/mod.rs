//! The campaign: six missions, each about one idea.

mod journey;
mod land;
mod missions;
mod progress;

pub(crate) use journey::Journey;

use super::{
    Next, Shared,
    play::{BattleScene, Companion},
};
use crate::record::{GameId, Record};
use creator_engine::prelude::*;
use missions::Mission;
use progress::Progress;
use std::{cell::RefCell, rc::Rc};

/// The way to a resumed game, if it is a mission. Leaving it then leads to the campaign's screen.
pub(crate) fn resume(record: &Record, ctx: &mut Context) -> Option<Result<Next>> {
    let mission = Mission::of(record)?;
    Some(Journey::new(ctx).map(|journey| Next::push(journey.leading_to(mission))))
}

fn battle_scene(mission: &'static Mission, progress: &Rc<RefCell<Progress>>) -> Next {
    Next::push(BattleScene::default().with(Charge { mission, progress: progress.clone(), noted: None }))
}

/// Goes into battle with the player: it tells the mission's goal, and notes a victory.
struct Charge {
    mission: &'static Mission,
    /// Shared with the campaign's screen, so that a victory counts even if it cannot be written.
    progress: Rc<RefCell<Progress>>,
    /// The game whose victory is noted. A restart is another game.
    noted: Option<GameId>,
}

impl Companion for Charge {
    // Not in `finish`, since the player may quit during the last animation.
    fn update(&mut self, ctx: &mut Context, shared: &mut Shared) -> Result<Option<Next>> {
        let record = shared.battle.record();
        if self.noted != Some(record.id())
            && let Some(survivors) = missions::survivors(shared.battle.state())
            && let Some(mission) = Mission::of(record)
        {
            let mut progress = self.progress.borrow_mut();
            progress.add(mission.id, survivors);
            progress.store(ctx);
            self.noted = Some(record.id());
        }
        Ok(None)
    }

    fn briefing(&self) -> Option<String> {
        Some(self.mission.text("goal").into())
    }
}
