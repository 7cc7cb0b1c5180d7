//! Handles to images and to parts of them.

use super::SlotId;
use crate::Error;
use glam::{Vec2, vec2};

/// How an image's pixels are blended when it is scaled, turned or drawn between pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Filter {
    /// Neighbouring pixels are blended. Right for drawn and photographed art.
    Smooth,
    /// Pixels stay hard squares. Right for pixel art.
    Nearest,
}

/// A loaded image, or a part of one, ready to draw. It is a small handle: copy it freely.
///
/// ```no_run
/// # use creator_engine::prelude::*;
/// # fn load(ctx: &mut Context) -> Result<()> {
/// let dungeon = ctx.assets.sprite("dungeon.png")?.filter(Filter::Nearest);
/// let door = dungeon.region(32, 0, 16, 32)?;
/// let tiles = dungeon.sheet(16, 16)?;
/// # Ok(()) }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sprite {
    pub(crate) slot: SlotId,
    /// x, y, width and height within the image.
    pub(crate) area: [u16; 4],
    /// Whether it stands for the whole image, at whatever size a reload gives that.
    pub(crate) whole: bool,
    pub(crate) filter: Filter,
}

impl Sprite {
    /// The width and height in pixels, as they were when this handle was made.
    #[inline]
    pub fn size(self) -> Vec2 {
        vec2(self.area[2].into(), self.area[3].into())
    }

    /// The same picture, sampled another way.
    #[must_use]
    pub fn filter(self, filter: Filter) -> Self {
        Self { filter, ..self }
    }

    /// A part of this sprite, in pixels from its top left corner. Its neighbours never bleed into it.
    pub fn region(self, x: u32, y: u32, width: u32, height: u32) -> Result<Self, Error> {
        let [.., full_width, full_height] = self.area.map(u32::from);
        if width == 0
            || height == 0
            || x.saturating_add(width) > full_width
            || y.saturating_add(height) > full_height
        {
            return Err(Error::Invalid(format!(
                "a region of {width}x{height} at {x},{y} does not fit in a sprite of {full_width}x{full_height}."
            )));
        }
        Ok(self.part([x, y, width, height]))
    }

    /// Cuts this sprite into frames of equal size, numbered row by row. Leftover pixels are ignored.
    pub fn sheet(self, frame_width: u32, frame_height: u32) -> Result<SpriteSheet, Error> {
        self.spaced_sheet(frame_width, frame_height, 0, 0)
    }

    /// Like [`sheet`](Self::sheet), with `margin` pixels before the first frame and `spacing` between frames.
    pub fn spaced_sheet(
        self,
        width: u32,
        height: u32,
        margin: u32,
        spacing: u32,
    ) -> Result<SpriteSheet, Error> {
        let first = self.region(margin, margin, width, height)?;
        let step = [width, height].map(|side| side.saturating_add(spacing));
        let columns = (u32::from(self.area[2]) - margin - width) / step[0] + 1;
        let rows = (u32::from(self.area[3]) - margin - height) / step[1] + 1;
        Ok(SpriteSheet { first, step, columns, rows })
    }

    #[inline]
    fn part(self, area: [u32; 4]) -> Self {
        let [x, y, width, height] = area.map(|number| number as u16);
        Self { area: [self.area[0] + x, self.area[1] + y, width, height], whole: false, ..self }
    }
}

/// A sprite cut into a grid of frames by [`Sprite::sheet`].
///
/// ```
/// # use creator_engine::prelude::*;
/// # fn update(ctx: &mut Context) -> Result<()> {
/// let sheet = ctx.assets.sprite("hero.png")?.sheet(32, 48)?;
/// let (standing, hurt) = (sheet.frame(0), sheet.at(2, 1));
/// let walking = sheet.clip(1..7, 12.0)?;
/// # Ok(())
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SpriteSheet {
    first: Sprite,
    step: [u32; 2],
    columns: u32,
    rows: u32,
}

impl SpriteSheet {
    /// A frame by its number, counted row by row from 0. Past the last one, the count starts again.
    #[inline]
    pub fn frame(self, number: usize) -> Sprite {
        let columns = self.columns as usize;
        self.at(number % columns, number / columns)
    }

    /// A frame by its column and row, counted from 0. Past the last of either, the count starts again.
    #[inline]
    pub fn at(self, column: usize, row: usize) -> Sprite {
        let x = (column % self.columns as usize) as u32 * self.step[0];
        let y = (row % self.rows as usize) as u32 * self.step[1];
        self.first.part([x, y, self.first.area[2].into(), self.first.area[3].into()])
    }

    /// How many frames there are; at least one.
    pub fn count(self) -> usize {
        (self.columns * self.rows) as usize
    }

    /// How many frames there are in a row.
    pub fn columns(self) -> usize {
        self.columns as usize
    }
}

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
pub struct RenderTarget(pub(crate) Sprite);

impl RenderTarget {
    /// The handle to draw it with, and to [`unload`](crate::Assets::unload) it with.
    pub fn sprite(self) -> Sprite {
        self.0
    }

    /// The width and height in pixels.
    pub fn size(self) -> Vec2 {
        self.0.size()
    }
}
