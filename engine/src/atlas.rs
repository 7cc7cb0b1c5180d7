//! Packs images and letters into a few large pages, so that the GPU can draw them all at once.
//!
//! The atlas knows no GPU. It keeps every image's pixels, and the renderer copies what has changed,
//! or everything after it has lost its device.

use crate::{Color, Image};
use etagere::{AllocId, AtlasAllocator, size2};

const FIRST_SIDE: u32 = 512;
/// A page doubles until it is this large, and then another is started.
const FULL_SIDE: u32 = 4096;
/// An image with a longer side gets a page to itself.
const LARGEST_SHARED: u32 = FULL_SIDE / 2;

/// The page that always exists.
pub(crate) const FIRST_PAGE: PageId = 0;
/// A white pixel on the first page, with which plain rectangles are drawn.
pub(crate) const WHITE_PIXEL: [u16; 4] = [0, 0, 1, 1];

pub(crate) type PageId = u32;

/// Names an image in the atlas. Once that is removed, the name matches nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SlotId {
    index: u32,
    generation: u32,
}

/// Where an image lies. Drawing reads only this, so it is kept apart from the pixels.
#[derive(Clone, Copy, Default)]
pub(crate) struct Place {
    generation: u32,
    pub page: PageId,
    /// x, y, width and height on the page.
    pub area: [u16; 4],
}

#[derive(Default)]
struct Contents {
    image: Image,
    /// The index of the block, and the room taken in it. An image with its own page has none.
    room: Option<(usize, AllocId)>,
    changed: bool,
}

#[derive(Default)]
pub(crate) struct Page {
    /// Zero for a page that has been given up.
    pub size: [u32; 2],
    blocks: Vec<Block>,
}

/// A part of a page. Growing a page adds blocks, so nothing on it moves.
struct Block {
    corner: [u32; 2],
    allocator: AtlasAllocator,
}

#[derive(Default)]
pub(crate) struct Atlas {
    pages: Vec<Page>,
    places: Vec<Place>,
    contents: Vec<Contents>,
    free: Vec<u32>,
    changed: Vec<u32>,
}

impl Atlas {
    pub fn new() -> Self {
        let mut atlas = Self::default();
        atlas.insert(Image::filled(1, 1, Color::WHITE).expect("1x1 is a valid size"));
        debug_assert_eq!(atlas.places[0].area, WHITE_PIXEL);
        atlas
    }

    /// Adds an image, whose size has passed [`Image::check_size`].
    pub fn insert(&mut self, image: Image) -> SlotId {
        let index = self.free.pop().unwrap_or_else(|| {
            self.places.push(Place::default());
            self.contents.push(Contents::default());
            self.places.len() as u32 - 1
        });
        self.fill(index, image);
        SlotId { index, generation: self.places[index as usize].generation }
    }

    /// Gives a slot new pixels, of any valid size.
    pub fn replace(&mut self, slot: SlotId, image: Image) {
        if self.place(slot).is_some() {
            self.vacate(slot.index);
            self.fill(slot.index, image);
        }
    }

    pub fn remove(&mut self, slot: SlotId) {
        if self.place(slot).is_some() {
            self.vacate(slot.index);
            let place = &mut self.places[slot.index as usize];
            place.generation = place.generation.wrapping_add(1);
            self.free.push(slot.index);
        }
    }

    #[inline]
    pub fn place(&self, slot: SlotId) -> Option<&Place> {
        self.places.get(slot.index as usize).filter(|place| place.generation == slot.generation)
    }

    pub fn image(&self, slot: SlotId) -> Option<&Image> {
        self.place(slot).map(|_| &self.contents[slot.index as usize].image)
    }

    pub fn pages(&self) -> &[Page] {
        &self.pages
    }

    pub fn texture_pixels(&self) -> u64 {
        self.pages.iter().map(|page| u64::from(page.size[0] * page.size[1])).sum()
    }

    /// Marks everything on a page as changed, because its texture is new.
    pub fn touch_page(&mut self, page: PageId) {
        for index in 0..self.places.len() {
            if self.places[index].page == page {
                self.touch(index as u32);
            }
        }
    }

    /// Hands over each image that has changed since the last call. Returns whether there was any.
    pub fn drain_changes(&mut self, mut upload: impl FnMut(&Place, &Image)) -> bool {
        let any = !self.changed.is_empty();
        for index in self.changed.drain(..) {
            let contents = &mut self.contents[index as usize];
            contents.changed = false;
            if contents.image.width() > 0 {
                upload(&self.places[index as usize], &contents.image);
            }
        }
        any
    }

    fn touch(&mut self, index: u32) {
        if !std::mem::replace(&mut self.contents[index as usize].changed, true) {
            self.changed.push(index);
        }
    }

    fn fill(&mut self, index: u32, image: Image) {
        let size = [image.width(), image.height()];
        let (page, corner, room) = if size[0].max(size[1]) > LARGEST_SHARED {
            (self.add_page(Page { size, blocks: Vec::new() }), [0, 0], None)
        } else {
            let (page, (corner, block, allocation)) = self.find_room(size);
            (page, corner, Some((block, allocation)))
        };
        let (place, contents) = (&mut self.places[index as usize], &mut self.contents[index as usize]);
        place.page = page as PageId;
        place.area = [corner[0], corner[1], size[0], size[1]].map(|number| number as u16);
        (contents.image, contents.room) = (image, room);
        self.touch(index);
    }

    fn vacate(&mut self, index: u32) {
        let page = &mut self.pages[self.places[index as usize].page as usize];
        let contents = &mut self.contents[index as usize];
        contents.image = Image::default();
        if let Some((block, allocation)) = contents.room.take() {
            page.blocks[block].allocator.deallocate(allocation);
        }
        if page.blocks.iter().all(|block| block.allocator.is_empty()) {
            *page = Page::default();
        }
    }

    fn find_room(&mut self, size: [u32; 2]) -> (usize, Room) {
        loop {
            let mut pages = self.pages.iter_mut().enumerate();
            if let Some(found) = pages.find_map(|(index, page)| Some((index, page.allocate(size)?))) {
                return found;
            }
            match self.pages.iter_mut().find(|page| !page.blocks.is_empty() && page.size[0] < FULL_SIDE) {
                Some(page) => page.double(),
                None => {
                    let blocks = vec![Block::new([0, 0], [FIRST_SIDE; 2])];
                    self.add_page(Page { size: [FIRST_SIDE; 2], blocks });
                }
            }
        }
    }

    fn add_page(&mut self, page: Page) -> usize {
        let index = self.pages.iter().position(|page| page.size == [0, 0]).unwrap_or_else(|| {
            self.pages.push(Page::default());
            self.pages.len() - 1
        });
        self.pages[index] = page;
        index
    }
}

/// The corner on the page, the index of the block, and the allocation in that block.
type Room = ([u32; 2], usize, AllocId);

impl Page {
    /// Images are packed with no gap: the shader never samples outside the one that it draws.
    fn allocate(&mut self, [width, height]: [u32; 2]) -> Option<Room> {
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

    fn double(&mut self) {
        let side = self.size[0];
        self.blocks.push(Block::new([side, 0], [side, side]));
        self.blocks.push(Block::new([0, side], [2 * side, side]));
        self.size = [2 * side; 2];
    }
}

impl Block {
    fn new(corner: [u32; 2], [width, height]: [u32; 2]) -> Self {
        Self { corner, allocator: AtlasAllocator::new(size2(width as i32, height as i32)) }
    }
}
