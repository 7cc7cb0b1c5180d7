//! What can go wrong between a game and its scripts.

use super::Id;

/// Why Helmsman refused a call.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A script does not load.
    #[error("{file}, line {line}: {cause}")]
    Script {
        /// The name that the script was loaded under.
        file: String,
        /// The line of the mistake, from 1.
        line: usize,
        /// The mistake and its cure.
        cause: String,
    },
    /// A word was registered wrongly, or an event raised that was not registered so.
    #[error("the script vocabulary: {0}")]
    Vocabulary(String),
    /// No script was loaded under this name.
    #[error("the script `{name}` is not loaded. Load it first.{hint}")]
    NoScript {
        /// The name asked for.
        name: String,
        /// A sentence with the near match, or nothing.
        hint: String,
    },
    /// The unit was never added, or is gone.
    #[error("unit {} has no script. Add it first.", .0.0)]
    NoUnit(Id),
    /// A saved state cannot be restored.
    #[error("the saved state of the scripts cannot be restored: {0}")]
    Restore(String),
}

/// What is wrong with a script, before its file is known.
#[derive(Clone, Debug)]
pub(super) struct Fault {
    pub line: Option<usize>,
    pub cause: String,
    /// Whether the script passed a limit, which suspends it.
    pub runaway: bool,
}

impl Fault {
    pub fn runaway(cause: impl Into<String>) -> Self {
        Self { line: None, cause: cause.into(), runaway: true }
    }

    /// Gives it `line` unless it has a line.
    pub fn or_line(self, line: Option<usize>) -> Self {
        Self { line: self.line.or(line), ..self }
    }
}

impl From<String> for Fault {
    fn from(cause: String) -> Self {
        Self { line: None, cause, runaway: false }
    }
}

impl From<&str> for Fault {
    fn from(cause: &str) -> Self {
        cause.to_string().into()
    }
}
