//! The result of a battle, with graphs of how it went.

use super::pause::restart;
use crate::{
    language::Named,
    record::{Record, Setup, Standing, Timeline},
    rules::{EndingReason, Side, State},
    scenario,
    screens::{
        FADE, Next, Shared,
        battle::Battle,
        or_notify,
        parts::{
            chart::{Chart, Measure},
            page::Page,
            words::{cut, short_player},
        },
        replay::Replay,
        style::{GOLD, MUTED, TEXT},
    },
    tr,
};
use creator_engine::{input::Event, prelude::*};

const SIDES: [Side; 2] = [Side::Red, Side::Blue];
const MEASURES: [Measure; 2] = [Measure::Points, Measure::Hits];

/// Pushed by the battle scene, once that has shown all that led to the end.
pub(crate) struct End {
    /// A copy of the game, since the next one takes its place while this screen fades.
    timeline: Timeline,
    last_position: State,
    /// The turn that the mouse is over, in either graph.
    pointed_at: Option<Standing>,
    shown: bool,
}

impl Scene<Shared> for End {
    fn enter(&mut self, _: &mut Context, _: &mut Shared) -> Result<()> {
        self.shown = false;
        Ok(())
    }

    fn update(&mut self, ctx: &mut Context, shared: &mut Shared) -> Result<Next> {
        if shared.battle.record().id() != self.timeline.record().id() {
            // The console has started another game.
            return Ok(Next::pop());
        }
        // Space skips animations too, and one press too many must not take the result away.
        let is_space = |event: &Event| matches!(event, Event::KeyDown(press) if press.key == Key::Space);
        if ctx.ui.taken().iter().any(is_space) {
            ctx.ui.keep_widgets();
            return Ok(Next::stay());
        }
        let (page, record) = (Page::on(ctx.screen()), shared.battle.record());
        let watchable = !record.throwaway;
        let replay = || Replay::new(self.timeline.clone());

        let mouse = ctx.input.mouse();
        let chart = self.charts(&page).into_iter().find(|chart| chart.area.grown(8.0).contains(mouse));
        self.pointed_at = chart.map(|chart| *chart.standing_at(mouse.x));
        let mut next = match self.pointed_at.filter(|_| watchable && ctx.input.pressed(MouseButton::Left)) {
            Some(standing) => Next::push(replay().paused_at(standing.step)).fade(FADE),
            None => Next::stay(),
        };

        let opens = !std::mem::replace(&mut self.shown, true);
        // After a try-out, such as the guided battle, the way on is back to where it was started.
        let has_won_a_part = record.occasion.is_some()
            && shared.battle.winner().is_some_and(|side| record.setup.is_human(side));
        let goes_on = !watchable || has_won_a_part;
        let leave = if has_won_a_part { tr!("menu.end.onward") } else { tr!("menu.end.leave") };
        page.buttons().show(ctx, |ctx| {
            if ctx.ui.button(leave).selected(goes_on).focus(opens && goes_on).clicked() {
                next = Next::pop_many(2).fade(FADE);
            }
            if ctx.ui.button(tr!("menu.end.board")).shortcut(Key::Escape).clicked() {
                next = Next::pop();
            }
            if watchable && ctx.ui.button(tr!("menu.end.replay")).clicked() {
                next = Next::push(replay()).fade(FADE);
            }
            if shared.battle.is_on_generated_map() && ctx.ui.button(tr!("menu.end.another")).clicked() {
                next = or_notify(another_map(ctx, shared), ctx);
            }
            if ctx.ui.button(tr!("menu.end.again")).selected(!goes_on).focus(opens && !goes_on).clicked() {
                next = or_notify(restart(shared), ctx);
            }
        });
        Ok(next)
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        let (page, standings) = (Page::on(canvas.screen()), self.timeline.standings());
        let (first, last) = (&standings[0], &standings[standings.len() - 1]);
        page.draw_panel(canvas, shared);
        let (record, top) = (self.timeline.record(), vec2(page.area.center().x, page.area.y));
        let (heading, reason) = verdict(record, &self.last_position);
        canvas.text(heading, top + vec2(0.0, 56.0)).style(shared.art.title(50.0)).color(GOLD).centered();
        canvas
            .text(cut(&reason, 200), top + vec2(0.0, 108.0))
            .size(17.0)
            .color(TEXT)
            .wrap(page.body.w)
            .align(Align::Center)
            .centered();

        for (index, (column, chart)) in halves(&page).into_iter().zip(self.charts(&page)).enumerate() {
            let (side, card) = (SIDES[index], Rect { y: top.y + 140.0, h: 68.0, ..column });
            shared.art.card(canvas, card);
            canvas.sprite_in(shared.art.emblem(side), rect(card.x + 12.0, card.y + 12.0, 44.0, 44.0));
            let name = format!("{}: {}", side.label(), short_player(record.played_by(side)));
            canvas.text(name, card.min() + vec2(68.0, 11.0)).font(Font::BOLD).size(18.0).color(TEXT);
            let tally = tr!(
                "menu.end.tally",
                points = last.points[index],
                left = last.units[index],
                units = first.units[index]
            );
            canvas.text(tally, card.min() + vec2(68.0, 38.0)).size(15.0).color(MUTED);

            shared.art.card(canvas, Rect::between(vec2(column.x, card.bottom() + 14.0), column.max()));
            draw_graph(canvas, &chart, MEASURES[index], self.pointed_at.as_ref(), last);
        }
    }

