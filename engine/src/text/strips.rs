//! Strips: neighbouring letters of a label that stays on the screen, joined into one image and so one quad.

use super::{Label, Letter};
use crate::{
    Color, Image, Rect,
    atlas::{Atlas, SlotId},
};
use std::rc::{Rc, Weak};

/// A label is joined once it has been drawn this often.
const DRAWS_BEFORE_JOINING: u32 = 8;
/// Many new labels are joined over several frames, so that none of those is slow.
const LETTERS_A_FRAME: usize = 512;
/// Once the strips take this much of the atlas, further labels stay as letters.
const PIXEL_BUDGET: usize = 3 << 20;
const LONGEST_STRIP: f32 = 480.0;
/// A quad costs the GPU about as much as this many pixels, so a strip may take in as many empty ones for each letter.
const PIXELS_A_QUAD: f32 = 200.0;

/// A label's letters and outlines, with most of them joined.
pub(crate) struct Joined {
    pub letters: Vec<Letter>,
    pub outlines: Vec<Letter>,
}

#[derive(Default)]
pub(crate) struct Strips {
    made: Vec<Strip>,
    pixels: usize,
    letters_in_frame: usize,
}

struct Strip {
    label: Weak<Label>,
    slot: SlotId,
    pixels: usize,
}

impl Strips {
    pub(super) fn begin_frame(&mut self) {
        self.letters_in_frame = 0;
    }

    /// Frees the strips of labels that have been forgotten.
    pub(super) fn sweep(&mut self, atlas: &mut Atlas) {
        for strip in self.made.extract_if(.., |strip| strip.label.strong_count() == 0) {
            atlas.remove(strip.slot);
            self.pixels -= strip.pixels;
        }
    }

    /// Notes that `label` is drawn where strips would look the same as letters. Returns them once there are any.
    #[inline]
    pub fn of<'a>(&mut self, label: &'a Rc<Label>, atlas: &mut Atlas) -> Option<&'a Joined> {
        label.joined.get().or_else(|| {
            label.draws.set(label.draws.get().saturating_add(1));
            let is_due = label.draws.get() > DRAWS_BEFORE_JOINING
                && self.letters_in_frame < LETTERS_A_FRAME
                && self.pixels < PIXEL_BUDGET;
            is_due.then(|| {
                let [letters, outlines] =
                    [&label.letters, &label.outlines].map(|all| self.join(label, all, atlas));
                label.joined.get_or_init(|| Joined { letters, outlines })
            })
        })
    }

    #[cold]
    fn join(&mut self, label: &Rc<Label>, mut rest: &[Letter], atlas: &mut Atlas) -> Vec<Letter> {
        let mut joined = Vec::new();
        // A page of text is left as it is, since joining it would take a long frame.
        if rest.len() > 4 * LETTERS_A_FRAME {
            return rest.to_vec();
        }
        self.letters_in_frame += rest.len();
        while let Some((count, area)) = first_run(rest) {
            let run;
            (run, rest) = rest.split_at(count);
            match (count > 1).then(|| self.strip(label, run, area, atlas)).flatten() {
                Some(strip) => joined.push(strip),
                None => joined.extend_from_slice(run),
            }
        }
        joined
    }

    fn strip(&mut self, label: &Rc<Label>, run: &[Letter], area: Rect, atlas: &mut Atlas) -> Option<Letter> {
        let mut image = Image::filled(area.w as u32, area.h as u32, Color { a: 0, ..Color::WHITE }).ok()?;
        for letter in run {
            let (ink, corner) = (atlas.image(letter.slot)?, (letter.area().min() - area.min()).as_uvec2());
            let rows = image.pixels_mut().chunks_mut(area.w as usize).skip(corner.y as usize);
            for (row, ink) in rows.zip(ink.pixels().chunks(ink.width() as usize)) {
                for (pixel, ink) in row[corner.x as usize..].iter_mut().zip(ink) {
                    let shows_through = u32::from(pixel.a) * u32::from(255 - ink.a);
                    pixel.a = ink.a + ((shows_through + 127) / 255) as u8;
                }
            }
        }
        let (pixels, slot) = (image.pixels().len(), atlas.insert(image));
        // On another page than its letters, it would cost a draw call.
        let Some(&place) = atlas.place(slot).filter(|place| place.page == run[0].page) else {
            atlas.remove(slot);
            return None;
        };
        self.pixels += pixels;
        self.made.push(Strip { label: Rc::downgrade(label), slot, pixels });
        Some(Letter { center: area.center(), slot, source: place.area, ..run[0] })
    }
}

/// How many of the first letters are worth joining, and the box around them.
fn first_run(letters: &[Letter]) -> Option<(usize, Rect)> {
    let first = letters.first()?;
    let worth = |letter: &Letter| letter.area().size().element_product() + PIXELS_A_QUAD;
    let (mut count, mut area, mut allowed) = (1, first.area(), worth(first));
    for letter in letters[1..].iter().take_while(|next| !first.has_own_colors && !next.has_own_colors) {
        let both = Rect::between(area.min().min(letter.area().min()), area.max().max(letter.area().max()));
        allowed += worth(letter);
        if letter.page != first.page || both.size().max_element() > LONGEST_STRIP || both.w * both.h > allowed
        {
            break;
        }
        (count, area) = (count + 1, both);
    }
    Some((count, area))
}
