//! What the board marks for a person: where a unit can go, whom it can hit, and what a click would do.

use super::orders::{Intent, Orders};
use crate::rules::{Cell, DeedKind, Event, Kind, State, Unit};
use crate::screens::board::layout::cell_center;
use creator_engine::prelude::Vec2;

#[derive(Default)]
pub(crate) struct Preview {
    /// The selected unit, after any half of an action.
    pub selected: Option<Unit>,
    /// The cells that a click would walk to.
    pub moves: Vec<Cell>,
    /// The cells on which a click would do a deed.
    pub targets: Vec<Cell>,
    /// The cells that the unit under the pointer could walk to, or that a neutral strikes.
    pub hovered_reach: Vec<Cell>,
    pub hovered: Option<Cell>,
    /// What a click there would do, and what would come of it.
    pub intent: Option<Intent>,
    pub forecast: Vec<Event>,
}

impl Preview {
    pub fn new(state: &State, orders: &Orders, hovered: Option<(Cell, Vec2)>) -> Self {
        let position = orders.position(state);
        let mut preview =
            Self { selected: orders.unit().and_then(|id| position.unit(id)).copied(), ..Self::default() };
        if let Some(unit) = preview.selected {
            let farthest = state.stats(&unit).speed
                + state.rules().range(unit.kind, orders.aim.unwrap_or(DeedKind::Attack)).max(1);
            for cell in unit.at.within(farthest).filter(|&cell| state.board().terrain().contains(cell)) {
                if let Intent::Begin(_) | Intent::Complete(_) = orders.intent(state, cell, cell_center(cell))
                {
                    let is_walk = orders.aim.is_none() && position.unit_at(cell).is_none();
                    if is_walk { &mut preview.moves } else { &mut preview.targets }.push(cell);
                }
            }
        }
        if let Some((cell, pointer)) = hovered {
            let intent = orders.intent(state, cell, pointer);
            preview.forecast = orders.forecast(state, &intent);
            if let Some(unit) =
                position.unit_at(cell).filter(|unit| preview.selected.is_none() && !unit.acted)
            {
                preview.hovered_reach = match unit.kind {
                    Kind::Dragon | Kind::Demon => unit.at.within(state.stats(unit).range).collect(),
                    _ => position.reach(unit).cells().collect(),
                };
                preview.hovered_reach.retain(|&cell| {
                    state.board().terrain().get(cell).is_some_and(|ground| ground.is_passable())
                });
            }
            (preview.hovered, preview.intent) = (Some(cell), Some(intent));
        }
        preview
    }
}
