//! Obelisk, a turn-based strategy.

pub mod language;
pub mod overrides;
pub mod players;
pub mod record;
pub mod rules;
pub mod scenario;
pub mod screens;
