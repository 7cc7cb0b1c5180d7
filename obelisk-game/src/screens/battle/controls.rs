//! A person's clicks, keys and buttons.

use super::{
    dialogs::Dialog,
    model::Battle,
    sidebar::{BUTTONS_TOP, MARGIN},
};
use crate::rules::{Cell, DeedKind, Mana, Rules};
use crate::{screens::board::layout::Panels, screens::style::Capitalised};
use creator_engine::prelude::*;

const DEED_KEYS: [Key; 5] = [Key::Digit1, Key::Digit2, Key::Digit3, Key::Digit4, Key::Digit5];
const ROW: f32 = 36.0;
const GAP: f32 = 5.0;

/// Clicks on the board, and the keys that have no button.
pub(crate) fn board(battle: &mut Battle, hovered: Option<(Cell, Vec2)>, ctx: &Context) {
    if !battle.awaits_person() {
        return;
    }
    if let Some((cell, pointer)) = hovered.filter(|_| ctx.input.pressed(MouseButton::Left)) {
        battle.obey(battle.orders.intent(battle.state(), cell, pointer));
    }
    let cancels = ctx.input.pressed(MouseButton::Right) || ctx.input.pressed(Key::Escape);
    if cancels && battle.orders.aim.take().is_none() {
        battle.finish_unit();
    }
    if ctx.input.pressed(Key::Tab) || ctx.input.pressed(Key::Space) {
        battle.select_next();
    }
}

/// The sidebar's buttons. Returns the dialog that one of them opens.
pub(crate) fn buttons(battle: &mut Battle, ctx: &mut Context) -> Option<Dialog> {
    let sidebar = Panels::of(ctx.screen()).sidebar;
    let row = |top: f32| rect(sidebar.x + MARGIN, top, sidebar.w - 2.0 * MARGIN, ROW);
    let halves = |row: Rect| {
        [0.0, 1.0].map(|half| rect(row.x + half * (row.w + GAP) / 2.0, row.y, (row.w - GAP) / 2.0, row.h))
    };
    deed_buttons(battle, row(BUTTONS_TOP), ctx);

    let last_row = row(sidebar.bottom() - MARGIN - ROW);
    let [undo, end] = halves(row(last_row.y - ROW - GAP));
    let waits = !battle.awaits_person();
    let undo = ctx.ui.button("Undo (Z)").at(undo).shortcut(Key::Z).disabled(waits || !battle.can_undo());
    if undo.tooltip("Takes back the last move or deed of this turn").clicked() {
        battle.undo();
    }
    let all_acted = !waits && battle.state().waiting().next().is_none();
    if ctx.ui.button("End turn (E)").at(end).shortcut(Key::E).disabled(waits).selected(all_acted).clicked() {
        battle.end_turn(ctx);
    }

    let [help, new_game] = halves(last_row);
    let help = ctx.ui.button("Help (F1)").at(help).shortcut(Key::F1).clicked();
    let new_game =
        ctx.ui.button("New (N)").at(new_game).shortcut(Key::N).tooltip("Starts another game").clicked();
    if new_game { Some(Dialog::new_game(battle.setup())) } else { help.then_some(Dialog::Help) }
}

fn deed_buttons(battle: &mut Battle, mut area: Rect, ctx: &mut Context) {
    let Some(&unit) = battle.orders.unit().and_then(|id| battle.state().unit(id)) else { return };
    for (&deed, key) in unit.kind.deeds().iter().zip(DEED_KEYS) {
        let (rules, name) = (battle.state().rules(), Capitalised(deed.name()));
        let label = match rules.price(deed) {
            Mana(0) => format!("{name} ({key})"),
            price => format!("{name}, {price} mana ({key})"),
        };
        let possible = !battle.orders.has_done_deed() && battle.state().check_ability(&unit, deed).is_ok();
        let chosen = possible && battle.orders.aim.unwrap_or(DeedKind::Attack) == deed;
        let button = ctx.ui.button(label).at(area).shortcut(key).disabled(!possible).selected(chosen);
        if button.tooltip(describe(deed, rules)).clicked() {
            // Attacking needs no aim, and a second click on a deed puts it away.
            battle.orders.aim = Some(deed).filter(|_| deed != DeedKind::Attack && !chosen);
        }
        area.y += ROW + GAP;
    }
}

fn describe(deed: DeedKind, rules: &Rules) -> String {
    let deeds = &rules.deeds;
    match deed {
        DeedKind::Attack => "Harm is damage less the target's defence. A shooter with a hostile beside it has half its damage.".into(),
        DeedKind::Sweep => format!("Strikes every hostile beside the knight with damage {}.", deeds.sweep.damage),
        DeedKind::Heal => format!("Gives {} hits back to a friend within {}.", deeds.heal.hits, deeds.heal.range),
        DeedKind::Cage => format!("An enemy within {} cannot move in its next turn.", deeds.cage.range),
        DeedKind::Summon => format!(
            "Calls a demon to a cell within {}. For {} turns it strikes whoever ends a turn beside it. Cage its victim first.",
            deeds.summon.range, deeds.summon.life
        ),
        DeedKind::Fireball => format!(
            "Every unit within {} of a cell loses {} hits, friend or foe, whatever its defence.",
            deeds.fireball.radius, deeds.fireball.damage
        ),
    }
}
