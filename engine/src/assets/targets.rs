//! Render targets: pictures that the GPU draws on.

use super::Assets;
use crate::{Canvas, Color, Error, Image, RenderTarget, Sprite, display::Viewport};
use std::mem;

impl Assets {
    /// Makes a transparent render target. Each call makes a new one, which stays until its sprite is unloaded.
    pub fn render_target(&mut self, width: u32, height: u32) -> Result<RenderTarget, Error> {
        self.check_size(width, height)?;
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
