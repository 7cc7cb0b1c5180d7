//! Everything that can go wrong with a command.

use crate::{limits, syntax::SyntaxError};
use creator_engine::anyhow;

/// Why a command did not run, with a message that says what to do.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A line cannot be split into words.
    #[error(transparent)]
    Syntax(#[from] SyntaxError),

    /// Nothing has this name.
    #[error("there is no {kind} `{}`.{hint}", shortened(name))]
    Unknown {
        /// What was looked for, such as "command".
        kind: &'static str,
        /// The name as it was written.
        name: String,
        /// A sentence that offers a near match, or says where to find the names.
        hint: String,
    },

    /// An argument is missing, surplus, of the wrong type or out of range.
    #[error("{cause}\nUsage: {usage}")]
    Usage {
        /// What is wrong.
        cause: String,
        /// How the command is written.
        usage: String,
    },

    /// The command itself returned an error.
    #[error("{0:#}")]
    Failed(anyhow::Error),

    /// Aliases or files call one another deeper than [`limits::NESTING`].
    #[error(
        "stopped at `{}`: aliases and files are nested more than {} deep. Look for one that runs itself.",
        shortened(.0), limits::NESTING
    )]
    TooDeep(String),

    /// One line or key grew past [`limits::COMMANDS`] or [`limits::SCRIPT_BYTES`].
    #[error(
        "stopped: one line may run at most {} commands, and read and print {} MB, with all its aliases and files.",
        limits::COMMANDS, limits::SCRIPT_BYTES >> 20
    )]
    TooMuch,

    /// One line or key has met [`limits::ERRORS`] errors.
    #[error("stopped after {} errors. Mend the first ones, and try again.", limits::ERRORS)]
    TooManyErrors,

    /// A command in a file failed.
    #[error("{file}, line {line}: {cause}")]
    InFile {
        /// The file's name, as `exec` got it.
        file: String,
        /// The line, counted from 1.
        line: usize,
        /// What went wrong there.
        cause: Box<Error>,
    },
}

impl Error {
    pub(crate) fn unknown<S: AsRef<str>>(
        kind: &'static str,
        name: &str,
        known: impl IntoIterator<Item = S>,
        listed_by: &str,
    ) -> Self {
        /// A file can make thousands of aliases and a hundred mistakes, and each comparison takes time.
        const MOST_COMPARED: usize = 1000;

        let mut hint = creator_engine::did_you_mean(&shortened(name), known.into_iter().take(MOST_COMPARED));
        if hint.is_empty() {
            hint = format!(" Type `{listed_by}` for a list.");
        }
        Self::Unknown { kind, name: name.into(), hint }
    }
}

/// A command that returns one of our own errors keeps its type.
impl From<anyhow::Error> for Error {
    fn from(error: anyhow::Error) -> Self {
        error.downcast().unwrap_or_else(Self::Failed)
    }
}

/// Enough of a word to know it by, so that a huge one does not bury the rest of the message.
pub(crate) fn shortened(word: &str) -> String {
    cut(word, 60)
}

/// The first `letters` of `text`, and an ellipsis if there were more.
pub(crate) fn cut(text: &str, letters: usize) -> String {
    match text.char_indices().nth(letters) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
