//! A 2D game engine for first games.

mod error;
pub mod files;
mod suggest;

pub use error::Error;
pub use suggest::{did_you_mean, nearest_name};
