//! The limits on a script's work. They count steps, never time, so a game plays the same on any machine.

use super::error::Fault;
use std::cell::Cell;

/// The longest script, in bytes.
pub(super) const MAX_SOURCE_BYTES: usize = 64 << 10;

/// The longest name of a variable, function, group or role, in characters.
pub(super) const MAX_NAME: usize = 64;

/// How deep a script's functions may call each other.
pub(super) const MAX_CALL_DEPTH: usize = 16;

/// How deep brackets and blocks may nest, as Rhai's parser counts.
pub(super) const MAX_SYNTAX_DEPTH: usize = 64;

/// How deep lists and maps may nest.
pub(super) const MAX_DATA_DEPTH: usize = 8;

/// How many items one list or map may hold, with those nested in it.
pub(super) const MAX_ITEMS: usize = 10_000;

/// How many bytes of text one value may hold.
pub(super) const MAX_TEXT_BYTES: usize = 8 << 10;

/// Deep calls and deep brackets multiply, and an unoptimised Rhai has large stack frames. This much fits in
/// the smallest stack that a game runs on, the megabyte of Windows.
const MAX_STACK_BYTES: usize = 600 << 10;

/// The limits that a game may change. A step is one piece of a line, about a twentieth of a microsecond;
/// copying a long list or text costs steps too.
///
/// ```
/// let roomy = creator_ai::helmsman::Sandbox { steps_per_wake: 100_000, ..Default::default() };
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sandbox {
    /// How much a script may do each time that a unit wakes. More suspends it. 20,000 by default.
    pub steps_per_wake: usize,
    /// Once scripts have done this much in a [`tick`](super::Helmsman::tick), the units that have yet to wake
    /// go first in the next one. Their orders go on meanwhile. 30,000 by default.
    pub steps_per_tick: usize,
    /// The size of one unit's memory, one group's memory, or one task with its orders, where a value counts
    /// as 32 bytes and its contents. More suspends the script. 16 KB by default.
    pub memory_bytes: usize,
}

impl Default for Sandbox {
    fn default() -> Self {
        Self { steps_per_wake: 20_000, steps_per_tick: 30_000, memory_bytes: 16 << 10 }
    }
}

#[derive(Clone, Copy)]
struct Allowance {
    steps_left: usize,
    stack_start: usize,
}

thread_local! {
    // Rhai's callbacks get no state of ours, and this is read at every step.
    static ALLOWANCE: Cell<Allowance> = const { Cell::new(Allowance { steps_left: 0, stack_start: 0 }) };
}

/// Runs `work` with `steps` to spend, and says how many it spent.
pub(super) fn metered<R>(steps: usize, work: impl FnOnce() -> R) -> (R, usize) {
    let outer = ALLOWANCE.replace(Allowance { steps_left: steps, stack_start: stack_position() });
    let result = work();
    (result, steps - ALLOWANCE.replace(outer).steps_left)
}

#[inline]
pub(super) fn spend(steps: usize) -> Result<(), Fault> {
    let allowance = ALLOWANCE.get();
    ALLOWANCE.set(Allowance { steps_left: allowance.steps_left.saturating_sub(steps), ..allowance });
    if steps > allowance.steps_left {
        Err(too_long())
    } else if allowance.stack_start.abs_diff(stack_position()) > MAX_STACK_BYTES {
        Err(too_deep())
    } else {
        Ok(())
    }
}

/// Pays for copying data of the size that [`Value::bytes`](super::Value::bytes) counts.
pub(super) fn spend_on_bytes(bytes: usize) -> Result<(), Fault> {
    spend(bytes / 64)
}

#[cold]
fn too_long() -> Fault {
    Fault::runaway(
        "it runs for too long at a time. Look for a loop that never ends, or tasks that start each other.",
    )
}

#[cold]
pub(super) fn too_deep() -> Fault {
    Fault::runaway(format!(
        "its calls nest too deep (the limit is {MAX_CALL_DEPTH}). Look for a function that calls itself."
    ))
}

#[cold]
pub(super) fn too_large() -> Fault {
    Fault::runaway(format!(
        "a value grew past {MAX_ITEMS} items, {MAX_TEXT_BYTES} bytes of text or {MAX_DATA_DEPTH} levels of lists."
    ))
}

#[inline]
fn stack_position() -> usize {
    let marker = 0_u8;
    std::ptr::from_ref(std::hint::black_box(&marker)).addr()
}
