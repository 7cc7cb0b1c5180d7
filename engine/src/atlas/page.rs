//! One page of the atlas, and the free room on it.

use super::SlotId;
use etagere::{AllocId, AtlasAllocator, size2};

#[derive(Default)]
pub(crate) struct Page {
    /// Zero for a page that has been given up.
    pub size: [u32; 2],
    /// The slot that the GPU draws on this page, if it is that kind of page.
    pub target: Option<SlotId>,
    /// Whether that drawing is needed after its frame.
    pub(super) lasts: bool,
    pub(super) blocks: Vec<Block>,
}

/// A part of a page. Growing a page adds blocks, so nothing on it moves.
pub(super) struct Block {
    corner: [u32; 2],
    pub allocator: AtlasAllocator,
}

/// The corner on the page, the index of the block, and the allocation in that block.
pub(super) type Room = ([u32; 2], usize, AllocId);

impl Page {
    pub(super) fn allocate(&mut self, [width, height]: [u32; 2]) -> Option<Room> {
        self.blocks.iter_mut().enumerate().find_map(|(index, block)| {
            let allocation = block.allocator.allocate(size2(width as i32, height as i32))?;
            let within = allocation.rectangle.min;
            Some((
                [block.corner[0] + within.x as u32, block.corner[1] + within.y as u32],
                index,
                allocation.id,
            ))
        })
    }

    pub(super) fn double(&mut self) {
        let side = self.size[0];
        self.blocks.push(Block::new([side, 0], [side, side]));
        self.blocks.push(Block::new([0, side], [2 * side, side]));
        self.size = [2 * side; 2];
    }
}

impl Block {
    pub fn new(corner: [u32; 2], [width, height]: [u32; 2]) -> Self {
        Self { corner, allocator: AtlasAllocator::new(size2(width as i32, height as i32)) }
    }
}
