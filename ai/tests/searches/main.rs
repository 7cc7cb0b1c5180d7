//! The searches on games that they have never met, the weights, and the grid tools.

mod budgets;
mod grid;
mod raid;
mod weights;
