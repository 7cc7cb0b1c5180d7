//! The folder of saves and replays.

use super::{Header, Problem, file::EXTENSION};
use chrono::Local;
use creator_engine::files;
use std::{
    cmp::Reverse,
    path::{Path, PathBuf},
};

const MOST_LETTERS: usize = 40;

/// A game's file, as a list shows it.
#[derive(Clone)]
pub(crate) struct Entry {
    pub path: PathBuf,
    pub header: Result<Header, Problem>,
}

impl Entry {
    /// Every game in `folder`: the latest first, and those that cannot be read last.
    pub fn all_in(folder: &Path) -> Vec<Self> {
        let is_game =
            |path: &PathBuf| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(EXTENSION));
        let paths = files::list(folder).filter(|path| is_game(path) && path.is_file());
        let mut entries: Vec<_> = paths.map(|path| Self { header: Header::read(&path), path }).collect();
        entries.sort_by_key(|entry| Reverse(entry.header.as_ref().ok().map(|header| header.saved)));
        entries
    }

    pub fn remove(path: &Path) -> Result<(), Problem> {
        files::remove(path).map_err(|error| Problem::writing(path, error))
    }
}

/// A path in `folder` for a new game: the time, and then the letters and digits of `label`.
/// So no label can lead out of the folder, or mean a device as `con` does on Windows.
pub fn fresh_path(folder: &Path, label: &str) -> PathBuf {
    let words = label.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let label: String = words.flat_map(|word| "-".chars().chain(word.chars())).take(MOST_LETTERS).collect();
    loop {
        let path = folder.join(format!("{}{label}.{EXTENSION}", Local::now().format("%Y%m%d-%H%M%S-%6f")));
        if !path.exists() {
            return path;
        }
    }
}
