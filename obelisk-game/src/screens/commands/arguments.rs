//! How the console's commands name cells, units, sides and kinds.

use crate::{
    rules::{Cell, Kind, Side, Unit, UnitId},
    screens::App,
};
use anyhow::Context as _;
use creator_console::Value;
use creator_engine::prelude::*;

pub(super) fn spelt(cell: Cell) -> String {
    ivec2(cell.x, cell.y).to_word()
}

/// A cell, as a command names it.
#[derive(Clone, Copy)]
pub(super) enum Place {
    Cell(Cell),
    UnderPointer,
}

impl Place {
    pub fn cell(self, app: &App) -> Result<Cell> {
        match self {
            Self::Cell(cell) => Ok(cell),
            Self::UnderPointer => {
                app.pointed_at().context("`here` is the cell under the mouse. Point at the board.")
            }
        }
    }
}

impl Value for Place {
    fn from_word(word: &str) -> Option<Self> {
        let cell = IVec2::from_word(word).map(|at| Self::Cell(Cell::new(at.x, at.y)));
        cell.or(word.eq_ignore_ascii_case("here").then_some(Self::UnderPointer))
    }

    fn to_word(&self) -> String {
        if let Self::Cell(cell) = *self { spelt(cell) } else { "here".into() }
    }

    fn expected() -> String {
        "a cell such as 3,4, or `here` for the one under the mouse".into()
    }

    fn suggestions() -> Vec<String> {
        vec![Self::UnderPointer.to_word()]
    }
}

/// A unit, as a command names it.
#[derive(Clone, Copy)]
pub(super) enum Which {
    Id(UnitId),
    On(Place),
}

impl Which {
    pub fn unit(self, app: &App) -> Result<&Unit> {
        let state = app.battle().state();
        match self {
            Self::Id(id) => {
                state.unit(id).with_context(|| format!("there is no unit {id}. `units` lists them."))
            }
            Self::On(place) => {
                let cell = place.cell(app)?;
                state
                    .unit_at(cell)
                    .with_context(|| format!("no unit is on {}. `units` lists them.", spelt(cell)))
            }
        }
    }
}

impl Value for Which {
    fn from_word(word: &str) -> Option<Self> {
        u32::from_word(word).map(|id| Self::Id(UnitId(id))).or_else(|| Place::from_word(word).map(Self::On))
    }

    fn to_word(&self) -> String {
        match self {
            Self::Id(id) => id.to_string(),
            Self::On(place) => place.to_word(),
        }
    }

    fn expected() -> String {
        format!("a unit's id, {}", Place::expected())
    }

    fn suggestions() -> Vec<String> {
        Place::suggestions()
    }
}

/// The rules have the names already, so these are values and not a `Choice` with a second list.
macro_rules! named_values {
    ($($type:ty),+) => {$(
        impl Value for $type {
            fn from_word(word: &str) -> Option<Self> {
                word.parse().ok()
            }

            fn to_word(&self) -> String {
                self.to_string()
            }

            fn expected() -> String {
                format!("one of {}", Self::suggestions().join(", "))
            }

            fn suggestions() -> Vec<String> {
                Self::ALL.iter().map(Self::to_word).collect()
            }
        }
    )+};
}

named_values!(Side, Kind);
