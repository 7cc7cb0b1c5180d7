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

/// The way to a resumed game, if it is a mission. Leaving it then leads to the campaign's screen.
pub(crate) fn resume(record: &Record, ctx: &mut Context) -> Option<Result<Next>> {
    let mission = Mission::of(record)?;
    Some(Journey::new(ctx).map(|journey| Next::push(journey.leading_to(battle_scene(mission)))))
}

fn battle_scene(mission: &'static Mission) -> Next {
    Next::push(BattleScene::default().with(Charge { mission, noted: None }))
}

/// Goes into battle with the player: it tells the mission's goal, and notes a victory.
struct Charge {
    mission: &'static Mission,
    /// The game whose victory is stored. A restart is another game.
    noted: Option<GameId>,
}

impl Companion for Charge {
    // Not in `finish`, since the player may quit during the last animation.
    fn update(&mut self, ctx: &mut Context, shared: &mut Shared) -> Result<Option<Next>> {
        let battle = &shared.battle;
        if self.noted != Some(battle.record().id()) && missions::survivors(battle.state()).is_some() {
            Progress::default().catch_up(battle, ctx);
            self.noted = Some(battle.record().id());
        }
        Ok(None)
    }

    fn briefing(&self) -> Option<String> {
        Some(self.mission.text("goal").into())
    }
}
