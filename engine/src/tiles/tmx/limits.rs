//! How large a map may be. A small file can ask for gigabytes, so it is measured before it is unpacked.

use super::{data::Block, xml::Element};
use crate::{Error, tiles::cells::CHUNK_SIDE};
use glam::{IVec2, ivec2};
use rustc_hash::FxHashSet;

/// The most cells along a side of a map, and the furthest that a chunk of an infinite one may be from the origin.
pub(super) const MOST_CELLS_A_SIDE: i32 = 32_768;
/// Of all layers together. A cell takes four bytes.
const MOST_CELLS: usize = 128 << 20;
/// For all that is not cells: kinds of tile, copies of templates, images inside the files, and layers.
const MOST_OTHER_BYTES: usize = 150 << 20;

/// Counts the cells that the layers would take in memory, which holds whole chunks.
pub(super) fn check_cells(root: Element, is_infinite: bool) -> Result<(), Error> {
    let mut cells = 0;
    for layer in root.descendants().filter(|element| element.name() == "layer") {
        let mut chunks = FxHashSet::default();
        for Block { element, first, size, .. } in Block::all_in(layer, is_infinite)? {
            let [low, high] = [first, first + size - 1].map(|cell| cell.div_euclid(IVec2::splat(CHUNK_SIDE)));
            let touched = (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| ivec2(x, y)));
            let new_chunks = touched.filter(|&chunk| chunks.insert(chunk)).count();
            // Blocks that overlap take no more room, but each takes time to unpack.
            cells += (new_chunks * CHUNK_SIDE.pow(2) as usize).max(size.element_product() as usize);
            if cells > MOST_CELLS {
                let limit = (4 * MOST_CELLS) >> 20;
                return Err(element.error(format!(
                    "the layers would unpack to more than the limit of {limit} MB. Split the map into smaller ones."
                )));
            }
        }
    }
    Ok(())
}

/// How much memory a map has taken, apart from its cells.
#[derive(Default)]
pub(super) struct Allowance(usize);

impl Allowance {
    /// Makes sure that there is room for what `element` is about to add.
    pub fn take(&mut self, element: Element, bytes: usize) -> Result<(), Error> {
        self.0 = self.0.saturating_add(bytes);
        if self.0 > MOST_OTHER_BYTES {
            return Err(element.error(format!(
                "the map's tilesets, layers, templates and inner images would unpack to more than the limit of {} MB. \
                 Check the size of the tiles, and remove tilesets that the map does not use.",
                MOST_OTHER_BYTES >> 20
            )));
        }
        Ok(())
    }
}
