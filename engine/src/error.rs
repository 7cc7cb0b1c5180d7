//! Everything that can go wrong in the engine.

use std::{io, path::PathBuf};

/// A failure, with a message that says what failed, where, and what to do.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file could not be read.
    #[error("cannot read {}: {cause}. Check the path and its permissions.", path.display())]
    Read {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },

    /// A file could not be written. What it held before is still there.
    #[error("cannot write {}: {cause}. Check the folder's permissions and free space.", path.display())]
    Write {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },

    /// A text file has a mistake.
    #[error("{file}{}: {message}", line.map(|line| format!(", line {line}")).unwrap_or_default())]
    Parse {
        /// The file's path or name.
        file: String,
        /// The line of the mistake, counted from 1, if it has one.
        line: Option<usize>,
        /// The mistake and its cure.
        message: String,
    },
}

impl Error {
    /// A mistake at byte `offset` of `text`, the contents of `file`. With `toml::Spanned`, this
    /// gives a game's own checks the same file-and-line messages as the engine's.
    pub fn at_offset(file: &str, text: &str, offset: usize, message: impl Into<String>) -> Self {
        let breaks = text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        Self::Parse { file: file.into(), line: Some(breaks + 1), message: message.into() }
    }
}
