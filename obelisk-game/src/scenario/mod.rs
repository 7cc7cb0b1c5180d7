//! Starting positions: scenario files, the built-in scenarios, and generated maps.
//!
//! A file is read into a [`Draft`], which is checked to give a position, and can be written back.
//!
//! ```
//! let skirmish = obelisk_game::scenario::load("skirmish")?;
//! assert_eq!(skirmish.units().len(), 8);
//! assert_eq!(obelisk_game::scenario::generate(7).units().len(), 34);
//! # Ok::<(), creator_engine::Error>(())
//! ```

mod check;
mod comments;
mod draft;
mod file;
mod folder;
mod generate;
mod problem;
mod size;
mod source;
mod write;

pub use check::doubts;
pub use draft::{Draft, Placed};
pub use file::parse;
pub use folder::{BadName, MapFile, MapFolder};
pub use generate::{generate, generate_with};
pub use problem::{Doubt, Problem, Rejection};
pub use size::MapSize;
pub use source::MAX_BYTES;
pub use write::to_toml;

use crate::rules::{Rules, State};
use creator_engine::{Error, did_you_mean, files};
use source::Source;
use std::{io, path::Path};

macro_rules! built_in {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../assets/scenarios/", $name, ".toml")))),*]
    };
}

const BUILT_IN: &[(&str, &str)] = built_in!(
    "skirmish",
    "armies",
    "far_enemy",
    "dragon",
    "trap",
    "gap",
    "focus",
    "waiting_enemy",
    "long_march"
);

/// The names of the built-in scenarios.
pub fn names() -> impl Iterator<Item = &'static str> {
    BUILT_IN.iter().map(|&(name, _)| name)
}

/// The text of the built-in scenario of this name, in any letter case.
pub fn built_in(name: &str) -> Option<&'static str> {
    BUILT_IN.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, text)| text)
}

/// Loads the scenario file at this path or, if there is no such file, the built-in scenario of this name.
pub fn load(name_or_path: impl AsRef<Path>) -> Result<State, Error> {
    Ok(load_with(name_or_path, Rules::default())?)
}

/// Like [`load`], but the numbers that the scenario does not give are those of `base`.
pub fn load_with(name_or_path: impl AsRef<Path>, base: Rules) -> Result<State, Rejection> {
    let path = name_or_path.as_ref();
    let name = path.display().to_string();
    match (files::read_text(path), built_in(&name)) {
        (Ok(text), _) => file::parse_with(&name, &text, base),
        (Err(Error::Read { .. }), Some(text)) => file::parse_with(&name, text, base),
        (Err(Error::Read { cause, .. }), None) if cause.kind() == io::ErrorKind::NotFound => {
            let (known, hint) = (names().collect::<Vec<_>>().join(", "), did_you_mean(&name, names()));
            let message = format!("{cause}. Give a scenario's path, or one of: {known}.{hint}");
            Err(Rejection { file: name, line: None, problem: Problem::Unreadable(message) })
        }
        (Err(error), _) => Err(Rejection::unreadable(&name, error)),
    }
}

/// Loads a file in the shape of `assets/rules.toml`. Numbers that it leaves out keep their defaults.
pub fn load_rules(path: impl AsRef<Path>) -> Result<Rules, Error> {
    let path = path.as_ref();
    let (name, text) = (path.display().to_string(), files::read_text(path)?);
    Ok(Source::new(&name, &text)?.rules("", Rules::default())?.0)
}
