//! The panel beside the board: who thought, what it chose, and why.

use super::{
    analysis::{Analysis, Choice},
    layout::Layout,
    overlay::RIVAL,
    scene::Inspector,
    terms,
    thinker::Thinker,
    turn::{Origin, Step, Turn},
    words::{self, SMALL, Signed},
};
use crate::{
    language::Named,
    rules::{Event, Hits, Side},
    screens::{
        Shared,
        battle::Battle,
        parts::words::short_player,
        style::{
            Art, CARD, GOLD, HARM, Icon, MAGIC, MUTED, TEXT,
            fit::{LEFT, fit_line},
            side_color,
        },
    },
    tr,
};
use creator_engine::prelude::*;

/// A script's reason can be of any length.
const LONGEST_TASK: usize = 300;

/// The corner of an action's card that shows its unit's hits.
const HITS_WIDTH: f32 = 80.0;

const TITLE: TextStyle = TextStyle::new().size(14.0).font(Font::BOLD);

pub(super) fn draw(canvas: &mut Canvas, layout: &Layout, inspector: &Inspector, shared: &Shared) {
    let Shared { art, battle, .. } = shared;
    art.panel(canvas, layout.sidebar);
    canvas.sprite_in(art.icon(Icon::Inspect), Rect::new(layout.header.min(), Vec2::splat(28.0)));
    canvas.text(tr!("inspector.key"), layout.header.min() + vec2(34.0, 0.0)).style(art.title(22.0));
    let Some(turn) = &inspector.turn else {
        let note = match inspector.thinking {
            Some(_) => tr!("inspector.thinking"),
            None if battle.setup().is_human(inspector.side) => tr!("inspector.note.no_computer"),
            None => tr!("inspector.note.no_turn"),
        };
        return draw_note(canvas, layout.below(layout.header), note);
    };
    let sidebar = Sidebar { layout, inspector, turn, art, battle };
    sidebar.header(canvas);
    match inspector.current() {
        Some(step) => sidebar.step(canvas, step),
        None => sidebar.reply(canvas),
    }
    sidebar.footnote(canvas);
}

/// Gives the hits on the two actions' cards a tooltip.
pub(super) fn explain_hits(ctx: &mut Context, layout: &Layout, inspector: &Inspector) {
    if inspector.current().is_some() && inspector.rival().is_some_and(|(rival, _)| rival.hits_left.is_some())
    {
        for card in layout.choices {
            let corner = Rect::between(card.max() - vec2(HITS_WIDTH, 26.0), card.max());
            ctx.ui.label("").at(corner).tooltip(tr!("inspector.hits_tooltip"));
        }
    }
}

struct Sidebar<'a> {
    layout: &'a Layout,
    inspector: &'a Inspector,
    turn: &'a Turn,
    art: &'a Art,
    battle: &'a Battle,
}

