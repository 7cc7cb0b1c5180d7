//! Finding out what touches what, and moving without passing through walls.
//!
//! | To do this | Use |
//! |---|---|
//! | Test, separate or sweep two shapes | [`Collider`] |
//! | Test sprites pixel by pixel | [`Mask`] |
//! | Find the collisions among thousands of shapes | [`BroadPhase`] |
//! | Walk among square tiles | [`TileWalls`] |
//! | Walk among any shapes | [`move_and_slide`] |

mod broad;
mod gap;
mod mask;
mod shape;
mod slide;
mod tile_walls;

pub use broad::BroadPhase;
pub use mask::Mask;
pub use shape::{Circle, Collider, Contact, Hit, Segment, Shape, circle, segment};
pub(crate) use slide::slide_among;
pub use slide::{Slide, move_and_slide};
pub use tile_walls::{Solid, TileWalls};
