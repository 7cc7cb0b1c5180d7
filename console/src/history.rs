//! The lines that were typed, in this run and earlier ones.

use crate::limits;
use creator_engine::{Error, Storage};

const NAME: &str = "console-history";
const VERSION: u32 = 1;

#[derive(Default)]
pub(crate) struct History {
    /// Oldest first, each once.
    lines: Vec<String>,
    /// How many lines back the prompt is. At 0 it shows the draft.
    back: usize,
    /// What was being typed when Up was first pressed.
    draft: String,
}

impl History {
    pub fn load(&mut self, storage: &mut Storage) -> Result<(), Error> {
        self.lines = storage.load(NAME, VERSION)?.unwrap_or_default();
        self.forget_oldest();
        Ok(())
    }

    pub fn add(&mut self, line: &str, storage: &mut Storage) -> Result<(), Error> {
        self.back = 0;
        if self.lines.last().is_some_and(|last| last == line) {
            return Ok(());
        }
        self.lines.retain(|old| old != line);
        self.lines.push(line.into());
        self.forget_oldest();
        storage.save(NAME, VERSION, &self.lines)
    }

    /// The line before the one `shown` at the prompt.
    pub fn older(&mut self, shown: &str) -> Option<&str> {
        let index = self.lines.len().checked_sub(self.back + 1)?;
        if self.back == 0 {
            self.draft = shown.into();
        }
        self.back += 1;
        Some(&self.lines[index])
    }

    /// The line after it, and at last the draft.
    pub fn newer(&mut self) -> Option<&str> {
        self.back = self.back.checked_sub(1)?;
        Some(self.lines.get(self.lines.len() - self.back).unwrap_or(&self.draft))
    }

    /// Makes the next Up start from the newest line again.
    pub fn rewind(&mut self) {
        self.back = 0;
    }

    fn forget_oldest(&mut self) {
        self.lines.drain(..self.lines.len().saturating_sub(limits::HISTORY_LINES));
    }
}
