//! Everything that is drawn in the world.
//!
//! A [`Stage`] is the picture of a position, and catches up with the rules by playing their events.
//! [`Marks`] are what a screen lays over it, and a [`View`] is the camera.

mod choreography;
mod draw;
mod effect;
mod figures;
mod forecast;
mod ground;
mod layout;
mod marks;
mod scenery;
mod sparks;
mod stage;
mod view;
mod vitals;

pub use layout::cell_center;
pub(crate) use layout::{CELL, area_around, board_area, cell_area, cell_at};
pub(crate) use marks::Marks;
pub(crate) use stage::Stage;
pub(crate) use view::View;
