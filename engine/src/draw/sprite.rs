//! Drawing sprites.

use super::{
    Canvas, Kind, Quad,
    options::{Options, option_methods},
};
use crate::{
    Color, Filter, Rect, Sprite,
    atlas::{PageId, Place, SlotId},
};
use glam::Vec2;

impl Canvas {
    /// Draws a sprite with its top left corner at `position`, one unit to a pixel of the image.
    #[inline(always)]
    pub fn sprite(&mut self, sprite: Sprite, position: Vec2) -> SpriteDraw<'_> {
        let found = self.atlas.locate(sprite);
        let Place { page, area: source, needs, .. } = found.unwrap_or_default();
        let size = Vec2::new(source[2].into(), source[3].into());
        let kind = Kind::of_image(sprite.filter, needs);
        let ready = Ready {
            slot: sprite.slot,
            page,
            quad: Quad::new(kind, position + size / 2.0, size, 0.0, source, Color::WHITE),
            is_found: found.is_some(),
            is_shrunk: sprite.filter == Filter::Smooth && self.list.half_pixel > 1.0,
        };
        SpriteDraw {
            canvas: self,
            ready,
            filter: sprite.filter,
            position,
            origin: None,
            size,
            scale: Vec2::ONE,
            flip: Vec2::ONE,
            rotation: 0.0,
            options: Options::NONE,
        }
    }

    /// Draws a sprite stretched to fill `area`.
    #[inline(always)]
    pub fn sprite_in(&mut self, sprite: Sprite, area: Rect) -> SpriteDraw<'_> {
        self.sprite(sprite, area.min()).size(area.size())
    }

    /// The way for a sprite that has options, starts a batch, or is drawn from a reduced copy.
    #[inline(never)]
    fn push_with_care(&mut self, (ready, options): (Ready, Options)) {
        let Ready { slot, mut page, mut quad, is_found, is_shrunk } = ready;
        if !is_found {
            return;
        }
        let outer = self.swap_options(options);
        let pixels = Vec2::from(quad.size) / (2.0 * self.list.half_pixel);
        if is_shrunk
            && self.list.open.style.effect.is_none()
            && let Some(copy) = self.atlas.reduced(slot, quad.source, pixels)
        {
            (page, quad.source) = copy;
            // A large copy has no frame.
            quad.add_kind(Kind::CLAMPED);
        }
        self.list.push(page, quad);
        self.swap_options(outer);
    }
}

/// A sprite on its way to the canvas. Its methods can come in any order.
pub struct SpriteDraw<'a> {
    canvas: &'a mut Canvas,
    ready: Ready,
    filter: Filter,
    position: Vec2,
    origin: Option<Vec2>,
    size: Vec2,
    scale: Vec2,
    flip: Vec2,
    rotation: f32,
    options: Options,
}

/// The sprite as it would be drawn now. Each method brings it up to date, and the compiler drops
/// the work that a later one undoes. That leaves `drop` small enough to be inlined into a game's loop.
#[derive(Clone, Copy)]
struct Ready {
    slot: SlotId,
    page: PageId,
    quad: Quad,
    is_found: bool,
    is_shrunk: bool,
}

impl SpriteDraw<'_> {
    /// Chooses the point of the sprite that sits at its position, and that it turns around.
    /// `vec2(0.0, 0.0)` is the top left corner, and `vec2(0.5, 1.0)` the middle of the bottom edge.
    #[inline(always)]
    pub fn origin(mut self, fraction: Vec2) -> Self {
        self.origin = Some(fraction);
        self.placed()
    }

    /// Puts the sprite's centre at its position.
    #[inline(always)]
    pub fn centered(self) -> Self {
        self.origin(Vec2::splat(0.5))
    }

    /// Turns it clockwise, in radians: around its [`origin`](Self::origin) if it has one, else around its centre.
    #[inline(always)]
    pub fn rotation(mut self, radians: f32) -> Self {
        self.rotation = radians;
        self.placed()
    }

    /// Draws it at this size instead of the image's.
    #[inline(always)]
    pub fn size(mut self, size: Vec2) -> Self {
        self.size = size;
        self.resized()
    }

    /// Multiplies its size.
    #[inline(always)]
    pub fn scale(self, factor: f32) -> Self {
        self.stretch(Vec2::splat(factor))
    }

    /// Multiplies its width and height separately.
    #[inline(always)]
    pub fn stretch(mut self, factors: Vec2) -> Self {
        self.scale *= factors;
        self.resized()
    }

    /// Mirrors it left to right in its place, if `flip` is true.
    #[inline(always)]
    pub fn flip_x(mut self, flip: bool) -> Self {
        self.flip.x = if flip { -1.0 } else { 1.0 };
        self.placed()
    }

    /// Mirrors it top to bottom in its place, if `flip` is true.
    #[inline(always)]
    pub fn flip_y(mut self, flip: bool) -> Self {
        self.flip.y = if flip { -1.0 } else { 1.0 };
        self.placed()
    }

    /// Multiplies its colours by `color`. White changes nothing, and `Color::WHITE.alpha(0.5)` fades it.
    #[inline(always)]
    pub fn tint(mut self, color: Color) -> Self {
        self.ready.quad.paint(color);
        self
    }

    option_methods!();

    #[inline(always)]
    fn placed(mut self) -> Self {
        let (size, rotation) = (self.size * self.scale, self.rotation);
        let to_center = match self.origin {
            None => size / 2.0,
            Some(origin) if origin == Vec2::splat(0.5) => Vec2::ZERO,
            Some(origin) if rotation == 0.0 => (0.5 - origin) * size,
            Some(origin) => Vec2::from_angle(rotation).rotate((0.5 - origin) * size),
        };
        self.ready.quad.place(self.position + to_center, size * self.flip, rotation);
        self
    }

    #[inline(always)]
    fn resized(mut self) -> Self {
        let [.., width, height] = self.ready.quad.source;
        let half_size = Vec2::new(width.into(), height.into()) * self.canvas.list.half_pixel;
        self.ready.is_shrunk =
            self.filter == Filter::Smooth && (self.size * self.scale).abs().cmplt(half_size).any();
        self.placed()
    }
}

impl Drop for SpriteDraw<'_> {
    #[inline]
    fn drop(&mut self) {
        let is_plain = self.ready.is_found & !self.ready.is_shrunk & self.options.is_empty();
        if !(is_plain && self.canvas.list.try_push(self.ready.page, self.ready.quad)) {
            self.canvas.push_with_care((self.ready, self.options));
        }
    }
}
