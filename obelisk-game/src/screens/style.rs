//! The game's pictures and colours.

use crate::rules::{Kind, Side};
use creator_engine::prelude::*;

const FRAME: u32 = 96;

pub(crate) const INK: Color = Color::hex(0x1d1a26);
pub(crate) const PANEL: Color = Color::hex(0x232a3b);
pub(crate) const MUTED: Color = Color::hex(0xa4aec4);
pub(crate) const HARM: Color = Color::hex(0xff6a55);
/// For numbers, which must read over a red figure too.
pub(crate) const WOUND: Color = Color::hex(0xffeb99);
pub(crate) const HEALING: Color = Color::hex(0x8dff9a);
pub(crate) const MAGIC: Color = Color::hex(0xa7fff0);

pub(crate) struct Art {
    units: SpriteSheet,
    pub forest: Sprite,
    pub rock: Sprite,
    pub tufts: Sprite,
    pub obelisk: Sprite,
    /// The parts of an obelisk that take its owner's colour.
    pub crystal: Sprite,
    pub cage: Sprite,
    pub ripples: Sprite,
}

impl Art {
    pub fn load(ctx: &mut Context) -> Result<Self> {
        let terrain = ctx.assets.sprite("terrain.png")?.sheet(FRAME, FRAME)?;
        let [forest, rock, tufts, obelisk, crystal, cage, ripples] =
            std::array::from_fn(|index| terrain.frame(index));
        let units = ctx.assets.sprite("units.png")?.sheet(FRAME, FRAME)?;
        Ok(Self { units, forest, rock, tufts, obelisk, crystal, cage, ripples })
    }

    pub fn unit(&self, side: Side, kind: Kind) -> Sprite {
        self.units.at(kind as usize, usize::from(side == Side::Blue))
    }
}

pub(crate) fn side_color(side: Side) -> Color {
    match side {
        Side::Red => Color::hex(0xf2564b),
        Side::Blue => Color::hex(0x4d95ff),
        Side::Neutral => Color::hex(0xe8b93c),
    }
}

/// A name from the rules, such as `red` or `knight`, with a capital.
pub(crate) struct Capitalised(pub &'static str);

impl std::fmt::Display for Capitalised {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let mut letters = self.0.chars();
        letters
            .next()
            .map_or(Ok(()), |first| write!(formatter, "{}{}", first.to_uppercase(), letters.as_str()))
    }
}

/// The look of all widgets.
pub(crate) fn theme() -> Theme {
    Theme::new(PANEL, Color::WHITE, Color::GOLD).scaled(0.8)
}
