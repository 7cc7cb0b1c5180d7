//! Changing a sprite's pixels while the game runs.

use super::Assets;
use crate::{Color, Error, Image, Sprite, atlas::Changes};
use glam::IVec2;
use std::ops::{Deref, Range};

impl Assets {
    /// Opens the image behind a sprite, to read and change. Every handle to it shows the change, and
    /// only the changed part goes to the GPU. Positions count from the whole image's corner, also for a region.
    ///
    /// ```
    /// # use creator_engine::prelude::*;
    /// fn dig(ctx: &mut Context, ground: Sprite, at: IVec2) -> Result<()> {
    ///     ctx.assets.edit_image(ground)?.fill(at - 4, ivec2(8, 8), Color::TRANSPARENT);
    ///     Ok(())
    /// }
    /// ```
    pub fn edit_image(&mut self, sprite: Sprite) -> Result<ImageEdit<'_>, Error> {
        let (image, changes) = self.atlas.edit(sprite.slot).ok_or_else(no_image)?;
        Ok(ImageEdit { image, changes })
    }

    /// Gives a sprite a new image, of any size. Every handle to it shows the new one. Returns a handle that knows its size.
    pub fn replace_image(&mut self, sprite: Sprite, image: Image) -> Result<Sprite, Error> {
        self.check_size(image.width(), image.height())?;
        self.atlas.image(sprite.slot).ok_or_else(no_image)?;
        let area = [0, 0, image.width() as u16, image.height() as u16];
        self.atlas.replace(sprite.slot, image);
        Ok(Sprite { area, whole: true, ..sprite })
    }
}

fn no_image() -> Error {
    Error::Invalid(
        "this sprite has no image to change: it was unloaded, or it is a render target, which `draw_to` changes.".into(),
    )
}

/// A sprite's image, opened by [`Assets::edit_image`]. It reads like an [`Image`].
/// Whatever is written outside the image is left out.
pub struct ImageEdit<'a> {
    image: &'a mut Image,
    changes: &'a mut Changes,
}

impl ImageEdit<'_> {
    /// Changes one pixel.
    #[inline]
    pub fn set_pixel(&mut self, x: u32, y: u32, color: Color) {
        if x < self.width() && y < self.height() {
            self.image.set_pixel(x, y, color);
            self.changes.mark([x, y, x + 1, y + 1]);
        }
    }

    /// Sets every pixel of a box to `color`, with no blending.
    pub fn fill(&mut self, top_left: IVec2, size: IVec2, color: Color) {
        self.change_rows(top_left, size, |_, _, row| row.fill(color));
    }

    /// Replaces pixels with those of `image`, with no blending.
    pub fn paste(&mut self, top_left: IVec2, image: &Image) {
        let size = IVec2::new(image.width() as i32, image.height() as i32);
        self.change_rows(top_left, size, |columns, y, row| {
            let start = (y - top_left.y) as usize * size.x as usize + (columns.start - top_left.x) as usize;
            row.copy_from_slice(&image.pixels()[start..start + row.len()]);
        });
    }

    /// Gives each pixel of a box the colour that `change` makes of its position and its old colour.
    pub fn change(&mut self, top_left: IVec2, size: IVec2, mut change: impl FnMut(IVec2, Color) -> Color) {
        self.change_rows(top_left, size, |columns, y, row| {
            columns.zip(row).for_each(|(x, pixel)| *pixel = change(IVec2::new(x, y), *pixel));
        });
    }

    /// All pixels, row by row from the top. The whole image then counts as changed.
    pub fn pixels_mut(&mut self) -> &mut [Color] {
        self.changes.mark_everything();
        self.image.pixels_mut()
    }

    fn change_rows(
        &mut self,
        top_left: IVec2,
        size: IVec2,
        mut change: impl FnMut(Range<i32>, i32, &mut [Color]),
    ) {
        let whole = IVec2::new(self.width() as i32, self.height() as i32);
        let (min, max) = (top_left.max(IVec2::ZERO), top_left.saturating_add(size).min(whole));
        if min.cmplt(max).all() {
            self.changes.mark([min.x, min.y, max.x, max.y].map(|edge| edge as u32));
            let rows = self.image.pixels_mut().chunks_mut(whole.x as usize).skip(min.y as usize);
            for (y, row) in (min.y..max.y).zip(rows) {
                change(min.x..max.x, y, &mut row[min.x as usize..max.x as usize]);
            }
        }
    }
}

impl Deref for ImageEdit<'_> {
    type Target = Image;

    #[inline]
    fn deref(&self) -> &Image {
        self.image
    }
}
