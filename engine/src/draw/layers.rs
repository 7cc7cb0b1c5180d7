//! Drawing somewhere other than the screen: on render targets, and on layers that last for a frame.

use super::{
    Canvas, Kind, Quad, View,
    batch::Style,
    options::{Options, option_methods},
};
use crate::{
    Camera, Color, Filter, Rect, RenderTarget, Shader,
    atlas::{Atlas, PageId, SlotId},
    display::{Resolution, Viewport},
};
use glam::Vec2;
use std::mem;

/// The pixels that all layers of a frame may have together: 1 GB, or 32 screens of 3840x2160.
const MOST_LAYER_PIXELS: u64 = 256 << 20;

impl Canvas {
    /// Draws on a render target, over what it holds; `canvas.clear(Color::TRANSPARENT)` wipes it.
    ///
    /// Inside `draw`, the screen is the target, one unit is one of its pixels, and no camera, clip,
    /// blend or shader is in force. The target changes when `draw` returns.
    pub fn draw_to(&mut self, target: RenderTarget, draw: impl FnOnce(&mut Self)) {
        let Some(page) = self.atlas.place(target.sprite().slot).map(|place| place.page) else { return };
        let viewport = Viewport::unscaled(target.size());
        let (camera, clip) = (Camera::new(viewport.screen()), viewport.screen());
        self.on_new_sheet((viewport, camera, clip), Some(page), draw);
    }

    /// Draws on a transparent sheet, and then lays that on the picture as one thing, which can be
    /// faded, blended or shaded. The camera and the clip stay in force.
    ///
    /// ```
    /// # use creator_engine::prelude::*;
    /// fn night(canvas: &mut Canvas, lamp: Sprite) {
    ///     let lights = |canvas: &mut Canvas| {
    ///         canvas.clear(Color::DARK_GRAY);
    ///         canvas.sprite(lamp, vec2(300.0, 200.0)).blend(Blend::Add);
    ///     };
    ///     canvas.layer(lights).blend(Blend::Multiply);
    /// }
    /// ```
    pub fn layer(&mut self, draw: impl FnOnce(&mut Self)) -> LayerDraw<'_> {
        let page = self.on_new_sheet((self.viewport, self.camera, self.clip), None, draw);
        self.whole_sheet(page)
    }

    /// A [`layer`](Self::layer) with one pixel for each logical unit, enlarged with hard edges. Turned
    /// sprites, shapes and text in it keep to one grid of pixels, however large the window is.
    pub fn pixelated(&mut self, draw: impl FnOnce(&mut Self)) -> LayerDraw<'_> {
        // In a window with fewer pixels than units there is nothing to enlarge, and the screen may be vast.
        if self.viewport.scale < 1.0 {
            return self.layer(draw);
        }
        let small = Viewport::unscaled(self.size());
        let source = Rect::new(Vec2::ZERO, small.pixels.as_vec2());
        let page = self.on_new_sheet((small, self.camera, source), None, draw);
        let area = source.bounds_after(|corner| self.viewport.logical_to_pixel(corner));
        let options = Options::NONE;
        LayerDraw { canvas: self, page, source, area, filter: Filter::Nearest, tint: Color::WHITE, options }
    }

    /// Passes the whole picture so far through a shader, as one sprite. What is drawn afterwards,
    /// such as the score, is left alone. Several can follow one another.
    pub fn post_process(&mut self, shader: Shader) {
        // On a target, the picture so far includes what it held before.
        let Some(page) = self.target.or_else(|| self.spare_page(self.viewport.pixels)) else { return };
        self.end_pass_on(page);
        self.list.clear(if self.list.sheet.is_screen { self.list.background() } else { Color::TRANSPARENT });
        let whole = self.screen_area();
        let outer = mem::replace(&mut self.clip, whole);
        self.whole_sheet(Some(page)).blend(super::Blend::Normal).shader(shader);
        self.clip = outer;
        self.update_view();
    }

    fn whole_sheet(&mut self, page: Option<PageId>) -> LayerDraw<'_> {
        let (area, options) = (self.screen_area(), Options::NONE);
        LayerDraw {
            canvas: self,
            page,
            source: area,
            area,
            filter: Filter::Smooth,
            tint: Color::WHITE,
            options,
        }
    }

    /// Lets `draw` fill a pass on `target`, or else on a spare page. Returns the page.
    fn on_new_sheet(
        &mut self,
        setting: (Viewport, Camera, Rect),
        target: Option<PageId>,
        draw: impl FnOnce(&mut Self),
    ) -> Option<PageId> {
        let outer_setting = (self.viewport, self.camera, self.clip);
        let outer_sheet = self.list.begin_sheet(target.is_none().then_some(Color::TRANSPARENT));
        let outer_style = self.list.set_style(Style::plain(*self.list.view(), self.list.clip()));
        let outer = (mem::replace(&mut self.target, target), mem::take(&mut self.list.mark));
        (self.viewport, self.camera, self.clip) = setting;
        self.update_view();

        draw(self);
        let page = target.or_else(|| self.spare_page(self.viewport.pixels));
        match page {
            Some(page) => self.end_pass_on(page),
            None => self.list.end_pass(None),
        }

        (self.viewport, self.camera, self.clip) = outer_setting;
        (self.target, self.list.mark) = outer;
        (self.list.sheet, self.list.open.style) = (outer_sheet, outer_style);
        self.update_view();
        page
    }

    fn end_pass_on(&mut self, page: PageId) {
        // The screen is drawn last, but must show a target as it was when the game drew it.
        // The same copy lets a target be drawn on itself.
        if self.list.still_needs(page) {
            let Some(spare) = self.spare_page(self.viewport.pixels) else { return self.list.end_pass(None) };
            self.list.copy_page(page, spare);
            self.list.redirect(page, spare);
        }
        self.list.end_pass(Some(page));
    }

    /// A page to draw on, which nothing needs any longer.
    fn spare_page(&mut self, size: Resolution) -> Option<PageId> {
        let Spares { pages, has_warned } = &mut self.spares;
        let is_free = |spare: &&mut Spare| spare.size == size && !self.list.still_needs(spare.page);
        if let Some(spare) = pages.iter_mut().find(is_free) {
            spare.is_used = true;
            return Some(spare.page);
        }
        let pixels = |size: Resolution| u64::from(size.width) * u64::from(size.height);
        if pages.iter().map(|spare| pixels(spare.size)).sum::<u64>() + pixels(size) > MOST_LAYER_PIXELS {
            if !mem::replace(has_warned, true) {
                log::warn!(
                    "this frame's layers need over 1 GB, so some are left out. Draw more things in each."
                );
            }
            return None;
        }
        let slot = self.atlas.insert_target([size.width, size.height], false);
        let page = self.atlas.place(slot)?.page;
        pages.push(Spare { slot, page, size, is_used: true });
        Some(page)
    }
}

