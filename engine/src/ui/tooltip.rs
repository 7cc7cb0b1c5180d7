//! Tooltips.

use super::{Ui, layout::hang, router::Id};
use crate::Canvas;
use glam::vec2;

const DELAY_SECONDS: f64 = 0.5;

/// The widget that the player's attention rests on, and since when.
#[derive(Default)]
pub(super) struct Attention {
    widget: Option<Id>,
    since: f64,
}

impl Ui {
    pub(super) fn follow_attention(&mut self) {
        let router = &self.router;
        let pointed_at = match router.steered_by_keys {
            true => router.focus.filter(|_| router.typing.is_none()),
            false => router.hovered().map(|target| target.id),
        };
        let widget = pointed_at.filter(|_| router.pressed.is_none());
        if widget != self.attention.widget {
            self.attention = Attention { widget, since: router.time };
        }
    }

    pub(super) fn draw_tooltip(&self, canvas: &mut Canvas) {
        let widget =
            self.attention.widget.filter(|_| self.router.time - self.attention.since >= DELAY_SECONDS);
        let node = widget.and_then(|id| self.tree.nodes.iter().find(|node| node.id == id));
        let Some(node) = node.filter(|node| !node.tooltip.is_empty()) else { return };
        let (theme, text) = (self.tree.theme(node), self.tree.text(&node.tooltip));
        let (padding, room) = (vec2(theme.em(0.6), theme.em(0.4)), self.screen.grown(-theme.em(0.2)));
        let style = theme.text_style().size(theme.em(0.8)).wrap(theme.em(18.0).min(room.w - 2.0 * padding.x));
        let area = hang(canvas.measure_text(text, style) + 2.0 * padding, node.area, theme.em(0.3), room);
        theme.draw_shadow(canvas, area, theme.tooltip);
        theme.tooltip.draw(canvas, area);
        canvas.text(text, area.min() + padding).style(style).color(theme.tooltip_text);
    }
}
