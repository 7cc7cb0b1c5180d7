//! The panel on the right: the checks, the details of what is selected, and the test battle.

use super::{
    Editor,
    commands::Command,
    document::Document,
    layout::{SMALL_TEXT, column, section},
    trial,
};
use crate::{
    language::{Named, player_label},
    rules::{Cell, Hits, Kind, Mana, Side, Terrain},
    screens::style::{Art, HARM, HEALING, Icon, side_color},
    tr,
};
use creator_engine::prelude::*;

/// More would not fit above a unit's details. They come up as these are mended.
const MAX_FINDINGS: usize = 3;
const BADGE: f32 = 30.0;

impl Editor {
    pub(super) fn show_sidebar(&mut self, area: Rect, art: &Art, ctx: &mut Context) -> Option<Command> {
        column(area).show(ctx, |ctx| {
            self.show_armies(ctx);
            self.show_findings(art, ctx);
            ctx.ui.spacer();
            if let Some(cell) = self.hand.selected {
                show_details(cell, &mut self.document, ctx);
            }
            ctx.ui.separator();
            section(ctx, tr!("editor.trial.title"));
            for (side, player) in Side::ALL.into_iter().zip(&mut self.players) {
                ctx.ui.choice(side.label(), player, &trial::players().map(player_label));
            }
            let tip = if self.review.is_playable() { "F5" } else { tr!("editor.trial.mend_first") };
            let button = ctx.ui.button(tr!("editor.trial.start")).icon(art.icon(Icon::Play)).selected(true);
            button.disabled(!self.review.is_playable()).tooltip(tip).clicked().then_some(Command::Try)
        })
    }

    fn show_armies(&self, ctx: &mut Context) {
        let (draft, state) = (self.document.draft(), &self.review.state);
        section(
            ctx,
            &tr!("editor.sidebar.map", width = draft.terrain.width(), height = draft.terrain.height()),
        );
        for side in [Side::Red, Side::Blue] {
            let (count, worth) =
                (state.army(side).count(), state.army(side).map(|unit| state.stats(unit).cost).sum::<i32>());
            let words = tr!("editor.sidebar.army", side = side.label(), count = count, worth = worth);
            ctx.ui.label(words).text_size(SMALL_TEXT).color(side_color(side).lerp(Color::WHITE, 0.45));
        }
        ctx.ui.separator();
    }

    fn show_findings(&mut self, art: &Art, ctx: &mut Context) {
        match self.review.is_playable() {
            true => ctx.ui.label(tr!("editor.sidebar.playable")).color(HEALING),
            false => ctx.ui.label(tr!("editor.sidebar.unplayable")).color(HARM),
        };
        for finding in self.review.findings().take(MAX_FINDINGS) {
            Group::row().gap(8.0).show(ctx, |ctx| {
                let icon = if finding.is_problem { Icon::Cross } else { Icon::Warning };
                let badge = match finding.cell {
                    Some(_) => ctx
                        .ui
                        .picture_button(art.icon(icon))
                        .height(BADGE)
                        .tooltip(tr!("editor.sidebar.show")),
                    None => ctx.ui.picture(art.icon(icon)).height(BADGE * 0.75),
                };
                if badge.width(BADGE).clicked()
                    && let Some(cell) = finding.cell
                {
                    self.hand.selected = Some(cell);
                    self.view.look_at(cell);
                }
                ctx.ui.label(finding.words).text_size(SMALL_TEXT).width(196.0);
            });
        }
        if let Some(more) = self.review.count().checked_sub(MAX_FINDINGS).filter(|&more| more > 0) {
            ctx.ui.label(tr!("editor.sidebar.more", count = more)).text_size(SMALL_TEXT).dim();
        }
    }
}

fn show_details(cell: Cell, document: &mut Document, ctx: &mut Context) {
    let draft = document.draft();
    // Of two on one cell, the later is the one that does not fit.
    if let Some(index) = draft.units.iter().rposition(|unit| unit.at == cell) {
        show_unit(index, document, ctx);
    } else if draft.terrain.get(cell) == Some(&Terrain::Obelisk)
        || draft.owners.iter().any(|&(at, _)| at == cell)
    {
        show_obelisk(cell, document, ctx);
    }
}

fn show_unit(index: usize, document: &mut Document, ctx: &mut Context) {
    let (rules, mut unit) = (*document.draft().rules(), document.draft().units[index].clone());
    ctx.ui.separator();
    section(ctx, &format!("{} {}", unit.kind.label(), unit.at));
    // A detail that is back at its usual value is left out of the file.
    let mut slider = |label, value: Option<i32>, usual, range| {
        let mut number = value.unwrap_or(usual);
        let is_changed = ctx.ui.slider(label, &mut number, range).changed();
        if is_changed { Some(number).filter(|&number| number != usual) } else { value }
    };
    let hits = rules.stats(unit.kind).hits.0;
    unit.hits = slider(tr!("editor.unit.hits"), unit.hits.map(|hits| hits.0), hits, 1..=hits).map(Hits);
    if unit.kind == Kind::Mage {
        let (usual, range) = (rules.mana.start.min(rules.mana.max).0, 0..=rules.mana.max.0);
        unit.mana = slider(tr!("editor.unit.mana"), unit.mana.map(|mana| mana.0), usual, range).map(Mana);
    } else if unit.kind == Kind::Demon {
        unit.life =
            slider(tr!("editor.unit.life"), unit.life, rules.deeds.summon.life, 1..=rules.deeds.summon.life);
    }
    if unit.side != Side::Neutral {
        ctx.ui.checkbox(tr!("editor.unit.caged"), &mut unit.caged);
    }
    if ctx.ui.button(tr!("editor.unit.remove")).clicked() {
        document.edit(|draft| drop(draft.units.remove(index)));
    } else if unit != document.draft().units[index] {
        document.edit(|draft| draft.units[index] = unit);
    }
}

fn show_obelisk(cell: Cell, document: &mut Document, ctx: &mut Context) {
    ctx.ui.separator();
    section(ctx, &format!("{} {cell}", Terrain::Obelisk.label()));
    let owner = document.draft().owners.iter().find(|&&(at, _)| at == cell);
    let mut index = owner.map_or(0, |&(_, side)| 1 + (side as usize).min(1));
    let options = [tr!("editor.unit.nobody"), Side::Red.label(), Side::Blue.label()];
    if ctx.ui.choice(tr!("editor.unit.owner"), &mut index, &options).changed() {
        document.edit(|draft| {
            draft.owners.retain(|&(at, _)| at != cell);
            draft.owners.extend(index.checked_sub(1).map(|side| (cell, Side::ALL[side])));
        });
    }
}
