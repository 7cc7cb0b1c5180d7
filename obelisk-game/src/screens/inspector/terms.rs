//! The table of the terms that set two actions apart.

use super::words::{self, SMALL, Signed};
use crate::{
    screens::style::{CARD, GOLD, MUTED, TEXT},
    tr,
};
use creator_ai::Share;
use creator_engine::prelude::*;

const ROW_HEIGHT: f32 = 31.0;
const BARS_WIDTH: f32 = 140.0;
const NUMBER_WIDTH: f32 = 48.0;

/// A difference below this would be shown as 0.
const LEAST: f32 = 0.05;

/// For each term, how much more it gives to `ours` than to `theirs`, from the largest difference down.
pub(super) fn differences(ours: &[Share], theirs: &[Share]) -> Vec<Share> {
    let mut terms = ours.to_vec();
    for share in theirs {
        match terms.iter_mut().find(|known| known.term == share.term) {
            Some(known) => known.amount -= share.amount,
            None => terms.push(Share { amount: -share.amount, ..*share }),
        }
    }
    terms.sort_by(|a, b| b.value().abs().total_cmp(&a.value().abs()));
    terms
}

/// Draws as many of `terms` as fit, then the rest as one, and the sum. Bars to the right speak for the chosen
/// action, and those to the left, in the colour `against`, speak against it.
pub(super) fn draw(canvas: &mut Canvas, area: Rect, terms: &[Share], against: Color) {
    let room = ((area.h / ROW_HEIGHT) as usize).saturating_sub(1).max(2);
    let count = terms.iter().take_while(|share| share.value().abs() >= LEAST).count();
    let (shown, rest) = terms.split_at(if count > room { room - 1 } else { count });
    let sum = |terms: &[Share]| terms.iter().map(Share::value).sum::<f32>();
    let largest =
        shown.iter().map(Share::value).chain([sum(rest), sum(terms)]).fold(LEAST, |a, b| b.abs().max(a));

    let mut row = Rect { h: ROW_HEIGHT, ..area };
    let mut draw_row = |canvas: &mut Canvas, name: &str, detail: Option<String>, value: f32, is_sum: bool| {
        if is_sum {
            canvas.rect(row.grown(-1.0), CARD).rounded(4.0);
        }
        let font = if is_sum { Font::BOLD } else { Font::REGULAR };
        let top = if detail.is_some() { 0.0 } else { 7.0 };
        canvas.text(name, row.min() + vec2(6.0, top)).size(13.5).font(font).color(TEXT);
        if let Some(detail) = detail {
            canvas.text(detail, row.min() + vec2(6.0, 16.0)).style(SMALL).size(10.5).font(Font::MONO);
        }
        let color = if value < 0.0 { against } else { GOLD };
        let axis = row.right() - NUMBER_WIDTH - BARS_WIDTH / 2.0;
        let tip = axis + (value / largest * (BARS_WIDTH / 2.0 - 4.0)).abs().max(1.5).copysign(value);
        canvas.rect(rect(axis - 0.5, row.y, 1.0, row.h), MUTED.alpha(0.45));
        canvas
            .rect(Rect::between(vec2(axis, row.y + 8.0), vec2(tip, row.bottom() - 8.0)), color)
            .rounded(2.0);
        let number = canvas.text(Signed(value), vec2(row.right() - 6.0, row.y + 7.0));
        number.size(13.5).font(Font::BOLD).align(Align::Right).color(color);
        row.y += ROW_HEIGHT;
    };
    for share in shown {
        // The name in the console, and the weight that it has there. The others are no weights.
        let detail = words::is_weight(share.term).then(|| format!("{} × {:.2}", share.term, share.weight));
        draw_row(canvas, words::term(share.term), detail, share.value(), false);
    }
    if count > room {
        draw_row(canvas, tr!("inspector.other_terms"), None, sum(rest), false);
    }
    draw_row(canvas, tr!("inspector.sum"), None, sum(terms), true);
}
