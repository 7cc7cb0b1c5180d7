//! The dialogs about the whole map: a new one, its size, and the terms of the game.

use super::{
    dialog::{Answer, Dialog, Errand, WIDTH, confirm},
    document::Document,
    layout::SMALL_TEXT,
};
use crate::{
    language::Named,
    record::Setup,
    rules::{Cell, Grid, MAX_MAP_SIZE, Rules, Side, Terrain},
    scenario::{Draft, MapSize},
    screens::style::WOUND,
    tr,
};
use creator_engine::prelude::*;

/// The most points or rounds that a slider offers. A file can give more.
const SLIDER_END: i32 = 60;

/// A map of this size is what the editor opens with.
const FIRST_SIZE: [i32; 2] = [19, 13];

pub(super) fn first_map(base: Rules) -> Draft {
    grassland(FIRST_SIZE, base)
}

fn grassland([width, height]: [i32; 2], base: Rules) -> Draft {
    Draft::new(base, Grid::new(width, height, Terrain::Grass))
}

fn size_sliders([width, height]: &mut [i32; 2], ctx: &mut Context) {
    for (label, length) in [(tr!("editor.size.width"), width), (tr!("editor.size.height"), height)] {
        // A slider of 128 steps is hard to stop on one.
        Group::row().gap(6.0).show(ctx, |ctx| {
            ctx.ui.slider(label, length, 2..=MAX_MAP_SIZE);
            for (sign, step) in [("−", -1), ("+", 1)] {
                if ctx.ui.button(sign).width(36.0).clicked() {
                    *length = (*length + step).clamp(2, MAX_MAP_SIZE);
                }
            }
        });
    }
}

pub(super) struct NewMap {
    /// 0 for empty grassland, and then each size of generated map.
    start: usize,
    size: [i32; 2],
}

impl Default for NewMap {
    fn default() -> Self {
        Self { start: 0, size: FIRST_SIZE }
    }
}

impl NewMap {
    pub fn show(&mut self, document: &Document, base: Rules, ctx: &mut Context) -> Option<Answer> {
        let generated = MapSize::ALL.map(|size| size.rules(base).generated);
        let generated = generated.map(|it| tr!("editor.new.generated", width = it.width, height = it.height));
        let starts: Vec<_> = [tr!("editor.new.empty").into()].into_iter().chain(generated).collect();
        let confirmed = Group::dialog(tr!("editor.new.title")).width(WIDTH).show(ctx, |ctx| {
            ctx.ui.choice(tr!("editor.new.start"), &mut self.start, &starts);
            Group::column().disabled(self.start > 0).show(ctx, |ctx| size_sliders(&mut self.size, ctx));
            confirm(tr!("editor.new.confirm"), true, ctx)
        })?;
        if !confirmed {
            return Some(Answer::Close);
        }
        let mut draft = grassland(self.size, base);
        if let Some(size) = self.start.checked_sub(1).map(|index| MapSize::ALL[index]) {
            let state = match size.generate(base, Setup::random_seed(&mut ctx.random)) {
                Ok(state) => state,
                Err(cause) => {
                    return Some(Answer::Ask(Dialog::Failure {
                        title: tr!("editor.new.failed"),
                        cause: cause.to_string(),
                    }));
                }
            };
            // Only the map and the units: its size is no rule of the scenario.
            let Draft { terrain, units, .. } = Draft::of(&state);
            (draft.terrain, draft.units) = (terrain, units);
        }
        Some(Answer::carefully(Errand::Start(Box::new(draft)), document))
    }
}

pub(super) struct Resize {
    size: [i32; 2],
    /// Which of the start, the middle and the end stays in place, across and down.
    anchor: [usize; 2],
}

impl Resize {
    pub fn new(draft: &Draft) -> Self {
        Self { size: [draft.terrain.width(), draft.terrain.height()], anchor: [1, 1] }
    }

