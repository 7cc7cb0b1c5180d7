//! The panel under a replay: the score, the timeline and the buttons.

use super::{Order, Replay, SPEEDS};
use crate::{
    language::Named,
    rules::Side,
    screens::{
        Shared,
        parts::{
            chart::{Chart, Measure},
            words::short_player,
        },
        style::{GOLD, INK, Icon, MUTED, TEXT},
    },
    tr,
};
use creator_engine::prelude::*;

const HEIGHT: f32 = 164.0;
const MARGIN: f32 = 14.0;
const BUTTON: f32 = 38.0;
const SCORE_WIDTH: f32 = 250.0;

pub(super) struct Bar {
    /// What is left of the screen.
    pub board: Rect,
    area: Rect,
    track: Rect,
    buttons: Rect,
}

impl Bar {
    pub fn on(screen: Rect) -> Self {
        let area = Rect { y: screen.h - HEIGHT, h: HEIGHT, ..screen };
        let inner = area.grown(-MARGIN);
        Self {
            board: Rect { h: area.y, ..screen },
            area,
            track: rect(inner.x + SCORE_WIDTH + 16.0, inner.y + 22.0, inner.w - SCORE_WIDTH - 30.0, 44.0),
            buttons: Rect { y: inner.bottom() - BUTTON, h: BUTTON, ..inner },
        }
    }

    /// Shows the buttons, and reads them, the keys and the timeline.
    pub fn orders(&self, replay: &mut Replay, ctx: &mut Context, shared: &Shared) -> Option<Order> {
        let mouse = ctx.input.mouse();
        let grabs = ctx.input.pressed(MouseButton::Left) && self.track.grown(16.0).contains(mouse);
        replay.scrubbing = grabs || (replay.scrubbing && ctx.input.held(MouseButton::Left));
        let scrubbed = replay.scrubbing.then(|| Order::Seek(self.chart(replay).step_at(mouse.x)));
        Group::row().at(self.buttons).gap(6.0).show(ctx, |ctx| buttons(replay, ctx, shared)).or(scrubbed)
    }

    pub fn draw(&self, replay: &Replay, canvas: &mut Canvas, shared: &Shared) {
        shared.art.panel(canvas, self.area);
        for (row, side) in [Side::Red, Side::Blue].into_iter().enumerate() {
            let at = self.area.min() + vec2(MARGIN, MARGIN + 28.0 + 30.0 * row as f32);
            canvas.sprite_in(shared.art.emblem(side), rect(at.x, at.y - 12.0, 24.0, 24.0));
            let name = short_player(replay.timeline.record().played_by(side));
            canvas.text(name, at + vec2(32.0, 0.0)).size(14.0).color(TEXT).origin(vec2(0.0, 0.5));
            let points = replay.state.points(side);
            canvas
                .text(points, at + vec2(SCORE_WIDTH - 14.0, 0.0))
                .font(Font::BOLD)
                .size(20.0)
                .color(GOLD)
                .origin(vec2(1.0, 0.5));
        }

        let (chart, track) = (self.chart(replay), self.track);
        canvas.rect(track.grown(7.0), INK.alpha(0.6)).rounded(6.0);
        let x = chart.x_of(replay.step);
        canvas.rect(Rect { w: x - track.x, ..track }, GOLD.alpha(0.1));
        Chart { area: Rect { h: track.h + 5.0, ..track }, ..chart }.draw_rounds(canvas);
        canvas
            .text(Measure::Hits.label(), track.min() - vec2(4.0, 10.0))
            .size(12.0)
            .color(MUTED)
            .origin(Vec2::Y);
        chart.draw_lines(canvas, Measure::Hits, chart.most(Measure::Hits));
        canvas.rect(rect(x - 3.0, track.y - 9.0, 6.0, track.h + 18.0), GOLD).rounded(3.0);
    }

    fn chart<'a>(&self, replay: &'a Replay) -> Chart<'a> {
        Chart { standings: replay.timeline.standings(), area: self.track }
    }
}

fn buttons(replay: &Replay, ctx: &mut Context, shared: &Shared) -> Option<Order> {
    let (step, turns) = (replay.step, replay.timeline.standings());
    let turn_before = turns[turns.partition_point(|turn| turn.step < step).saturating_sub(1)].step;
    let turn_after =
        turns.get(turns.partition_point(|turn| turn.step <= step)).map_or(step, |turn| turn.step);
    let transport = [
        (Some(Icon::ToStart), "", tr!("replay.start"), Key::Home, Order::Seek(0)),
        (None, "«", tr!("replay.turn_back"), Key::PageUp, Order::Seek(turn_before)),
        (Some(Icon::StepBack), "", tr!("replay.step_back"), Key::Left, Order::Seek(step.saturating_sub(1))),
        (
            Some(if replay.playing { Icon::Pause } else { Icon::Play }),
            "",
            tr!("replay.play"),
            Key::Space,
            Order::PlayOrPause,
        ),
        (Some(Icon::StepForward), "", tr!("replay.step"), Key::Right, Order::StepOn),
        (None, "»", tr!("replay.turn"), Key::PageDown, Order::Seek(turn_after)),
        (Some(Icon::ToEnd), "", tr!("replay.end"), Key::End, Order::Seek(replay.length())),
        (None, &format!("×{}", SPEEDS[replay.speed]), tr!("replay.speed"), Key::F, Order::NextSpeed),
    ];
    let back = ctx.ui.button(tr!("menu.back")).width(140.0).height(BUTTON).shortcut(Key::Escape);
    let mut order = back.clicked().then_some(Order::Leave);
    ctx.ui.space(SCORE_WIDTH - 143.0);
    for (icon, text, tip, key, meaning) in transport {
        // Not a shortcut, which would not repeat while it is held.
        let pressed = if key == Key::Space { ctx.input.pressed(key) } else { ctx.input.repeated(key) };
        let button = ctx.ui.button(text).width(BUTTON + 8.0).height(BUTTON).tooltip(tip);
        let button = match icon {
            Some(icon) => button.icon(shared.art.icon(icon)),
            None => button.text_size(if key == Key::F { 16.0 } else { 26.0 }),
        };
        order = order.or((button.clicked() || pressed).then_some(meaning));
    }
    ctx.ui.spacer();
    match replay.state.ending() {
        Some(_) => ctx.ui.label(tr!("replay.over")),
        None => ctx.ui.label(tr!(
            "replay.moment",
            round = replay.state.round(),
            side = replay.state.active().label()
        )),
    };
    ctx.ui.spacer();
    let take_over = ctx.ui.button(tr!("replay.take_over")).height(BUTTON).selected(true).shortcut(Key::Enter);
    let take_over =
        take_over.tooltip(tr!("replay.take_over_tip")).disabled(replay.steps_to_take_over().is_none());
    order.or(take_over.clicked().then_some(Order::TakeOver))
}
