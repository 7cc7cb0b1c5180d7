//! Cells, grids and paths, for square and hexagonal maps. Nothing here needs the rest of the crate.
//!
//! [`Paths`] finds reach, shortest paths, and distance and threat fields for any costs.
//! [`BitGrid`] and [`Patch`] find reach with bit masks and no allocation, for the inner loop of a search.

mod bits;
mod cell;
mod paths;
mod size;
mod table;

pub use bits::{BitGrid, Patch};
pub use cell::{Cell, Neighbours};
pub use paths::{Path, Paths, Threat};
pub use size::{Radius, SizeError, check_size};
pub use table::Grid;
