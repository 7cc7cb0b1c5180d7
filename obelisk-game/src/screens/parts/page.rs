//! The frame that the large menus share, and the questions that they ask.

use crate::{
    screens::{
        Shared,
        style::{GOLD, INK},
    },
    tr,
};
use creator_engine::prelude::*;

const SIZE: Vec2 = vec2(1140.0, 660.0);
const MARGIN: f32 = 32.0;
const HEADING: f32 = 54.0;
const BUTTONS: f32 = 44.0;
const GAP: f32 = 20.0;
pub(crate) const BUTTON_WIDTH: f32 = 200.0;

/// A panel in the middle of the screen: a heading, a body, and a row of buttons.
pub(crate) struct Page {
    pub area: Rect,
    pub body: Rect,
    buttons: Rect,
}

impl Page {
    pub fn on(screen: Rect) -> Self {
        let area = Rect::centered(screen.center(), SIZE);
        let inner = area.grown(-MARGIN);
        Self {
            area,
            body: rect(inner.x, inner.y + HEADING, inner.w, inner.h - HEADING - BUTTONS - GAP),
            buttons: Rect { y: inner.bottom() - BUTTONS, h: BUTTONS, ..inner },
        }
    }

    /// The body, cut in two.
    pub fn columns(&self, left_width: f32) -> [Rect; 2] {
        let (body, split) = (self.body, left_width + MARGIN);
        [Rect { w: left_width, ..body }, Rect { x: body.x + split, w: body.w - split, ..body }]
    }

    /// The row at the bottom.
    pub fn buttons(&self) -> Group<'static> {
        Group::row().at(self.buttons).takes_keys()
    }

    /// Draws the backdrop, the panel and its heading.
    pub fn draw(&self, canvas: &mut Canvas, shared: &Shared, heading: &str) {
        shared.art.backdrop(canvas);
        self.draw_panel(canvas, shared);
        canvas
            .text(heading, self.area.min() + vec2(MARGIN, MARGIN - 6.0))
            .style(shared.art.title(34.0))
            .color(GOLD);
    }

    /// Draws the panel, and dims what is behind it.
    pub fn draw_panel(&self, canvas: &mut Canvas, shared: &Shared) {
        canvas.rect(canvas.screen(), INK.alpha(0.6));
        shared.art.panel(canvas, self.area);
    }
}

/// The heading of a part of a page.
#[track_caller]
pub(crate) fn section(ctx: &mut Context, heading: &str) {
    ctx.ui.heading(heading).text_size(19.0);
}

/// The button that leaves a page, as Escape does too.
#[track_caller]
pub(crate) fn back(ctx: &mut Context) -> bool {
    ctx.ui.button(tr!("menu.back")).width(BUTTON_WIDTH * 0.7).shortcut(Key::Escape).clicked()
}

/// Shows a question, with the focus on the answer that changes nothing. Returns the answer once there is one.
#[track_caller]
pub(crate) fn ask(ctx: &mut Context, title: &str, text: &str, yes: &str) -> Option<bool> {
    Group::dialog(title).width(520.0).show(ctx, |ctx| {
        ctx.ui.label(text);
        Group::row().show(ctx, |ctx| {
            let cancels = ctx.ui.button(tr!("menu.cancel")).shortcut(Key::Escape).clicked();
            let agrees = ctx.ui.button(yes).clicked();
            (cancels || agrees).then_some(agrees)
        })
    })
}