    fn is_see_through(&self) -> bool {
        true
    }
}

impl End {
    pub fn of(battle: &Battle) -> Self {
        Self {
            timeline: Timeline::new(battle.record().clone()),
            last_position: battle.state().clone(),
            pointed_at: None,
            shown: false,
        }
    }

    fn charts(&self, page: &Page) -> [Chart<'_>; 2] {
        halves(page).map(|column| Chart {
            standings: self.timeline.standings(),
            area: Rect::between(vec2(column.x + 54.0, page.area.y + 276.0), column.max() - vec2(24.0, 32.0)),
        })
    }
}

fn halves(page: &Page) -> [Rect; 2] {
    let [left, right] = page.columns(page.body.w / 2.0 - 16.0);
    [Rect { w: left.w + 9.0, ..left }, Rect { x: right.x - 9.0, w: right.w + 9.0, ..right }]
}

/// Its heading doubles as the key, with the values at the mouse or else the last.
fn draw_graph(
    canvas: &mut Canvas,
    chart: &Chart,
    measure: Measure,
    pointed_at: Option<&Standing>,
    last: &Standing,
) {
    let (area, y) = (chart.area, chart.area.y - 30.0);
    canvas
        .text(measure.label(), vec2(area.x - 38.0, y))
        .font(Font::BOLD)
        .size(16.0)
        .color(TEXT)
        .origin(vec2(0.0, 0.5));
    let (standing, style) = (pointed_at.unwrap_or(last), TextStyle::new().size(15.0).origin(vec2(0.0, 0.5)));
    let round = tr!("menu.chart.round", round = standing.round);
    canvas.text(round, vec2(area.right() - 150.0, y)).style(style).origin(vec2(1.0, 0.5)).color(MUTED);
    for ((side, value), x) in SIDES.into_iter().zip(measure.of(standing)).zip([126.0, 54.0]) {
        Chart::draw_mark(canvas, side, vec2(area.right() - x, y));
        canvas.text(value, vec2(area.right() - x + 12.0, y)).style(style).color(TEXT);
    }
    chart.draw_rounds(canvas);
    let top = chart.draw_scale(canvas, measure);
    if let Some(standing) = pointed_at {
        canvas.rect(rect(chart.x_of(standing.step) - 1.0, area.y, 2.0, area.h), GOLD);
    }
    chart.draw_lines(canvas, measure, top);
}

/// The result and its reason, as the person at the screen sees them if there is just one.
fn verdict(record: &Record, state: &State) -> (String, String) {
    let winner = record.winner(state);
    let lone_person = record.setup.lone_person();
    let lost = winner.is_some() && lone_person.is_some() && winner != lone_person;
    let heading = match winner {
        None => tr!("menu.end.draw").into(),
        Some(_) if lost => tr!("menu.end.defeat").into(),
        Some(_) if lone_person.is_some() => tr!("menu.end.victory").into(),
        Some(winner) => tr!("menu.end.winner", side = winner.label()),
    };
    let reason = match (record.forfeit(), state.ending().map(|ending| ending.reason), winner) {
        (Some((loser, reason)), ..) => tr!("menu.end.forfeit", side = loser.label(), reason = reason),
        (_, Some(EndingReason::Wipeout), None) => tr!("menu.end.both_wiped_out").into(),
        (_, Some(EndingReason::Wipeout), _) if lost => tr!("menu.end.wiped_out").into(),
        (_, Some(EndingReason::Wipeout), _) => tr!("menu.end.wipeout").into(),
        (_, Some(EndingReason::Points), Some(winner)) => {
            tr!(
                "menu.end.points",
                side = winner.label(),
                points = state.points(winner),
                round = state.round()
            )
        }
        _ => tr!("menu.end.last_round").into(),
    };
    (heading, reason)
}

/// The same players and numbers on a fresh map.
fn another_map(ctx: &mut Context, shared: &mut Shared) -> Result<Next> {
    let setup = Setup { seed: Setup::random_seed(&mut ctx.random), ..shared.battle.setup().clone() };
    let start = scenario::generate_with(*shared.battle.record().start().rules(), setup.seed)?;
    shared.battle = Battle::resume_with(Record::new(setup, start), &shared.overrides)?;
    Ok(Next::pop().fade(FADE))
}
