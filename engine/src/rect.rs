//! Upright rectangles.

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

/// An upright rectangle. It holds its left and top edges but not its right and bottom ones,
/// so a point is in only one of two neighbours.
///
/// ```
/// # use creator_engine::prelude::*;
/// let button = rect(10.0, 10.0, 100.0, 40.0);
/// assert!(button.contains(button.center()));
/// assert!(!button.contains(button.max()));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    /// The left edge.
    pub x: f32,
    /// The top edge.
    pub y: f32,
    /// The width.
    pub w: f32,
    /// The height.
    pub h: f32,
}

/// A rectangle from its top left corner, width and height.
#[inline]
pub const fn rect(x: f32, y: f32, w: f32, h: f32) -> Rect {
    Rect { x, y, w, h }
}

impl Rect {
    /// A rectangle from its top left corner and its size.
    #[inline]
    pub const fn new(top_left: Vec2, size: Vec2) -> Self {
        rect(top_left.x, top_left.y, size.x, size.y)
    }

    /// A rectangle from its centre and its size.
    #[inline]
    pub fn centered(center: Vec2, size: Vec2) -> Self {
        Self::new(center - size / 2.0, size)
    }

    /// The rectangle between two opposite corners, given in any order.
    #[inline]
    pub fn between(a: Vec2, b: Vec2) -> Self {
        Self::new(a.min(b), (a - b).abs())
    }

    /// The top left corner.
    #[inline]
    pub const fn min(self) -> Vec2 {
        vec2(self.x, self.y)
    }

    /// The bottom right corner.
    #[inline]
    pub fn max(self) -> Vec2 {
        self.min() + self.size()
    }

    /// The x of the right edge.
    #[inline]
    pub fn right(self) -> f32 {
        self.x + self.w
    }

    /// The y of the bottom edge.
    #[inline]
    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    /// The width and height.
    #[inline]
    pub const fn size(self) -> Vec2 {
        vec2(self.w, self.h)
    }

    /// The centre.
    #[inline]
    pub fn center(self) -> Vec2 {
        self.min() + self.size() / 2.0
    }

    /// Whether `point` is inside.
    #[inline]
    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min()).all() && point.cmplt(self.max()).all()
    }

    /// Whether the two share any area. Rectangles that only touch do not.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.min().cmplt(other.max()).all() && other.min().cmplt(self.max()).all()
    }

    /// The part that the two share, which has no area if they do not overlap.
    pub fn intersection(self, other: Self) -> Self {
        let min = self.min().max(other.min());
        Self::between(min, self.max().min(other.max()).max(min))
    }

    /// The point of this rectangle, edges included, that is nearest to `point`. It keeps a hero on the screen.
    ///
    /// ```
    /// # use creator_engine::prelude::*;
    /// let room = rect(0.0, 0.0, 100.0, 50.0);
    /// assert_eq!(room.clamp(vec2(130.0, 20.0)), vec2(100.0, 20.0));
    /// ```
    #[inline]
    pub fn clamp(self, point: Vec2) -> Vec2 {
        point.max(self.min()).min(self.max())
    }

    /// This rectangle, moved by `offset`.
    #[inline]
    pub fn moved(self, offset: Vec2) -> Self {
        Self::new(self.min() + offset, self.size())
    }

    /// This rectangle with every edge moved outwards by `margin`, or inwards if it is negative.
    #[inline]
    pub fn grown(self, margin: f32) -> Self {
        Self::centered(self.center(), (self.size() + 2.0 * margin).max(Vec2::ZERO))
    }

    /// The smallest upright rectangle that holds this one after `transform` has moved its corners.
    pub(crate) fn bounds_after(self, transform: impl Fn(Vec2) -> Vec2) -> Self {
        let corners = [self.min(), vec2(self.right(), self.y), vec2(self.x, self.bottom()), self.max()];
        let [a, b, c, d] = corners.map(transform);
        Self::between(a.min(b).min(c).min(d), a.max(b).max(c).max(d))
    }
}
