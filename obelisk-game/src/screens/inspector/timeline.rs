//! The row of the turn's steps, under the board.

use super::turn::Turn;
use crate::{
    screens::{
        keys,
        style::{Art, Icon, MAGIC},
    },
    tr,
};
use creator_engine::prelude::*;

const MARGIN: f32 = 9.0;
const GAP: f32 = 3.0;
const ARROW_WIDTH: f32 = 34.0;
const REPLY_WIDTH: f32 = 80.0;

/// Shows the steps around the `current` one. Returns the one that the person asks for, by a click or a key.
pub(super) fn show(ctx: &mut Context, art: &Art, area: Rect, turn: &Turn, current: usize) -> Option<usize> {
    let (area, reply) = (area.grown(-MARGIN), turn.steps.len());
    let room = ((area.w - 2.0 * (ARROW_WIDTH + GAP) - REPLY_WIDTH) / (area.h + GAP)) as usize;
    let first = current.saturating_sub(room / 2).min(reply.saturating_sub(room));
    let count = room.min(reply);
    let width = 2.0 * (ARROW_WIDTH + GAP) + REPLY_WIDTH + count as f32 * (area.h + GAP);
    let mut left = area.center().x - width / 2.0;
    let mut slot = |width: f32| {
        left += width + GAP;
        rect(left - width - GAP, area.y, width, area.h)
    };

    let back = ctx.ui.picture_button(art.icon(Icon::StepBack)).at(slot(ARROW_WIDTH)).disabled(current == 0);
    let mut wanted = (back.clicked() || ctx.input.pressed(keys::LEFT)).then(|| current.saturating_sub(1));
    for (index, step) in turn.steps.iter().enumerate().skip(first).take(count) {
        let place = slot(area.h);
        if ctx.ui.button("").at(place).selected(index == current).clicked() {
            wanted = Some(index);
        }
        ctx.ui.picture(art.unit(step.unit.side, step.unit.kind)).at(place.grown(-1.0));
        if let Some(deed) = step.action.and_then(|action| action.deed) {
            ctx.ui.picture(art.deed(deed.kind())).at(Rect::new(place.max() - 19.0, Vec2::splat(18.0)));
        }
        if step.is_changed {
            ctx.ui.label("●").at(rect(place.x + 2.0, place.y - 1.0, 16.0, 18.0)).text_size(14.0).color(MAGIC);
        }
    }
    if ctx.ui.button(tr!("inspector.reply.button")).at(slot(REPLY_WIDTH)).selected(current == reply).clicked()
    {
        wanted = Some(reply);
    }
    let on =
        ctx.ui.picture_button(art.icon(Icon::StepForward)).at(slot(ARROW_WIDTH)).disabled(current == reply);
    if on.clicked() || ctx.input.pressed(keys::RIGHT) {
        wanted = Some(reply.min(current + 1));
    } else if ctx.input.pressed(keys::NEXT_UNIT) {
        wanted = Some((current + 1) % (reply + 1));
    }
    wanted.filter(|&step| step != current)
}
