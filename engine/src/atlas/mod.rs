//! Packs images and letters into a few large pages, so that the GPU can draw them all at once.
//!
//! The atlas knows no GPU. It keeps every image's pixels, and the renderer copies what has changed,
//! or everything after it has lost its device.

mod changes;
mod page;
mod reduced;
mod sprite;

pub(crate) use changes::Changes;
pub use sprite::{Filter, RenderTarget, Sprite, SpriteSheet};

use crate::{Color, Image};
use changes::Edges;
use etagere::AllocId;
use page::{Block, Page, Room};

const FIRST_SIDE: u32 = 512;
/// A page doubles until it is this large, and then another is started.
const FULL_SIDE: u32 = 4096;
/// An image with a longer side gets a page to itself.
const LARGEST_SHARED: u32 = FULL_SIDE / 2;

/// An image with no longer side gets a frame: its edge, repeated one pixel further out. Drawing it
/// whole then takes a shorter shader. Around a larger one, the frame would waste much of a page.
const LARGEST_FRAMED: u32 = 500;

/// The page that always exists.
pub(crate) const FIRST_PAGE: PageId = 0;
/// A white pixel on the first page, with which plain rectangles are drawn.
pub(crate) const WHITE_PIXEL: [u16; 4] = [1, 1, 1, 1];

pub(crate) type PageId = u32;

/// Names an image in the atlas. Once that is removed, the name matches nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SlotId {
    index: u32,
    generation: u32,
}

/// A bit of [`Place::needs`]: the image has no frame, so the shader must keep its samples from the neighbours.
pub(crate) const CLAMPING: u8 = 64;
/// A bit of [`Place::needs`]: some of its pixels may be neither clear nor solid.
pub(crate) const BLENDING: u8 = 128;

/// Where an image lies. Drawing reads only this, so it is kept apart from the pixels.
#[derive(Clone, Copy, Default)]
pub(crate) struct Place {
    generation: u32,
    pub page: PageId,
    /// x, y, width and height on the page.
    pub area: [u16; 4],
    /// Which of [`CLAMPING`] and [`BLENDING`] it takes to draw it.
    pub needs: u8,
}

impl Place {
    /// The width of the frame around the area: 1 or 0.
    pub fn frame(&self) -> u32 {
        u32::from(self.needs & CLAMPING == 0)
    }
}

#[derive(Default)]
struct Contents {
    /// Empty for a render target, whose pixels are on the GPU.
    image: Image,
    /// The index of the block, and the room taken in it. An image with its own page has none.
    room: Option<(usize, AllocId)>,
    /// Whether it is in the list of changed slots.
    changed: bool,
    changes: Changes,
    is_edited: bool,
    copies: Vec<reduced::Key>,
}

#[derive(Default)]
pub(crate) struct Atlas {
    pages: Vec<Page>,
    places: Vec<Place>,
    contents: Vec<Contents>,
    free: Vec<u32>,
    changed: Vec<u32>,
    copies: reduced::Copies,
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
        let slot = self.vacant_slot();
        self.fill(slot.index, image);
        slot
    }

    /// Adds a transparent picture for the GPU to draw on. It has a page to itself.
    pub fn insert_target(&mut self, size: [u32; 2], lasts: bool) -> SlotId {
        let slot = self.vacant_slot();
        let page = self.add_page(Page { size, target: Some(slot), lasts, blocks: Vec::new() });
        let place = &mut self.places[slot.index as usize];
        (place.page, place.area) = (page as PageId, [0, 0, size[0] as u16, size[1] as u16]);
        place.needs = CLAMPING | BLENDING;
        slot
    }

    /// A slot's pixels, and the record in which to mark what is changed.
    pub fn edit(&mut self, slot: SlotId) -> Option<(&mut Image, &mut Changes)> {
        self.image(slot)?;
        self.remove_copies_of(slot.index);
        self.places[slot.index as usize].needs |= BLENDING;
        let contents = self.touch(slot.index);
        contents.is_edited = true;
        Some((&mut contents.image, &mut contents.changes))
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

    /// A slot's pixels. A render target has none.
    pub fn image(&self, slot: SlotId) -> Option<&Image> {
        self.place(slot).map(|_| &self.contents[slot.index as usize].image).filter(|image| image.width() > 0)
    }

    /// Where a sprite lies. A part of an image has no frame.
    #[inline(always)]
    pub fn locate(&self, sprite: Sprite) -> Option<Place> {
        let place = *self.place(sprite.slot)?;
        if sprite.whole {
            return Some(place);
        }
        let [x, y, width, height] = sprite.area;
        // A reload may have made the image smaller than this region.
        if x + width > place.area[2] || y + height > place.area[3] {
            return None;
        }
        let area = [place.area[0] + x, place.area[1] + y, width, height];
        Some(Place { area, needs: place.needs | CLAMPING, ..place })
    }

    /// The game's render target on this page, if there is one.
    pub fn lasting_target(&self, page: PageId) -> Option<SlotId> {
        self.pages.get(page as usize).filter(|page| page.lasts)?.target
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
                self.touch(index as u32).changes.mark_everything();
            }
        }
    }

    /// Hands over each part of an image that has changed since the last call.
    pub fn drain_changes(&mut self, mut upload: impl FnMut(&Place, &Image, Edges)) {
        for index in self.changed.drain(..) {
            let Contents { image, changed, changes, .. } = &mut self.contents[index as usize];
            *changed = false;
            if image.width() > 0 {
                let place = &self.places[index as usize];
                changes.drain(image.width(), image.height(), |part| upload(place, image, part));
            }
        }
    }

    fn touch(&mut self, index: u32) -> &mut Contents {
        let contents = &mut self.contents[index as usize];
        if !std::mem::replace(&mut contents.changed, true) {
            self.changed.push(index);
        }
        contents
    }

    fn vacant_slot(&mut self) -> SlotId {
        let index = self.free.pop().unwrap_or_else(|| {
            self.places.push(Place::default());
            self.contents.push(Contents::default());
            self.places.len() as u32 - 1
        });
        SlotId { index, generation: self.places[index as usize].generation }
    }

    fn fill(&mut self, index: u32, image: Image) {
        let size = [image.width(), image.height()];
        let frame = u32::from(size[0].max(size[1]) <= LARGEST_FRAMED);
        let (page, corner, room) = if size[0].max(size[1]) > LARGEST_SHARED {
            (self.add_page(Page { size, ..Page::default() }), [0, 0], None)
        } else {
            let (page, (corner, block, allocation)) = self.find_room(size.map(|side| side + 2 * frame));
            (page, corner, Some((block, allocation)))
        };
        let (place, contents) = (&mut self.places[index as usize], &mut self.contents[index as usize]);
        let is_soft = image.pixels().iter().any(|pixel| !matches!(pixel.a, 0 | 255));
        place.page = page as PageId;
        place.needs = if frame == 0 { CLAMPING } else { 0 } | if is_soft { BLENDING } else { 0 };
        place.area = [corner[0] + frame, corner[1] + frame, size[0], size[1]].map(|number| number as u16);
        (contents.image, contents.room) = (image, room);
        self.touch(index).changes.mark_everything();
    }

    fn vacate(&mut self, index: u32) {
        self.remove_copies_of(index);
        let page = &mut self.pages[self.places[index as usize].page as usize];
        let contents = &mut self.contents[index as usize];
        (contents.image, contents.is_edited) = (Image::default(), false);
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
                    self.add_page(Page { size: [FIRST_SIDE; 2], blocks, ..Page::default() });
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
