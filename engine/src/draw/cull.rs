//! Dropping the quads that lie outside the picture, so that a game need not check what the camera sees.

use super::{DrawList, Quad, batch::samples};
use glam::Vec2;

/// Fewer quads than this cost the GPU less than it costs to look at them.
const WORTH_CULLING: usize = 64;
/// Room for a shape's soft edge, in pixels.
const MARGIN: f32 = 2.0;

impl DrawList {
    /// Thins out the open batch, if a few samples show that there is something to gain.
    pub(super) fn cull(&mut self) {
        let first = self.open.quads.start as usize - self.spilled;
        // A sorter knows quads by their places.
        if self.quads.len() - first < WORTH_CULLING || self.sorter.is_active() {
            return;
        }
        let seen = self.clip().grown(MARGIN).bounds_after(|pixel| self.view().position_of(pixel));
        let (middle, reach) = (seen.center(), seen.size() / 2.0);
        let is_outside = |quad: &Quad| {
            // However it is turned, no corner is further than this from its centre.
            let radius = Vec2::from(quad.size).abs().element_sum() / 2.0;
            let past = (Vec2::from(quad.center) - middle).abs() - reach;
            ((past.x > radius) | (past.y > radius)) & !quad.is_triangle()
        };
        if samples(&self.quads[first..]).any(is_outside) {
            // Unlike `retain`, this has no branch for the processor to guess wrong.
            let mut kept = first;
            for index in first..self.quads.len() {
                let quad = self.quads[index];
                self.quads[kept] = quad;
                kept += usize::from(!is_outside(&quad));
            }
            self.quads.truncate(kept);
        }
    }
}
