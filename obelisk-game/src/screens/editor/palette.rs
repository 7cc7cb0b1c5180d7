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
use creator_engine::prelude::*;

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

pub(super) fn read_keys(kit: &mut Kit, ctx: &Context) {
    let pressed = |key| ctx.input.pressed(key) && !ctx.input.modifiers().command();
    let terrains = TERRAIN_KEYS.into_iter().zip(Terrain::ALL.map(Tool::Paint));
    // A second press changes the side, and another unit's key keeps it.
    let units = UNIT_KEYS.into_iter().zip(Kind::ALL.map(|kind| match kit.tool {
        Tool::Unit(side, held) if !held.is_neutral() => {
            Tool::Unit(if held == kind { side.other() } else { side }, kind)
        }
        _ => Tool::Unit(Side::Red, kind),
    }));
    let others = [(Key::V, Tool::Select), (Key::X, Tool::Erase)];
    kit.tool =
        terrains.chain(units).chain(others).find(|&(key, _)| pressed(key)).map_or(kit.tool, |(_, tool)| tool);

    if pressed(Key::B) {
        let next = Brush::ALL.into_iter().cycle().skip_while(|&brush| brush != kit.brush).nth(1);
        kit.brush = next.unwrap_or(kit.brush);
    }
    if pressed(Key::F) {
        kit.brush = if kit.brush == Brush::Fill { Brush::Round(0) } else { Brush::Fill };
    }
    if pressed(Key::M) {
        kit.symmetry = Symmetry::ALL[(kit.symmetry as usize + 1) % Symmetry::ALL.len()];
    }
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
