//! The console through its public interface, with no window.

mod commands;
mod dropdown;
mod engine_commands;
mod farm;
mod persistence;
mod scripts;
mod syntax;
