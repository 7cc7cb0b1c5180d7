//! Stopping the game's clock, and stepping it.

use creator_engine::Context;

#[derive(Default)]
pub(crate) struct Pause {
    pub is_paused: bool,
    /// Frames that the game may still run although it is paused.
    pub steps: u32,
    /// While the clock is stopped, the time scale to go on with.
    held_scale: Option<f32>,
}

impl Pause {
    /// Whether the game runs in the frame that is starting.
    pub fn begin_frame(&mut self) -> bool {
        let runs = self.held_scale.is_none();
        self.steps = self.steps.saturating_sub(runs.into());
        runs
    }

    /// Stops or starts the clock for the next frame. Skipping `update` alone would leave `canvas.time()` running.
    pub fn settle(&mut self, ctx: &mut Context) {
        let scale = self.time_scale(ctx);
        let stands_still = self.is_paused && self.steps == 0;
        self.held_scale = stands_still.then_some(scale);
        ctx.set_time_scale(if stands_still { 0.0 } else { scale });
    }

    /// The game's own time scale, which a pause does not change.
    pub fn time_scale(&self, ctx: &Context) -> f32 {
        // A command may have set another during the pause.
        self.held_scale.filter(|_| ctx.time_scale() == 0.0).unwrap_or(ctx.time_scale())
    }

    pub fn set_time_scale(&mut self, ctx: &mut Context, scale: f32) {
        ctx.set_time_scale(scale);
        self.held_scale = self.held_scale.map(|_| scale);
    }
}
