//! What the project's commands and its window tests share: cargo, and virtual desktops.

pub mod cargo;
pub mod desktop;
pub mod gallery;
pub mod program;
pub mod wav;
