//! The text of a scenario or rules file: where its keys are, and errors that point at them.

use super::{Problem, Rejection, comments::Comments};
use crate::rules::{Invalid, Rules};
use creator_engine::{did_you_mean, files};
use serde::de::{DeserializeOwned, IgnoredAny};
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

pub(super) const VERSION: i64 = 1;
// Parsing takes up to a hundred times the text's size in memory.
/// The largest scenario or rules file, in bytes: over ten times the largest map with all its units.
pub const MAX_BYTES: usize = 1 << 20;
/// Far longer than any real key's. What lies below a longer one is not listed, since that key is refused.
const MAX_PATH_BYTES: usize = 64;

pub(super) struct Source<'a> {
    file: &'a str,
    original: &'a str,
    /// In lower case, since letter case means nothing outside the comments.
    text: String,
    /// Every key and every item of a list, in the order of the text.
    keys: Vec<Key>,
}

struct Key {
    /// Such as `units.3.hits`.
    path: String,
    offset: usize,
    value: Value,
}

#[derive(Clone, Copy, PartialEq)]
enum Value {
    Table,
    WholeNumber(i64),
    Other,
}

impl<'a> Source<'a> {
    /// Fails unless the text is TOML, of a version that this release reads.
    pub fn new(file: &'a str, text: &'a str) -> Result<Self, Rejection> {
        if text.len() > MAX_BYTES {
            let message = format!("it is larger than the limit of {} MB. Make it smaller.", MAX_BYTES >> 20);
            return Err(Rejection { file: file.into(), line: None, problem: Problem::Unreadable(message) });
        }
        let original = text.trim_start_matches('\u{feff}');
        let mut source = Self { file, original, text: original.to_ascii_lowercase(), keys: Vec::new() };
        source.parse::<IgnoredAny>()?;
        list_table("", DeTable::parse_recoverable(&source.text).0.get_ref(), &mut source.keys);
        source.keys.sort_by_key(|key| key.offset);

        let version =
            source.find("version").map_or(Ok(VERSION), |key| source.whole_number("version", key))?;
        if version != VERSION {
            let cure = if version > VERSION { "Update Obelisk" } else { "Write `version = 1`" };
            let message =
                format!("this is version {version} of the format, and this release reads {VERSION}");
            return Err(source.complain("version", format!("{message}. {cure}.")));
        }
        Ok(source)
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Rejection> {
        files::parse_toml(self.file, &self.text).map_err(|error| Rejection::unreadable(self.file, error))
    }

    /// A rejection on the line of the key at `path`, or of the nearest key around it.
    pub fn blame(&self, path: &str, problem: Problem) -> Rejection {
        let mut outwards = std::iter::successors(Some(path), |path| Some(path.rsplit_once('.')?.0));
        let key = outwards.find_map(|path| self.find(path));
        let line =
            key.map(|key| 1 + self.text.bytes().take(key.offset).filter(|&byte| byte == b'\n').count());
        Rejection { file: self.file.into(), line, problem }
    }

    pub fn complain(&self, path: &str, message: impl Into<String>) -> Rejection {
        self.blame(path, Problem::Unreadable(message.into()))
    }

    /// `rules` with the numbers of `table`, which is the whole file if it is "", and the paths of those numbers.
    pub fn rules(&self, table: &str, mut rules: Rules) -> Result<(Rules, Vec<String>), Rejection> {
        if self.find(table).is_some_and(|key| key.value != Value::Table) {
            return Err(self.complain(table, format!("`{table}` must be a table of named numbers.")));
        }
        let numbers: Vec<_> = rules.values().into_iter().map(|(path, _)| path).collect();
        let (prefix, mut given) = (join(table, ""), Vec::new());
        for key in self.keys.iter().filter(|key| key.path != "version") {
            let Some(path) = key.path.strip_prefix(&prefix) else { continue };
            if numbers.iter().any(|number| number == path) {
                let result = rules.set(path, self.whole_number(path, key)?);
                result.map_err(|cause| self.blame(&key.path, Problem::Invalid(cause)))?;
                given.push(path.into());
            } else if names_in(&numbers, path).is_empty() {
                let (parent, name) = path.rsplit_once('.').unwrap_or(("", path));
                let known = names_in(&numbers, parent);
                let (unknown, hint) = (Invalid::UnknownNumber(path.into()), did_you_mean(name, &known));
                let message = format!("{unknown}; choose from {}.{hint}", known.join(", "));
                return Err(self.complain(&key.path, message));
            } else if key.value != Value::Table {
                return Err(self.complain(&key.path, format!("`{path}` must be a table of named numbers.")));
            }
        }
        Ok((rules, given))
    }

    /// The comments, each under the key of the line that the writer would put it on.
    pub fn comments(&self) -> Comments {
        let lines = self.keys.iter().filter_map(|Key { path, offset, value }| {
            let mut dots = path.match_indices('.').map(|(index, _)| index);
            let first = &path[..dots.next().unwrap_or(path.len())];
            let line = match first {
                "rules" if path != first && *value == Value::Table => return None,
                "rules" => path,
                "map" | "units" => &path[..dots.next().unwrap_or(path.len())],
                _ => first,
            };
            Some((*offset, line))
        });
        Comments::read(self.original, &lines.collect::<Vec<_>>())
    }

    fn find(&self, path: &str) -> Option<&Key> {
        self.keys.iter().find(|key| key.path == path)
    }

    fn whole_number(&self, name: &str, key: &Key) -> Result<i64, Rejection> {
        match key.value {
            Value::WholeNumber(number) => Ok(number),
            _ => {
                Err(self.complain(&key.path, format!("`{name}` must be a whole number of a sensible size.")))
            }
        }
    }
}

fn join(parent: &str, name: &str) -> String {
    if parent.is_empty() { name.into() } else { format!("{parent}.{name}") }
}

/// The keys that the table at `path` may have.
fn names_in<'n>(numbers: &'n [String], path: &str) -> Vec<&'n str> {
    let prefix = join(path, "");
    let inside = numbers.iter().filter_map(|number| number.strip_prefix(&prefix)?.split('.').next());
    let mut names: Vec<_> = inside.collect();
    names.dedup();
    names
}

fn list_table(path: &str, table: &DeTable, keys: &mut Vec<Key>) {
    for (name, value) in table {
        list(
            join(path, if name.get_ref().is_empty() { "\"\"" } else { name.get_ref() }),
            name.span().start,
            value,
            keys,
        );
    }
}

fn list(path: String, offset: usize, value: &Spanned<DeValue>, keys: &mut Vec<Key>) {
    let number =
        value.get_ref().as_integer().and_then(|it| i64::from_str_radix(it.as_str(), it.radix()).ok());
    let other = if value.get_ref().is_table() { Value::Table } else { Value::Other };
    keys.push(Key { path: path.clone(), offset, value: number.map_or(other, Value::WholeNumber) });
    match value.get_ref() {
        _ if path.len() > MAX_PATH_BYTES => {}
        DeValue::Table(table) => list_table(&path, table, keys),
        // Only the lists at the top have items that get a line each.
        DeValue::Array(items) if !path.contains('.') => {
            for (index, item) in items.iter().enumerate() {
                list(format!("{path}.{index}"), item.span().start, item, keys);
            }
        }
        _ => {}
    }
}
