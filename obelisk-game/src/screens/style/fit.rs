//! Making things fit. Names and translations can be of any length.

use creator_engine::prelude::*;

/// The origins of a line at the left of its area, and at the right.
pub(crate) const LEFT: Vec2 = vec2(0.0, 0.5);
pub(crate) const RIGHT: Vec2 = vec2(1.0, 0.5);

/// One line of text in `area`, made smaller if it is too long.
pub(crate) fn fit_line(canvas: &mut Canvas, text: &str, area: Rect, style: TextStyle, origin: Vec2) {
    let scale = (area.w / canvas.measure_text(text, style).x).min(1.0);
    canvas.text(text, area.min() + area.size() * origin).style(style).origin(origin).scale(scale);
}

/// Wrapped text in `area`, in smaller letters if it is too long.
pub(crate) fn fit_paragraph(canvas: &mut Canvas, text: &str, area: Rect, style: TextStyle) {
    let styles = [14.0, 13.0, 12.0, 11.0, 10.0].map(|size| style.size(size).wrap(area.w));
    let fitting = styles.into_iter().find(|&style| canvas.measure_text(text, style).y <= area.h);
    canvas.text(text, area.min()).style(fitting.unwrap_or(styles[4]));
}

/// For a label of one line: `size`, or the largest below it at which `text` is narrower than `room`, and its width.
pub(crate) fn fitting_size(ctx: &Context, text: &str, size: f32, room: f32) -> (f32, f32) {
    let width = ctx.measure_text(text, TextStyle::new().font(ctx.ui.theme.font).size(size)).x;
    (size.min((size * (room - 1.0) / width).floor()), width.min(room))
}

/// Gives one row of `area` after another, from the top, each of the height asked for.
pub(crate) fn rows(area: Rect, gap: f32) -> impl FnMut(f32) -> Rect {
    let mut top = area.y;
    move |height| {
        let row = Rect { y: top, h: height, ..area };
        top += height + gap;
        row
    }
}