impl Sidebar<'_> {
    fn header(&self, canvas: &mut Canvas) {
        let (area, side, thought) = (self.layout.header, self.turn.side(), &self.turn.thought);
        let player = short_player(self.battle.setup().player(side));
        let who =
            tr!("inspector.who", side = side.label(), player = player, round = thought.position.round());
        canvas.text(who, area.min() + vec2(0.0, 32.0)).size(14.5).font(Font::BOLD).color(side_color(side));
        let mut facts = Vec::new();
        if let Some(judge) = thought.judge.as_ref().filter(|judge| judge.work > 0) {
            facts.push(tr!("inspector.positions", n = judge.work, count = words::thousands(judge.work)));
            facts.extend((judge.futures > 1).then(|| tr!("inspector.futures", n = judge.futures)));
        }
        let turns_ahead = thought.judge.as_ref().map_or(0, |judge| judge.turns_ahead);
        facts.extend((turns_ahead > 0).then(|| tr!("inspector.ahead", n = turns_ahead)));
        canvas.text(facts.join(" · "), area.min() + vec2(0.0, 52.0)).style(SMALL);
    }

    /// The card under the header: a picture, a title, and a line about it.
    fn card(&self, canvas: &mut Canvas, title: &str, corner: &str, line: &str) -> Rect {
        let area = self.layout.unit;
        self.art.card(canvas, area);
        canvas.text(title, area.min() + vec2(area.h + 4.0, 7.0)).style(self.art.title(19.0));
        canvas.text(corner, vec2(area.right() - 8.0, area.y + 12.0)).style(SMALL).align(Align::Right);
        canvas.text(line, area.min() + vec2(area.h + 4.0, 36.0)).style(SMALL).size(13.0);
        Rect { w: area.h, ..area }.grown(-4.0)
    }

    fn step(&self, canvas: &mut Canvas, step: &Step) {
        let Self { layout, inspector, turn, art, .. } = *self;
        let analysis = inspector.analysis.as_ref().filter(|analysis| !analysis.choices.is_empty());
        let line = match analysis {
            Some(Analysis { choices, .. }) => {
                let tried = choices.iter().filter(|choice| choice.appraisal.was_tried).count();
                tr!("inspector.tried", tried = tried, n = choices.len())
            }
            None => String::new(),
        };
        let place = tr!("inspector.step", step = inspector.step + 1, steps = turn.steps.len());
        let portrait = self.card(canvas, step.unit.kind.label(), &place, &line);
        art.portrait(canvas, portrait, step.unit.side, step.unit.kind);

        let chosen = analysis.and_then(Analysis::chosen);
        let title = if step.action.is_some() { tr!("inspector.chosen") } else { tr!("inspector.no_order") };
        let deed = step.action.map_or(tr!("inspector.stays").into(), |it| words::action(&step.before, &it));
        self.choice(canvas, layout.choices[0], GOLD, title, &deed, chosen);

        let below = layout.below(layout.choices[0]);
        if let Some(task) = turn.task_of(step.unit.id) {
            draw_caption(canvas, below, tr!("inspector.task"));
            let text = canvas.text(format_args!("{task:.LONGEST_TASK$}"), below.min() + vec2(6.0, 28.0));
            text.size(17.0).color(MAGIC).wrap(below.w - 12.0);
        } else if let Some((rival, is_runner_up)) = inspector.rival() {
            self.comparison(canvas, step, chosen, rival, is_runner_up);
        } else if inspector.analysis.is_some() {
            let note =
                if analysis.is_some() { tr!("inspector.note.no_choice") } else { self.why_no_scores() };
            draw_note(canvas, below, note);
        }
    }

    fn why_no_scores(&self) -> &'static str {
        let name = self.battle.setup().player(self.turn.side()).trim().to_lowercase();
        match name.as_str() {
            "idle" => tr!("inspector.note.idle"),
            "random" => tr!("inspector.note.random"),
            _ if name.starts_with("bot:") => tr!("inspector.note.bot"),
            _ => tr!("inspector.note.no_scores"),
        }
    }

    fn comparison(
        &self,
        canvas: &mut Canvas,
        step: &Step,
        chosen: Option<&Choice>,
        rival: &Choice,
        is_runner_up: bool,
    ) {
        let title = match (rival.appraisal.was_tried, is_runner_up) {
            (true, true) => tr!("inspector.runner_up"),
            (true, false) => tr!("inspector.rejected"),
            (false, _) => tr!("inspector.untried"),
        };
        let deed = words::action(&step.before, &rival.action);
        let (card, plan) = (self.layout.choices[1], &self.turn.thought.plan.actions);
        self.choice(canvas, card, RIVAL, title, &deed, Some(rival));
        let others = rival.appraisal.turn.iter().filter(|action| action.unit != step.unit.id);
        let spoilt = others.filter(|action| !plan.contains(action)).count();
        if spoilt > 0 {
            let left = 18.0 + canvas.measure_text(title, TITLE).x;
            canvas
                .text(tr!("inspector.spoils", n = spoilt), card.min() + vec2(left, 8.0))
                .style(SMALL)
                .size(11.5);
        }
        let Some(chosen) = chosen else {
            return draw_note(canvas, self.layout.table, tr!("inspector.note.dropped"));
        };
        let caption = match chosen.score - rival.score {
            0.05.. => tr!("inspector.why_better"),
            ..-0.05 => tr!("inspector.why_missed"),
            _ => tr!("inspector.why_equal"),
        };
        let table = draw_caption(canvas, self.layout.table, caption);
        terms::draw(
            canvas,
            table,
            &terms::differences(&chosen.appraisal.shares, &rival.appraisal.shares),
            RIVAL,
        );
    }

    fn choice(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        color: Color,
        title: &str,
        deed: &str,
        choice: Option<&Choice>,
    ) {
        canvas.rect(area, CARD.lerp(color, 0.1)).rounded(5.0);
        canvas.rect(area, color).rounded(5.0).outline(1.5);
        canvas.text(title, area.min() + vec2(10.0, 6.0)).style(TITLE).color(color);
        let room = area.w - if choice.is_some() { 10.0 + HITS_WIDTH } else { 20.0 };
        let line = rect(area.x + 10.0, area.y + 28.0, room, 17.0);
        fit_line(canvas, deed, line, SMALL.size(13.5).color(TEXT), LEFT);
        let Some(choice) = choice else { return };
        let score = if choice.score.abs() < 1000.0 {
            format!("{:.1}", choice.score)
        } else {
            Signed(choice.score).to_string()
        };
        let text = canvas.text(score.replace('-', "−"), vec2(area.right() - 10.0, area.y + 4.0));
        text.size(18.0).font(Font::BOLD).align(Align::Right).color(color);
        if let (Some(left), Some(step)) = (choice.hits_left, self.inspector.current()) {
            let (icon, color) = match left {
                Hits(0) => (Icon::Skull, HARM),
                _ => (Icon::Hits, if left < step.unit.hits { HARM } else { MUTED }),
            };
            let text = format!("{}→{left}", step.unit.hits);
            let (style, right) = (SMALL.size(13.0).color(color).align(Align::Right), area.right() - 10.0);
            let width = canvas.measure_text(&text, style).x;
            canvas.sprite_in(self.art.icon(icon), rect(right - width - 20.0, area.y + 28.0, 17.0, 17.0));
            canvas.text(text, vec2(right, area.y + 29.0)).style(style);
        }
    }

    fn reply(&self, canvas: &mut Canvas) {
        let Self { layout, inspector, turn, art, .. } = *self;
        let side = turn.side();
        let picture = self.card(canvas, tr!("inspector.reply.title"), "", side.other().label());
        canvas.sprite_in(art.emblem(side.other()), picture.grown(-7.0));
        let (below, Some(analysis)) = (layout.below(layout.unit), &inspector.analysis) else { return };
        let Some(chosen) = analysis.chosen().filter(|chosen| !chosen.appraisal.reply.is_empty()) else {
            let note = match turn.after.ending() {
                Some(_) => tr!("inspector.note.game_over"),
                None => tr!("inspector.note.no_reply"),
            };
            return draw_note(canvas, below, note);
        };
        let (harm, deaths) = losses(&analysis.reply, turn, side);
        let summary = tr!("inspector.reply.losses", harm = harm, deaths = deaths);
        self.choice(canvas, layout.choices[0], HARM, tr!("inspector.reply.worst"), &summary, None);
        let table = draw_caption(canvas, layout.below(layout.choices[0]), tr!("inspector.reply.score"));
        terms::draw(canvas, table, &terms::differences(&chosen.appraisal.shares, &[]), HARM);
    }

    fn footnote(&self, canvas: &mut Canvas) {
        let changed = self.turn.steps.iter().filter(|step| step.is_changed).count();
        let mistakes = self.turn.thought.plan.mistakes.len();
        let (text, color) = match self.turn.origin {
            _ if self.inspector.thinking.is_some() => (tr!("inspector.thinking").into(), MAGIC),
            _ if mistakes > 0 => (tr!("inspector.footnote.mistakes", n = mistakes), HARM),
            Origin::Again => (tr!("inspector.footnote.again", n = changed), MAGIC),
            Origin::Ahead => (tr!("inspector.footnote.ahead").into(), MAGIC),
            Origin::Played if Thinker::exists(self.inspector.side, self.battle) => {
                (tr!("inspector.footnote.weights").into(), MUTED)
            }
            Origin::Played => return,
        };
        let area = self.layout.footnote;
        canvas.text(text, area.min() + vec2(6.0, 0.0)).style(SMALL).color(color).wrap(area.w - 12.0);
    }
}

/// The hits and the units that `side` loses in these `events`.
fn losses(events: &[Event], turn: &Turn, side: Side) -> (i32, usize) {
    let (mut harm, mut deaths) = (0, 0);
    for event in events {
        match *event {
            Event::Harmed { unit, harm: taken, .. }
                if turn.after.unit(unit).is_some_and(|it| it.side == side) =>
            {
                harm += taken.0;
            }
            Event::Died { unit } if unit.side == side => deaths += 1,
            _ => {}
        }
    }
    (harm, deaths)
}

/// Returns what is left of `area` under the caption.
fn draw_caption(canvas: &mut Canvas, area: Rect, caption: &str) -> Rect {
    canvas.text(caption, area.min() + vec2(6.0, 4.0)).style(SMALL).size(13.0).font(Font::BOLD);
    Rect::between(area.min() + vec2(0.0, 27.0), area.max())
}

fn draw_note(canvas: &mut Canvas, area: Rect, note: &str) {
    canvas.text(note, area.min() + 6.0).size(15.0).color(TEXT).wrap(area.w - 12.0);
}
