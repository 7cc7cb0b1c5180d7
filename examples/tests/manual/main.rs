//! The manual tells the truth about the project's files.

mod architecture;
mod links;

use std::{
    fs,
    path::{Path, PathBuf},
};

/// Every file under `folder` whose name has this ending.
fn files_in(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let within = |path: PathBuf| if path.is_dir() { files_in(&path, ending) } else { vec![path] };
    entries.flat_map(within).filter(|path| path.extension().is_some_and(|own| own == ending)).collect()
}
