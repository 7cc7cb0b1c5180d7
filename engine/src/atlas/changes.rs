//! Which parts of an image the GPU has yet to be given.

/// One box is kept for each band of this many rows. Changes far apart then stay small, and marking one is cheap.
const BAND: u32 = 32;
const NOTHING: Edges = [u32::MAX, u32::MAX, 0, 0];

/// Left, top, right and bottom. The last two are just outside.
pub(crate) type Edges = [u32; 4];

#[derive(Default)]
pub(crate) struct Changes {
    everything: bool,
    bands: Vec<Edges>,
}

impl Changes {
    pub fn mark_everything(&mut self) {
        self.everything = true;
    }

    /// Marks a box that lies inside the image and is not empty.
    #[inline]
    pub fn mark(&mut self, [left, top, right, bottom]: Edges) {
        let bands = top / BAND..bottom.div_ceil(BAND);
        if self.bands.len() < bands.end as usize {
            self.bands.resize(bands.end as usize, NOTHING);
        }
        for band in bands {
            let (top, bottom) = (top.max(band * BAND), bottom.min((band + 1) * BAND));
            let old = &mut self.bands[band as usize];
            *old = [old[0].min(left), old[1].min(top), old[2].max(right), old[3].max(bottom)];
        }
    }

    /// Hands over the changed boxes of an image of this size, and forgets them.
    pub fn drain(&mut self, width: u32, height: u32, mut take: impl FnMut(Edges)) {
        if std::mem::take(&mut self.everything) {
            take([0, 0, width, height]);
        } else {
            let stack_up = |above: &Edges, below: &Edges| [above[0], above[3], above[2]] == below[..3];
            for stack in self.bands.chunk_by(stack_up).filter(|stack| stack[0] != NOTHING) {
                let [left, top, right, _] = stack[0];
                take([left, top, right, stack[stack.len() - 1][3]]);
            }
        }
        self.bands.clear();
    }
}
