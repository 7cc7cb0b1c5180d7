//! The arena, the tuner and the move fan.

mod duels;
mod fan;
mod guessing;
mod statistics;
mod tuning;
