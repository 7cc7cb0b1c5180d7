//! Two pages to read in the middle of a battle: the help, and the whole log.

use super::buttons::describe;
use crate::{
    language,
    rules::{DeedKind, Kind, Rules, Side},
    screens::{
        Next, Shared,
        battle::Line,
        keys,
        style::{GOLD, Icon},
    },
    tr,
};
use creator_engine::{
    input::{Button, Event},
    prelude::*,
};
use language::Named;

const TEXT_SIZE: f32 = 16.0;

/// The rules with the numbers of this game, and the keys as they are bound now.
#[derive(Default)]
pub(super) struct Help {
    page: usize,
}

impl Scene<Shared> for Help {
    fn update(&mut self, ctx: &mut Context, shared: &mut Shared) -> Result<Next> {
        let rules = shared.battle.state().rules();
        Ok(Group::dialog(tr!("battle.help.title")).width(900.0).height(600.0).show(ctx, |ctx| {
            Group::row().show(ctx, |ctx| {
                let pages = [tr!("battle.help.rules"), tr!("battle.help.deeds"), tr!("battle.help.controls")];
                for (page, name) in pages.into_iter().enumerate() {
                    if ctx.ui.button(name).selected(self.page == page).clicked() {
                        self.page = page;
                    }
                }
            });
            match self.page {
                0 => show_rules(ctx, rules, shared),
                1 => show_deeds(ctx, rules, shared),
                _ => show_keys(ctx),
            }
            ctx.ui.spacer();
            close_button(ctx, keys::HELP)
        }))
    }

    fn is_see_through(&self) -> bool {
        true
    }
}

fn show_rules(ctx: &mut Context, rules: &Rules, Shared { art, battle, .. }: &Shared) {
    let victory = &rules.victory;
    let winning = tr!(
        "battle.help.winning_text",
        each = victory.points_per_obelisk,
        goal = victory.points,
        last = victory.last_round
    );
    for (picture, title, text) in [
        (art.icon(Icon::Star), tr!("battle.help.winning"), winning.as_str()),
        (art.deed(DeedKind::Attack), tr!("battle.help.turn"), tr!("battle.help.turn_text")),
        (art.icon(Icon::Obelisk), tr!("battle.help.obelisks"), tr!("battle.help.obelisks_text")),
        (
            art.unit(Side::Neutral, Kind::Dragon),
            tr!("battle.help.neutrals"),
            tr!("battle.help.neutrals_text"),
        ),
    ] {
        paragraph(ctx, picture, title, text);
        ctx.ui.space(4.0);
    }
    if battle.is_on_generated_map() {
        ctx.ui.label(tr!("battle.help.seed", seed = battle.setup().seed)).text_size(TEXT_SIZE).dim();
    }
}

fn show_deeds(ctx: &mut Context, rules: &Rules, shared: &Shared) {
    for deed in DeedKind::ALL {
        paragraph(ctx, shared.art.deed(deed), deed.label(), &describe(deed, rules));
    }
}

fn paragraph(ctx: &mut Context, picture: Sprite, title: &str, text: &str) {
    Group::row().show(ctx, |ctx| {
        ctx.ui.picture(picture).width(36.0);
        Group::column().gap(1.0).show(ctx, |ctx| {
            ctx.ui.label(title).text_size(TEXT_SIZE + 1.0).color(GOLD);
            ctx.ui.label(text).text_size(TEXT_SIZE);
        });
    });
}

fn show_keys(ctx: &mut Context) {
    use keys::*;
    let group = |actions: &[&str], label| (names(&ctx.input, actions), label);
    let one = |action| group(&[action], language::text(action));
    let mut rows = vec![group(&[LEFT, UP, DOWN, RIGHT], tr!("battle.help.cursor"))];
    rows.extend([CONFIRM, CANCEL, NEXT_UNIT, NEXT_TARGET, OTHER_SIDE].map(one));
    rows.push(group(&DEEDS, tr!("battle.help.choose_deed")));
    rows.extend([UNDO, REDO, END_TURN, HINT, PLAY_FOR_ME, THREAT, SPEED, SKIP].map(one));
    rows.push(("Shift".into(), tr!("battle.help.hurry")));
    rows.extend([group(&PAN, tr!("battle.help.pan")), group(&ZOOM, tr!("battle.help.zoom"))]);
    rows.extend([LOG, HELP, MENU].map(one));
    // Other parts of the game add actions of their own.
    let others = ctx.input.actions().filter(|action| !action.starts_with("keys."));
    rows.extend(others.filter_map(|action| Some(group(&[action], language::find(action)?))));
    rows.push(("~".into(), tr!("battle.help.console")));

    Group::row().show(ctx, |ctx| {
        for column in rows.chunks(rows.len().div_ceil(2)) {
            Group::column().gap(7.0).width(415.0).show(ctx, |ctx| {
                for (keys, label) in column {
                    Group::row().show(ctx, |ctx| {
                        ctx.ui.label(keys).text_size(TEXT_SIZE).color(GOLD).width(95.0);
                        ctx.ui.label(label).text_size(TEXT_SIZE);
                    });
                }
            });
        }
    });
    ctx.ui.label(tr!("battle.help.mouse")).text_size(TEXT_SIZE).dim();
}

/// Everything that has happened, in a list that opens at its end.
#[derive(Default)]
pub(super) struct LogPage {
    lines: Vec<String>,
    selected: Option<usize>,
}

impl Scene<Shared> for LogPage {
    fn enter(&mut self, _: &mut Context, shared: &mut Shared) -> Result<()> {
        let indented = |line: &Line| {
            if line.is_heading() { line.words() } else { format!("      {}", line.words()) }
        };
        self.lines = shared.battle.log.lines().map(indented).collect();
        self.selected = self.lines.len().checked_sub(1);
        Ok(())
    }

    fn update(&mut self, ctx: &mut Context, _: &mut Shared) -> Result<Next> {
        Ok(Group::dialog(tr!("battle.log.title")).width(560.0).show(ctx, |ctx| {
            ctx.ui.list(&mut self.selected, &self.lines, 13);
            close_button(ctx, keys::LOG)
        }))
    }

    fn is_see_through(&self) -> bool {
        true
    }
}

/// Escape closes a page, and so does the key that opened it.
fn close_button(ctx: &mut Context, opener: &str) -> Next {
    let is_opener = |key| ctx.input.bindings(opener).contains(&Button::Key(key));
    // A dialog keeps all keys from the game.
    let is_pressed_again = ctx
        .ui
        .taken()
        .iter()
        .any(|event| matches!(event, Event::KeyDown(press) if !press.repeat && is_opener(press.key)));
    let is_clicked = ctx.ui.button(tr!("menu.close")).shortcut(Key::Escape).clicked();
    if is_clicked || is_pressed_again { Next::pop() } else { Next::stay() }
}