/// The pages that layers are drawn on. They are kept for as long as each frame uses them.
#[derive(Default)]
pub(super) struct Spares {
    pages: Vec<Spare>,
    has_warned: bool,
}

struct Spare {
    slot: SlotId,
    page: PageId,
    size: Resolution,
    is_used: bool,
}

impl Spares {
    pub fn end_frame(&mut self, atlas: &mut Atlas) {
        for spare in self.pages.extract_if(.., |spare| !mem::take(&mut spare.is_used)) {
            atlas.remove(spare.slot);
        }
    }
}

/// A layer on its way to the canvas.
pub struct LayerDraw<'a> {
    canvas: &'a mut Canvas,
    page: Option<PageId>,
    /// The pixels of the page, and the pixels of the picture that they cover.
    source: Rect,
    area: Rect,
    filter: Filter,
    tint: Color,
    options: Options,
}

impl LayerDraw<'_> {
    /// Multiplies its colours by `color`. `Color::WHITE.alpha(0.5)` fades it, and its parts do not show through each other.
    pub fn tint(mut self, color: Color) -> Self {
        self.tint = color;
        self
    }

    option_methods!();
}

impl Drop for LayerDraw<'_> {
    fn drop(&mut self) {
        let Self { page: Some(page), source, area, filter, tint, .. } = *self else { return };
        self.canvas.with_options(self.options, |canvas| {
            // Pixel for pixel, the cheaper filter gives the same, unless a shader looks in between.
            let is_shaded = canvas.list.open.style.effect.is_some();
            let kind = Kind::of_any_image(if is_shaded { filter } else { Filter::Nearest });
            let source = [source.x, source.y, source.w, source.h].map(|number| number as u16);
            canvas.list.set_view(View::of_pixels(canvas.viewport.pixels), canvas.clip);
            canvas.list.push(page, Quad::new(kind, area.center(), area.size(), 0.0, source, tint));
            canvas.update_view();
        });
    }
}
