//! The player's preferences.

/// What the options screen sets.
pub(crate) struct Options {
    /// How many times faster than normal the animations run.
    pub animation_speed: f32,
    /// Whether the guided battle has been played to its end.
    pub guide_done: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { animation_speed: 1.0, guide_done: false }
    }
}
