//! Obelisk, a turn-based strategy.

pub mod players;
pub mod rules;
pub mod scenario;
pub mod screens;
