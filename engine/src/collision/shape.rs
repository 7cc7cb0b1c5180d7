//! The shapes, and the questions that any two of them can answer.

use super::gap::Gap;
use crate::Rect;
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// A filled circle.
///
/// ```
/// # use creator_engine::prelude::*;
/// let ball = circle(vec2(0.0, 0.0), 10.0);
/// assert!(ball.collides(rect(5.0, -5.0, 10.0, 10.0)));
/// assert!(!ball.collides(vec2(9.0, 9.0)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Circle {
    /// The centre.
    pub center: Vec2,
    /// The radius, which must not be negative.
    pub radius: f32,
}

/// A circle from its centre and radius.
#[inline]
pub const fn circle(center: Vec2, radius: f32) -> Circle {
    Circle { center, radius }
}

/// A straight line between two points, with no thickness.
///
/// ```
/// # use creator_engine::prelude::*;
/// let laser = segment(vec2(0.0, 0.0), vec2(100.0, 0.0));
/// assert!(laser.collides(circle(vec2(50.0, 5.0), 10.0)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Segment {
    /// Where it starts.
    pub from: Vec2,
    /// Where it ends.
    pub to: Vec2,
}

/// A segment from its two ends.
#[inline]
pub const fn segment(from: Vec2, to: Vec2) -> Segment {
    Segment { from, to }
}

/// Any of the shapes, for lists that mix them. A point is a circle with no radius.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Shape {
    /// An upright box.
    Rect(Rect),
    /// A circle or a point.
    Circle(Circle),
    /// A segment.
    Segment(Segment),
}

/// How far one shape has sunk into another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    /// The direction of the shortest way out, with length 1.
    pub normal: Vec2,
    /// The length of that way.
    pub depth: f32,
}

impl Contact {
    /// The shortest move that parts the shapes.
    #[inline]
    pub fn push(self) -> Vec2 {
        self.normal * self.depth
    }
}

/// Where a moving shape first meets another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// How much of the motion is done by then, from 0 to 1.
    pub fraction: f32,
    /// Where the centre of the moving shape is then. For a ray, this is the point that it strikes.
    pub center: Vec2,
    /// The direction that the struck surface faces, with length 1. `velocity.reflect(normal)` bounces.
    pub normal: Vec2,
}

/// What [`Rect`], [`Circle`], [`Segment`], [`Shape`] and a point ([`Vec2`]) can all do, with each other.
///
/// ```
/// # use creator_engine::prelude::*;
/// let wall = rect(100.0, 0.0, 20.0, 200.0);
/// let mut ball = circle(vec2(95.0, 50.0), 10.0);
/// assert!(ball.collides(wall));
///
/// if let Some(contact) = ball.contact(wall) {
///     ball.center += contact.push();
/// }
/// assert_eq!(ball.center.x, 90.0);
///
/// // However fast it is, a bullet cannot jump over the wall.
/// let hit = vec2(0.0, 50.0).sweep(vec2(1000.0, 0.0), wall);
/// assert_eq!(hit.map(|hit| hit.center), Some(vec2(100.0, 50.0)));
/// ```
pub trait Collider: Copy + Into<Shape> {
    /// This shape, moved by `offset`.
    #[must_use]
    fn moved(self, offset: Vec2) -> Self;

    /// The smallest upright rectangle that holds this shape.
    #[inline]
    fn bounds(self) -> Rect {
        match self.into() {
            Shape::Rect(area) => area,
            Shape::Circle(Circle { center, radius }) => Rect::centered(center, Vec2::splat(2.0 * radius)),
            Shape::Segment(Segment { from, to }) => Rect::between(from, to),
        }
    }

    /// Whether the two overlap. Shapes that only touch do not.
    #[inline]
    fn collides(self, other: impl Collider) -> bool {
        match (self.into(), other.into()) {
            (Shape::Rect(a), Shape::Rect(b)) => a.overlaps(b),
            (Shape::Circle(a), Shape::Circle(b)) => is_within(a.center - b.center, a.radius + b.radius),
            (Shape::Circle(round), Shape::Rect(area)) | (Shape::Rect(area), Shape::Circle(round))
                if round.radius > 0.0 =>
            {
                is_within(round.center - round.center.max(area.min()).min(area.max()), round.radius)
            }
            (a, b) => Gap::between(a, b).contact().is_some(),
        }
    }

    /// How to move this shape out of `other`, or `None` if they do not overlap.
    #[inline]
    fn contact(self, other: impl Collider) -> Option<Contact> {
        match (self.into(), other.into()) {
            _ if !self.collides(other) => None,
            (Shape::Circle(a), Shape::Circle(b)) => {
                let apart = a.center - b.center;
                let normal = apart.normalize_or(Vec2::NEG_Y);
                Some(Contact { normal, depth: a.radius + b.radius - apart.length() })
            }
            (a, b) => Some(Gap::between(a, b).nearest_edge()),
        }
    }

    /// Where this shape first meets `other` while it moves by `motion`. Sweep a point to cast a ray.
    ///
    /// Shapes that already overlap hit at once. A shape that rests against `other` can slide along it or leave it.
    /// If both move, pass the difference of their motions.
    fn sweep(self, motion: Vec2, other: impl Collider) -> Option<Hit> {
        let (fraction, normal) = Gap::between(self.into(), other.into()).first_hit(motion)?;
        Some(Hit { fraction, center: self.bounds().center() + motion * fraction, normal })
    }
}

#[inline]
fn is_within(apart: Vec2, distance: f32) -> bool {
    apart.length_squared() < distance * distance
}

impl Collider for Rect {
    #[inline]
    fn moved(self, offset: Vec2) -> Self {
        Rect::moved(self, offset)
    }
}

impl Collider for Circle {
    #[inline]
    fn moved(self, offset: Vec2) -> Self {
        circle(self.center + offset, self.radius)
    }
}

impl Collider for Segment {
    #[inline]
    fn moved(self, offset: Vec2) -> Self {
        segment(self.from + offset, self.to + offset)
    }
}

impl Collider for Vec2 {
    #[inline]
    fn moved(self, offset: Vec2) -> Self {
        self + offset
    }
}

impl Collider for Shape {
    #[inline]
    fn moved(self, offset: Vec2) -> Self {
        match self {
            Self::Rect(shape) => shape.moved(offset).into(),
            Self::Circle(shape) => shape.moved(offset).into(),
            Self::Segment(shape) => shape.moved(offset).into(),
        }
    }
}

impl From<Rect> for Shape {
    #[inline]
    fn from(shape: Rect) -> Self {
        Self::Rect(shape)
    }
}

impl From<Circle> for Shape {
    #[inline]
    fn from(shape: Circle) -> Self {
        Self::Circle(shape)
    }
}

impl From<Segment> for Shape {
    #[inline]
    fn from(shape: Segment) -> Self {
        Self::Segment(shape)
    }
}

impl From<Vec2> for Shape {
    #[inline]
    fn from(point: Vec2) -> Self {
        Self::Circle(circle(point, 0.0))
    }
}
