//! The sidebar's buttons. Each shows a picture, its name, and the key that it has now.

use super::{Layout, layout::TOOLS};
use crate::{
    language::{self, Named},
    rules::{DeedKind, Rules},
    screens::{
        Shared,
        battle::{Command, Wish},
        keys,
        style::{Icon, MAGIC, MUTED, TEXT, fit::fitting_size},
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
        let layout = Layout::of(ctx.screen());
        // Widgets from one call are told apart by their order, so the deeds, which come and go, are last.
        for command in TOOLS.into_iter().chain([Command::Menu, last]).chain(deeds) {
            let (Some(area), Some(face)) = (layout.button(command), self.face(command)) else { continue };
            let key = keys::name(&ctx.input, command.action());
            if face.show(ctx, area, &key, (self.is_possible)(command)) {
                clicked = Some(command);
            }
        }
        clicked
    }

    fn face(&self, command: Command) -> Option<Face> {
        let Shared { battle, art, options, .. } = self.shared;
        let wish = battle.wish();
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
            Command::EndTurn => (Icon::EndTurn, self.is_warned || !battle.has_more_to_do()),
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

impl Face {
    /// Shows an empty button with the face laid over it, and returns whether it was clicked.
    fn show(self, ctx: &mut Context, area: Rect, key: &str, is_possible: bool) -> bool {
        let is_lit = self.is_lit && is_possible;
        let button = ctx.ui.button("").at(area).disabled(!is_possible).selected(is_lit);
        let is_clicked = button.tooltip(self.tooltip).clicked();

        let (opacity, on_accent) = (if is_possible { 1.0 } else { 0.35 }, ctx.ui.theme.on_accent);
        let ink = |color: Color| if is_lit { on_accent } else { color.alpha(opacity) };
        let top = rect(area.x + 5.0, area.y + 3.0, area.w - 10.0, 16.0);
        let bottom = rect(area.x + 2.0, area.bottom() - 19.0, area.w - 4.0, 17.0);
        write(ctx, &self.name, bottom, 13.0, Align::Center, ink(TEXT));
        let beside_icon = Rect::between(top.min() + vec2(ICON, 0.0), top.max());
        let key_width = write(ctx, key, beside_icon, 12.0, Align::Right, ink(MUTED));
        if self.price > 0 && key_width < ICON {
            write(ctx, &format!("{}◆", self.price), top, 12.0, Align::Left, ink(MAGIC));
        }
        // A key with a long name pushes the picture aside.
        let middle = area.center().x.min(top.right() - key_width - ICON / 2.0 - 1.0);
        let icon = Rect::centered(vec2(middle, area.y + 14.0), Vec2::splat(ICON));
        ctx.ui.picture(self.picture).at(icon).color(Color::WHITE.alpha(opacity));
        is_clicked
    }
}

/// A label of one line, in smaller letters if it is too long for `area`. Returns its width.
fn write(ctx: &mut Context, text: &str, area: Rect, size: f32, align: Align, color: Color) -> f32 {
    let (size, width) = fitting_size(ctx, text, size, area.w);
    ctx.ui.label(text).at(area).text_size(size).align(align).color(color);
    width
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
