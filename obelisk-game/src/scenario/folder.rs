//! The player's own maps: a folder of scenario files, known by name.

use creator_engine::files;
use percent_encoding::{percent_decode_str, percent_encode_byte};
use std::path::{Path, PathBuf};

/// Well within the 255 bytes of a file name.
const MAX_STEM_BYTES: usize = 200;

/// Windows takes these for devices, whatever follows a dot, and the last two with any digit.
const DEVICES: [&str; 8] = ["con", "prn", "aux", "nul", "conin$", "conout$", "com", "lpt"];

/// The folder of the player's maps.
///
/// ```
/// use obelisk_game::scenario::MapFolder;
///
/// let maps = MapFolder::inside("data");
/// assert_eq!(maps.file("../x")?.path, std::path::Path::new("data/maps/%2E.%2Fx.toml"));
/// # Ok::<(), obelisk_game::scenario::BadName>(())
/// ```
#[derive(Clone, Debug)]
pub struct MapFolder(PathBuf);

/// A scenario file, and what the player calls it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MapFile {
    /// Any text.
    pub name: String,
    /// Where the file is, or will be.
    pub path: PathBuf,
}

/// Why a map cannot have that name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum BadName {
    #[error("a map needs a name")]
    Empty,
    #[error("this name is too long; choose a shorter one")]
    TooLong,
}

impl MapFile {
    /// The map in the file at `path`, which can be anywhere.
    pub fn at(path: impl Into<PathBuf>) -> Self {
        let path = path.into();
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let name = percent_decode_str(&stem).decode_utf8().unwrap_or_else(|_| stem.clone()).into_owned();
        Self { name, path }
    }
}

impl MapFolder {
    /// The folder `maps` in the game's data folder. The first save creates it.
    pub fn inside(data_folder: impl AsRef<Path>) -> Self {
        Self(data_folder.as_ref().join("maps"))
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Its TOML files, sorted by name. None is opened.
    pub fn list(&self) -> Vec<MapFile> {
        let is_map = |path: &PathBuf| {
            let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
            !is_hidden && path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"))
        };
        let mut maps: Vec<_> = files::list(&self.0).filter(is_map).map(MapFile::at).collect();
        maps.sort_by_cached_key(|map| (map.name.to_lowercase(), map.path.clone()));
        maps
    }

    /// The file of the map called `name`, whether or not it exists. It is always directly inside the folder.
    ///
    /// Names that differ only in letter case mean one map, as they must on Windows and macOS.
    pub fn file(&self, name: &str) -> Result<MapFile, BadName> {
        let name = name.trim();
        let namesakes = self.list().into_iter().filter(|map| map.name.to_lowercase() == name.to_lowercase());
        if let Some(map) = namesakes.min_by_key(|map| map.name != name) {
            return Ok(map);
        }
        match file_stem(name) {
            stem if stem.is_empty() => Err(BadName::Empty),
            stem if stem.len() > MAX_STEM_BYTES => Err(BadName::TooLong),
            stem => Ok(MapFile { name: name.into(), path: self.0.join(stem + ".toml") }),
        }
    }
}

/// The name, with all that means something to a file system percent-encoded.
fn file_stem(name: &str) -> String {
    let first_word = name.split('.').next().unwrap_or(name).trim_end().trim_end_matches(char::is_numeric);
    let starts_badly = name.starts_with('.') || DEVICES.iter().any(|it| it.eq_ignore_ascii_case(first_word));
    let mut stem = String::new();
    for (index, letter) in name.char_indices() {
        if letter.is_control() || r#"/\:*?"<>|%"#.contains(letter) || (index == 0 && starts_badly) {
            stem.extend(letter.encode_utf8(&mut [0; 4]).bytes().map(percent_encode_byte));
        } else {
            stem.push(letter);
        }
    }
    stem
}