    pub fn show(&mut self, document: &mut Document, ctx: &mut Context) -> Option<Answer> {
        let draft = document.draft();
        let confirmed = Group::dialog(tr!("editor.size.title")).width(WIDTH).show(ctx, |ctx| {
            size_sliders(&mut self.size, ctx);
            let across = [tr!("editor.size.right"), tr!("editor.size.both"), tr!("editor.size.left")];
            let down = [tr!("editor.size.bottom"), tr!("editor.size.both"), tr!("editor.size.top")];
            ctx.ui.choice(tr!("editor.size.columns"), &mut self.anchor[0], &across);
            ctx.ui.choice(tr!("editor.size.rows"), &mut self.anchor[1], &down);
            match draft.units.len() - self.applied_to(draft).units.len() {
                0 => ctx.ui.label(tr!("editor.size.all_stay")).text_size(SMALL_TEXT).dim(),
                lost => {
                    ctx.ui.label(tr!("editor.size.lost", count = lost)).text_size(SMALL_TEXT).color(WOUND)
                }
            };
            confirm(tr!("editor.apply"), true, ctx)
        })?;
        if confirmed {
            document.edit(|draft| *draft = self.applied_to(draft));
        }
        Some(Answer::Close)
    }

    fn applied_to(&self, draft: &Draft) -> Draft {
        let ([width, height], [across, down]) = (self.size, self.anchor.map(|anchor| anchor as i32));
        let shift = Cell::new(
            (width - draft.terrain.width()) * across / 2,
            (height - draft.terrain.height()) * down / 2,
        );
        let mut resized = draft.clone();
        resized.resize(width, height, shift);
        resized
    }
}

/// How the game starts and how it is won.
pub(super) struct Terms {
    goal: i32,
    last_round: i32,
    round: i32,
    points: [i32; 2],
    first: usize,
}

impl Terms {
    pub fn new(draft: &Draft) -> Self {
        let victory = draft.rules().victory;
        let first = usize::from(draft.active == Side::Blue);
        Self {
            goal: victory.points,
            last_round: victory.last_round,
            round: draft.round,
            points: draft.points,
            first,
        }
    }

    pub fn show(&mut self, document: &mut Document, ctx: &mut Context) -> Option<Answer> {
        let victory = document.draft().rules().victory;
        let confirmed = Group::dialog(tr!("editor.terms.title")).width(WIDTH).show(ctx, |ctx| {
            ctx.ui.slider(tr!("editor.terms.goal"), &mut self.goal, 1..=SLIDER_END.max(victory.points));
            ctx.ui.slider(
                tr!("editor.terms.last_round"),
                &mut self.last_round,
                1..=SLIDER_END.max(victory.last_round),
            );
            ctx.ui.separator();
            for (label, points) in
                [tr!("editor.terms.red"), tr!("editor.terms.blue")].into_iter().zip(&mut self.points)
            {
                *points = (*points).clamp(0, self.goal - 1);
                ctx.ui.slider(label, points, 0..=self.goal - 1);
            }
            self.round = self.round.clamp(1, self.last_round);
            ctx.ui.slider(tr!("editor.terms.round"), &mut self.round, 1..=self.last_round);
            ctx.ui.choice(
                tr!("editor.terms.first"),
                &mut self.first,
                &[Side::Red.label(), Side::Blue.label()],
            );
            confirm(tr!("editor.apply"), true, ctx)
        })?;
        if confirmed {
            document.edit(|draft| {
                (draft.points, draft.round, draft.active) = (self.points, self.round, Side::ALL[self.first]);
                for (path, old, new) in [
                    ("victory.points", victory.points, self.goal),
                    ("victory.last_round", victory.last_round, self.last_round),
                ] {
                    if new != old {
                        draft.set_number(path, new.into()).expect("the sliders stay within the limits");
                    }
                }
            });
        }
        Some(Answer::Close)
    }
}
