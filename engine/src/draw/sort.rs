//! Sorting by depth. Things are drawn as usual, and afterwards their quads are put in order.

use super::{Batch, Canvas, DrawList, Kind, Quad};
use std::mem;

impl Canvas {
    /// Stacks what `draw` draws by depth instead of by order: the larger depth is on top.
    ///
    /// A thing's depth is 0 unless its `depth` method or [`at_depth`](Self::at_depth) sets it. Equal depths
    /// keep their order. What is drawn before stays under all of it, and what is drawn after covers it.
    ///
    /// ```
    /// # use creator_engine::prelude::*;
    /// fn draw(canvas: &mut Canvas, tree: Sprite, trees: &[Vec2]) {
    ///     canvas.sorted(|canvas| {
    ///         for &foot in trees {
    ///             canvas.sprite(tree, foot).origin(vec2(0.5, 1.0)).depth(foot.y);
    ///         }
    ///     });
    /// }
    /// ```
    pub fn sorted(&mut self, draw: impl FnOnce(&mut Self)) {
        let list = &mut self.list;
        let (first_mark, passes) = (list.sorter.marks.len(), list.passes.len());
        list.sorter.marks.push(Mark { start: list.len() as u32, depth: 0.0 });
        let may_spill = mem::replace(&mut list.may_spill, false);
        draw(self);
        self.list.may_spill = may_spill;
        // Quads that a pass refers to must stay where they are.
        self.list.sort(first_mark, self.list.passes.len() == passes);
    }
}

/// Its lists are kept from frame to frame, so that sorting allocates nothing.
#[derive(Default)]
pub(super) struct Sorter {
    /// Empty outside `sorted`.
    marks: Vec<Mark>,
    quads: Vec<Quad>,
    batches: Vec<Batch>,
    runs: Vec<Run>,
    spare_runs: Vec<Run>,
    has_warned: bool,
}

/// The quads from `start` to the next mark have this depth.
#[derive(Clone, Copy)]
struct Mark {
    start: u32,
    depth: f32,
}

/// Quads of one depth and one batch.
#[derive(Clone, Copy, Default)]
struct Run {
    order: u32,
    batch: u32,
    start: u32,
    end: u32,
}

impl DrawList {
    /// Returns the depth that was in force.
    #[inline]
    pub(super) fn set_depth(&mut self, depth: f32) -> f32 {
        let start = self.len() as u32;
        match self.sorter.marks.last_mut() {
            Some(last) if last.start == start => mem::replace(&mut last.depth, depth),
            Some(&mut last) => {
                self.sorter.marks.push(Mark { start, depth });
                last.depth
            }
            None => self.depth_outside_sorted(),
        }
    }

    #[cold]
    fn depth_outside_sorted(&mut self) -> f32 {
        if !mem::replace(&mut self.sorter.has_warned, true) {
            log::warn!("a depth has no effect here. Draw the things to be sorted inside `canvas.sorted`.");
        }
        0.0
    }

    fn sort(&mut self, first_mark: usize, in_place: bool) {
        // While the sorter is still in its place, closing a batch leaves every quad where the marks expect it.
        self.close_batch();
        let mut sorter = mem::take(&mut self.sorter);
        let start = sorter.marks[first_mark].start;
        self.take_back(start, in_place, &mut sorter);
        sorter.find_runs(first_mark);
        sorter.sort_runs();

        let (style, mark) = (self.open.style, mem::take(&mut self.mark));
        let mut styled_for = None;
        for run in &sorter.runs {
            let batch = &sorter.batches[run.batch as usize];
            if styled_for.replace(run.batch) != Some(run.batch) {
                self.set_style(batch.style);
            }
            for &quad in &sorter.quads[(run.start - start) as usize..(run.end - start) as usize] {
                self.push(if quad.kind().has_any(Kind::SHAPE) { self.open.page } else { batch.page }, quad);
            }
        }
        self.set_style(style);
        sorter.marks.truncate(first_mark);
        (self.mark, self.sorter) = (mark, sorter);
    }

    /// Hands the sorter all that was drawn from the quad `start` on.
    fn take_back(&mut self, start: u32, in_place: bool, sorter: &mut Sorter) {
        let on_sheet = &self.batches[self.sheet.first_batch..];
        let first = self.sheet.first_batch + on_sheet.partition_point(|batch| batch.quads.end <= start);
        sorter.batches.clear();
        sorter.batches.extend(self.batches.drain(first..));
        if let Some(batch) = sorter.batches.first_mut().filter(|batch| batch.quads.start < start) {
            let share = (start - batch.quads.start) as f32 / batch.quads.len() as f32;
            let solid_pixels = batch.solid_pixels * share;
            self.batches.push(Batch { quads: batch.quads.start..start, solid_pixels, ..batch.clone() });
            batch.quads.start = start;
        }
        let unspilled_start = start as usize - self.spilled;
        self.quads[unspilled_start..].clone_into(&mut sorter.quads);
        if in_place {
            self.quads.truncate(unspilled_start);
            self.open.quads = start..start;
        }
    }
}

impl Sorter {
    pub fn is_active(&self) -> bool {
        !self.marks.is_empty()
    }

    fn find_runs(&mut self, first_mark: usize) {
        self.runs.clear();
        let mut marks = &self.marks[first_mark..];
        for (batch, Batch { quads, .. }) in (0..).zip(&self.batches) {
            let mut start = quads.start;
            while start < quads.end {
                while marks.get(1).is_some_and(|next| next.start <= start) {
                    marks = &marks[1..];
                }
                let end = marks.get(1).map_or(quads.end, |next| next.start.min(quads.end));
                self.runs.push(Run { order: order_of(marks[0].depth), batch, start, end });
                start = end;
            }
        }
    }

    /// A radix sort, one byte at a time. Unlike the standard stable sort, it needs no new memory.
    fn sort_runs(&mut self) {
        self.spare_runs.resize(self.runs.len(), Run::default());
        let mut counts = [[0; 256]; 4];
        for run in &self.runs {
            for (counts, byte) in counts.iter_mut().zip(run.order.to_le_bytes()) {
                counts[usize::from(byte)] += 1;
            }
        }
        for (shift, places) in [0, 8, 16, 24].into_iter().zip(&mut counts) {
            if places.contains(&(self.runs.len() as u32)) {
                continue;
            }
            let mut before = 0;
            for place in places.iter_mut() {
                before += mem::replace(place, before);
            }
            for run in &self.runs {
                let place = &mut places[usize::from((run.order >> shift) as u8)];
                self.spare_runs[*place as usize] = *run;
                *place += 1;
            }
            mem::swap(&mut self.runs, &mut self.spare_runs);
        }
    }
}

/// A whole number that sorts as `depth` does.
fn order_of(depth: f32) -> u32 {
    // Adding 0 turns -0 into 0.
    let bits = (depth + 0.0).to_bits();
    if bits >> 31 == 0 { bits | 1 << 31 } else { !bits }
}
