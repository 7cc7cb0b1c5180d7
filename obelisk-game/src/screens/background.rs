//! Work that the screen does not wait for.

use creator_ai::Cancel;
use creator_engine::{Job, Jobs};
use std::sync::Arc;

/// Starts a job that is told to stop once nobody wants its result.
pub(super) fn start<T: Send + 'static>(
    jobs: &mut Jobs,
    work: impl FnOnce(Cancel) -> T + Send + 'static,
) -> Job<T> {
    // The switch goes with the work, so a result that holds a copy of it is never marked as cancelled.
    let cancel = Arc::new(Cancel::default());
    let switch = Arc::downgrade(&cancel);
    let job = jobs.spawn(move || work(Cancel::clone(&cancel)));
    job.on_drop(move || switch.upgrade().iter().for_each(|cancel| cancel.cancel()))
}

/// Empties `slot` and gives the result, if there is one.
pub(super) fn finish<T>(slot: &mut Option<Job<T>>) -> Option<T> {
    let result = slot.as_mut()?.take()?;
    *slot = None;
    Some(result)
}
