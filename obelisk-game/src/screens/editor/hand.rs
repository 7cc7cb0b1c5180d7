//! The mouse and the keys on the map.

use super::{
    document::Document,
    tools::{self, Brush, Kit, Tool},
};
use crate::{
    rules::{Cell, MAX_OBELISKS, MAX_UNITS, Terrain},
    scenario::Draft,
    screens::{Shared, board::Marks, sound::Cue},
    tr,
};
use creator_engine::prelude::*;

const ARROWS: [(Key, i32, i32); 4] =
    [(Key::Left, -1, 0), (Key::Right, 1, 0), (Key::Up, 0, -1), (Key::Down, 0, 1)];

/// The tool that the player holds, and where.
#[derive(Default)]
pub(super) struct Hand {
    pub kit: Kit,
    /// The cell under the mouse, or the one that the arrows last went to.
    pub cursor: Option<Cell>,
    /// The cell whose details are shown.
    pub selected: Option<Cell>,
    pub is_on_keys: bool,
    stroke: Option<Stroke>,
    /// Where the unit that is being dragged stands.
    carried: Option<Cell>,
}

/// A button that went down on the map and is still held.
#[derive(Clone, Copy)]
struct Stroke {
    kit: Kit,
    last: Option<Cell>,
}

impl Hand {
    /// Lets go of the map, which has been replaced or has shifted.
    pub fn forget_places(&mut self) {
        *self = Self { kit: self.kit, ..Self::default() };
    }

    pub fn update(
        &mut self,
        hovered: Option<Cell>,
        document: &mut Document,
        ctx: &mut Context,
        shared: &Shared,
    ) {
        self.follow(hovered, document.draft(), ctx);
        let input = &ctx.input;
        let uses = input.pressed(MouseButton::Left) || input.pressed(Key::Space);
        let erases =
            input.pressed(MouseButton::Right) || input.pressed(Key::Delete) || input.pressed(Key::Backspace);
        let is_held =
            input.held(MouseButton::Left) || input.held(MouseButton::Right) || input.held(Key::Space);

        if let Some(cell) = self.cursor {
            if input.pressed(Key::Q) {
                let draft = document.draft();
                self.kit.tool = draft
                    .unit_at(cell)
                    .map_or(Tool::Paint(draft.terrain[cell]), |unit| Tool::Unit(unit.side, unit.kind));
            }
            if uses && self.kit.tool == Tool::Select {
                self.selected = Some(cell);
                self.carried = document.draft().unit_at(cell).map(|unit| unit.at);
            } else if uses || erases {
                let kit = if uses { self.kit } else { Kit { tool: Tool::Erase, ..self.kit } };
                self.stroke = Some(Stroke { kit, last: None });
            }
        }
        self.go_on_with_stroke(uses || erases, document, ctx, shared);
        if !is_held {
            self.stroke = None;
            if let Some((from, to)) = self.carried.take().zip(self.cursor)
                && document.edit(|draft| self.kit.move_unit(draft, from, to))
            {
                self.selected = Some(to);
                shared.sounds.play(ctx, Cue::Place);
            }
        }
    }

    /// Shows what a click would do.
    pub fn mark(&self, draft: &Draft, marks: &mut Marks) {
        (marks.cursor, marks.selected) = (self.cursor, self.selected);
        marks.ghosts.clear();
        marks.range.clear();
        let Some(cursor) = self.cursor else { return };
        let figure = match (self.kit.tool, self.carried.and_then(|from| draft.unit_at(from))) {
            (_, Some(unit)) => Some((unit.side, unit.kind)),
            (Tool::Unit(side, kind), _) => Some((side, kind)),
            _ => None,
        };
        if let Some((side, kind)) = figure.filter(|_| draft.unit_at(cursor).is_none()) {
            marks.ghosts.push((side, kind, cursor));
            marks.ghosts.extend(self.kit.symmetry.twin(draft, cursor).map(|twin| (side.other(), kind, twin)));
        }
        if matches!(self.kit.tool, Tool::Paint(_) | Tool::Erase) {
            let brush = Some(self.kit.brush_in_use()).filter(|&brush| brush != Brush::Fill);
            let cells = brush.unwrap_or(Brush::Round(0)).cells(&draft.terrain, cursor);
            let twins = cells.iter().filter_map(|&cell| self.kit.symmetry.twin(draft, cell));
            marks.range.extend(twins.filter(|twin| !cells.contains(twin)).chain(cells.iter().copied()));
        }
    }

    fn follow(&mut self, hovered: Option<Cell>, draft: &Draft, ctx: &Context) {
        let (input, terrain) = (&ctx.input, &draft.terrain);
        if input.mouse_delta() != Vec2::ZERO
            || input.pressed(MouseButton::Left)
            || input.pressed(MouseButton::Right)
        {
            self.is_on_keys = false;
        }
        for (_, across, down) in ARROWS.into_iter().filter(|&(key, ..)| input.repeated(key)) {
            let middle = Cell::new(terrain.width() / 2, terrain.height() / 2);
            let next = self.cursor.map_or(middle, |cell| cell.offset(across, down));
            self.cursor = Some(next).filter(|&next| terrain.contains(next)).or(self.cursor);
            self.is_on_keys = true;
        }
        self.cursor =
            if self.is_on_keys { self.cursor } else { hovered }.filter(|&cell| terrain.contains(cell));
    }

    fn go_on_with_stroke(
        &mut self,
        is_new: bool,
        document: &mut Document,
        ctx: &mut Context,
        shared: &Shared,
    ) {
        let Some(Stroke { kit, last }) = self.stroke else { return };
        self.stroke = kit.is_dragged().then_some(Stroke { kit, last: self.cursor });
        let Some(cursor) = self.cursor.filter(|&cursor| last != Some(cursor)) else { return };
        let cells: Vec<_> = last.map_or(vec![cursor], |last| tools::line(last, cursor).collect());

        let mut draft = document.draft().clone();
        // An undo in the middle of a stroke may have shrunk the map.
        let on_map: Vec<_> = cells.into_iter().filter(|&cell| draft.terrain.contains(cell)).collect();
        on_map.into_iter().for_each(|cell| kit.apply(&mut draft, cell));
        if let Some(excess) = excess(document.draft(), &draft) {
            ctx.notify(excess);
            shared.sounds.play(ctx, Cue::Refuse);
            self.stroke = None;
        } else if document.edit(|old| *old = draft) && is_new {
            shared.sounds.play(ctx, if kit.tool == Tool::Erase { Cue::Erase } else { Cue::Place });
        }
    }
}

/// Why `new` cannot follow `old`, if it has more of something than any map can.
pub(super) fn excess(old: &Draft, new: &Draft) -> Option<String> {
    if new.terrain.rows().flatten().filter(|&&terrain| terrain == Terrain::Obelisk).count() > MAX_OBELISKS {
        Some(tr!("editor.too_many_obelisks", max = MAX_OBELISKS))
    } else {
        (new.units.len() > MAX_UNITS.max(old.units.len()))
            .then(|| tr!("editor.too_many_units", max = MAX_UNITS))
    }
}
