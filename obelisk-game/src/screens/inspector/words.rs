//! Actions, terms and numbers in words.

use crate::{
    language::{self, Named},
    rules::{Action, Cell, Deed, State, Unit},
    screens::style::MUTED,
    tr,
};
use creator_ai::TurnBased;
use creator_engine::prelude::*;
use std::fmt;

pub(super) const SMALL: TextStyle = TextStyle::new().size(12.5).color(MUTED);

/// A score or a difference, with its sign, in at most five characters or so.
pub(super) struct Signed(pub f32);

impl fmt::Display for Signed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (sign, size) = (if self.0 < 0.0 { '−' } else { '+' }, self.0.abs());
        match size {
            ..0.05 => f.write_str("0"),
            ..9.95 => write!(f, "{sign}{size:.1}"),
            ..9999.5 => write!(f, "{sign}{size:.0}"),
            // Only a game that is won or lost in some futures is worth this much.
            _ => write!(f, "{sign}{:.0}k", size / 1000.0),
        }
    }
}

/// A count with a narrow space between its thousands.
pub(super) fn thousands(count: u64) -> String {
    match count {
        ..10_000 => count.to_string(),
        _ => format!("{}\u{202f}{:03}", thousands(count / 1000), count % 1000),
    }
}

/// What `action` does in `state`, such as "Goes to 4,7 → Attack: Archer". A target that has a twin gets its cell.
pub(super) fn action(state: &State, action: &Action) -> String {
    let cell = |cell: Cell| format!("{},{}", cell.x, cell.y);
    let has_moved = state.unit(action.unit).is_some_and(|unit| unit.at != action.to);
    let walk = has_moved.then(|| tr!("inspector.goes", cell = cell(action.to)));
    let deed = action.deed.map(|deed| match deed {
        Deed::Sweep => deed.kind().label().into(),
        Deed::Summon { at } | Deed::Fireball { at } => format!("{}: {}", deed.kind().label(), cell(at)),
        Deed::Attack { target } | Deed::Heal { target } | Deed::Cage { target } => {
            let name = |unit: &Unit| match state.army(unit.side).filter(|it| it.kind == unit.kind).count() {
                1 => unit.kind.label().into(),
                _ => format!("{} {}", unit.kind.label(), cell(unit.at)),
            };
            format!("{}: {}", deed.kind().label(), state.unit(target).map(name).unwrap_or_default())
        }
    });
    match (walk, deed) {
        (Some(walk), Some(deed)) if action.move_first => format!("{walk} → {deed}"),
        (Some(walk), Some(deed)) => format!("{deed} → {walk}"),
        (walk, deed) => walk.or(deed).unwrap_or_else(|| tr!("inspector.stays").into()),
    }
}

/// A term that somebody has added to the game goes by its name in the code.
pub(super) fn term(name: &'static str) -> &'static str {
    language::find(&format!("inspector.term.{name}")).unwrap_or(name)
}

pub(super) fn is_weight(term: &str) -> bool {
    State::WEIGHTS.iter().any(|&(name, _)| name == term)
}
