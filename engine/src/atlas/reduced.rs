//! Smaller copies of sprites that are drawn at under half their size.
//!
//! The smooth filter looks at four pixels of an image for each on the screen. Shrunk further, the
//! others would be skipped, different ones as the sprite moves, and it would shimmer.

use super::{Atlas, PageId, SlotId};
use crate::{Color, Image};
use glam::Vec2;
use rustc_hash::FxHashMap;
use std::{array, mem};

/// Unused copies are dropped each time that this many pixels of new ones have been made.
const PIXELS_A_SWEEP: usize = 2 << 20;
/// What keeping track of a copy costs, counted in pixels.
const OVERHEAD: usize = 64;

/// The image, the part of it on its page, and the copy's width and height.
pub(super) type Key = (SlotId, [u16; 4], [u16; 2]);

#[derive(Default)]
pub(super) struct Copies {
    /// With whether each has been drawn since the last sweep.
    slots: FxHashMap<Key, (SlotId, bool)>,
    new_pixels: usize,
}

impl Atlas {
    /// Where a copy of this `area` of an image lies that has at most twice as many `pixels` along each side. It is
    /// made when first asked for. An image that the game edits gets none, since it would be made over and over.
    pub fn reduced(&mut self, slot: SlotId, area: [u16; 4], pixels: Vec2) -> Option<(PageId, [u16; 4])> {
        let size = array::from_fn(|axis| {
            let (side, most) = (area[2 + axis], ((2.0 * pixels[axis].abs()) as u16).max(1));
            side.div_ceil(side.div_ceil(most).next_power_of_two())
        });
        let key = (slot, area, size);
        let copy = match self.copies.slots.get_mut(&key) {
            Some((copy, is_used)) => {
                *is_used = true;
                *copy
            }
            None => self.make_copy(key)?,
        };
        self.place(copy).map(|place| (place.page, place.area))
    }

    /// Call it between frames. A region that moves over its image needs a new copy in each.
    pub fn sweep_copies(&mut self) {
        if self.copies.new_pixels < PIXELS_A_SWEEP {
            return;
        }
        let mut slots = mem::take(&mut self.copies).slots;
        for (_, (copy, _)) in slots.extract_if(|_, (_, is_used)| !mem::take(is_used)) {
            self.remove(copy);
        }
        self.contents.iter_mut().for_each(|contents| contents.copies.retain(|key| slots.contains_key(key)));
        self.copies.slots = slots;
    }

    pub(super) fn remove_copies_of(&mut self, index: u32) {
        for key in mem::take(&mut self.contents[index as usize].copies) {
            if let Some((copy, _)) = self.copies.slots.remove(&key) {
                self.remove(copy);
            }
        }
    }

    #[cold]
    fn make_copy(&mut self, key: Key) -> Option<SlotId> {
        let (slot, area, size) = (key.0, key.1.map(u32::from), key.2.map(u32::from));
        let image = self.image(slot).filter(|_| !self.contents[slot.index as usize].is_edited)?;
        let whole = self.place(slot)?.area.map(u32::from);
        // The pixels of the image that one pixel of the copy stands for.
        let covered = |axis: usize, at: u32| {
            let edge = |at| (area[axis] - whole[axis] + at * area[2 + axis] / size[axis]) as usize;
            edge(at)..edge(at + 1)
        };
        let copy = Image::from_fn(size[0], size[1], |x, y| {
            let (columns, width) = (covered(0, x), image.width() as usize);
            mean(covered(1, y).flat_map(|row| &image.pixels()[row * width..][columns.clone()]))
        });
        let copy = self.insert(copy.ok()?);
        self.contents[slot.index as usize].copies.push(key);
        self.copies.slots.insert(key, (copy, true));
        self.copies.new_pixels += (size[0] * size[1]) as usize + OVERHEAD;
        Some(copy)
    }
}

/// Each colour counts by its opacity, so that clear pixels leave no halo.
fn mean<'a>(pixels: impl Iterator<Item = &'a Color>) -> Color {
    let ([r, g, b, opacity], count) = pixels.fold(([0; 4], 0), |(sums, count): ([u64; 4], u64), pixel| {
        let channels = [pixel.r, pixel.g, pixel.b, 1].map(|channel| u64::from(channel) * u64::from(pixel.a));
        (array::from_fn(|index| sums[index] + channels[index]), count + 1)
    });
    let share = |sum: u64, of: u64| ((sum + of / 2) / of.max(1)) as u8;
    Color::rgba(share(r, opacity), share(g, opacity), share(b, opacity), share(opacity, count))
}
