//! Colours.

use serde::{Deserialize, Serialize};

/// An sRGB colour with opacity, in the numbers that a paint program shows.
///
/// ```
/// # use creator_engine::prelude::*;
/// assert_eq!(Color::hex(0xff8000), Color::rgb(255, 128, 0));
/// assert_eq!(Color::WHITE.alpha(0.5).a, 128);
/// ```
#[repr(C)]
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, bytemuck::Pod, bytemuck::Zeroable,
)]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Opacity: 0 is invisible and 255 is solid.
    pub a: u8,
}

macro_rules! named_colors {
    ($($name:ident = $hex:literal,)*) => {
        $(#[doc = concat!("`", stringify!($hex), "`")] pub const $name: Self = Self::hex($hex);)*
    };
}

impl Color {
    /// Invisible.
    pub const TRANSPARENT: Self = Self::rgba(0, 0, 0, 0);

    named_colors! {
        BLACK = 0x000000, WHITE = 0xffffff, GRAY = 0x808080, LIGHT_GRAY = 0xc8c8c8, DARK_GRAY = 0x404040,
        RED = 0xff0000, GREEN = 0x00ff00, BLUE = 0x0000ff, YELLOW = 0xffff00, CYAN = 0x00ffff,
        MAGENTA = 0xff00ff, ORANGE = 0xff9626, GOLD = 0xffcd3c, PINK = 0xff7ab8, PURPLE = 0x9a5ce0,
        BROWN = 0x86593a, SKY = 0x62b6ff, LEAF = 0x58b85c, CORAL = 0xf0625a, NIGHT = 0x171b26,
    }

    /// A solid colour.
    #[inline]
    pub const fn rgb(r: u8, g: u8, b: u8) -> Self {
        Self::rgba(r, g, b, 255)
    }

    /// A colour with opacity.
    #[inline]
    pub const fn rgba(r: u8, g: u8, b: u8, a: u8) -> Self {
        Self { r, g, b, a }
    }

    /// A solid colour written as `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self::rgb(r, g, b)
    }

    /// A solid colour from a hue in degrees, and saturation and value from 0 to 1.
    pub fn hsv(hue: f32, saturation: f32, value: f32) -> Self {
        let channel = |offset: f32| {
            let sector = (offset + hue / 60.0).rem_euclid(6.0);
            to_byte(255.0 * value * (1.0 - saturation * sector.min(4.0 - sector).clamp(0.0, 1.0)))
        };
        Self::rgb(channel(5.0), channel(3.0), channel(1.0))
    }

    /// This colour with its opacity multiplied by `factor`, from 0 to 1.
    #[inline]
    pub const fn alpha(self, factor: f32) -> Self {
        Self { a: to_byte(self.a as f32 * factor), ..self }
    }

    /// The colour `t` of the way from this one to `other`. `t` is clamped to 0..=1.
    #[inline]
    pub fn lerp(self, other: Self, t: f32) -> Self {
        let t = t.clamp(0.0, 1.0);
        let mix = |from: u8, to: u8| to_byte(f32::from(from) * (1.0 - t) + f32::from(to) * t);
        Self::rgba(mix(self.r, other.r), mix(self.g, other.g), mix(self.b, other.b), mix(self.a, other.a))
    }
}

impl From<[u8; 4]> for Color {
    #[inline]
    fn from([r, g, b, a]: [u8; 4]) -> Self {
        Self { r, g, b, a }
    }
}

#[inline]
const fn to_byte(value: f32) -> u8 {
    (value + 0.5) as u8
}
