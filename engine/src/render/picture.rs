//! Noticing that a frame is the same as the last.

use crate::{
    Color,
    display::Resolution,
    draw::{Batch, DrawList, Pass},
};

/// A copy of the last list, if that was short enough to compare.
#[derive(Default)]
pub(super) struct Picture {
    frame: Option<(Resolution, Color)>,
    quads: Vec<u8>,
    values: Vec<u8>,
    batches: Vec<Batch>,
    passes: Vec<Pass>,
}

impl Picture {
    /// Remembers `list`. Returns whether it differs from the one before.
    pub fn replace(&mut self, list: &DrawList) -> bool {
        if list.unspilled().len() < list.len() {
            self.frame = None;
            return true;
        }
        let frame = Some((list.pixels, list.background()));
        let (quads, values) = (bytemuck::cast_slice(list.unspilled()), bytemuck::cast_slice(&list.values));
        if self.frame == frame
            && self.quads == quads
            && self.values == values
            && self.passes == list.passes
            && self.batches.iter().eq(list.all_batches())
        {
            return false;
        }
        self.frame = frame;
        quads.clone_into(&mut self.quads);
        values.clone_into(&mut self.values);
        self.passes.clone_from(&list.passes);
        self.batches.clear();
        self.batches.extend(list.all_batches().cloned());
        true
    }
}
