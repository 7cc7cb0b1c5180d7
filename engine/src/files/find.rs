//! Finding a file whose name a person has typed.

use super::list;
use crate::nearest_name;
use std::path::{Path, PathBuf};

/// Keeps the search quick in a huge folder.
const MOST_NAMES: usize = 10_000;

/// The file or folder called `name` in `folder`, for one that a player makes by hand. Letter case does
/// not count, and nor does the `.txt` that Notepad adds unseen. The exact name goes first.
pub fn find(folder: &Path, name: &str) -> Option<PathBuf> {
    if folder.join(name).exists() {
        return Some(folder.join(name));
    }
    let (name, names) = (name.to_lowercase(), names_in(folder));
    let spelt = |wanted: &str| names.iter().find(|other| other.to_lowercase() == wanted);
    spelt(&name).or_else(|| spelt(&format!("{name}.txt"))).map(|name| folder.join(name))
}

/// The path that exists and was most likely meant, with Windows' separators, letter case and slips allowed for.
pub(super) fn nearest_path(path: &Path) -> Option<PathBuf> {
    let typed = PathBuf::from(path.to_str()?.replace('\\', "/"));
    typed.iter().try_fold(PathBuf::new(), |folder, part| {
        let part = part.to_str()?;
        find(&folder, part).or_else(|| Some(folder.join(nearest_name(part, names_in(&folder))?)))
    })
}

fn names_in(folder: &Path) -> Vec<String> {
    // An empty path means the current folder, but cannot be listed.
    let paths = list(&Path::new(".").join(folder)).take(MOST_NAMES);
    let mut names: Vec<_> = paths.filter_map(|path| Some(path.file_name()?.to_str()?.to_owned())).collect();
    names.sort();
    names
}
