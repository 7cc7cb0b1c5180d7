//! Tile maps: square, isometric, staggered and hexagonal.
//!
//! A [`TileMap`] is a [`Layout`], which says where cells are, a list of [`TileKind`]s, and a stack of
//! [`Layer`]s. Build one in code, or with the cargo feature `tiled` load one with `ctx.assets.map`.

mod cells;
mod draw;
mod layer;
mod layout;
mod map;
mod object;
mod properties;
mod runs;
mod tile;
#[cfg(feature = "tiled")]
pub(crate) mod tmx;
mod walls;

pub use draw::MapDraw;
pub use layer::{Layer, LayerImage};
pub use layout::{Layout, Stagger};
pub use map::TileMap;
pub use object::{Object, ObjectShape};
pub use properties::{Properties, Value};
pub use tile::{Tile, TileKind};
