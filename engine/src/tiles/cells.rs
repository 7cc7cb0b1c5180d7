//! A layer's tiles, in square chunks that exist only where there are any.

use super::{
    Tile,
    runs::{CellBox, Run},
};
use glam::{IVec2, ivec2};
use rustc_hash::{FxHashMap, FxHashSet};
use std::{iter, sync::Arc};

const SHIFT: i32 = 5;
pub(super) const CHUNK_SIDE: i32 = 1 << SHIFT;
/// A region is a square of 32 by 32 chunks.
const REGION_SHIFT: i32 = 2 * SHIFT;

type Chunk = [Option<Tile>; (CHUNK_SIDE * CHUNK_SIDE) as usize];

#[derive(Clone, Default)]
pub(super) struct Cells {
    /// Copies of a map share a chunk until one of them changes it.
    chunks: FxHashMap<IVec2, Arc<Chunk>>,
    /// The regions that have chunks, so that a wide view crosses the others in one step.
    regions: FxHashSet<IVec2>,
    /// Holds every cell that has had a tile.
    pub bounds: Option<CellBox>,
}

impl Cells {
    #[inline]
    pub fn get(&self, cell: IVec2) -> Option<Tile> {
        self.chunks.get(&(cell >> SHIFT))?[index_of(cell)]
    }

    /// Sets the cells from `start` to the right.
    pub fn set_row(&mut self, mut start: IVec2, mut tiles: &[Option<Tile>]) {
        while !tiles.is_empty() && CellBox::ALL.contains(start) {
            let room = CHUNK_SIDE - (start.x & (CHUNK_SIDE - 1));
            let part;
            (part, tiles) = tiles.split_at(tiles.len().min(room as usize));
            let filled = part.iter().position(Option::is_some).zip(part.iter().rposition(Option::is_some));
            if let Some((left, right)) = filled {
                let new =
                    CellBox { first: start + ivec2(left as i32, 0), last: start + ivec2(right as i32, 0) };
                self.bounds = Some(self.bounds.map_or(new, |old| old.union(new)));
                self.chunks.entry(start >> SHIFT).or_insert_with(|| {
                    self.regions.insert(start >> REGION_SHIFT);
                    Arc::new([None; _])
                });
            }
            if let Some(chunk) = self.chunks.get_mut(&(start >> SHIFT)) {
                Arc::make_mut(chunk)[index_of(start)..][..part.len()].copy_from_slice(part);
            }
            start.x += room;
        }
    }

    /// Visits the tiles of a run in order. It looks each chunk up once.
    #[inline]
    pub fn visit(&self, run: Run, mut visit: impl FnMut(IVec2, Tile)) {
        let (mut cell, mut left) = (run.first, run.count);
        while left > 0 {
            let chunk = self.chunks.get(&(cell >> SHIFT));
            let is_far_from_tiles = chunk.is_none() && !self.regions.contains(&(cell >> REGION_SHIFT));
            let mask = (1 << if is_far_from_tiles { REGION_SHIFT } else { SHIFT }) - 1;
            let steps_inside = |at: i32, step: i32| match step {
                0 => i32::MAX,
                1.. => (!at & mask) / step + 1,
                _ => (at & mask) / -step + 1,
            };
            let steps = left.min(steps_inside(cell.x, run.step.x)).min(steps_inside(cell.y, run.step.y));
            if let Some(chunk) = chunk {
                for cell in iter::successors(Some(cell), |cell| Some(cell + run.step)).take(steps as usize) {
                    if let Some(tile) = chunk[index_of(cell)] {
                        visit(cell, tile);
                    }
                }
            }
            (cell, left) = (cell + run.step * steps, left - steps);
        }
    }

    /// Gives up each chunk that `older` has too, and uses that one.
    #[cfg(feature = "tiled")]
    pub fn share_with(&mut self, older: &Self) {
        for (place, chunk) in &mut self.chunks {
            if let Some(same) = older.chunks.get(place).filter(|&old| old == chunk) {
                *chunk = Arc::clone(same);
            }
        }
    }

    /// Every tile, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (IVec2, Tile)> {
        let mut chunks: Vec<_> = self.chunks.iter().map(|(&key, chunk)| (key << SHIFT, chunk)).collect();
        chunks.sort_unstable_by_key(|(corner, _)| (corner.y, corner.x));
        let mut rows: Vec<_> = (0..CHUNK_SIDE)
            .flat_map(|y| chunks.iter().map(move |&(corner, chunk)| (corner + ivec2(0, y), chunk)))
            .collect();
        rows.sort_by_key(|(start, _)| start.y);
        rows.into_iter().flat_map(|(start, chunk)| {
            let cells = (0..CHUNK_SIDE).map(move |x| start + ivec2(x, 0));
            cells.filter_map(|cell| Some((cell, chunk[index_of(cell)]?)))
        })
    }
}

#[inline]
fn index_of(cell: IVec2) -> usize {
    let within = cell & (CHUNK_SIDE - 1);
    (within.y << SHIFT | within.x) as usize
}
