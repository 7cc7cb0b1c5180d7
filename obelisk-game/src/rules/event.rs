//! What the rules report as they are applied.

use super::{Cell, Deed, Hits, Side, Unit, UnitId};
use serde::{Deserialize, Serialize};

/// One thing that happened. A screen animates events in order and needs no rule of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Event {
    /// `unit` walked along `path`, which has both ends.
    Moved { unit: UnitId, path: Vec<Cell> },
    /// `unit`, standing on `from`, did `deed`; its effects follow. A neutral's strike is an attack.
    Did { unit: UnitId, from: Cell, deed: Deed },
    /// `unit` on `at` took `harm`, which may be 0 or more than it had, and has `left`, at least 0.
    Harmed { unit: UnitId, at: Cell, harm: Hits, left: Hits },
    /// `unit` on `at` gained `gain`, which may be 0.
    Healed { unit: UnitId, at: Cell, gain: Hits },
    /// `unit` on `at` was caged.
    Caged { unit: UnitId, at: Cell },
    /// The cage of `unit` on `at` opened.
    Freed { unit: UnitId, at: Cell },
    /// This demon appeared.
    Summoned { unit: Unit },
    /// This unit was killed and removed.
    Died { unit: Unit },
    /// This demon's life ran out.
    Vanished { unit: Unit },
    /// The obelisk on `at` passed to `side`.
    Captured { at: Cell, side: Side },
    /// `side` became active.
    TurnBegan { side: Side, round: i32 },
    /// `side` gained `points`, more than 0, and has `total`.
    Scored { side: Side, points: i32, total: i32 },
    /// The game is over.
    Ended(Ending),
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    /// `None` for a draw.
    pub winner: Option<Side>,
    /// Which rule ended it.
    pub reason: EndingReason,
}

/// Which rule ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EndingReason {
    /// A side, or both, had no units.
    Wipeout,
    /// The winner had enough points.
    Points,
    /// The last round was played.
    LastRound,
}

/// Where events go. A search passes `()`, and the compiler then removes the code that builds them.
pub(crate) trait Sink {
    fn tell(&mut self, event: impl FnOnce() -> Event);
}

impl Sink for () {
    fn tell(&mut self, _: impl FnOnce() -> Event) {}
}

impl Sink for Vec<Event> {
    fn tell(&mut self, event: impl FnOnce() -> Event) {
        self.push(event());
    }
}
