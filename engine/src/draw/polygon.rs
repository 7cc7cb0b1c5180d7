//! Drawing polygons. Each triangle takes the place of one quad, so polygons break no batch.
//!
//! An edge is made smooth by a band, one pixel wide, that fades from the solid inside to nothing.

use super::{
    Canvas, DrawList, Quad,
    options::{Options, option_methods},
};
use crate::Color;
use earcut::Earcut;
use glam::Vec2;

/// However sharp a corner is, its band reaches at most this many times its width.
const MITER_LIMIT: f32 = 6.0;

impl Canvas {
    /// Draws a filled polygon with smooth edges. Its corners can go round either way, and it can be
    /// concave, but its edges must not cross. With fewer than three corners it draws nothing.
    ///
    /// ```
    /// # use creator_engine::prelude::*;
    /// fn draw(canvas: &mut Canvas, at: Vec2, heading: f32) {
    ///     let ship = [vec2(20.0, 0.0), vec2(-14.0, 12.0), vec2(-6.0, 0.0), vec2(-14.0, -12.0)];
    ///     canvas.polygon(&ship, Color::SKY).at(at).rotation(heading);
    /// }
    /// ```
    pub fn polygon(&mut self, corners: &[Vec2], color: Color) -> PolygonDraw<'_> {
        corners.clone_into(&mut self.tessellator.corners);
        PolygonDraw {
            canvas: self,
            color,
            position: Vec2::ZERO,
            rotation: 0.0,
            scale: 1.0,
            outline: None,
            smooth: true,
            options: Options::NONE,
        }
    }
}

/// A polygon on its way to the canvas.
pub struct PolygonDraw<'a> {
    canvas: &'a mut Canvas,
    color: Color,
    position: Vec2,
    rotation: f32,
    scale: f32,
    outline: Option<f32>,
    smooth: bool,
    options: Options,
}

impl PolygonDraw<'_> {
    /// Counts the corners from this position.
    pub fn at(mut self, position: Vec2) -> Self {
        self.position = position;
        self
    }

    /// Turns it clockwise around the position of [`at`](Self::at), in radians.
    pub fn rotation(mut self, radians: f32) -> Self {
        self.rotation = radians;
        self
    }

    /// Multiplies its size, around the position of [`at`](Self::at).
    pub fn scale(mut self, factor: f32) -> Self {
        self.scale *= factor;
        self
    }

    /// Draws only a border of this width, on the inside of its edge.
    pub fn outline(mut self, width: f32) -> Self {
        self.outline = Some(width);
        self
    }

    /// Leaves the edges unsmoothed, so that polygons which share one meet without a seam.
    pub fn hard_edges(mut self) -> Self {
        self.smooth = false;
        self
    }

    option_methods!();
}

impl Drop for PolygonDraw<'_> {
    fn drop(&mut self) {
        let Self { color, position, outline, .. } = *self;
        let turn = Vec2::from_angle(self.rotation) * self.scale;
        let soft = if self.smooth { 1.0 / self.canvas.pixels_per_unit() } else { 0.0 };
        self.canvas.with_options(self.options, |Canvas { tessellator, list, .. }| {
            tessellator.corners.iter_mut().for_each(|corner| *corner = position + turn.rotate(*corner));
            let Some(thickness) = tessellator.prepare(soft) else { return };
            let width = outline.map_or(thickness, |width| width.min(thickness));
            // Something thinner than a pixel is drawn a pixel wide, and fainter.
            let (edge, color) =
                if width < soft { (width / 2.0, color.alpha(width / soft)) } else { (soft / 2.0, color) };
            if width > 0.0 {
                tessellator.band(list, [edge - soft, edge], [true, false], color);
                // A border as wide as this would overlap itself.
                if width < thickness {
                    tessellator.band(list, [edge, width - edge], [false, false], color);
                    tessellator.band(list, [width - edge, width - edge + soft], [false, true], color);
                } else {
                    tessellator.fill(list, edge, color);
                }
            }
        });
    }
}

