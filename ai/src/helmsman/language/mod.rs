//! The script language. This is the only part of Helmsman that knows Rhai.
//!
//! The engine starts raw, without Rhai's standard library, so a script has no `sleep`, no `eval`, no files and
//! no clock: only what `binding` and `operators` add. What `check` does not know, it refuses.

mod binding;
mod check;
mod data;
mod explain;
mod operators;
mod phrases;
mod program;
mod tokens;

pub(super) use phrases::PHRASES;
pub(super) use program::Program;
pub(super) use tokens::is_free_name;
