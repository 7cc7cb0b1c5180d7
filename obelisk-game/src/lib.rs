//! Obelisk, a turn-based strategy.
