//! Collision masks from loaded sprites.

use super::Assets;
use crate::{Error, Sprite, collision::Mask};

/// A pixel that is at least this opaque is solid.
const SOLID_ALPHA: u8 = 128;

impl Assets {
    /// The mask of a sprite or a frame: its pixels that are at least half opaque. Make it once and keep it.
    pub fn mask(&self, sprite: Sprite) -> Result<Mask, Error> {
        let unloaded =
            || Error::Invalid("cannot make a mask of an unloaded sprite or a render target.".into());
        let image = self.atlas.image(sprite.slot).ok_or_else(unloaded)?;
        let [left, top, width, height] =
            if sprite.whole { [0, 0, image.width(), image.height()] } else { sprite.area.map(u32::from) };
        Mask::from_fn(width, height, |x, y| image.pixel(left + x, top + y).a >= SOLID_ALPHA)
    }
}
