//! Which missions are won, and how well.

use super::missions::{self, MISSIONS, Mission};
use crate::screens::battle::Battle;
use creator_engine::prelude::*;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const NAME: &str = "campaign";
const VERSION: u32 = 1;

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Progress {
    /// For each mission that is won, by its id, the most units that have survived it.
    survivors: BTreeMap<String, usize>,
}

impl Progress {
    /// A file that cannot be read is told of and counts as no progress. The storage keeps it aside.
    pub fn load(ctx: &mut Context) -> Self {
        let loaded = ctx.storage.load(NAME, VERSION).inspect_err(|error| ctx.notify(error));
        loaded.ok().flatten().unwrap_or_default()
    }

    /// Adds `battle`, if it is a mission that is won, and what is stored. Stores whatever is better here.
    ///
    /// So a victory that could not be written still counts, and is tried again by the next call.
    pub fn catch_up(&mut self, battle: &Battle, ctx: &mut Context) {
        let stored = Self::load(ctx);
        let victory = Mission::of(battle.record()).zip(missions::survivors(battle.state()));
        let victory = victory.map(|(mission, survivors)| (mission.id.into(), survivors));
        for (id, survivors) in stored.survivors.clone().into_iter().chain(victory) {
            let best = self.survivors.entry(id).or_default();
            *best = survivors.max(*best);
        }
        if *self != stored {
            ctx.storage.save(NAME, VERSION, self).unwrap_or_else(|error| ctx.notify(error));
        }
    }

    /// From 1 to 3, or 0 if it is not won.
    pub fn stars(&self, mission: &Mission) -> usize {
        self.survivors.get(mission.id).map_or(0, |&survivors| mission.stars(survivors))
    }

    /// The index of the furthest mission that can be played.
    pub fn frontier(&self) -> usize {
        let last_won = MISSIONS.iter().rposition(|mission| self.stars(mission) > 0);
        last_won.map_or(0, |index| (index + 1).min(MISSIONS.len() - 1))
    }
}
