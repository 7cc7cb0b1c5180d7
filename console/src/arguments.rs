//! From a command's words to the typed arguments of its function.

use crate::{Value, error::shortened, value};

/// What a command's function can take after the game and the context.
///
/// | Type | Takes |
/// |---|---|
/// | `()` | Nothing |
/// | A [`Value`], such as `u32` | One word |
/// | `Option<T>` | One word, if there is one left |
/// | `Vec<T>` | All the words that are left |
/// | A tuple of up to eight of these | Each in turn |
pub trait Arguments: Sized + 'static {
    #[doc(hidden)]
    fn describe(parameters: &mut Vec<Parameter>);

    #[doc(hidden)]
    fn take(words: &mut Words) -> Result<Self, String>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Count {
    One,
    Optional,
    Rest,
}

pub struct Parameter {
    pub(crate) name: String,
    pub(crate) count: Count,
    pub(crate) expected: fn() -> String,
    pub(crate) suggestions: fn() -> Vec<String>,
}

impl Parameter {
    fn of<T: Value>(count: Count) -> Self {
        Self { name: "VALUE".into(), count, expected: T::expected, suggestions: T::suggestions }
    }

    /// As it stands in a usage line.
    pub(crate) fn usage(&self) -> String {
        match self.count {
            Count::One => self.name.clone(),
            Count::Optional => format!("[{}]", self.name),
            Count::Rest => format!("[{}...]", self.name),
        }
    }
}

/// The words and parameters that have not been matched yet.
pub struct Words<'a> {
    words: std::slice::Iter<'a, String>,
    parameters: std::slice::Iter<'a, Parameter>,
}

impl<'a> Words<'a> {
    fn next_name(&mut self) -> &'a str {
        self.parameters.next().map_or("", |parameter| &parameter.name)
    }
}

/// Reads all of `words`, or says what is wrong with them.
pub(crate) fn read<A: Arguments>(parameters: &[Parameter], words: &[String]) -> Result<A, String> {
    let mut words = Words { words: words.iter(), parameters: parameters.iter() };
    let arguments = A::take(&mut words)?;
    match words.words.next() {
        Some(surplus) => Err(format!(
            "`{}` is one word too many. A text with spaces needs quotes around it.",
            shortened(surplus)
        )),
        None => Ok(arguments),
    }
}

impl<T: Value> Arguments for T {
    fn describe(parameters: &mut Vec<Parameter>) {
        parameters.push(Parameter::of::<T>(Count::One));
    }

    fn take(words: &mut Words) -> Result<Self, String> {
        let name = words.next_name();
        let word = words.words.next();
        value::read(name, word.ok_or_else(|| format!("{name} is missing. It must be {}.", T::expected()))?)
    }
}

impl<T: Value> Arguments for Option<T> {
    fn describe(parameters: &mut Vec<Parameter>) {
        parameters.push(Parameter::of::<T>(Count::Optional));
    }

    fn take(words: &mut Words) -> Result<Self, String> {
        let name = words.next_name();
        words.words.next().map(|word| value::read(name, word)).transpose()
    }
}

impl<T: Value> Arguments for Vec<T> {
    fn describe(parameters: &mut Vec<Parameter>) {
        parameters.push(Parameter::of::<T>(Count::Rest));
    }

    fn take(words: &mut Words) -> Result<Self, String> {
        let name = words.next_name();
        words.words.by_ref().map(|word| value::read(name, word)).collect()
    }
}

impl Arguments for () {
    fn describe(_: &mut Vec<Parameter>) {}

    fn take(_: &mut Words) -> Result<Self, String> {
        Ok(())
    }
}

macro_rules! tuples {
    ($last:ident) => {};
    ($first:ident $($other:ident)+) => {
        impl<$first: Arguments, $($other: Arguments),+> Arguments for ($first, $($other),+) {
            fn describe(parameters: &mut Vec<Parameter>) {
                $first::describe(parameters);
                $($other::describe(parameters);)+
            }

            fn take(words: &mut Words) -> Result<Self, String> {
                Ok(($first::take(words)?, $($other::take(words)?),+))
            }
        }
        tuples!($($other)+);
    };
}

tuples!(A B C D E F G H);
