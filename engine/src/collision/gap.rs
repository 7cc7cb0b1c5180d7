//! One method for every pair of shapes: the Minkowski difference.
//!
//! The moves that would make one shape overlap another form a convex polygon with rounded corners.
//! The shapes overlap if it holds the origin, part at its nearest edge, and meet where a ray from
//! the origin enters it. The sums are in `f64`, so that a long segment against a small shape is still exact.

use super::{Contact, Shape};
use glam::Vec2;
use std::ops::{Add, Mul, Sub};

/// Rounding leaves a resting shape about this deep in what it rests on.
const RESTING_DEPTH: f32 = 0.01;
/// Lengths below this are rounding errors.
const TINY: f64 = 1e-9;

pub(super) struct Gap {
    /// In order around the polygon. With no area, it is a line walked there and back, or a point.
    corners: [Point; 6],
    count: usize,
    radius: f64,
    has_area: bool,
}

struct Edge {
    start: Point,
    /// With length 1.
    along: Point,
    length: f64,
    outward: Point,
}

impl Gap {
    pub fn between(moving: Shape, fixed: Shape) -> Self {
        let (moving, fixed) = (Parts::of(moving), Parts::of(fixed));
        let size = moving.size + fixed.size;
        // The polygon is the sum of these lines. In order of their angle, they are half of its edges.
        let mut lines = [Point::ZERO; 3];
        let mut used = 0;
        for line in [Point(size.0, 0.0), Point(0.0, size.1), moving.line, fixed.line] {
            if line != Point::ZERO {
                lines[used] = if (line.1, line.0) < (0.0, 0.0) { line * -1.0 } else { line };
                used += 1;
            }
        }
        let lines = &mut lines[..used];
        let falling_angle = |line: &Point| line.0 / (line.0.abs() + line.1);
        lines.sort_unstable_by(|a, b| falling_angle(b).total_cmp(&falling_angle(a)));

        let center = fixed.center - moving.center;
        let mut corner = lines.iter().fold(center, |corner, &line| corner - line * 0.5);
        let mut corners = [center; 6];
        for (index, &line) in lines.iter().enumerate() {
            (corners[index], corners[index + used]) = (corner, center * 2.0 - corner);
            corner = corner + line;
        }
        let has_area = lines.windows(2).any(|pair| pair[0].cross(pair[1]).abs() > TINY);
        Self { corners, count: 2 * used, radius: moving.radius + fixed.radius, has_area }
    }

    pub fn contact(&self) -> Option<Contact> {
        let nearest = self.nearest_edge();
        // Parallel segments have no inside, so lying on one another is as deep as they can get.
        let is_flat = !self.has_area && self.radius == 0.0 && self.count > 0;
        (nearest.depth > 0.0 || (is_flat && f64::from(nearest.depth) > -TINY)).then_some(nearest)
    }

    /// The depth is negative if the shapes are apart.
    pub fn nearest_edge(&self) -> Contact {
        let mut inside = self.has_area;
        let mut nearest = (self.corners[0].length(), self.corners[0], Point(0.0, -1.0));
        for edge in self.edges() {
            inside &= edge.outward.dot(edge.start) >= 0.0;
            let point = edge.start + edge.along * (-edge.start.dot(edge.along)).min(edge.length).max(0.0);
            if point.length() <= nearest.0 {
                nearest = (point.length(), point, edge.outward);
            }
        }
        let (distance, point, outward) = nearest;
        let signed = if inside { distance } else { -distance };
        let normal = if distance > TINY { point * signed.recip() } else { outward };
        Contact { normal: normal.into(), depth: (self.radius + signed) as f32 }
    }

