//! What the GPU is given: quads, and the views that take them to the picture's pixels.

use crate::{
    Camera, Color, Filter,
    atlas::{BLENDING, CLAMPING},
    display::{Resolution, Viewport},
};
use bytemuck::{Pod, Zeroable};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

/// Adding this leaves a number, rounded, in the low bits of an `f64`. A cast takes twice the instructions.
const ROUNDER: f64 = (3u64 << 51) as f64;

/// How a quad gets its colour, and what it needs for that. Each is a bit, so that a batch can note
/// all that it holds. `quad.wgsl` knows these numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Kind(u8);

impl Kind {
    pub const NONE: Self = Self(0);
    pub const NEAREST: Self = Self(1);
    pub const SMOOTH: Self = Self(2);
    pub const SHAPE: Self = Self(4);
    /// An image that looks the same under either filter: a flat colour, or a letter on whole pixels.
    pub const EXACT: Self = Self(8);
    pub const CLAMPED: Self = Self(CLAMPING);
    /// What lies under it may show through. A shape or a smooth image is so even without this bit.
    pub const SEE_THROUGH: Self = Self(BLENDING);
    pub const IMAGES: Self = Self::NEAREST.and(Self::SMOOTH).and(Self::EXACT);

    /// An image with these [`needs`](crate::atlas::Place::needs).
    #[inline(always)]
    pub fn of_image(filter: Filter, needs: u8) -> Self {
        Self(needs).and(if filter == Filter::Smooth { Self::SMOOTH } else { Self::NEAREST })
    }

    /// An image of which nothing is known.
    pub fn of_any_image(filter: Filter) -> Self {
        Self::of_image(filter, CLAMPING | BLENDING)
    }

    #[inline(always)]
    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline(always)]
    pub fn has_any(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline(always)]
    pub fn has_all(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }
}

/// One instance for the GPU, in 32 bytes.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct Quad {
    pub center: [f32; 2],
    /// A negative side is flipped.
    pub size: [f32; 2],
    /// For an image, its x, y, width and height on the page. For a shape, two `f32`: corner radius and outline.
    pub source: [u16; 4],
    pub color: Color,
    /// The angle as a fraction of a turn in the upper 24 bits. The kind and two marks share the rest.
    pub angle_and_kind: u32,
}

impl Quad {
    /// Marks a shape that is a triangle. `quad.wgsl` knows both marks.
    const TRIANGLE: u32 = 16;
    /// Marks a quad that is added to the picture.
    pub const ADD: u32 = 32 | BLENDING as u32;

    #[inline]
    pub fn new(kind: Kind, center: Vec2, size: Vec2, angle: f32, source: [u16; 4], color: Color) -> Self {
        let mut quad = Self { source, angle_and_kind: kind.0.into(), ..Self::zeroed() };
        quad.paint(color);
        quad.place(center, size, angle);
        quad
    }

    #[inline(always)]
    pub fn paint(&mut self, color: Color) {
        self.color = color;
        self.add_kind(if color.a < 255 { Kind::SEE_THROUGH } else { Kind::NONE });
    }

    #[inline(always)]
    pub fn add_kind(&mut self, kind: Kind) {
        self.angle_and_kind |= u32::from(kind.0);
    }

    #[inline(always)]
    pub fn place(&mut self, center: Vec2, size: Vec2, angle: f32) {
        // Whole turns overflow out of the top.
        let turn = (f64::from(angle) * (f64::from(1 << 24) / f64::from(TAU)) + ROUNDER).to_bits() as u32;
        (self.center, self.size) = (center.into(), size.into());
        self.angle_and_kind = turn << 8 | self.angle_and_kind & 0xff;
    }

    /// The corners take the place of the centre, the size and the source. A bit in place of the
    /// angle tells for each corner whether the colour fades to nothing there.
    #[inline]
    pub fn triangle([a, b, c]: [Vec2; 3], faded: [bool; 3], color: Color) -> Self {
        let faded = u32::from(faded[0]) | u32::from(faded[1]) << 1 | u32::from(faded[2]) << 2;
        let angle_and_kind = faded << 8 | Self::TRIANGLE | u32::from(Kind::SHAPE.0);
        Self { center: a.into(), size: b.into(), source: bytemuck::cast(c), color, angle_and_kind }
    }

    #[inline(always)]
    pub fn is_upright(&self) -> bool {
        self.angle_and_kind >> 8 == 0
    }

    #[inline(always)]
    pub fn is_triangle(&self) -> bool {
        self.angle_and_kind & Self::TRIANGLE != 0
    }

    #[inline(always)]
    pub fn kind(&self) -> Kind {
        Kind(self.angle_and_kind as u8 & (15 | CLAMPING | BLENDING))
    }
}

/// Takes positions to the window's pixels. The GPU applies it, so that tiles which share an edge
/// share it exactly, however the camera moves.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
pub(crate) struct View {
    /// The position that lands on the pixel `anchor`.
    center: Vec2,
    anchor: Vec2,
    /// Where one unit along x goes, in pixels.
    axis: Vec2,
    target_size: Vec2,
}

impl View {
    pub fn new(camera: &Camera, viewport: &Viewport) -> Self {
        Self {
            center: camera.center,
            anchor: viewport.logical_to_pixel(camera.viewport.center()),
            axis: Vec2::from_angle(-camera.rotation) * camera.zoom * viewport.scale,
            target_size: viewport.pixels.as_vec2(),
        }
    }

    /// The view whose units are the window's pixels.
    pub fn of_pixels(pixels: Resolution) -> Self {
        Self { center: Vec2::ZERO, anchor: Vec2::ZERO, axis: Vec2::X, target_size: pixels.as_vec2() }
    }

    #[inline]
    pub fn pixel_of(&self, position: Vec2) -> Vec2 {
        self.anchor + self.axis.rotate(position - self.center)
    }

    #[inline]
    pub fn position_of(&self, pixel: Vec2) -> Vec2 {
        self.center + vec2(self.axis.x, -self.axis.y).rotate(pixel - self.anchor) / self.axis.length_squared()
    }

    #[inline]
    pub fn pixels_per_unit(&self) -> f32 {
        self.axis.length()
    }

    #[inline]
    pub fn is_upright(&self) -> bool {
        self.axis.y == 0.0 && self.axis.x > 0.0
    }

    /// The nearest position that lies on the corner of a pixel.
    #[inline]
    pub fn snap(&self, position: Vec2) -> Vec2 {
        self.position_of(self.pixel_of(position).round())
    }
}
