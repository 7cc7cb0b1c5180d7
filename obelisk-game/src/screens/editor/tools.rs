//! What the tools do to a draft.

use super::symmetry::Symmetry;
use crate::{
    rules::{Cell, Grid, Kind, Side, Terrain},
    scenario::{Draft, Placed},
};
use creator_ai::grid::{Neighbours, Paths};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tool {
    /// Picks a unit or an obelisk for its details, and drags units.
    Select,
    Paint(Terrain),
    Unit(Side, Kind),
    /// Removes units, or where there are none, paints grass.
    Erase,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Brush {
    /// A disc of this radius.
    Round(i32),
    /// All cells of one terrain that join the first by their sides.
    Fill,
}

impl Brush {
    pub const ALL: [Self; 5] = [Self::Round(0), Self::Round(1), Self::Round(2), Self::Round(4), Self::Fill];

    pub fn cells(self, terrain: &Grid<Terrain>, at: Cell) -> Vec<Cell> {
        match self {
            Self::Round(radius) => {
                let is_in_disc =
                    |cell: Cell| (cell.x - at.x).pow(2) + (cell.y - at.y).pow(2) <= radius * (radius + 1);
                at.within(radius).filter(|&cell| is_in_disc(cell) && terrain.contains(cell)).collect()
            }
            Self::Fill => {
                let is_alike = |cell: Cell| (terrain[cell] == terrain[at]).then_some(1);
                let paths = Paths::new(terrain.width(), terrain.height(), Neighbours::Four, is_alike);
                paths.reach(at, u32::MAX).into_iter().map(|(cell, _)| cell).collect()
            }
        }
    }
}

/// A tool with its settings.
#[derive(Clone, Copy)]
pub(super) struct Kit {
    pub tool: Tool,
    pub brush: Brush,
    pub symmetry: Symmetry,
}

impl Default for Kit {
    fn default() -> Self {
        Self { tool: Tool::Paint(Terrain::Forest), brush: Brush::Round(0), symmetry: Symmetry::Off }
    }
}

impl Kit {
    /// Units and obelisks are placed one at a time, whatever the brush.
    pub fn brush_in_use(self) -> Brush {
        match (self.tool, self.brush) {
            (Tool::Select | Tool::Unit(..) | Tool::Paint(Terrain::Obelisk), _) => Brush::Round(0),
            (Tool::Erase, Brush::Fill) => Brush::Round(0),
            (_, brush) => brush,
        }
    }

    /// Whether it goes on working while the button is held.
    pub fn is_dragged(self) -> bool {
        self.brush_in_use() != Brush::Fill
            && !matches!(self.tool, Tool::Select | Tool::Paint(Terrain::Obelisk))
    }

    /// Uses the tool on `at`, a cell of the map, and on its twin.
    pub fn apply(self, draft: &mut Draft, at: Cell) {
        let own = self.brush_in_use().cells(&draft.terrain, at);
        let twins = own.iter().filter_map(|&cell| self.symmetry.twin(draft, cell));
        let cells: Vec<_> = own.iter().copied().chain(twins).collect();
        match self.tool {
            Tool::Select => {}
            Tool::Paint(terrain) => paint(draft, &cells, terrain),
            Tool::Unit(side, kind) => {
                let sides = [side, side.other()];
                cells.iter().zip(sides).for_each(|(&cell, side)| place(draft, Placed::new(side, kind, cell)));
            }
            Tool::Erase => {
                let count = draft.units.len();
                draft.units.retain(|unit| !cells.contains(&unit.at));
                if draft.units.len() == count {
                    paint(draft, &cells, Terrain::Grass);
                }
            }
        }
    }

    /// Moves the unit on `from` to `to`, if that is free, and its twin likewise.
    pub fn move_unit(self, draft: &mut Draft, from: Cell, to: Cell) {
        let kind_at = |cell| draft.unit_at(cell).map(|unit| unit.kind);
        let twins = self.symmetry.twin(draft, from).zip(self.symmetry.twin(draft, to));
        let twins = twins.filter(|&(twin, _)| kind_at(twin) == kind_at(from) && kind_at(to).is_none());
        for (from, to) in [(from, to)].into_iter().chain(twins) {
            if draft.unit_at(to).is_none()
                && let Some(unit) = draft.units.iter_mut().find(|unit| unit.at == from)
            {
                unit.at = to;
            }
        }
    }
}

fn paint(draft: &mut Draft, cells: &[Cell], terrain: Terrain) {
    cells.iter().for_each(|&cell| draft.terrain[cell] = terrain);
    draft.owners.retain(|(at, _)| terrain == Terrain::Obelisk || !cells.contains(at));
}

/// Puts a unit in place of any other on its cell, and with its own army in the list.
fn place(draft: &mut Draft, unit: Placed) {
    if draft.unit_at(unit.at).is_some_and(|old| (old.side, old.kind) == (unit.side, unit.kind)) {
        return;
    }
    draft.units.retain(|old| old.at != unit.at);
    let last_before = draft.units.iter().rposition(|other| other.side as usize <= unit.side as usize);
    draft.units.insert(last_before.map_or(0, |index| index + 1), unit);
}

/// The cells after `from` on a straight line to `to`, each sharing a side with the one before. A wall
/// painted along them has no diagonal gap for a unit to slip through.
pub(super) fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let (across, down) = ((to.x - from.x).abs(), (to.y - from.y).abs());
    (1..=across + down).map(move |step| {
        let x = (2 * step * across + across + down) / (2 * (across + down));
        from.offset(x * (to.x - from.x).signum(), (step - x) * (to.y - from.y).signum())
    })
}
