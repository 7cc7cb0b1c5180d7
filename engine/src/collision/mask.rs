//! Pixel masks: one bit a pixel, compared 64 at a time.

use super::Collider;
use crate::{Error, Image, Rect, rect};
use glam::{IVec2, Vec2, ivec2};

/// The solid pixels of a picture, for collisions that match what the player sees.
///
/// A mask is placed by its top left corner, as a sprite is, with one unit to a pixel.
///
/// ```
/// # use creator_engine::prelude::*;
/// let ring = Mask::from_fn(64, 64, |x, y| (24.0..32.0).contains(&vec2(x as f32, y as f32).distance(vec2(32.0, 32.0))))?;
/// let dot = Mask::from_fn(4, 4, |_, _| true)?;
/// assert!(!ring.collides(Vec2::ZERO, &dot, vec2(30.0, 30.0)));
/// assert!(ring.collides(Vec2::ZERO, &dot, vec2(30.0, 2.0)));
/// # Result::<()>::Ok(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Mask {
    size: IVec2,
    /// Row by row, with a whole number of words to a row. The lowest bit is the leftmost.
    words: Vec<u64>,
}

impl Mask {
    /// A mask whose pixel at each `x` and `y` is solid if `solid` says so. It has the size limits of an [`Image`].
    pub fn from_fn(width: u32, height: u32, mut solid: impl FnMut(u32, u32) -> bool) -> Result<Self, Error> {
        Image::check_size(width, height)?;
        let mut words = Vec::with_capacity((width.div_ceil(64) * height) as usize);
        for y in 0..height {
            for left in (0..width).step_by(64) {
                let bits = (left..width.min(left + 64)).map(|x| u64::from(solid(x, y)) << (x - left));
                words.push(bits.sum());
            }
        }
        Ok(Self { size: ivec2(width as i32, height as i32), words })
    }

    /// This mask stretched by `scale`, where a negative factor flips it, and then turned clockwise.
    ///
    /// The new mask has another size and the same centre, so place it at `center - mask.size() / 2.0`.
    pub fn transformed(&self, scale: Vec2, radians: f32) -> Result<Self, Error> {
        let (turn, back) = (Vec2::from_angle(radians), Vec2::from_angle(-radians));
        let exact = Rect::new(Vec2::ZERO, self.size()).bounds_after(|corner| turn.rotate(corner * scale));
        // The allowance keeps a quarter turn from growing a pixel by rounding.
        let size = (exact.size() - 0.01).ceil().max(Vec2::ONE);
        Self::from_fn(size.x as u32, size.y as u32, |x, y| {
            let from_center = Vec2::new(x as f32, y as f32) + 0.5 - size / 2.0;
            self.get((back.rotate(from_center) / scale + self.size() / 2.0).floor().as_ivec2())
        })
    }

    /// The width and height in pixels.
    pub fn size(&self) -> Vec2 {
        self.size.as_vec2()
    }

    /// Whether a pixel is solid. Outside the mask none is.
    pub fn get(&self, pixel: IVec2) -> bool {
        self.index(pixel).is_some_and(|index| self.words[index] >> (pixel.x % 64) & 1 == 1)
    }

    /// Makes a pixel solid or clear, as for ground that can be dug. Outside the mask it does nothing.
    pub fn set(&mut self, pixel: IVec2, solid: bool) {
        if let Some(index) = self.index(pixel) {
            let bit = pixel.x % 64;
            self.words[index] = self.words[index] & !(1 << bit) | u64::from(solid) << bit;
        }
    }

    /// Whether this mask, placed `at`, shares a solid pixel with `other`. The distance between them is rounded to whole pixels.
    pub fn collides(&self, at: Vec2, other: &Self, other_at: Vec2) -> bool {
        self.overlap(at, other, other_at).is_some()
    }

    /// Like [`collides`](Self::collides), and gives the centre of the topmost shared pixel: a place for a spark.
    pub fn overlap(&self, at: Vec2, other: &Self, other_at: Vec2) -> Option<Vec2> {
        if !Rect::new(at, self.size()).overlaps(Rect::new(other_at, other.size())) {
            return None;
        }
        let shift = (other_at - at).round().as_ivec2();
        let (start, end) = (shift.max(IVec2::ZERO), (shift + other.size).min(self.size));
        for y in start.y..end.y {
            for x in (start.x..end.x).step_by(64) {
                let shared = self.bits_from(ivec2(x, y)) & other.bits_from(ivec2(x, y) - shift);
                if shared != 0 {
                    return Some(at + ivec2(x + shared.trailing_zeros() as i32, y).as_vec2() + 0.5);
                }
            }
        }
        None
    }

    /// Whether `shape` overlaps a solid pixel of this mask, placed `at`.
    pub fn collides_shape(&self, at: Vec2, shape: impl Collider) -> bool {
        let shape = shape.moved(-at);
        let area = shape.bounds();
        let start = area.min().floor().as_ivec2().max(IVec2::ZERO);
        let last = area.max().floor().as_ivec2().min(self.size - 1);
        // A point or an upright segment on the line between pixels belongs to the one after it.
        let pad = Vec2::select(area.size().cmpeq(Vec2::ZERO), Vec2::splat(0.5), Vec2::ZERO);
        let touches = |x: i32, y: i32, length: u32| {
            shape.collides(rect(x as f32 - pad.x, y as f32 - pad.y, length as f32 + pad.x, 1.0 + pad.y))
        };
        (start.y..=last.y).any(|y| {
            // Each run of solid pixels is tested as one box.
            let mut x = start.x;
            while x <= last.x {
                let bits = self.bits_from(ivec2(x, y));
                if bits & 1 == 1 && touches(x, y, bits.trailing_ones()) {
                    return true;
                }
                x += bits.trailing_ones().max(bits.trailing_zeros()) as i32;
            }
            false
        })
    }

    /// The 64 pixels that start at one inside the mask. Those past the end of the row are clear.
    fn bits_from(&self, pixel: IVec2) -> u64 {
        let word = |x| self.index(ivec2(x, pixel.y)).map_or(0, |index| u128::from(self.words[index]));
        let (left, bit) = (pixel.x & !63, pixel.x % 64);
        ((word(left + 64) << 64 | word(left)) >> bit) as u64
    }

    fn index(&self, pixel: IVec2) -> Option<usize> {
        let inside = pixel.cmpge(IVec2::ZERO).all() && pixel.cmplt(self.size).all();
        inside.then(|| (pixel.y * ((self.size.x + 63) / 64) + pixel.x / 64) as usize)
    }
}

impl std::fmt::Debug for Mask {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "Mask({}x{})", self.size.x, self.size.y)
    }
}
