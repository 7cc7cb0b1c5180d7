//! What the project's commands and its window tests share: cargo, virtual desktops, the starter and the tutorial.

pub mod archive;
pub mod cargo;
pub mod desktop;
pub mod gallery;
pub mod outside;
pub mod program;
pub mod starter;
pub mod tutorial;
pub mod wav;
