//! What can be wrong with a scenario.

use crate::rules::{Cell, Invalid, Kind, Side};
use creator_engine::Error;

/// Why a scenario cannot be played.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Problem {
    #[error("there is no map. Give its rows as `map`, or a `seed`.")]
    NoMap,
    #[error("this row has {cells} cells, and the first has {width}. Make them equal.")]
    RaggedRow { cells: usize, width: usize },
    #[error(
        "{symbol:?} (U+{:04X}) at {at} is no terrain. \
         Use . (grass), T (forest), # (rock), ~ (water) or the Latin letter O (obelisk).",
        *symbol as u32
    )]
    UnknownTerrain { symbol: char, at: Cell },
    #[error("{0} has no units. Add at least one to `units`.")]
    NoUnits(Side),
    #[error("{cause}.{}", if matches!(cause, Invalid::Refused(_)) { format!(" Move this {kind}.") } else { String::new() })]
    Unit { kind: Kind, at: Cell, cause: Invalid },
    #[error("the obelisk on {0} is listed twice.")]
    OwnedTwice(Cell),
    #[error("{0}.")]
    Invalid(Invalid),
    /// The file cannot be read, or its text is not that of a scenario.
    #[error("{0}")]
    Unreadable(String),
}

impl Problem {
    /// The cell that it is about, if there is one. That may be off the map.
    pub fn cell(&self) -> Option<Cell> {
        match *self {
            Self::UnknownTerrain { at, .. } | Self::Unit { at, .. } | Self::OwnedTwice(at) => Some(at),
            Self::Invalid(Invalid::NoObelisk(at)) => Some(at),
            _ => None,
        }
    }
}

/// Something that the rules allow, but that an author seldom means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// Nobody can score.
    NoObelisks,
    /// No unit of `side` can walk to the obelisk on `at`.
    ObeliskCutOff {
        /// Where the obelisk stands.
        at: Cell,
        /// Red or blue, or `None` for both.
        side: Option<Side>,
    },
    /// The unit on this cell can walk to no obelisk and no opponent.
    Stranded(Cell),
}

impl Doubt {
    /// The cell that it is about, if there is one.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::NoObelisks => None,
            Self::ObeliskCutOff { at, .. } | Self::Stranded(at) => Some(at),
        }
    }
}

/// A file that was refused: the place and the cause.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", Error::from(self.clone()))]
pub struct Rejection {
    /// The file's path, or a built-in scenario's name.
    pub file: String,
    /// The line, counted from 1, unless the whole file is meant.
    pub line: Option<usize>,
    /// The cause.
    pub problem: Problem,
}

impl Rejection {
    pub(super) fn unreadable(file: &str, error: Error) -> Self {
        let (line, message) = match error {
            Error::Parse { line, message, .. } => (line, message),
            // The rejection names the file itself.
            other => (None, other.to_string().replacen(&format!(" {file}:"), " it:", 1)),
        };
        Self { file: file.into(), line, problem: Problem::Unreadable(message) }
    }
}

impl From<Rejection> for Error {
    fn from(Rejection { file, line, problem }: Rejection) -> Self {
        Self::Parse { file, line, message: problem.to_string() }
    }
}