/// Cuts polygons into triangles. Its lists are kept from one to the next, so that it allocates nothing.
#[derive(Default)]
pub(super) struct Tessellator {
    corners: Vec<Vec2>,
    /// For each corner, the step that moves both of its edges inwards by one unit.
    inwards: Vec<Vec2>,
    is_convex: bool,
    inner: Vec<Vec2>,
    triangles: Vec<u32>,
    earcut: Earcut<f64>,
}

impl Tessellator {
    /// Measures the corners. Returns about how thick the polygon is, or `None` if there is nothing to draw.
    fn prepare(&mut self, pixel: f32) -> Option<f32> {
        let corners = &mut self.corners;
        let are_one = |a: Vec2, b: Vec2| a.distance_squared(b) <= (pixel / 8.0).powi(2);
        corners.dedup_by(|a, b| are_one(*a, *b));
        while corners.len() > 1 && are_one(corners[0], corners[corners.len() - 1]) {
            corners.pop();
        }
        let (&first, &last) = (corners.first()?, corners.last()?);
        let (mut twice_area, mut perimeter, mut turns) = (0.0, 0.0, [false; 2]);
        let mut arriving = (first - last).normalize_or_zero();
        self.inwards.clear();
        for (&corner, &next) in corners.iter().zip(corners[1..].iter().chain([&first])) {
            let (leaving, length) = (next - corner).normalize_and_length();
            twice_area += (corner - first).perp_dot(next - first);
            perimeter += length;
            turns[usize::from(arriving.perp_dot(leaving) > 0.0)] = true;
            let between = arriving.midpoint(leaving).perp();
            self.inwards.push(between / between.length_squared().max(MITER_LIMIT.powi(-2)));
            arriving = leaving;
        }
        if twice_area < 0.0 {
            self.inwards.iter_mut().for_each(|step| *step = -*step);
        }
        self.is_convex = turns != [true; 2];
        Some(twice_area.abs() / perimeter).filter(|thickness| thickness.is_normal())
    }

    /// Draws the ring between two distances from the edge, counted inwards. Either side can be `faded` to nothing.
    fn band(&self, list: &mut DrawList, distances: [f32; 2], [outer, inner]: [bool; 2], color: Color) {
        if distances[0] >= distances[1] {
            return;
        }
        let rung =
            |index: usize| distances.map(|distance| self.corners[index] + self.inwards[index] * distance);
        let mut from = rung(self.corners.len() - 1);
        for to in (0..self.corners.len()).map(rung) {
            list.push_shape(Quad::triangle([from[0], from[1], to[0]], [outer, inner, outer], color));
            list.push_shape(Quad::triangle([from[1], to[0], to[1]], [inner, outer, inner], color));
            from = to;
        }
    }

    /// Draws all that is further than `distance` inside the edge.
    fn fill(&mut self, list: &mut DrawList, distance: f32, color: Color) {
        let Self { corners, inwards, inner, triangles, earcut, .. } = self;
        inner.clear();
        inner.extend(corners.iter().zip(inwards).map(|(&corner, &mut step)| corner + step * distance));
        if self.is_convex {
            triangles.clear();
            triangles.extend((2..inner.len() as u32).flat_map(|index| [0, index - 1, index]));
        } else {
            // Where the polygon is thinner than the band, the inner edge crosses itself, and may defeat the cutting.
            for ring in [&*inner, &*corners] {
                earcut.earcut(ring.iter().map(|point| point.to_array().map(f64::from)), &[], triangles);
                if earcut.last_deviation() < 1e-3 {
                    break;
                }
            }
        }
        for triangle in triangles.as_chunks().0 {
            list.push_shape(Quad::triangle(triangle.map(|index| inner[index as usize]), [false; 3], color));
        }
    }
}
