//! The text of a scenario or rules file, and errors that point into it.

use crate::rules::{Invalid, Rules};
use creator_engine::{Error, did_you_mean, files};
use serde::de::{DeserializeOwned, IgnoredAny};
use std::fmt::Display;
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

const VERSION: i64 = 1;

pub(super) struct Source<'a> {
    file: &'a str,
    /// In lower case, since letter case means nothing anywhere in these files.
    text: String,
}

impl<'a> Source<'a> {
    pub fn new(file: &'a str, text: &str) -> Self {
        Self { file, text: text.trim_start_matches('\u{feff}').to_ascii_lowercase() }
    }

    /// An error on the line of `place`.
    pub fn error<T>(&self, place: &Spanned<T>, message: impl Display) -> Error {
        let message = message.to_string();
        let stop = if message.ends_with(['.', '?']) { "" } else { "." };
        Error::at_offset(self.file, &self.text, place.span().start, message + stop)
    }

    /// An error about the file as a whole.
    pub fn general_error(&self, message: &str) -> Error {
        Error::Parse { file: self.file.into(), line: None, message: message.into() }
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Error> {
        files::parse_toml(self.file, &self.text)
    }

    /// The whole file, if it is TOML and of a version that this release reads.
    pub fn table(&self) -> Result<DeTable<'_>, Error> {
        self.parse::<IgnoredAny>()?;
        let table = DeTable::parse_recoverable(&self.text).0.into_inner();
        if let Some(place) = table.get("version") {
            let version = self.whole_number("version", place)?;
            if version != VERSION {
                let message =
                    format!("this is version {version} of the format, and this release reads {VERSION}");
                let cure = if version > VERSION { "Update Obelisk" } else { "Write `version = 1`" };
                return Err(self.error(place, format!("{message}. {cure}")));
            }
        }
        Ok(table)
    }

    /// The default rules, with the numbers that `table` gives.
    pub fn rules(&self, table: &DeTable) -> Result<Rules, Error> {
        let mut rules = Rules::default();
        self.change_rules(&mut rules, "", table)?;
        Ok(rules)
    }

    fn change_rules(&self, rules: &mut Rules, prefix: &str, table: &DeTable) -> Result<(), Error> {
        let paths = rules.values();
        let inside = paths.iter().filter_map(|(path, _)| path.strip_prefix(prefix)?.split('.').next());
        let mut known: Vec<_> = inside.collect();
        known.dedup();
        for (key, value) in table {
            let path = format!("{prefix}{}", key.get_ref());
            if !known.contains(&key.get_ref().as_ref()) {
                let (hint, known) = (did_you_mean(key.get_ref(), &known), known.join(", "));
                return Err(
                    self.error(key, format!("{}; choose from {known}.{hint}", Invalid::UnknownNumber(path)))
                );
            } else if paths.iter().any(|(number, _)| *number == path) {
                rules
                    .set(&path, self.whole_number(&path, value)?)
                    .map_err(|error| self.error(value, error))?;
            } else {
                self.change_rules(rules, &format!("{path}."), self.subtable(&path, value)?)?;
            }
        }
        Ok(())
    }

    pub fn subtable<'t>(
        &self,
        path: &str,
        value: &'t Spanned<DeValue<'t>>,
    ) -> Result<&'t DeTable<'t>, Error> {
        let mistake = || self.error(value, format!("`{path}` must be a table of named numbers"));
        value.get_ref().as_table().ok_or_else(mistake)
    }

    fn whole_number(&self, path: &str, value: &Spanned<DeValue>) -> Result<i64, Error> {
        let number =
            value.get_ref().as_integer().and_then(|it| i64::from_str_radix(it.as_str(), it.radix()).ok());
        number.ok_or_else(|| self.error(value, format!("`{path}` must be a whole number of a sensible size")))
    }
}
