//! Why a game's file could not be read or written.

use super::file::VERSION;
use crate::{
    language::{self, Language},
    tr,
};
use creator_engine::Error;
use std::{
    fmt, io,
    path::{Path, PathBuf},
};

/// What is wrong with a game's file, and where. It displays in English, for the command line.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub struct Problem {
    /// The file.
    pub path: PathBuf,
    /// The line, counted from 1, if the trouble is on one.
    pub line: Option<usize>,
    /// The trouble.
    pub cause: Cause,
}

/// The kinds of [`Problem`]. A `String` holds the details, in English.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Cause {
    /// The system could not read the file.
    Unreadable(io::ErrorKind, String),
    /// The system could not write or delete the file, which is as it was.
    Unwritable(io::ErrorKind, String),
    /// It is some other kind of file.
    NotAGame,
    /// A later release wrote it, in this version of the format.
    Newer(u32),
    /// It ends before the game does.
    Truncated,
    /// A line is not what the format has there.
    Damaged(String),
    /// The rules do not allow a position or a step.
    Impossible(String),
    /// The steps do not lead to the last position.
    Inconsistent,
}

impl Problem {
    pub(super) fn reading(path: &Path, error: Error) -> Self {
        let (kind, detail) = explain(error);
        Self { path: path.into(), line: None, cause: Cause::Unreadable(kind, detail) }
    }

    pub(super) fn writing(path: &Path, error: Error) -> Self {
        let (kind, detail) = explain(error);
        Self { path: path.into(), line: None, cause: Cause::Unwritable(kind, detail) }
    }

    /// The place, the cause and the cure, in the current language.
    pub fn in_words(&self) -> String {
        let file = self.path.display();
        let place =
            self.line.map_or(file.to_string(), |line| tr!("saves.problem.line", file = file, line = line));
        let cause = match &self.cause {
            Cause::Unreadable(kind, detail) => tr!("saves.problem.unreadable", why = why(*kind, detail)),
            Cause::Unwritable(kind, detail) => tr!("saves.problem.unwritable", why = why(*kind, detail)),
            Cause::NotAGame => tr!("saves.problem.not_a_game").into(),
            Cause::Newer(found) => tr!("saves.problem.newer", found = found, known = VERSION),
            Cause::Truncated => tr!("saves.problem.truncated").into(),
            Cause::Damaged(detail) => tr!("saves.problem.damaged", detail = detail),
            Cause::Impossible(detail) => tr!("saves.problem.impossible", detail = detail),
            Cause::Inconsistent => tr!("saves.problem.inconsistent").into(),
        };
        format!("{place}: {cause}")
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let language = Language::current();
        Language::English.choose();
        let words = self.in_words();
        language.choose();
        formatter.write_str(&words)
    }
}

fn explain(error: Error) -> (io::ErrorKind, String) {
    match error {
        Error::Read { cause, .. } | Error::Write { cause, .. } => (cause.kind(), cause.to_string()),
        other => (io::ErrorKind::Other, other.to_string()),
    }
}

fn why(kind: io::ErrorKind, detail: &str) -> &str {
    use io::ErrorKind::*;
    language::text(match kind {
        NotFound => "saves.problem.missing",
        PermissionDenied | ReadOnlyFilesystem => "saves.problem.forbidden",
        StorageFull | QuotaExceeded => "saves.problem.full",
        _ => return detail,
    })
}
