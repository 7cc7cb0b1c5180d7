//! Containing winit's panics. It panics on a refused display mode and on a missing system library,
//! and neither is a reason to crash a game.

use std::{
    any::Any,
    panic::{self, AssertUnwindSafe},
    sync::Arc,
    thread,
};

/// Runs `call`, and returns the message of its panic instead of printing it.
pub(super) fn catch_quietly<T>(call: impl FnOnce() -> T) -> Result<T, String> {
    let usual_hook = Arc::new(panic::take_hook());
    let (for_others, this_thread) = (usual_hook.clone(), thread::current().id());
    panic::set_hook(Box::new(move |panic| {
        if thread::current().id() != this_thread {
            for_others(panic);
        }
    }));
    let result = panic::catch_unwind(AssertUnwindSafe(call));
    drop(panic::take_hook());
    if let Some(hook) = Arc::into_inner(usual_hook) {
        panic::set_hook(hook);
    }
    result.map_err(|payload| panic_message(payload.as_ref()).into())
}

/// The text that a panic carries.
pub(crate) fn panic_message(payload: &(dyn Any + Send)) -> &str {
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    formatted.or_else(|| payload.downcast_ref::<&str>().copied()).unwrap_or("an unknown failure")
}
