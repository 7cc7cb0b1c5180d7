//! Moving until something is in the way, and then along it.

use super::{Collider, Hit, Shape, broad::swept_bounds};
use crate::Rect;
use glam::Vec2;

/// A move ends after meeting this many surfaces.
const MOST_SURFACES: usize = 4;
/// A body stops this far from a wall, so that it does not catch on the joint with the next one.
const SKIN: f32 = 0.01;
/// A surface is a floor if its normal points up by at least this much: a slope of 50 degrees or less.
const FLOOR: f32 = 0.64;

/// How a move ended, and what stopped it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use = "the moved body is in the result"]
pub struct Slide<S = Rect> {
    /// The body in its new place.
    pub body: S,
    normals: [Vec2; MOST_SURFACES],
    count: usize,
}

impl<S> Slide<S> {
    /// The directions that the surfaces which it met face, in the order met.
    pub fn normals(&self) -> &[Vec2] {
        &self.normals[..self.count]
    }

    /// Whether it pressed on a floor, or a slope of up to 50 degrees. Under gravity, a standing body always does.
    pub fn on_floor(&self) -> bool {
        self.normals().iter().any(|normal| normal.y <= -FLOOR)
    }

    /// Whether it pressed on a ceiling.
    pub fn on_ceiling(&self) -> bool {
        self.normals().iter().any(|normal| normal.y >= FLOOR)
    }

    /// Whether it pressed on something too steep to be a floor or a ceiling.
    pub fn on_wall(&self) -> bool {
        self.normals().iter().any(|normal| normal.y.abs() < FLOOR)
    }

    /// What is left of `velocity` without the parts that run into the surfaces that were met.
    #[must_use]
    pub fn velocity(&self, velocity: Vec2) -> Vec2 {
        self.normals().iter().fold(velocity, |velocity, &normal| along(normal, velocity))
    }

    pub(super) fn new(body: S) -> Self {
        Self { body, normals: [Vec2::ZERO; MOST_SURFACES], count: 0 }
    }

    pub(super) fn meet(&mut self, normal: Vec2) {
        self.normals[self.count] = normal;
        self.count += 1;
    }
}

/// Moves `body` by `motion`, sliding along any of `walls` that it meets, at any speed.
///
/// It stops a hundredth of a unit short of a wall. A body that starts inside one can leave but not go deeper.
/// Give the body a size: a point can slip between two segments. For tiles, see [`TileWalls`](super::TileWalls).
///
/// ```
/// # use creator_engine::{collision::move_and_slide, prelude::*};
/// let ramp = [segment(vec2(0.0, 100.0), vec2(200.0, 0.0))];
/// let slide = move_and_slide(circle(vec2(0.0, 80.0), 10.0), vec2(100.0, 0.0), ramp);
/// assert!(slide.on_floor() && slide.body.center.y < 60.0);
/// ```
pub fn move_and_slide<S: Collider>(
    body: S,
    motion: Vec2,
    walls: impl IntoIterator<Item = impl Collider> + Clone,
) -> Slide<S> {
    slide_among(body, motion, |_, _, visit| walls.clone().into_iter().for_each(|wall| visit(wall.into())))
}

/// `walls` is given the body's bounds and an area, and visits at least the walls in that area.
pub(crate) fn slide_among<S: Collider>(
    body: S,
    motion: Vec2,
    mut walls: impl FnMut(Rect, Rect, &mut dyn FnMut(Shape)),
) -> Slide<S> {
    let mut slide = Slide::new(body);
    let mut rest = if motion.is_finite() { motion } else { Vec2::ZERO };
    // Far from the origin, numbers are coarser than the skin.
    let skin = SKIN.max(body.bounds().center().abs().max_element() * 4.0 * f32::EPSILON);
    while rest != Vec2::ZERO && slide.count < MOST_SURFACES {
        let Some(Hit { fraction, normal, .. }) = first_wall(slide.body, rest, skin, &mut walls) else {
            slide.body = slide.body.moved(rest);
            break;
        };
        let done = (fraction + skin / normal.dot(rest)).max(0.0);
        slide.body = slide.body.moved(rest * done);
        rest = along(normal, rest * (1.0 - done));
        if normal.x != 0.0 && normal.y != 0.0 {
            // Rounding must not aim it back into a slope.
            rest += normal * rest.length() * 1e-5;
        }
        let is_cornered = slide.normals().iter().any(|earlier| earlier.dot(rest) < -skin);
        slide.meet(normal);
        if is_cornered || rest.dot(motion) <= 0.0 {
            break;
        }
    }
    slide
}

fn first_wall(
    body: impl Collider,
    motion: Vec2,
    skin: f32,
    walls: &mut impl FnMut(Rect, Rect, &mut dyn FnMut(Shape)),
) -> Option<Hit> {
    let (bounds, area) = (body.bounds(), swept_bounds(body, motion).grown(skin));
    let mut first: Option<((f32, f32), Hit)> = None;
    walls(bounds, area, &mut |wall| {
        let hit = if area.overlaps(wall.bounds()) { body.sweep(motion, wall) } else { None };
        if let Some(hit) = hit.filter(|hit| hit.normal.dot(motion) < 0.0) {
            // At the joint of two walls, the one that the body lies along counts, not the corner of the next.
            let shared = bounds.moved(motion * hit.fraction).grown(skin).intersection(wall.bounds());
            let rank = (hit.fraction, -(shared.w + shared.h));
            if first.is_none_or(|(best, _)| rank < best) {
                first = Some((rank, hit));
            }
        }
    });
    first.map(|(_, hit)| hit)
}

/// `motion` without the part that runs into a surface.
fn along(normal: Vec2, motion: Vec2) -> Vec2 {
    motion - normal * normal.dot(motion).min(0.0)
}
