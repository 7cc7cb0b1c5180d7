//! The sidebar's buttons. Each shows a picture, its name, and the key that it has now.

use super::{Command, Layout, adviser::Wish, keys, layout::TOOLS};
use crate::{
    language::{self, Named},
    rules::{DeedKind, Rules},
    screens::{
        Shared,
        style::{Icon, MAGIC, MUTED, TEXT},
    },
    tr,
};
use creator_engine::prelude::*;

const ICON: f32 = 20.0;

pub(super) struct Buttons<'a> {
    pub shared: &'a Shared,
    pub shows_threat: bool,
    /// Whether the person has been warned of idle units.
    pub is_warned: bool,
    pub is_possible: &'a dyn Fn(Command) -> bool,
}

/// How one button looks.
struct Face {
    picture: Sprite,
    name: String,
    tooltip: String,
    /// The mana that it costs.
    price: i32,
    is_lit: bool,
}

impl Buttons<'_> {
    /// Shows them all, and returns the command of the one that was clicked.
    pub fn show(&self, ctx: &mut Context) -> Option<Command> {
        let battle = &self.shared.battle;
        let deeds = (0..keys::DEEDS.len()).map(Command::Deed);
        let last = if battle.awaits_person() || battle.is_over() { Command::EndTurn } else { Command::Skip };
        let mut clicked = None;
        for command in deeds.chain(TOOLS).chain([Command::Menu, last]) {
            if self.button(command, ctx) == Some(true) {
                clicked = Some(command);
            }
        }
        clicked
    }

    fn button(&self, command: Command, ctx: &mut Context) -> Option<bool> {
        let (area, face) = (Layout::of(ctx.screen()).button(command)?, self.face(command)?);
        let is_possible = (self.is_possible)(command);
        let is_lit = face.is_lit && is_possible;
        let clicked = ctx
            .ui
            .button("")
            .at(area)
            .disabled(!is_possible)
            .selected(is_lit)
            .tooltip(face.tooltip)
            .clicked();

        let opacity = if is_possible { 1.0 } else { 0.35 };
        let ink = |color: Color| if is_lit { ctx.ui.theme.on_accent } else { color.alpha(opacity) };
        let (name_ink, key_ink, price_ink) = (ink(TEXT), ink(MUTED), ink(MAGIC));
        let (top, bottom) = (rect(area.x + 5.0, area.y + 3.0, area.w - 10.0, 16.0), area.bottom() - 20.0);
        let icon = Rect::centered(vec2(area.center().x, area.y + 14.0), Vec2::splat(ICON));
        let key = keys::name(&ctx.input, command.action());
        ctx.ui.picture(face.picture).at(icon).color(Color::WHITE.alpha(opacity));
        ctx.ui
            .label(face.name)
            .at(rect(area.x, bottom, area.w, 18.0))
            .text_size(13.0)
            .align(Align::Center)
            .color(name_ink);
        ctx.ui.label(format_args!("{key:.3}")).at(top).text_size(12.0).align(Align::Right).color(key_ink);
        if face.price > 0 {
            ctx.ui
                .label(format_args!("{}◆", face.price))
                .at(top)
                .text_size(12.0)
                .align(Align::Left)
                .color(price_ink);
        }
        Some(clicked)
    }

    fn face(&self, command: Command) -> Option<Face> {
        let Shared { battle, art, options, .. } = self.shared;
        let wish = battle.adviser.as_ref().map(|adviser| adviser.wish);
        let (icon, is_lit) = match command {
            Command::Deed(index) => return battle.deed_kind(index).ok().map(|deed| self.deed_face(deed)),
            Command::Undo => (Icon::Undo, false),
            Command::Redo => (Icon::Redo, false),
            Command::NextUnit => (Icon::Next, false),
            Command::Hint => (Icon::Hint, wish == Some(Wish::Hint) || battle.hint.is_some()),
            Command::PlayForMe => (Icon::Auto, wish == Some(Wish::Play)),
            Command::Threat => (Icon::Threat, self.shows_threat),
            Command::Speed => (Icon::Fast, false),
            Command::Log => (Icon::Log, false),
            Command::Help => (Icon::Help, false),
            Command::Menu => (Icon::Menu, false),
            Command::Skip => (Icon::ToEnd, false),
            Command::EndTurn => (Icon::EndTurn, self.is_warned || battle.idle_units().next().is_none()),
            Command::Click(_) | Command::Cancel | Command::NextTarget => return None,
        };
        let action = command.action();
        let name = match command {
            Command::Speed => tr!("battle.button.speed", speed = options.animation_speed),
            Command::EndTurn if self.is_warned => tr!("battle.button.end_anyway").into(),
            _ => language::text(&action.replace("keys.", "battle.button.")).into(),
        };
        let tooltip = language::text(&action.replace("keys.", "battle.tooltip.")).into();
        Some(Face { picture: art.icon(icon), name, tooltip, price: 0, is_lit })
    }

    fn deed_face(&self, deed: DeedKind) -> Face {
        let Shared { battle, art, .. } = self.shared;
        let rules = battle.state().rules();
        Face {
            picture: art.deed(deed),
            name: deed.label().into(),
            tooltip: describe(deed, rules),
            price: rules.price(deed).0,
            is_lit: battle.orders.aim.unwrap_or(DeedKind::Attack) == deed,
        }
    }
}

/// What a deed does, with the numbers of this game.
pub(super) fn describe(deed: DeedKind, rules: &Rules) -> String {
    let (deeds, mana) = (&rules.deeds, rules.price(deed));
    let (heal, summon, fireball) = (deeds.heal, deeds.summon, deeds.fireball);
    match deed {
        DeedKind::Attack => tr!("battle.deed.attack").into(),
        DeedKind::Sweep => tr!("battle.deed.sweep", damage = deeds.sweep.damage),
        DeedKind::Heal => tr!("battle.deed.heal", mana = mana, hits = heal.hits, range = heal.range),
        DeedKind::Cage => tr!("battle.deed.cage", mana = mana, range = deeds.cage.range),
        DeedKind::Summon => tr!("battle.deed.summon", mana = mana, range = summon.range, life = summon.life),
        DeedKind::Fireball => tr!(
            "battle.deed.fireball",
            mana = mana,
            range = fireball.range,
            radius = fireball.radius,
            damage = fireball.damage
        ),
    }
}
