//! Render targets: pictures that the GPU draws on.

use super::Assets;
use crate::{Canvas, Color, Error, Image, Sprite, viewport::Viewport};
use glam::Vec2;
use std::mem;

/// A picture that can be drawn on like the screen, keeps what it was given, and is drawn as a sprite.
/// It is a small handle: copy it freely.
///
/// If the graphics driver resets, a target comes back as it was when it was last left alone for 30
/// frames, and at most 600 frames old. Redraw in every frame what must never be stale.
///
/// ```
/// # use creator_engine::prelude::*;
/// struct Chalkboard(RenderTarget);
///
/// impl Game for Chalkboard {
///     fn update(&mut self, ctx: &mut Context) -> Result<()> {
///         if ctx.input.held(MouseButton::Left) {
///             ctx.assets.draw_to(self.0, |canvas| {
///                 canvas.circle(ctx.input.mouse(), 6.0, Color::WHITE);
///             })?;
///         }
///         Ok(())
///     }
///
///     fn draw(&self, canvas: &mut Canvas) {
///         canvas.sprite(self.0.sprite(), Vec2::ZERO);
///     }
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RenderTarget(Sprite);

impl RenderTarget {
    /// The handle to draw it with, and to [`unload`](Assets::unload) it with.
    pub fn sprite(self) -> Sprite {
        self.0
    }

    /// The width and height in pixels.
    pub fn size(self) -> Vec2 {
        self.0.size()
    }
}

impl Assets {
    /// Makes a transparent render target. Each call makes a new one, which stays until its sprite is unloaded.
    pub fn render_target(&mut self, width: u32, height: u32) -> Result<RenderTarget, Error> {
        Image::check_size(width, height)?;
        let (slot, area) =
            (self.atlas.insert_target([width, height], true), [0, 0, width as u16, height as u16]);
        Ok(RenderTarget(Sprite { slot, area, whole: true, filter: self.filter }))
    }

    /// Like [`Canvas::draw_to`], but at once, from `update` or at the start: for what is drawn only one
    /// time, such as a brush stroke. Each call is a trip to the GPU, so draw many things in one.
    ///
    /// With no window and no GPU, where nobody could see the result, it is not an error.
    pub fn draw_to(&mut self, target: RenderTarget, draw: impl FnOnce(&mut Canvas)) -> Result<(), Error> {
        self.atlas.place(target.0.slot).ok_or_else(unloaded)?;
        let viewport = Viewport::unscaled(target.size());
        let new_canvas = || Box::new(Canvas::new(self.typesetter.clone(), self.shaders.clone(), viewport));
        let canvas = self.target_canvas.get_or_insert_with(new_canvas);
        mem::swap(&mut canvas.atlas, &mut self.atlas);
        canvas.begin(viewport, Color::BLACK, None);
        canvas.time = self.time;
        canvas.draw_to(target, draw);
        canvas.finish();
        mem::swap(&mut canvas.atlas, &mut self.atlas);
        self.gpu
            .start()
            .map_or(Ok(()), |renderer| renderer.draw_between_frames(&canvas.list, &mut self.atlas))
    }

    /// A target's pixels. It waits for the GPU, so it suits a save or a click, not every frame.
    /// GPUs differ in the last bits, so keep the result out of rules that must replay exactly.
    pub fn read_target(&mut self, target: RenderTarget) -> Result<Image, Error> {
        let page = self.atlas.place(target.0.slot).ok_or_else(unloaded)?.page;
        self.gpu.start()?.read_page(page, &mut self.atlas)
    }
}

fn unloaded() -> Error {
    Error::Invalid("this render target was unloaded. Make a new one with `render_target`.".into())
}
