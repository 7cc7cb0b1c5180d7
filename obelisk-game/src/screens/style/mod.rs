//! The look that all screens share: colours, pictures, panels and the widgets' theme.

mod art;
pub(crate) mod fit;
mod icon;
mod panels;

pub(crate) use art::{Art, Shape};
pub(crate) use icon::Icon;

use crate::rules::Side;
use creator_engine::prelude::*;

/// Outlines, and what lies behind everything.
pub(crate) const INK: Color = Color::hex(0x14121f);
pub(crate) const PANEL: Color = Color::hex(0x212138);
/// A box on a panel.
pub(crate) const CARD: Color = Color::hex(0x2e2e4b);
pub(crate) const TEXT: Color = Color::hex(0xf6ecd4);
pub(crate) const MUTED: Color = Color::hex(0xaeaac4);
/// Whatever is chosen, or is the thing to do next.
pub(crate) const GOLD: Color = Color::hex(0xffcf5c);
pub(crate) const HARM: Color = Color::hex(0xff6a55);
/// For numbers, which must read over a red figure too.
pub(crate) const WOUND: Color = Color::hex(0xffeb99);
pub(crate) const HEALING: Color = Color::hex(0x8dff9a);
pub(crate) const MAGIC: Color = Color::hex(0x8df7e4);

/// Bright enough for text on a panel. Blue is the lighter, so that the two differ in grey as well.
pub(crate) fn side_color(side: Side) -> Color {
    match side {
        Side::Red => Color::hex(0xf25a4e),
        Side::Blue => Color::hex(0x6cb4ff),
        Side::Neutral => Color::hex(0xf4b333),
    }
}

/// From dark violet for 0 to pale yellow for 1. It grows lighter all the way, so it reads without colour.
pub(crate) fn heat_color(heat: f32) -> Color {
    const STOPS: [u32; 5] = [0x2b1b5c, 0x7d2a86, 0xd6455d, 0xff9838, 0xfff3a3];
    let place = heat.clamp(0.0, 1.0) * (STOPS.len() - 1) as f32;
    let below = (place as usize).min(STOPS.len() - 2);
    Color::hex(STOPS[below]).lerp(Color::hex(STOPS[below + 1]), place - below as f32)
}
