//! The `obelisk` program.

fn main() {}
