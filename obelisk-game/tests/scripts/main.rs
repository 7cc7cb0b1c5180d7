//! Obelisk's scripts, their vocabulary, and the `script:` and `hybrid` players.

mod duelist;
mod field;
mod players;
mod tactician;
mod warband;
mod words;
