//! What the mouse does in a text field.

use super::{
    Place, TextField,
    boundaries::{paragraph_at, word_at},
    page::Height,
};
use crate::ui::router::Signal;
use glam::Vec2;
use std::ops::Range;

const ROWS_PER_NOTCH: f32 = 3.0;

/// A selection under way: by graphemes, words or paragraphs for 1, 2 or 3 clicks. It always holds `origin`.
pub(super) struct Drag {
    origin: Range<usize>,
    clicks: u32,
}

impl TextField {
    pub(super) fn use_mouse(&mut self, signal: &Signal, place: &Place) {
        let view = self.view(place);
        let (page, inner) = view.page(place.area, &place.theme);
        (self.scroll, self.reveals_caret) = (view.settled(&page), false);
        let scroll = self.scroll;
        let bar = view.scrollbar(&page, scroll, place.area, &place.theme);
        if let Some(share) = bar.and_then(|bar| bar.follow(signal, &mut self.scrollbar_grip)) {
            let (row, _) = page.locate((page.text.len() as f64 * f64::from(share)) as usize);
            // That row is at the top of the box at the start, and at the bottom at the end.
            self.scroll.top = Height { y: row.y - share * (page.size.y - page.row_height()), ..row };
            return;
        }
        let offset_at = |mouse: Vec2| {
            // Dragging beyond the edge scrolls, a little in each frame.
            let reach = Vec2::splat(page.row_height() / 2.0);
            let within = (mouse - inner.min()).max(-reach).min(inner.size() + reach);
            page.offset_at(Height { y: scroll.top.y + within.y, ..scroll.top }, scroll.x + within.x)
        };
        let mouse = match *signal {
            Signal::Wheel(notches) => {
                self.scroll.top.y -= notches.clamp(-100.0, 100.0) * ROWS_PER_NOTCH * page.row_height();
                return;
            }
            Signal::Press { at, clicks, shift } if self.preedit.0.is_empty() => {
                let clicks = if self.masked && clicks > 1 { 3 } else { clicks };
                let from = if shift { self.editor.selection().anchor } else { self.to_real(offset_at(at)) };
                self.drag = Some(Drag { origin: self.unit_at(from, clicks), clicks });
                at
            }
            Signal::Drag(at) => at,
            _ => return self.drag = None,
        };
        let Some(Drag { origin, clicks }) = &self.drag else { return };
        let unit = self.unit_at(self.to_real(offset_at(mouse)), *clicks);
        match unit.start < origin.start {
            true => self.editor.select(origin.end, unit.start),
            false => self.editor.select(origin.start, unit.end.max(origin.end)),
        }
        self.caret_moved();
        // Scrolling under a mouse that rests in the box would turn a click into a selection.
        self.reveals_caret = !inner.contains(mouse);
    }

    fn unit_at(&self, offset: usize, clicks: u32) -> Range<usize> {
        match clicks {
            1 => offset..offset,
            2 => word_at(self.text(), offset),
            _ => paragraph_at(self.text(), offset),
        }
    }
}
