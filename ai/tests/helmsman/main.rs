//! Helmsman, through a small game on a line.

mod groups;
mod hybrid;
mod language;
mod mistakes;
mod road;
mod sandbox;
mod saving;
mod scripted;
mod tasks;
