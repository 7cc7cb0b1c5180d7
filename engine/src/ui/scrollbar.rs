//! The scroll bar of text areas, lists and groups.

use super::Theme;
use crate::{Canvas, Rect, rect};
use glam::Vec2;

pub(super) struct Scrollbar {
    track: Rect,
    thumb: Rect,
}

impl Scrollbar {
    /// The width of the strip that a bar takes.
    pub fn width(theme: &Theme) -> f32 {
        theme.em(0.7)
    }

    /// A bar along the right edge of `area`, unless all is in view. The lengths are in any one unit.
    pub fn new(area: Rect, theme: &Theme, before: f32, shown: f32, total: f32) -> Option<Self> {
        let hidden = total - shown;
        (hidden > 0.5).then(|| {
            let width = Self::width(theme);
            let track = rect(area.right() - width, area.y, width, area.h);
            let length = (track.h * shown / total).max(theme.em(1.5)).min(track.h);
            let y = track.y + (track.h - length) * (before / hidden).clamp(0.0, 1.0);
            Self { track, thumb: Rect { y, h: length, ..track } }
        })
    }

    /// How far below the thumb's top a press takes hold of it. A press beside the thumb takes its middle.
    pub fn grip(&self, mouse: Vec2) -> Option<f32> {
        let grip = if self.thumb.contains(mouse) { mouse.y - self.thumb.y } else { self.thumb.h / 2.0 };
        self.track.contains(mouse).then_some(grip)
    }

    /// How far along, from 0 to 1, the mouse has dragged the thumb.
    pub fn dragged(&self, grip: f32, mouse: Vec2) -> f32 {
        ((mouse.y - grip - self.track.y) / (self.track.h - self.thumb.h).max(1.0)).clamp(0.0, 1.0)
    }

    pub fn draw(&self, canvas: &mut Canvas, theme: &Theme) {
        let thumb = self.thumb.grown(-theme.em(0.2));
        canvas.rect(thumb, theme.dim_text.alpha(0.6)).rounded(thumb.w / 2.0);
    }
}
