//! Which missions are won, and how well.

use super::missions::{MISSIONS, Mission};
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

    /// Notes a victory in the mission with this id, unless there has been a better one.
    pub fn add(&mut self, id: &str, survivors: usize) {
        let best = self.survivors.entry(id.into()).or_default();
        *best = survivors.max(*best);
    }

    /// Takes in what the file has, and writes what it lacks. So each call tries a failed write again.
    pub fn store(&mut self, ctx: &mut Context) {
        let stored = Self::load(ctx);
        stored.survivors.iter().for_each(|(id, &survivors)| self.add(id, survivors));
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
