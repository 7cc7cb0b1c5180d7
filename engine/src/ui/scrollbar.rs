//! The scroll bar of text areas, lists and groups.

use super::{Theme, router::Signal};
use crate::{Canvas, Rect, rect};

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

    /// How far along, from 0 to 1, this signal drags the thumb, if it does. `grip` remembers how far
    /// below its top the thumb is held; a press beside the thumb takes it by the middle.
    pub fn follow(&self, signal: &Signal, grip: &mut Option<f32>) -> Option<f32> {
        let mouse = match *signal {
            Signal::Press { at, .. } => {
                let held = if self.thumb.contains(at) { at.y - self.thumb.y } else { self.thumb.h / 2.0 };
                *grip = self.track.contains(at).then_some(held);
                at
            }
            Signal::Drag(at) => at,
            _ => return None,
        };
        Some(((mouse.y - (*grip)? - self.track.y) / (self.track.h - self.thumb.h).max(1.0)).clamp(0.0, 1.0))
    }

    pub fn draw(&self, canvas: &mut Canvas, theme: &Theme) {
        let thumb = self.thumb.grown(-theme.em(0.2));
        canvas.rect(thumb, theme.dim_text.alpha(0.6)).rounded(thumb.w / 2.0);
    }
}
