//! How a game gets from one screen to the next: scenes, and loading in the background.

mod loading;
mod scenes;
