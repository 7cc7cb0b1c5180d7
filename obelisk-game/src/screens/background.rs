//! Work that the screen does not wait for.

use creator_ai::Cancel;
use creator_engine::{Job, Jobs};

/// Starts a job that is told to stop once nobody wants its result.
pub(super) fn start<T: Send + 'static>(
    jobs: &mut Jobs,
    work: impl FnOnce(Cancel) -> T + Send + 'static,
) -> Job<T> {
    let cancel = Cancel::default();
    let switch = cancel.clone();
    jobs.spawn(move || work(switch)).on_drop(move || cancel.cancel())
}

/// Empties `slot` and gives the result, if there is one.
pub(super) fn finish<T>(slot: &mut Option<Job<T>>) -> Option<T> {
    let result = slot.as_mut()?.take()?;
    *slot = None;
    Some(result)
}
