//! Starting positions: scenario files, the built-in scenarios, and generated maps.
//!
//! ```
//! let skirmish = obelisk_game::scenario::load("skirmish")?;
//! assert_eq!(skirmish.units().len(), 8);
//! assert_eq!(obelisk_game::scenario::generate(7).units().len(), 34);
//! # Ok::<(), creator_engine::Error>(())
//! ```

mod file;
mod generate;
mod source;

pub use file::parse;
pub use generate::{generate, generate_with};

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

/// Loads the scenario file at this path or, if there is no such file, the built-in scenario of this name.
pub fn load(name_or_path: impl AsRef<Path>) -> Result<State, Error> {
    let path = name_or_path.as_ref();
    let name = path.display().to_string();
    let built_in = BUILT_IN.iter().find(|(known, _)| known.eq_ignore_ascii_case(&name));
    match (files::read_text(path), built_in) {
        (Ok(text), _) => parse(&name, &text),
        (Err(Error::Read { .. }), Some((name, text))) => parse(name, text),
        (Err(Error::Read { cause, .. }), None) if cause.kind() == io::ErrorKind::NotFound => {
            let (known, hint) = (names().collect::<Vec<_>>().join(", "), did_you_mean(&name, names()));
            let message = format!("there is no such file. Give a scenario's path, or one of: {known}.{hint}");
            Err(Error::Parse { file: name, line: None, message })
        }
        (Err(error), _) => Err(error),
    }
}

/// Loads a file in the shape of `assets/rules.toml`. Numbers that it leaves out keep their defaults.
pub fn load_rules(path: impl AsRef<Path>) -> Result<Rules, Error> {
    let path = path.as_ref();
    let name = path.display().to_string();
    let source = Source::new(&name, &files::read_text(path)?);
    let mut table = source.table()?;
    table.remove("version");
    source.rules(&table)
}
