//! The canvas, which turns a game's drawing calls into a draw list.

mod align;
mod backdrop;
mod batch;
mod cull;
mod drawn_text;
mod layers;
mod list;
mod options;
mod passes;
mod polygon;
mod quad;
mod shape;
mod sort;
mod sprite;
mod text;

pub use backdrop::BackdropDraw;
pub(crate) use batch::{Batch, Shading};
pub use drawn_text::DrawnText;
pub(crate) use drawn_text::TextLog;
pub use layers::LayerDraw;
pub(crate) use list::{DrawList, QuadSink};
pub use options::Blend;
pub(crate) use passes::{Pass, Start};
pub use polygon::PolygonDraw;
pub(crate) use quad::{Kind, Quad, View};
pub use shape::{LineDraw, ShapeDraw};
pub use sprite::SpriteDraw;
pub use text::TextDraw;

use crate::{
    Camera, Color, Rect,
    atlas::{Atlas, PageId},
    display::Viewport,
    rect,
    shader::Shaders,
    text::{Labels, Typesetter},
};
use glam::Vec2;
use std::{cell::RefCell, mem, rc::Rc};

/// What a game draws on. What is drawn later is on top, and batching is automatic.
///
/// Each drawing call returns a value whose methods adjust it. The thing is drawn at the end of the statement.
///
/// ```
/// # use creator_engine::prelude::*;
/// fn draw(canvas: &mut Canvas, ship: Sprite) {
///     canvas.sprite(ship, vec2(300.0, 200.0)).centered().rotation(0.5).scale(2.0);
///     canvas.circle(vec2(300.0, 200.0), 80.0, Color::SKY).outline(3.0);
///     canvas.on_screen(|canvas| {
///         canvas.text("Shields up", vec2(20.0, 20.0));
///     });
/// }
/// ```
pub struct Canvas {
    pub(crate) list: DrawList,
    /// Lent by the assets for the length of a frame's drawing.
    pub(crate) atlas: Atlas,
    pub(crate) time: f32,
    pub(crate) step_blend: f32,
    /// Kept only for a test harness.
    pub(crate) drawn_texts: Option<TextLog>,
    typesetter: Typesetter,
    labels: Labels,
    /// Holds the text being drawn, so that formatting it allocates nothing.
    scratch: String,
    viewport: Viewport,
    camera: Camera,
    /// What `clipped` has left of the screen, in pixels.
    clip: Rect,
    /// The render target that is being drawn on, if any.
    target: Option<PageId>,
    spares: layers::Spares,
    tessellator: polygon::Tessellator,
}

impl Canvas {
    /// The size of the screen in logical units.
    pub fn size(&self) -> Vec2 {
        self.viewport.size
    }

    /// The whole screen, in logical units.
    pub fn screen(&self) -> Rect {
        self.viewport.screen()
    }

    /// The camera that is in force. Its [`visible`](Camera::visible) tells what is worth drawing.
    pub fn camera(&self) -> Camera {
        self.camera
    }

    /// How many of the window's pixels one unit covers under the camera that is in force.
    pub fn pixels_per_unit(&self) -> f32 {
        self.list.scale
    }

    /// The game's age in seconds, as [`Context::time`](crate::Context::time) gives it.
    pub fn time(&self) -> f32 {
        self.time
    }

    /// How far this frame is between the last fixed step and the next, from 0 to 1.
    /// Draw a body at `previous.lerp(current, canvas.step_blend())` and it moves evenly on any display.
    pub fn step_blend(&self) -> f32 {
        self.step_blend
    }

    /// Starts the picture again in one colour. Only a layer or a render target can be partly transparent.
    pub fn clear(&mut self, color: Color) {
        self.list.clear(color);
        if let Some(texts) = self.drawn_texts.as_mut().filter(|_| self.list.sheet.is_screen) {
            texts.clear();
        }
    }

    /// Draws through another camera, and only inside its viewport.
    pub fn with_camera(&mut self, camera: Camera, draw: impl FnOnce(&mut Self)) {
        let outer = mem::replace(&mut self.camera, camera.shaken());
        self.update_view();
        draw(self);
        self.camera = outer;
        self.update_view();
    }

    /// Draws in screen positions, which no camera moves: for scores, menus and the like.
    pub fn on_screen(&mut self, draw: impl FnOnce(&mut Self)) {
        self.with_camera(Camera::new(self.screen()), draw);
    }

    /// Draws only inside `area`. Under a turned camera, that is the upright box around it.
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let pixels = area.bounds_after(|corner| self.list.view().pixel_of(corner).round());
        let outer = self.clip;
        self.clip = self.narrowed_clip(pixels);
        self.update_view();
        draw(self);
        self.clip = outer;
        self.update_view();
    }

    pub(crate) fn new(typesetter: Typesetter, shaders: Shaders, viewport: Viewport) -> Self {
        Self {
            list: DrawList::new(viewport.pixels, shaders),
            atlas: Atlas::default(),
            time: 0.0,
            step_blend: 0.0,
            drawn_texts: None,
            typesetter,
            labels: Labels::default(),
            scratch: String::new(),
            viewport,
            camera: Camera::new(viewport.screen()),
            clip: Rect::default(),
            target: None,
            spares: Default::default(),
            tessellator: Default::default(),
        }
    }

    pub(crate) fn begin(
        &mut self,
        viewport: Viewport,
        background: Color,
        sink: Option<Rc<RefCell<dyn QuadSink>>>,
    ) {
        self.viewport = viewport;
        self.camera = Camera::new(self.screen());
        self.clip = self.screen_area();
        self.list.begin(viewport.pixels, sink);
        self.clear(background);
        self.update_view();
        self.atlas.sweep_copies();
        self.labels.begin_frame(&self.typesetter, &mut self.atlas);
    }

    /// Paints the letterbox bars, which costs fewer pixels than painting the background between them.
    pub(crate) fn finish(&mut self) {
        let (window, screen) = (self.window_area(), self.clip);
        self.list.set_view(View::of_pixels(self.viewport.pixels), window);
        let bars = [
            rect(0.0, 0.0, screen.x, window.h),
            rect(screen.right(), 0.0, window.w - screen.right(), window.h),
            rect(0.0, 0.0, window.w, screen.y),
            rect(0.0, screen.bottom(), window.w, window.h - screen.bottom()),
        ];
        for bar in bars {
            self.rect(bar, Color::BLACK);
        }
        self.list.finish();
        self.spares.end_frame(&mut self.atlas);
    }

    fn update_view(&mut self) {
        let clip = self.narrowed_clip(self.screen_to_pixels(self.camera.viewport));
        self.list.set_view(View::new(&self.camera, &self.viewport), clip);
    }

    /// The GPU refuses a whole frame for one clip that is not inside the picture.
    fn narrowed_clip(&self, pixels: Rect) -> Rect {
        if pixels.overlaps(self.clip) { self.clip.intersection(pixels) } else { Rect::default() }
    }

    fn screen_to_pixels(&self, area: Rect) -> Rect {
        area.bounds_after(|corner| self.viewport.logical_to_pixel(corner).round())
    }

    /// The pixels between the letterbox bars.
    fn screen_area(&self) -> Rect {
        self.window_area().intersection(self.screen_to_pixels(self.screen()))
    }

    fn window_area(&self) -> Rect {
        Rect::new(Vec2::ZERO, self.viewport.pixels.as_vec2())
    }
}
