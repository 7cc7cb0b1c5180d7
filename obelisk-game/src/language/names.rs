//! What the things of the rules are called.

use super::{find, text};
use crate::rules::{DeedKind, Kind, Side, Terrain};

/// A side, a kind of unit, a deed or a terrain.
pub trait Named: Copy {
    /// Its name in the current language, with a capital.
    fn label(self) -> &'static str;
}

impl Named for Side {
    fn label(self) -> &'static str {
        text(&format!("names.side.{self}"))
    }
}

impl Named for Kind {
    fn label(self) -> &'static str {
        text(&format!("names.kind.{self}"))
    }
}

impl Named for DeedKind {
    fn label(self) -> &'static str {
        text(&format!("names.deed.{self}"))
    }
}

impl Named for Terrain {
    fn label(self) -> &'static str {
        text(&format!("names.terrain.{}", ["grass", "forest", "rock", "water", "obelisk"][self as usize]))
    }
}

/// What to call a player: a word for a person or a difficulty, and for the others the name itself.
pub fn player_label(name: &str) -> &str {
    find(&format!("names.player.{}", name.trim().to_lowercase())).unwrap_or(name)
}
