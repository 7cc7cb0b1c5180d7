//! Everything that is drawn in the world.

pub(crate) mod draw;
pub(crate) mod layout;
pub(crate) mod stage;
pub(crate) mod view;

pub use layout::cell_center;
pub(crate) use {draw::Marks, layout::CELL, stage::Stage, view::View};
