//! The player's volume settings, which are kept on disk.

use creator_engine::prelude::*;

const GROUPS: [(&str, SoundGroup); 2] = [("Music", SoundGroup::MUSIC), ("Effects", SoundGroup::EFFECTS)];
const FULL: u32 = 10;
const VERSION: u32 = 1;

pub struct Volumes([u32; 2]);

impl Volumes {
    pub fn load(ctx: &mut Context) -> Self {
        let stored = ctx.storage.load("volumes", VERSION).map_err(|error| ctx.notify(error));
        let volumes = Self(stored.unwrap_or_default().unwrap_or([8, 8]));
        volumes.apply(ctx);
        volumes
    }

    /// Shows a slider for each group, and plays `sample` when one moves.
    pub fn sliders(&mut self, ctx: &mut Context, sample: Sound) {
        let before = self.0;
        for ((name, _), level) in GROUPS.into_iter().zip(&mut self.0) {
            ctx.ui.slider(name, level, 0..=FULL);
        }
        if self.0 != before {
            self.apply(ctx);
            ctx.audio.play(sample);
            if let Err(error) = ctx.storage.save("volumes", VERSION, &self.0) {
                ctx.notify(error);
            }
        }
    }

    fn apply(&self, ctx: &mut Context) {
        for ((_, group), level) in GROUPS.into_iter().zip(self.0) {
            // Squared, the steps sound even.
            ctx.audio.set_volume(group, (level.min(FULL) as f32 / FULL as f32).powi(2));
        }
    }
}
