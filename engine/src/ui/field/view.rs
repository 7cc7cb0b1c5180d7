//! A text field as it looks in one frame, and the drawing of it.

use super::page::{Block, Page, Scroll};
use crate::{
    Canvas, Color, Rect, TextStyle, rect,
    text::Typesetter,
    ui::{Theme, scrollbar::Scrollbar},
};
use glam::{Vec2, vec2};
use std::{ops::Range, rc::Rc};

/// What decides a field's looks, apart from its text.
#[derive(Clone)]
pub(super) struct Looks {
    pub style: Option<TextStyle>,
    pub framed: bool,
    /// How many rows a text area asks for. A single line has none.
    pub rows: Option<usize>,
    pub placeholder: Rc<str>,
}

/// Its offsets are in the text as shown, which has a password's dots and an input method's draft.
pub(in crate::ui) struct View {
    pub(super) text: Rc<String>,
    pub(super) typesetter: Typesetter,
    pub(super) looks: Looks,
    pub(super) scroll: Scroll,
    pub(super) caret: usize,
    pub(super) reveals_caret: bool,
    pub(super) caret_is_lit: bool,
    pub(super) selected: Range<usize>,
    pub(super) composed: Range<usize>,
}

impl View {
    pub fn natural_size(&self, theme: &Theme) -> Vec2 {
        let style = self.style(theme);
        let rows = self.looks.rows.unwrap_or(1) as f32;
        let width = theme.em(if self.looks.rows.is_some() { 22.0 } else { 14.0 });
        vec2(width, rows * style.size * style.line_height + 2.0 * self.padding(theme).y)
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, theme: &Theme, opacity: f32, focused: bool) {
        let (page, inner) = self.page(area, theme);
        let scroll = self.settled(&page);
        if self.looks.framed {
            theme.well.draw_faded(canvas, area, opacity);
        }
        if self.looks.framed && focused {
            theme.draw_focus(canvas, area, theme.well);
        }
        // Wide enough for a caret at either end.
        let caret_width = (page.style.size * 0.09).max(1.0 / canvas.pixels_per_unit());
        let window = Rect { x: inner.x - caret_width, w: inner.w + 2.0 * caret_width, ..inner };
        canvas.clipped(window, |canvas| {
            if self.text.is_empty() {
                let color = theme.dim_text.alpha(0.75 * opacity);
                canvas.text(&self.looks.placeholder, inner.min()).style(page.style).color(color);
            }
            for (block, y) in page.visible(scroll.top) {
                let corner = inner.min() + vec2(-scroll.x, y);
                let highlight = theme.accent.alpha(0.35);
                mark(canvas, &page, &block, corner, &self.selected, page.row_height(), highlight);
                mark(canvas, &page, &block, corner, &self.composed, caret_width, page.style.color);
                canvas.text(block.text, corner).style(page.style).color(page.style.color.alpha(opacity));
            }
            if let Some(top) = page.caret_in_box(scroll, self.caret).filter(|_| self.caret_is_lit) {
                let top = vec2(top.x.min(inner.w) - caret_width / 2.0, top.y) + inner.min();
                canvas.rect(Rect::new(top, vec2(caret_width, page.row_height())), theme.accent);
            }
        });
        if let Some(bar) = self.scrollbar(&page, scroll, area, theme) {
            bar.draw(canvas, theme);
        }
    }

    /// The text laid into a field of this area, and the part of the area that is for text.
    pub(super) fn page(&self, area: Rect, theme: &Theme) -> (Page, Rect) {
        let (mut style, padding) = (self.style(theme), self.padding(theme));
        let mut inner = Rect::new(area.min() + padding, (area.size() - 2.0 * padding).max(Vec2::ONE));
        if self.looks.rows.is_some() {
            inner.w = (area.w - padding.x - padding.x.max(Scrollbar::width(theme))).max(style.size);
            style.wrap = Some(inner.w);
        } else {
            inner.h = style.size * style.line_height;
            inner.y = area.center().y - inner.h / 2.0;
        }
        (
            Page { text: self.text.clone(), typesetter: self.typesetter.clone(), style, size: inner.size() },
            inner,
        )
    }

    pub(super) fn settled(&self, page: &Page) -> Scroll {
        page.settle(self.scroll, self.reveals_caret.then_some(self.caret))
    }

    pub(super) fn scrollbar(
        &self,
        page: &Page,
        scroll: Scroll,
        area: Rect,
        theme: &Theme,
    ) -> Option<Scrollbar> {
        self.looks.rows?;
        let shown = page.bytes_in_view(scroll.top);
        Scrollbar::new(area, theme, shown.start, shown.end - shown.start, (self.text.len() + 1) as f32)
    }

    fn style(&self, theme: &Theme) -> TextStyle {
        let TextStyle { font, size, color, line_height, outline, shadow, .. } =
            self.looks.style.unwrap_or(theme.text_style());
        // Rows with no height could never fill the box.
        let (size, line_height) = (if size >= 1.0 { size.min(1000.0) } else { 1.0 }, line_height.max(0.5));
        TextStyle { font, size, color, line_height, outline, shadow, ..TextStyle::new() }
    }

    fn padding(&self, theme: &Theme) -> Vec2 {
        if self.looks.framed { vec2(theme.em(0.6), theme.em(0.425)) } else { Vec2::ZERO }
    }
}

/// Draws a band of this thickness along the bottom of whatever `bytes` cover in a block.
fn mark(
    canvas: &mut Canvas,
    page: &Page,
    block: &Block,
    corner: Vec2,
    bytes: &Range<usize>,
    thickness: f32,
    color: Color,
) {
    if bytes.is_empty() || bytes.end <= block.start || bytes.start > block.end() {
        return;
    }
    let within = bytes.start.saturating_sub(block.start)..bytes.end - block.start;
    for (row, line) in block.layout.lines.iter().enumerate() {
        let y = corner.y + (row + 1) as f32 * page.row_height() - thickness;
        let mut band =
            |x: Range<f32>| _ = canvas.rect(rect(corner.x + x.start, y, x.end - x.start, thickness), color);
        line.spans(block.text, &within, &mut band);
        // A stub stands for the line break.
        if row + 1 == block.layout.lines.len() && bytes.end > block.end() {
            let end = line.glyphs.iter().map(|glyph| glyph.x + glyph.w).fold(0.0, f32::max);
            band(end..end + page.style.size * 0.3);
        }
    }
}
