//! What the project's commands and its window tests share: cargo, virtual desktops, and the starter.

pub mod cargo;
pub mod desktop;
pub mod gallery;
pub mod program;
pub mod starter;
pub mod wav;
