//! Drawing sprites.

use super::{
    Canvas, Kind, Quad,
    options::{Options, option_methods},
};
use crate::{Color, Filter, Rect, Sprite, atlas::PageId};
use glam::Vec2;

impl Canvas {
    /// Draws a sprite with its top left corner at `position`, one unit to a pixel of the image.
    #[inline]
    pub fn sprite(&mut self, sprite: Sprite, position: Vec2) -> SpriteDraw<'_> {
        SpriteDraw {
            canvas: self,
            sprite,
            position,
            origin: None,
            size: None,
            scale: Vec2::ONE,
            flip: Vec2::ONE,
            rotation: 0.0,
            tint: Color::WHITE,
            options: Options::NONE,
        }
    }

    /// Draws a sprite stretched to fill `area`.
    #[inline]
    pub fn sprite_in(&mut self, sprite: Sprite, area: Rect) -> SpriteDraw<'_> {
        self.sprite(sprite, area.min()).size(area.size())
    }

    /// What to draw a sprite from at under half its size. A shader always sees the whole image.
    #[inline(never)]
    fn shrunk(&mut self, sprite: Sprite, source: [u16; 4], size: Vec2) -> Option<(PageId, [u16; 4])> {
        let pixels = size / (2.0 * self.list.half_pixel);
        self.list.open.style.effect.is_none().then(|| self.atlas.reduced(sprite, source, pixels))?
    }
}

/// A sprite on its way to the canvas. Its methods can come in any order.
pub struct SpriteDraw<'a> {
    canvas: &'a mut Canvas,
    sprite: Sprite,
    position: Vec2,
    origin: Option<Vec2>,
    size: Option<Vec2>,
    scale: Vec2,
    flip: Vec2,
    rotation: f32,
    tint: Color,
    options: Options,
}

impl SpriteDraw<'_> {
    /// Chooses the point of the sprite that sits at its position, and that it turns around.
    /// `vec2(0.0, 0.0)` is the top left corner, and `vec2(0.5, 1.0)` the middle of the bottom edge.
    #[inline]
    pub fn origin(mut self, fraction: Vec2) -> Self {
        self.origin = Some(fraction);
        self
    }

    /// Puts the sprite's centre at its position.
    #[inline]
    pub fn centered(self) -> Self {
        self.origin(Vec2::splat(0.5))
    }

    /// Turns it clockwise, in radians: around its [`origin`](Self::origin) if it has one, else around its centre.
    #[inline]
    pub fn rotation(mut self, radians: f32) -> Self {
        self.rotation = radians;
        self
    }

    /// Draws it at this size instead of the image's.
    #[inline]
    pub fn size(mut self, size: Vec2) -> Self {
        self.size = Some(size);
        self
    }

    /// Multiplies its size.
    #[inline]
    pub fn scale(self, factor: f32) -> Self {
        self.stretch(Vec2::splat(factor))
    }

    /// Multiplies its width and height separately.
    #[inline]
    pub fn stretch(mut self, factors: Vec2) -> Self {
        self.scale *= factors;
        self
    }

    /// Mirrors it left to right in its place, if `flip` is true.
    #[inline]
    pub fn flip_x(mut self, flip: bool) -> Self {
        self.flip.x = if flip { -1.0 } else { 1.0 };
        self
    }

    /// Mirrors it top to bottom in its place, if `flip` is true.
    #[inline]
    pub fn flip_y(mut self, flip: bool) -> Self {
        self.flip.y = if flip { -1.0 } else { 1.0 };
        self
    }

    /// Multiplies its colours by `color`. White changes nothing, and `Color::WHITE.alpha(0.5)` fades it.
    #[inline]
    pub fn tint(mut self, color: Color) -> Self {
        self.tint = color;
        self
    }

    option_methods!();
}

impl Drop for SpriteDraw<'_> {
    // Inlined into the game's loop, the options that it did not use cost nothing.
    #[inline(always)]
    fn drop(&mut self) {
        let Some((mut page, mut source)) = self.canvas.atlas.locate(self.sprite) else { return };
        let full_size = Vec2::new(source[2].into(), source[3].into());
        let size = self.size.unwrap_or(full_size) * self.scale;
        let outer = self.canvas.swap_options(self.options);
        if self.sprite.filter == Filter::Smooth {
            let half = self.canvas.list.half_pixel;
            let is_resized = self.size.is_some() || self.scale != Vec2::ONE;
            let is_shrunk = if is_resized { size.abs().cmplt(full_size * half).any() } else { half > 1.0 };
            if is_shrunk {
                (page, source) = self.canvas.shrunk(self.sprite, source, size).unwrap_or((page, source));
            }
        }
        let to_center = match self.origin {
            None => size / 2.0,
            Some(origin) if origin == Vec2::splat(0.5) => Vec2::ZERO,
            Some(origin) if self.rotation == 0.0 => (0.5 - origin) * size,
            Some(origin) => Vec2::from_angle(self.rotation).rotate((0.5 - origin) * size),
        };
        let quad = Quad::new(
            Kind::from(self.sprite.filter),
            self.position + to_center,
            size * self.flip,
            self.rotation,
            source,
            self.tint,
        );
        self.canvas.list.push(page, quad);
        self.canvas.swap_options(outer);
    }
}

impl From<Filter> for Kind {
    #[inline]
    fn from(filter: Filter) -> Self {
        match filter {
            Filter::Smooth => Self::Smooth,
            Filter::Nearest => Self::Nearest,
        }
    }
}
