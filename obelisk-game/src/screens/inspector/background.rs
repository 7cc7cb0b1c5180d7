//! Work that the screen does not wait for.

use creator_ai::Cancel;
use creator_engine::{Job, Jobs};

/// A job that is told to stop once nobody wants its result.
pub(super) struct Background<T> {
    job: Job<T>,
    cancel: Cancel,
}

impl<T: Send + 'static> Background<T> {
    pub fn start(jobs: &mut Jobs, work: impl FnOnce(Cancel) -> T + Send + 'static) -> Self {
        let cancel = Cancel::default();
        let switch = cancel.clone();
        Self { job: jobs.spawn(move || work(switch)), cancel }
    }

    /// Empties `slot` and gives the result, if there is one.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_mut()?.job.take()?;
        *slot = None;
        Some(result)
    }
}

impl<T> Drop for Background<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
