//! The searches on games that they have never met, the weights, and the grid tools.

mod budgets;
mod grid;
mod judges;
mod raid;
mod weights;
