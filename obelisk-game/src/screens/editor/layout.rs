//! Where the editor's panels are, and the pieces that they share.

use crate::screens::style::GOLD;
use creator_engine::prelude::*;

const TOOLBAR_HEIGHT: f32 = 54.0;
const PALETTE_WIDTH: f32 = 244.0;
const SIDEBAR_WIDTH: f32 = 264.0;
const HINT_HEIGHT: f32 = 32.0;

/// The side of a button with a picture.
pub(super) const TILE: f32 = 40.0;
pub(super) const SMALL_TEXT: f32 = 14.0;

pub(super) struct Panels {
    pub toolbar: Rect,
    pub palette: Rect,
    pub board: Rect,
    pub hint: Rect,
    pub sidebar: Rect,
}

impl Panels {
    pub fn of(screen: Rect) -> Self {
        let (top, height) = (TOOLBAR_HEIGHT, screen.h - TOOLBAR_HEIGHT);
        let board = rect(PALETTE_WIDTH, top, screen.w - PALETTE_WIDTH - SIDEBAR_WIDTH, height - HINT_HEIGHT);
        Self {
            toolbar: rect(0.0, 0.0, screen.w, top),
            palette: rect(0.0, top, PALETTE_WIDTH, height),
            board,
            hint: rect(board.x, board.bottom(), board.w, HINT_HEIGHT),
            sidebar: rect(board.right(), top, SIDEBAR_WIDTH, height),
        }
    }
}

/// The column of a side panel.
pub(super) fn column(area: Rect) -> Group<'static> {
    Group::column().at(Rect::centered(area.center(), area.size() - vec2(24.0, 30.0))).gap(6.0)
}

/// The title of a part of a side panel.
pub(super) fn section(ctx: &mut Context, title: &str) {
    let theme = ctx.ui.theme;
    ctx.ui.theme.font = theme.heading_font;
    ctx.ui.label(title).color(GOLD).text_size(15.0);
    ctx.ui.theme = theme;
}
