//! The draw list: plain data that says what a frame shows. Everything in it is a quad.

use crate::{
    Camera, Color, Rect,
    atlas::{FIRST_PAGE, PageId},
    display::Resolution,
    viewport::Viewport,
};
use bytemuck::{Pod, Zeroable};
use glam::{Vec2, vec2};
use std::{cell::RefCell, f32::consts::TAU, ops::Range, rc::Rc};

/// Quads go to the GPU in chunks that are still in the processor's cache.
const CHUNK: usize = 8192;
/// A run of one kind that is this long keeps its simpler, faster shader, at the cost of a draw call.
const LONG_RUN: u32 = 512;

/// How a quad gets its colour. Each kind is a bit, so that a batch can note all that it holds.
/// `quad.wgsl` knows these numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Nearest = 1,
    Smooth = 2,
    Shape = 4,
    /// An image that looks the same under either filter: a flat colour, or a letter on whole pixels.
    Exact = 8,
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
    /// The angle as a fraction of a turn in the upper 24 bits, and the kind in the lower 8.
    pub angle_and_kind: u32,
}

impl Quad {
    #[inline]
    pub fn new(kind: Kind, center: Vec2, size: Vec2, angle: f32, source: [u16; 4], color: Color) -> Self {
        // Whole turns overflow out of the top.
        let turn = (angle * ((1 << 24) as f32 / TAU)) as i64 as u32;
        Self {
            center: center.into(),
            size: size.into(),
            source,
            color,
            angle_and_kind: turn << 8 | kind as u32,
        }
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

/// Quads that the GPU draws with one call.
#[derive(Clone, PartialEq)]
pub(crate) struct Batch {
    pub quads: Range<u32>,
    pub page: PageId,
    pub view: View,
    /// In whole pixels, and inside the window.
    pub clip: Rect,
    kinds: u8,
}

/// The simplest shader that can draw a batch.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shading {
    Nearest,
    Smooth,
    Mixed,
}

impl Batch {
    pub fn shading(&self) -> Shading {
        shading(self.kinds)
    }
}

fn shading(kinds: u8) -> Shading {
    match kinds & !(Kind::Exact as u8) {
        kinds if kinds == Kind::Smooth as u8 => Shading::Smooth,
        kinds if kinds <= Kind::Nearest as u8 => Shading::Nearest,
        _ => Shading::Mixed,
    }
}

/// Where a long draw list sends its quads while it is being written.
pub(crate) trait QuadSink {
    fn write(&mut self, quads: &[Quad]);
}

pub(crate) struct DrawList {
    pub pixels: Resolution,
    pub background: Color,
    /// The quads that have not gone to the sink.
    quads: Vec<Quad>,
    spilled: usize,
    spill_at: usize,
    sink: Option<Rc<RefCell<dyn QuadSink>>>,
    batches: Vec<Batch>,
    open: Batch,
}

impl DrawList {
    pub fn new(pixels: Resolution) -> Self {
        let open = Batch {
            quads: 0..0,
            page: FIRST_PAGE,
            view: View::of_pixels(pixels),
            clip: Rect::default(),
            kinds: 0,
        };
        let (quads, batches) = (Vec::new(), Vec::new());
        Self {
            pixels,
            background: Color::BLACK,
            quads,
            spilled: 0,
            spill_at: usize::MAX,
            sink: None,
            batches,
            open,
        }
    }

    pub fn begin(&mut self, pixels: Resolution, sink: Option<Rc<RefCell<dyn QuadSink>>>) {
        self.quads.clear();
        self.batches.clear();
        self.spill_at = if sink.is_some() { CHUNK } else { usize::MAX };
        (self.pixels, self.spilled, self.sink) = (pixels, 0, sink);
        (self.open.quads, self.open.page, self.open.kinds) = (0..0, FIRST_PAGE, 0);
    }

    /// Forgets what has been drawn so far.
    pub fn clear(&mut self, background: Color) {
        self.close_batch();
        self.batches.clear();
        self.background = background;
    }

    pub fn finish(&mut self) {
        self.close_batch();
        self.sink = None;
    }

    pub fn len(&self) -> usize {
        self.spilled + self.quads.len()
    }

    pub fn unspilled(&self) -> &[Quad] {
        &self.quads
    }

    pub fn batches(&self) -> &[Batch] {
        &self.batches
    }

    #[inline]
    pub fn view(&self) -> &View {
        &self.open.view
    }

    pub fn clip(&self) -> Rect {
        self.open.clip
    }

    pub fn set_view(&mut self, view: View, clip: Rect) {
        if (view, clip) != (self.open.view, self.open.clip) {
            self.close_batch();
            (self.open.view, self.open.clip) = (view, clip);
        }
    }

    #[inline]
    pub fn push(&mut self, page: PageId, quad: Quad) {
        let kind = quad.angle_and_kind as u8;
        if page != self.open.page || self.open.kinds & kind == 0 || self.quads.len() == self.spill_at {
            self.make_way(page, kind);
        }
        self.quads.push(quad);
    }

    /// A shape needs no image, so it joins a batch on any page.
    #[inline]
    pub fn push_shape(&mut self, quad: Quad) {
        self.push(self.open.page, quad);
    }

    #[cold]
    fn make_way(&mut self, page: PageId, kind: u8) {
        let kinds = self.open.kinds;
        let needs_another_page = page != self.open.page && kinds & !(Kind::Shape as u8) != 0;
        let would_slow_a_long_run =
            self.len() as u32 - self.open.quads.start >= LONG_RUN && shading(kinds) != shading(kinds | kind);
        if needs_another_page || would_slow_a_long_run {
            self.close_batch();
        }
        self.open.page = page;
        self.open.kinds |= kind;

        if let Some(sink) = self.sink.as_ref().filter(|_| self.quads.len() == self.spill_at) {
            sink.borrow_mut().write(&self.quads);
            self.spilled += self.quads.len();
            self.quads.clear();
        }
    }

    fn close_batch(&mut self) {
        let end = self.len() as u32;
        self.open.quads.end = end;
        if !self.open.quads.is_empty() && self.open.clip.size().min_element() > 0.0 {
            self.batches.push(self.open.clone());
        }
        (self.open.quads, self.open.kinds) = (end..end, 0);
    }
}
