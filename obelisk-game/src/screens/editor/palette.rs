//! The panel of tools on the left, and their keys.

use super::{
    commands::Command,
    layout::{TILE, column, section},
    symmetry::Symmetry,
    tools::{Brush, Kit, Tool},
};
use crate::{
    language::Named,
    rules::{Kind, Side, Terrain},
    screens::style::{Art, Icon},
    tr,
};
use creator_engine::{input::Event, prelude::*};

const TERRAIN_KEYS: [Key; 5] = [Key::Digit1, Key::Digit2, Key::Digit3, Key::Digit4, Key::Digit5];
const UNIT_KEYS: [Key; 4] = [Key::Digit6, Key::Digit7, Key::Digit8, Key::Digit9];

/// The side of a unit's button, of which four fill a row.
const FIGURE: f32 = 51.0;

pub(super) fn show(area: Rect, kit: &mut Kit, art: &Art, ctx: &mut Context) -> Option<Command> {
    column(area).show(ctx, |ctx| {
        section(ctx, tr!("editor.palette.terrain"));
        row().show(ctx, |ctx| {
            for (number, terrain) in (1..).zip(Terrain::ALL) {
                let tip = format!("{} ({number})", terrain.label());
                tool_button(kit, Tool::Paint(terrain), art.terrain(terrain), TILE, &tip, ctx);
            }
        });
        brushes(kit, art, ctx);
        section(ctx, tr!("editor.palette.units"));
        units(kit, art, ctx);
        let mirrors = symmetry(kit, art, ctx);
        section(ctx, tr!("editor.palette.map"));
        let resizes = ctx.ui.button(tr!("editor.palette.resize")).clicked();
        let sets_terms = ctx.ui.button(tr!("editor.palette.terms")).clicked();
        let commands = [(mirrors, Command::Mirror), (resizes, Command::Resize), (sets_terms, Command::Terms)];
        commands.into_iter().find_map(|(is_clicked, command)| is_clicked.then_some(command))
    })
}

/// It goes by the events, since a slow frame can hold several presses of one key.
pub(super) fn read_keys(kit: &mut Kit, ctx: &Context) {
    for event in ctx.input.events() {
        if let Event::KeyDown(press) = event
            && !press.repeat
            && !press.modifiers.command()
        {
            obey_key(kit, press.key);
        }
    }
}

fn obey_key(kit: &mut Kit, key: Key) {
    let place_among = |keys: &[Key]| keys.iter().position(|&each| each == key);
    if let Some(index) = place_among(&TERRAIN_KEYS) {
        kit.tool = Tool::Paint(Terrain::ALL[index]);
    }
    if let Some(kind) = place_among(&UNIT_KEYS).map(|index| Kind::ALL[index]) {
        // A second press changes the side, and another unit's key keeps it.
        let side = match kit.tool {
            Tool::Unit(side, held) if held == kind => side.other(),
            Tool::Unit(Side::Blue, _) => Side::Blue,
            _ => Side::Red,
        };
        kit.tool = Tool::Unit(side, kind);
    }
    match key {
        Key::V => kit.tool = Tool::Select,
        Key::X => kit.tool = Tool::Erase,
        Key::B => kit.brush = after(kit.brush, &Brush::ALL),
        Key::F => kit.brush = if kit.brush == Brush::Fill { Brush::Round(0) } else { Brush::Fill },
        Key::M => kit.symmetry = after(kit.symmetry, &Symmetry::ALL),
        _ => {}
    }
}

/// The next of `all`, going round.
fn after<T: Copy + PartialEq>(current: T, all: &[T]) -> T {
    all[all.iter().position(|&each| each == current).map_or(0, |index| (index + 1) % all.len())]
}

fn row() -> Group<'static> {
    Group::row().gap(5.0)
}

fn tool_button(kit: &mut Kit, tool: Tool, picture: Sprite, side: f32, tip: &str, ctx: &mut Context) {
    if ctx
        .ui
        .picture_button(picture)
        .width(side)
        .height(side)
        .selected(kit.tool == tool)
        .tooltip(tip)
        .clicked()
    {
        kit.tool = tool;
    }
}

fn brushes(kit: &mut Kit, art: &Art, ctx: &mut Context) {
    section(ctx, tr!("editor.palette.brush"));
    row().show(ctx, |ctx| {
        for brush in Brush::ALL {
            let button = match brush {
                Brush::Round(radius) => {
                    let size = 2 * radius + 1;
                    ctx.ui.button(size).tooltip(tr!("editor.palette.round", size = size))
                }
                Brush::Fill => {
                    ctx.ui.picture_button(art.icon(Icon::Fill)).tooltip(tr!("editor.palette.fill"))
                }
            };
            if button.width(TILE).height(TILE).selected(kit.brush == brush).clicked() {
                kit.brush = brush;
            }
        }
    });
}

fn units(kit: &mut Kit, art: &Art, ctx: &mut Context) {
    for side in Side::ALL {
        row().show(ctx, |ctx| {
            for (key, kind) in
                (6..).zip(Kind::ALL).filter(|(_, kind)| kind.is_neutral() == (side == Side::Neutral))
            {
                let tip = match side {
                    Side::Neutral => kind.label().into(),
                    _ => format!("{}: {} ({key})", side.label(), kind.label()),
                };
                tool_button(kit, Tool::Unit(side, kind), art.unit(side, kind), FIGURE, &tip, ctx);
            }
        });
    }
    row().show(ctx, |ctx| {
        for (tool, label, key) in [
            (Tool::Select, tr!("editor.palette.select"), "V"),
            (Tool::Erase, tr!("editor.palette.erase"), "X"),
        ] {
            if ctx
                .ui
                .button(label)
                .width(2.0 * FIGURE + 5.0)
                .selected(kit.tool == tool)
                .tooltip(key)
                .clicked()
            {
                kit.tool = tool;
            }
        }
    });
}

/// Tells whether to mirror what is there already.
fn symmetry(kit: &mut Kit, art: &Art, ctx: &mut Context) -> bool {
    section(ctx, tr!("editor.palette.symmetry"));
    let mut index = kit.symmetry as usize;
    ctx.ui
        .choice("", &mut index, &Symmetry::ALL.map(Symmetry::label))
        .tooltip(tr!("editor.palette.symmetry_tip"));
    kit.symmetry = Symmetry::ALL[index];
    let tip = match kit.symmetry {
        Symmetry::Off => tr!("editor.palette.mirror_off"),
        Symmetry::TopBottom => tr!("editor.palette.mirror_top"),
        _ => tr!("editor.palette.mirror_left"),
    };
    let button = ctx.ui.button(tr!("editor.palette.mirror")).icon(art.icon(Icon::Mirror));
    button.disabled(kit.symmetry == Symmetry::Off).tooltip(tip).clicked()
}
