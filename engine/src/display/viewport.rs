//! How the game's logical units are laid onto the window's pixels.

use super::Resolution;
use crate::Rect;
use glam::Vec2;

/// What happens when the window's size differs from the game's logical size.
///
/// ```
/// # use creator_engine::prelude::*;
/// let config = Config::new("Panorama").size(1280, 720).scaling(Scaling::Expand);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scaling {
    /// The screen keeps its logical size and is shown as large as fits, between black bars.
    #[default]
    Letterbox,
    /// Like `Letterbox`, but enlarged only by whole numbers, so that all pixels of pixel art are equal.
    PixelPerfect,
    /// Scaled like `Letterbox`, but the screen grows wider or taller to fill the bars.
    Expand,
    /// Nothing is stretched: the screen is as large as the window, in units of the desktop's scale factor.
    Window,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewport {
    /// The whole window.
    pub pixels: Resolution,
    /// The screen in logical units.
    pub size: Vec2,
    /// Pixels for one logical unit.
    pub scale: f32,
    /// The pixel at which the screen starts.
    pub offset: Vec2,
}

impl Viewport {
    pub fn new(scaling: Scaling, logical: Resolution, pixels: Resolution, scale_factor: f32) -> Self {
        let (window, logical) = (pixels.as_vec2(), logical.as_vec2());
        let fit = (window / logical).min_element();
        let (scale, size) = match scaling {
            Scaling::PixelPerfect if fit >= 1.0 => (fit.floor(), logical),
            Scaling::Letterbox | Scaling::PixelPerfect => (fit, logical),
            Scaling::Expand => (fit, window / fit),
            Scaling::Window => (scale_factor, window / scale_factor),
        };
        Self::centered(pixels, size, scale)
    }

    /// The same screen in a window of another size, as when a recording is replayed on a smaller monitor.
    pub fn shown_in(self, pixels: Resolution) -> Self {
        if pixels == self.pixels {
            self
        } else {
            Self::centered(pixels, self.size, (pixels.as_vec2() / self.size).min_element())
        }
    }

    fn centered(pixels: Resolution, size: Vec2, scale: f32) -> Self {
        // A whole offset keeps unscaled sprites on whole pixels.
        let offset = ((pixels.as_vec2() - (size * scale).round()) / 2.0).floor();
        Self { pixels, size, scale, offset }
    }

    /// One pixel for each unit.
    pub fn unscaled(size: Vec2) -> Self {
        let pixels = Resolution::new((size.x.ceil() as u32).max(1), (size.y.ceil() as u32).max(1));
        Self { pixels, size, scale: 1.0, offset: Vec2::ZERO }
    }

    pub fn screen(&self) -> Rect {
        Rect::new(Vec2::ZERO, self.size)
    }

    pub fn logical_to_pixel(&self, logical: Vec2) -> Vec2 {
        self.offset + logical * self.scale
    }

    pub fn pixel_to_logical(&self, pixel: Vec2) -> Vec2 {
        (pixel - self.offset) / self.scale
    }
}
