//! The searches on games that are nothing like an army on a grid.

mod alpha_beta;
mod cards;
mod fair_play;
mod noughts;
mod turns;
