//! The examples are in `examples/`, one file each.

pub mod desert;
