//! Keeping up with the game in progress.

use super::Slot;
use crate::record::{Record, Step};

/// A copy of the game in progress, which outlives the battle if another takes its place.
pub(super) struct Current {
    pub record: Record,
    pub slot: Option<Slot>,
    /// The steps of the finished turns, which no undo can change.
    settled: usize,
    pub unsaved: bool,
}

impl Current {
    pub fn new(record: &Record, slot: Option<Slot>, unsaved: bool) -> Self {
        Self { record: record.clone(), slot, settled: settled_after(0, record), unsaved }
    }

    /// Copies what is new in `record`. Returns whether that ends a turn or the game.
    pub fn catch_up(&mut self, record: &Record) -> bool {
        let from = self.settled.min(record.steps().len());
        let has_same_steps = record.steps()[from..] == self.record.steps()[from..];
        if has_same_steps && record.begun == self.record.begun && record.setup == self.record.setup {
            return false;
        }
        self.record.copy_from(record, from);
        (self.settled, self.unsaved) = (settled_after(from, record), true);
        self.settled > from
    }
}

fn settled_after(from: usize, record: &Record) -> usize {
    let last =
        record.steps()[from..].iter().rposition(|step| matches!(step, Step::EndTurn | Step::Forfeit(..)));
    from + last.map_or(0, |index| index + 1)
}
