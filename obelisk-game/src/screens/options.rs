//! The player's preferences.

/// What the options screen sets.
pub(crate) struct Options {
    /// How many times faster than normal the animations run.
    pub animation_speed: f32,
}

impl Default for Options {
    fn default() -> Self {
        Self { animation_speed: 1.0 }
    }
}
