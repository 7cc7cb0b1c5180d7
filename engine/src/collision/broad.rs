//! The broad phase. It cuts the world into horizontal bands a few shapes high, and sorts each band
//! from left to right, so that a shape is compared only with the few that follow it.

use super::{Collider, Hit, Shape};
use crate::Rect;
use glam::Vec2;
use std::iter;

/// A band's height, in shapes of average height.
const SHAPES_PER_BAND: f64 = 4.0;

/// Finds collisions among many shapes without comparing each with each.
///
/// Give it all the shapes once a frame, and it answers with their places in that list. It needs no
/// cell size or world size, and allocates only while the list grows.
///
/// ```
/// # use creator_engine::prelude::*;
/// let rocks = [circle(vec2(0.0, 0.0), 10.0), circle(vec2(500.0, 0.0), 10.0), circle(vec2(15.0, 0.0), 10.0)];
/// let mut field = BroadPhase::new();
/// field.rebuild(rocks);
/// assert_eq!(field.pairs().collect::<Vec<_>>(), [(0, 2)]);
/// assert_eq!(field.query(vec2(495.0, 0.0)).next(), Some(1));
/// ```
#[derive(Clone, Debug, Default)]
pub struct BroadPhase {
    shapes: Vec<Shape>,
    /// A shape has an entry in each band that it reaches. They are sorted by band, then by left edge.
    entries: Vec<Entry>,
    /// The bands that hold anything: each one's number and the end of its entries.
    bands: Vec<(i32, usize)>,
    bands_per_unit: f32,
    /// Sorting these is faster than sorting the entries.
    order: Vec<(u64, u32)>,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    min: Vec2,
    max: Vec2,
    /// The furthest right edge in the band so far.
    reach: f32,
    index: u32,
    /// Whether this is the shape's first band. Two shapes are compared only in the first that they share.
    starts_here: bool,
}

impl BroadPhase {
    /// A broad phase with no shapes.
    pub fn new() -> Self {
        Self::default()
    }

    /// Replaces the shapes. One whose numbers are not finite collides with nothing.
    pub fn rebuild(&mut self, shapes: impl IntoIterator<Item = impl Collider>) {
        self.shapes.clear();
        self.shapes.extend(shapes.into_iter().map(Into::into));
        self.arrange();
    }

    /// Every two shapes that overlap, once, with the lower index first. The same shapes give the same order.
    pub fn pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        let mut bands = (0..self.bands.len()).map(|band| self.band(band));
        let (mut unvisited, mut followers): (&[Entry], &[Entry]) = (&[], &[]);
        let mut current: Option<&Entry> = None;
        iter::from_fn(move || {
            loop {
                while let (Some(first), [second, rest @ ..]) = (current, followers) {
                    if second.min.x > first.max.x {
                        break;
                    }
                    followers = rest;
                    let (a, b) = (first.index as usize, second.index as usize);
                    if second.is_level_with(first) && self.shapes[a].collides(self.shapes[b]) {
                        return Some((a.min(b), a.max(b)));
                    }
                }
                if unvisited.is_empty() {
                    unvisited = bands.next()?;
                }
                current = unvisited.split_off_first();
                followers = unvisited;
            }
        })
    }

    /// The shapes that overlap `shape`, once each.
    pub fn query(&self, shape: impl Collider) -> impl Iterator<Item = usize> {
        self.near(shape.bounds()).filter(move |&index| shape.collides(self.shapes[index]))
    }

    /// The first shape that `shape` meets while it moves by `motion`, as in [`Collider::sweep`].
    pub fn sweep(&self, shape: impl Collider, motion: Vec2) -> Option<(usize, Hit)> {
        self.near(swept_bounds(shape, motion))
            .filter_map(|index| Some((index, shape.sweep(motion, self.shapes[index])?)))
            .min_by(|a, b| a.1.fraction.total_cmp(&b.1.fraction))
    }

    /// The shapes whose bounds overlap or touch `area`, once each.
    pub(crate) fn near(&self, area: Rect) -> impl Iterator<Item = usize> {
        let (top, bottom) = (self.band_of(area.y), self.band_of(area.bottom()));
        let start = self.bands.partition_point(|&(number, _)| number < top);
        (start..self.bands.len()).take_while(move |&band| self.bands[band].0 <= bottom).flat_map(
            move |band| {
                let starts_here = self.bands[band].0 == top;
                let probe = Entry { min: area.min(), max: area.max(), reach: 0.0, index: 0, starts_here };
                let entries = self.band(band);
                entries[entries.partition_point(|entry| entry.reach < area.x)..]
                    .iter()
                    .take_while(move |entry| entry.min.x <= probe.max.x)
                    .filter(move |entry| entry.max.x >= area.x && entry.is_level_with(&probe))
                    .map(|entry| entry.index as usize)
            },
        )
    }

    fn arrange(&mut self) {
        let usable = |area: &Rect| area.min().is_finite() && area.max().is_finite();
        let heights = self.shapes.iter().map(|shape| shape.bounds()).filter(usable).map(|area| area.h.abs());
        let average = heights.map(f64::from).sum::<f64>() / self.shapes.len().max(1) as f64;
        // Tied to the average, the bands hold at most about two entries for each shape, whatever the sizes.
        self.bands_per_unit = if average > 1e-6 { (SHAPES_PER_BAND * average).recip() as f32 } else { 1.0 };

        self.order.clear();
        for index in 0..self.shapes.len() {
            let area = self.shapes[index].bounds();
            if usable(&area) {
                let bands = self.band_of(area.y)..=self.band_of(area.bottom());
                self.order.extend(bands.map(|band| (sort_key(band, area.x), index as u32)));
            }
        }
        self.order.sort_unstable_by_key(|&(key, _)| key);

        self.entries.clear();
        self.bands.clear();
        for band in self.order.chunk_by(|a, b| a.0 >> 32 == b.0 >> 32) {
            let number = (band[0].0 >> 32) as i32 ^ i32::MIN;
            let mut reach = f32::MIN;
            for &(_, index) in band {
                let area = self.shapes[index as usize].bounds();
                reach = reach.max(area.right());
                let starts_here = self.band_of(area.y) == number;
                self.entries.push(Entry { min: area.min(), max: area.max(), reach, index, starts_here });
            }
            self.bands.push((number, self.entries.len()));
        }
    }

    /// Rounding towards zero makes band 0 twice as high, which does no harm.
    #[inline]
    fn band_of(&self, y: f32) -> i32 {
        (y * self.bands_per_unit) as i32
    }

    #[inline]
    fn band(&self, place: usize) -> &[Entry] {
        let start = place.checked_sub(1).map_or(0, |previous| self.bands[previous].1);
        &self.entries[start..self.bands[place].1]
    }
}

impl Entry {
    /// `&` instead of `&&`: the processor cannot guess these, and one branch costs less than three.
    #[inline]
    fn is_level_with(&self, other: &Self) -> bool {
        (self.min.y <= other.max.y) & (other.min.y <= self.max.y) & (self.starts_here | other.starts_here)
    }
}

/// A number that sorts as the pair of `band` and `x` does.
fn sort_key(band: i32, x: f32) -> u64 {
    let x = if x.is_sign_negative() { !x.to_bits() } else { x.to_bits() | 1 << 31 };
    u64::from((band ^ i32::MIN) as u32) << 32 | u64::from(x)
}

/// The bounds of all the places that `shape` passes through.
pub(super) fn swept_bounds(shape: impl Collider, motion: Vec2) -> Rect {
    let area = shape.bounds();
    Rect::new(area.min() + motion.min(Vec2::ZERO), area.size() + motion.abs())
}
