//! The weights of a game's terms, and their TOML form.

use crate::typos::{did_you_mean, line_at, look_alike};
use std::{collections::BTreeMap, fmt, ops::Index};
use toml::Spanned;

/// The largest size of a weight. It keeps scores finite.
pub(crate) const MAX_WEIGHT: f32 = 1.0e5;

/// A number for each name in a game's [`WEIGHTS`](crate::TurnBased::WEIGHTS), in that order.
/// It displays as the TOML that [`with_toml`](Self::with_toml) reads.
///
/// ```
/// use creator_ai::Weights;
///
/// let weights = Weights::new(&[("gold", 1.0), ("land", 3.0)]).with_toml("weights.toml", "land = 5")?;
/// assert_eq!(weights.values(), [1.0, 5.0]);
/// assert_eq!(weights["land"], 5.0);
/// # Ok::<(), creator_ai::WeightsError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Weights {
    names: Vec<&'static str>,
    values: Vec<f32>,
}

/// A mistake in a weight's name or value.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{message}", place.as_ref().map(|(file, line)| format!("{file}, line {line}: ")).unwrap_or_default())]
pub struct WeightsError {
    /// The file and line, if the weight came from a file.
    pub place: Option<(String, usize)>,
    /// The mistake and its cure.
    pub message: String,
}

impl Weights {
    /// The given names with the given values.
    pub fn new(weights: &[(&'static str, f32)]) -> Self {
        let (names, values) = weights.iter().copied().unzip();
        Self { names, values }
    }

    /// Changes the weights that `text`, the contents of `file`, gives as `name = number` lines.
    /// It may also say `version = 1`.
    pub fn with_toml(mut self, file: &str, text: &str) -> Result<Self, WeightsError> {
        let text = text.trim_start_matches('\u{feff}');
        let error_at =
            |offset, message| WeightsError { place: Some((file.into(), line_at(text, offset).0)), message };
        let table: BTreeMap<String, Spanned<f32>> = toml::from_str(text).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            let before_comment = line_at(text, offset).1.split('#').next().unwrap_or_default();
            error_at(
                offset,
                match look_alike(before_comment) {
                    "" => {
                        format!("{}. Write one `name = number` a line, as in `speed = 1.5`.", error.message())
                    }
                    hint => format!("this line cannot be read.{hint}"),
                },
            )
        })?;
        let mut seen = Vec::new();
        for (name, value) in table {
            let (name, offset, value) = (name.to_lowercase(), value.span().start, value.into_inner());
            if seen.contains(&name) {
                return Err(error_at(offset, format!("`{name}` is given twice. Keep one.")));
            } else if name != "version" {
                self.set(&name, value).map_err(|error| error_at(offset, error.message))?;
            } else if value != 1.0 {
                return Err(error_at(
                    offset,
                    format!("this release reads version 1, not {value}. Update it."),
                ));
            }
            seen.push(name);
        }
        Ok(self)
    }

    /// The names, in the game's order.
    #[inline]
    pub fn names(&self) -> &[&'static str] {
        &self.names
    }

    /// The values, in the order of [`names`](Self::names).
    #[inline]
    pub fn values(&self) -> &[f32] {
        &self.values
    }

    /// The values, for a tuner to vary.
    pub fn values_mut(&mut self) -> &mut [f32] {
        &mut self.values
    }

    /// Changes the weight called `name`, in any letter case, to a number from -100,000 to 100,000.
    pub fn set(&mut self, name: &str, value: f32) -> Result<(), WeightsError> {
        let error = |message| Err(WeightsError { place: None, message });
        let Some(index) = self.names.iter().position(|known| known.eq_ignore_ascii_case(name)) else {
            let near = did_you_mean(name, self.names.iter().copied());
            return error(format!(
                "there is no weight `{name}`.{near} The weights are: {}.",
                self.names.join(", ")
            ));
        };
        if !(-MAX_WEIGHT..=MAX_WEIGHT).contains(&value) {
            return error(format!("`{name}` is {value}. Give a number from -{MAX_WEIGHT} to {MAX_WEIGHT}."));
        }
        self.values[index] = value;
        Ok(())
    }
}

/// The weight with this name, for a [`policy`](crate::TurnBased::policy) to read.
///
/// # Panics
/// If there is none.
impl Index<&str> for Weights {
    type Output = f32;

    fn index(&self, name: &str) -> &f32 {
        match self.names.iter().position(|&known| known == name) {
            Some(index) => &self.values[index],
            None => panic!("add the weight `{name}` to the game's WEIGHTS"),
        }
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "version = 1")?;
        for (name, value) in self.names.iter().zip(&self.values) {
            let is_bare = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '-');
            if is_bare { writeln!(f, "{name} = {value:?}") } else { writeln!(f, "{name:?} = {value:?}") }?;
        }
        Ok(())
    }
}
