//! Objects: things on a map that keep to no grid.

use super::{Properties, Tile};
use crate::{Rect, TextStyle, collision::Solid};
use glam::{Vec2, vec2};
use std::f32::consts::FRAC_PI_2;

/// A curve's outline has this many sides in each quarter.
const SIDES_PER_QUARTER: usize = 6;

/// A spawn point, a trigger, a path, a sign or a free-standing picture. Only tiles and texts are drawn.
///
/// ```
/// # use creator_engine::{prelude::*, tiles::Object};
/// let door = Object { name: "door".into(), position: vec2(64.0, 32.0), size: vec2(16.0, 32.0), ..Object::default() };
/// assert!(door.contains(vec2(70.0, 40.0)));
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Object {
    /// The number that Tiled gave it, which no other object of the map has.
    pub id: u32,
    /// Its name.
    pub name: String,
    /// Its class, or else that of its template or tile.
    pub class: String,
    /// The world position of its top left corner, also for a tile. A polygon's points are measured from here.
    pub position: Vec2,
    /// Its width and height. Points, polygons and polylines have none.
    pub size: Vec2,
    /// How far it is turned clockwise around its position, in radians.
    pub rotation: f32,
    /// What it is.
    pub shape: ObjectShape,
    /// Whether it is left out when the map is drawn.
    pub hidden: bool,
    /// How far it is faded out, from 0 to 1.
    pub transparency: f32,
    /// How it stands in the way of [`TileMap::move_and_slide`](super::TileMap::move_and_slide).
    pub solid: Solid,
    /// Its own properties, over those of its template and its tile.
    pub properties: Properties,
}

/// What an [`Object`] is.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum ObjectShape {
    /// A rectangle.
    #[default]
    Rect,
    /// A point.
    Point,
    /// The ellipse that fills its size.
    Ellipse,
    /// A rectangle with half circles for its short sides.
    Capsule,
    /// A closed line.
    Polygon(Vec<Vec2>),
    /// An open line.
    Polyline(Vec<Vec2>),
    /// A tile, stretched to its size.
    Tile(Tile),
    /// A text in a box of its size. The style's origin is the point of the box that the text keeps to.
    Text(String, TextStyle),
}

impl Object {
    /// The world positions of its corners or points, in order. A curve gives 24 or 28.
    pub fn outline(&self) -> impl Iterator<Item = Vec2> {
        let count = match &self.shape {
            ObjectShape::Point => 1,
            ObjectShape::Polygon(points) | ObjectShape::Polyline(points) => points.len(),
            ObjectShape::Ellipse => 4 * SIDES_PER_QUARTER,
            ObjectShape::Capsule => 4 * (SIDES_PER_QUARTER + 1),
            _ => 4,
        };
        let turn = Vec2::from_angle(self.rotation);
        (0..count).map(move |index| self.position + turn.rotate(self.own_point(index)))
    }

    /// The smallest upright rectangle that holds it.
    pub fn bounds(&self) -> Rect {
        let first = self.outline().next().unwrap_or(self.position);
        let (min, max) =
            self.outline().fold((first, first), |(min, max), point| (min.min(point), max.max(point)));
        Rect::between(min, max)
    }

    /// The centre of its bounds.
    pub fn center(&self) -> Vec2 {
        self.bounds().center()
    }

    /// Whether a world position is inside its outline. Nothing is inside a point or a polyline.
    pub fn contains(&self, point: Vec2) -> bool {
        let crosses = |&(a, b): &(Vec2, Vec2)| {
            (a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
        };
        self.is_closed() && self.sides().filter(crosses).count() % 2 == 1
    }

    pub(super) fn sides(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        let closing = self.outline().next().filter(|_| self.is_closed());
        self.outline().zip(self.outline().skip(1).chain(closing))
    }

    fn is_closed(&self) -> bool {
        !matches!(self.shape, ObjectShape::Point | ObjectShape::Polyline(_))
    }

    fn own_point(&self, index: usize) -> Vec2 {
        let half = self.size / 2.0;
        let round = |step: usize| Vec2::from_angle(step as f32 * FRAC_PI_2 / SIDES_PER_QUARTER as f32);
        match &self.shape {
            ObjectShape::Point => Vec2::ZERO,
            ObjectShape::Polygon(points) | ObjectShape::Polyline(points) => points[index],
            ObjectShape::Ellipse => half + round(index) * half,
            ObjectShape::Capsule => {
                let (quarter, radius) = (index / (SIDES_PER_QUARTER + 1), half.min_element());
                let corner = [Vec2::ONE, vec2(-1.0, 1.0), Vec2::NEG_ONE, vec2(1.0, -1.0)][quarter];
                half + corner * (half - radius) + round(index - quarter) * radius
            }
            _ => [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y][index] * self.size,
        }
    }
}
