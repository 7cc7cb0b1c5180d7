//! Where each part of the inspector is.

use crate::screens::style::fit::rows;
use creator_engine::prelude::*;

const SIDEBAR_WIDTH: f32 = 384.0;
const TIMELINE_HEIGHT: f32 = 62.0;
const MARGIN: f32 = 13.0;
const GAP: f32 = 6.0;
const BUTTON_HEIGHT: f32 = 34.0;

/// The table of terms takes whatever height the others leave.
pub(super) struct Layout {
    pub board: Rect,
    pub timeline: Rect,
    pub sidebar: Rect,
    pub header: Rect,
    pub unit: Rect,
    pub choices: [Rect; 2],
    pub table: Rect,
    pub footnote: Rect,
    pub buttons: [Rect; 3],
}

impl Layout {
    pub fn of(screen: Rect) -> Self {
        let (left, bottom) = (screen.w - SIDEBAR_WIDTH, screen.h - TIMELINE_HEIGHT);
        let sidebar = rect(left, 0.0, SIDEBAR_WIDTH, screen.h);
        let mut row = rows(sidebar.grown(-MARGIN), GAP);
        let (header, unit, choices) = (row(68.0), row(62.0), [row(52.0), row(52.0)]);
        let table = row(screen.h - MARGIN - BUTTON_HEIGHT - 34.0 - 3.0 * GAP - choices[1].bottom());
        let (footnote, buttons) = (row(34.0), row(BUTTON_HEIGHT));
        let button = |from: f32, to: f32| {
            rect(
                buttons.x + from * (buttons.w + GAP),
                buttons.y,
                (to - from) * (buttons.w + GAP) - GAP,
                buttons.h,
            )
        };
        Self {
            board: rect(0.0, 0.0, left, bottom),
            timeline: rect(0.0, bottom, left, TIMELINE_HEIGHT),
            sidebar,
            buttons: [button(0.0, 0.4), button(0.4, 0.73), button(0.73, 1.0)],
            header,
            unit,
            choices,
            table,
            footnote,
        }
    }

    /// All of the sidebar between `above` and the footnote.
    pub fn below(&self, above: Rect) -> Rect {
        Rect::between(vec2(above.x, above.bottom() + GAP), self.table.max())
    }
}
