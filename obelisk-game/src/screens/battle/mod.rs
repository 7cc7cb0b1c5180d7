//! Playing one game.

mod computer;
mod controls;
mod dialogs;
pub(crate) mod keys;
mod model;
pub(crate) mod orders;
pub(crate) mod preview;
mod scene;
mod sidebar;

pub use model::Battle;
pub(crate) use scene::BattleScene;
