//! The sizes in which maps are generated.

use super::generate_with;
use crate::rules::{GeneratedRules, Invalid, Rules, State};

/// A size of generated map, with armies to suit it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MapSize {
    /// 17 by 13 cells, with 8 units a side.
    Small,
    /// As `[generated]` in the rules says: 25 by 17 cells and 15 units a side, unless that is changed.
    #[default]
    Standard,
    /// 35 by 23 cells, with 24 units a side.
    Large,
    /// 49 by 31 cells, with 40 units a side.
    Huge,
}

impl MapSize {
    /// Every size, from the smallest.
    pub const ALL: [Self; 4] = [Self::Small, Self::Standard, Self::Large, Self::Huge];

    /// The name in files.
    pub fn name(self) -> &'static str {
        ["small", "standard", "large", "huge"][self as usize]
    }

    /// `base`, with the map and armies of this size.
    pub fn rules(self, base: Rules) -> Rules {
        let [width, height, swordsmen, archers, knights, mages] = match self {
            Self::Small => [17, 13, 3, 2, 2, 1],
            Self::Standard => return base,
            Self::Large => [35, 23, 10, 6, 5, 3],
            Self::Huge => [49, 31, 16, 11, 8, 5],
        };
        Rules { generated: GeneratedRules { width, height, swordsmen, archers, knights, mages }, ..base }
    }

    /// The game of this size and seed, played by the numbers of `base`.
    pub fn generate(self, base: Rules, seed: u64) -> Result<State, Invalid> {
        generate_with(self.rules(base), seed)
    }
}