    /// The fraction of `motion` that leads to the first touch, and the normal there.
    pub fn first_hit(&self, motion: Vec2) -> Option<(f32, Vec2)> {
        if let Some(Contact { normal, depth }) = self.contact() {
            return (depth > RESTING_DEPTH || normal.dot(motion) < 0.0).then_some((0.0, normal));
        }
        let motion = Point::from(motion);
        let grazes =
            |edge: Edge| edge.outward.dot(motion) == 0.0 && edge.outward.dot(edge.start) + self.radius <= 0.0;
        if self.edges().any(grazes) {
            return None;
        }
        let sides = self.edges().filter_map(|edge| self.side_hit(&edge, motion));
        let round_corners = if self.radius > 0.0 { self.count.max(1) } else { 0 };
        let corners = self.corners[..round_corners].iter().filter_map(|&at| self.corner_hit(at, motion));
        let (fraction, normal) = sides
            .chain(corners)
            .filter(|(fraction, _)| (-TINY..=1.0).contains(fraction))
            .min_by(|a, b| a.0.total_cmp(&b.0))?;
        Some((fraction.max(0.0) as f32, normal.into()))
    }

    fn side_hit(&self, edge: &Edge, motion: Point) -> Option<(f64, Point)> {
        let approach = edge.outward.dot(motion);
        let fraction = (edge.outward.dot(edge.start) + self.radius) / approach;
        let along = (motion * fraction - edge.start).dot(edge.along);
        (approach < 0.0 && (-TINY..=edge.length + TINY).contains(&along)).then_some((fraction, edge.outward))
    }

    fn corner_hit(&self, corner: Point, motion: Point) -> Option<(f64, Point)> {
        let speed = motion.length();
        let (ahead, aside) = (corner.dot(motion) / speed, corner.cross(motion) / speed);
        let fraction = (ahead - (self.radius * self.radius - aside * aside).sqrt()) / speed;
        let normal = (motion * fraction - corner) * self.radius.recip();
        (aside.abs() < self.radius && ahead > 0.0).then_some((fraction, normal))
    }

    fn edges(&self) -> impl Iterator<Item = Edge> {
        (0..self.count).map(|index| {
            let start = self.corners[index];
            let step = self.corners[(index + 1) % self.count] - start;
            let length = step.length();
            let along = Point(step.0 / length, step.1 / length);
            Edge { start, along, length, outward: Point(along.1, -along.0) }
        })
    }
}

/// Every shape is a box, dragged along a line, and then padded by a radius.
struct Parts {
    center: Point,
    size: Point,
    line: Point,
    radius: f64,
}

impl Parts {
    fn of(shape: Shape) -> Self {
        let point = Self { center: Point::ZERO, size: Point::ZERO, line: Point::ZERO, radius: 0.0 };
        let middle_and_step = |from: Vec2, to: Vec2| {
            let (from, to) = (Point::from(from), Point::from(to));
            ((from + to) * 0.5, to - from)
        };
        match shape {
            Shape::Circle(round) => {
                Self { center: round.center.into(), radius: round.radius.into(), ..point }
            }
            Shape::Rect(area) => {
                let (center, size) = middle_and_step(area.min(), area.max());
                Self { center, size, ..point }
            }
            Shape::Segment(segment) => {
                let (center, line) = middle_and_step(segment.from, segment.to);
                Self { center, line, ..point }
            }
        }
    }
}

/// Glam's own `f64` vectors would lengthen every game's first build for the sake of this file.
#[derive(Clone, Copy, PartialEq)]
struct Point(f64, f64);

impl Point {
    const ZERO: Self = Self(0.0, 0.0);

    fn dot(self, other: Self) -> f64 {
        self.0 * other.0 + self.1 * other.1
    }

    fn cross(self, other: Self) -> f64 {
        self.0 * other.1 - self.1 * other.0
    }

    fn length(self) -> f64 {
        self.dot(self).sqrt()
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

impl From<Vec2> for Point {
    fn from(point: Vec2) -> Self {
        Self(point.x.into(), point.y.into())
    }
}

impl From<Point> for Vec2 {
    fn from(point: Point) -> Self {
        Self::new(point.0 as f32, point.1 as f32)
    }
}
