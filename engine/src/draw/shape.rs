//! Drawing rectangles, circles and lines. To the GPU, all three are a box with rounded corners.

use super::{
    Canvas, Kind, Quad,
    options::{Options, option_methods},
};
use crate::{
    Color, Rect,
    atlas::{FIRST_PAGE, WHITE_PIXEL},
};
use glam::{Vec2, vec2};

impl Canvas {
    /// Draws a filled rectangle. While it is upright its edges lie on whole pixels, so it is crisp
    /// and meets its neighbours without a seam.
    #[inline]
    pub fn rect(&mut self, area: Rect, color: Color) -> ShapeDraw<'_> {
        ShapeDraw {
            canvas: self,
            area,
            color,
            radius: 0.0,
            outline: None,
            rotation: 0.0,
            snaps: true,
            options: Options::NONE,
        }
    }

    /// Draws a filled circle.
    #[inline]
    pub fn circle(&mut self, center: Vec2, radius: f32, color: Color) -> ShapeDraw<'_> {
        let area = Rect::centered(center, Vec2::splat(2.0 * radius.max(0.0)));
        let mut shape = self.rect(area, color);
        (shape.radius, shape.snaps) = (radius, false);
        shape
    }

    /// Draws a line, one unit wide, with square ends.
    #[inline]
    pub fn line(&mut self, from: Vec2, to: Vec2, color: Color) -> LineDraw<'_> {
        LineDraw { canvas: self, from, to, color, width: 1.0, round_ends: false, options: Options::NONE }
    }
}

#[inline]
fn rounded_box(area: Rect, rotation: f32, radius: f32, outline: f32, color: Color) -> Quad {
    let source = bytemuck::cast([radius.max(0.0), outline]);
    Quad::new(Kind::SHAPE, area.center(), area.size(), rotation, source, color)
}

/// A rectangle or circle on its way to the canvas.
pub struct ShapeDraw<'a> {
    canvas: &'a mut Canvas,
    area: Rect,
    color: Color,
    radius: f32,
    outline: Option<f32>,
    rotation: f32,
    snaps: bool,
    options: Options,
}

impl ShapeDraw<'_> {
    /// Draws only a border of this width, on the inside of the shape's edge.
    #[inline]
    pub fn outline(mut self, width: f32) -> Self {
        self.outline = Some(width);
        self
    }

    /// Rounds the corners.
    #[inline]
    pub fn rounded(mut self, radius: f32) -> Self {
        self.radius = radius;
        self
    }

    /// Turns it clockwise around its centre, in radians.
    #[inline]
    pub fn rotation(mut self, radians: f32) -> Self {
        self.rotation = radians;
        self
    }

    option_methods!();
}

impl Drop for ShapeDraw<'_> {
    #[inline]
    fn drop(&mut self) {
        let mut area = Rect::between(self.area.min(), self.area.max());
        let mut outline = self.outline;
        let visible = area.w > 0.0 && area.h > 0.0 && outline.is_none_or(|width| width > 0.0);
        if !visible {
            return;
        }
        let view = self.canvas.list.view();
        let scale = self.canvas.list.scale;
        // Snapping would make something thinner than a pixel flicker.
        if self.snaps && self.rotation == 0.0 && view.is_upright() && area.size().min_element() * scale >= 1.0
        {
            if outline.is_none() && self.radius <= 0.0 {
                let quad = Quad::new(Kind::EXACT, area.center(), area.size(), 0.0, WHITE_PIXEL, self.color);
                return self.canvas.with_options(self.options, |canvas| canvas.list.push(FIRST_PAGE, quad));
            }
            area = Rect::between(view.snap(area.min()), view.snap(area.max()));
            outline = outline
                .map(|width| if width * scale >= 1.0 { (width * scale).round() / scale } else { width });
        }
        let quad = rounded_box(area, self.rotation, self.radius, outline.unwrap_or(0.0), self.color);
        self.canvas.with_options(self.options, |canvas| canvas.list.push_shape(quad));
    }
}

/// A line on its way to the canvas.
pub struct LineDraw<'a> {
    canvas: &'a mut Canvas,
    from: Vec2,
    to: Vec2,
    color: Color,
    width: f32,
    round_ends: bool,
    options: Options,
}

impl LineDraw<'_> {
    /// Sets the line's width.
    #[inline]
    pub fn width(mut self, width: f32) -> Self {
        self.width = width;
        self
    }

    /// Adds a half circle to each end, so that lines which meet join smoothly.
    #[inline]
    pub fn round_ends(mut self) -> Self {
        self.round_ends = true;
        self
    }

    option_methods!();
}

impl Drop for LineDraw<'_> {
    #[inline]
    fn drop(&mut self) {
        let along = self.to - self.from;
        let radius = if self.round_ends { self.width / 2.0 } else { 0.0 };
        let size = vec2(along.length() + 2.0 * radius, self.width);
        if size.x > 0.0 && size.y > 0.0 {
            let area = Rect::centered(self.from.midpoint(self.to), size);
            let quad = rounded_box(area, along.to_angle(), radius, 0.0, self.color);
            self.canvas.with_options(self.options, |canvas| canvas.list.push_shape(quad));
        }
    }
}
