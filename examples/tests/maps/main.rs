//! The map examples: they can be played, and `map_viewer` draws what Tiled draws.

mod compare;
mod pictures;
mod playing;
