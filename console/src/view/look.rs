//! The console's colours and sizes.

use crate::output::Source;
use creator_engine::prelude::*;
use log::Level;

pub(super) const PANEL: Color = Color::hex(0x0c0f17).alpha(0.95);
pub(super) const STRIP: Color = Color::hex(0x1b2233);
pub(super) const TEXT: Color = Color::hex(0xe4e8f1);
pub(super) const FAINT: Color = Color::hex(0x8b95ab);
pub(super) const ACCENT: Color = Color::SKY;
pub(super) const GOOD: Color = Color::hex(0x8fd694);
pub(super) const WARNING: Color = Color::GOLD;
pub(super) const ERROR: Color = Color::hex(0xff7d73);

const LINE_HEIGHT: f32 = 1.3;

pub(super) fn color_of(source: Source) -> Color {
    match source {
        Source::Typed => ACCENT,
        Source::Reply => TEXT,
        Source::Log(Level::Error) => ERROR,
        Source::Log(Level::Warn) => WARNING,
        Source::Log(Level::Info) => GOOD,
        Source::Log(Level::Debug | Level::Trace) => FAINT,
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Look {
    /// Of the font, in logical units.
    pub size: f32,
}

impl Look {
    /// Sized by the window's pixels, so that it reads the same over a 320x180 game and a 4K one.
    pub fn of(ctx: &Context) -> Self {
        let pixels_per_unit = (ctx.window.pixel_size().as_vec2() / ctx.size()).min_element();
        Self { size: (ctx.size().y / 45.0).max(13.0 * ctx.window.scale_factor() / pixels_per_unit) }
    }

    pub fn text(self, color: Color) -> TextStyle {
        TextStyle::new().font(Font::MONO).size(self.size).line_height(LINE_HEIGHT).color(color)
    }

    pub fn row_height(self) -> f32 {
        self.size * LINE_HEIGHT
    }

    pub fn margin(self) -> f32 {
        self.size * 0.75
    }
}
