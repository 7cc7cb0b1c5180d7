//! A variable: a field of the game that the console can show and set.

use crate::{Error, Value, value};
use creator_engine::prelude::*;
use std::{any::Any, ops::RangeInclusive};

type Field<G, T> = dyn Fn(&mut G) -> &mut T;
type Reaction<G> = dyn Fn(&mut G, &mut Context) -> Result<()>;
type Check<T> = dyn Fn(&T) -> bool;

/// A variable that [`Console::variable`](crate::Console::variable) has added.
///
/// ```
/// # use creator_console::Console;
/// # struct Options { volume: f32 }
/// # let mut console = Console::new(Options { volume: 0.8 });
/// console.variable("volume", "How loud the music is", |game| &mut game.volume).range(0.0..=1.0).saved();
/// ```
pub struct Variable<G, T> {
    about: About,
    field: Box<Field<G, T>>,
    default: T,
    /// What the field held when it was last looked at for saving.
    last_seen: T,
    is_in_range: Box<Check<T>>,
    on_change: Option<Box<Reaction<G>>>,
}

/// What is known of a variable without its type.
pub(crate) struct About {
    pub name: String,
    pub help: String,
    pub expected: String,
    pub default: String,
    pub suggestions: fn() -> Vec<String>,
    pub is_saved: bool,
    /// Whether it has been given its value from the last run.
    pub is_restored: bool,
}

impl<G: 'static, T: Value + Clone + PartialEq> Variable<G, T> {
    /// Refuses any value outside `range`, whether it is typed or comes from an earlier run.
    pub fn range(&mut self, range: RangeInclusive<T>) -> &mut Self
    where
        T: PartialOrd,
    {
        let any = T::expected();
        let kind = ["a whole number", "a number"].into_iter().find(|kind| any.starts_with(kind));
        let (least, most) = (range.start().to_word(), range.end().to_word());
        self.about.expected = format!("{} from {least} to {most}", kind.unwrap_or(&any));
        self.is_in_range = Box::new(move |value| range.contains(value));
        self
    }

    /// Keeps the value between runs, whether the console or the game changed it.
    /// It is back in the field before the game's first `update`.
    pub fn saved(&mut self) -> &mut Self {
        self.about.is_saved = true;
        self
    }

    /// Calls `react` each time the console has set, reset or restored the value.
    pub fn on_change(&mut self, react: impl Fn(&mut G, &mut Context) -> Result<()> + 'static) -> &mut Self {
        self.on_change = Some(Box::new(react));
        self
    }

    pub(crate) fn new(name: &str, help: &str, field: Box<Field<G, T>>, game: &mut G) -> Self {
        let default = field(game).clone();
        let about = About {
            name: name.to_lowercase(),
            help: help.into(),
            expected: T::expected(),
            default: default.to_word(),
            suggestions: T::suggestions,
            is_saved: false,
            is_restored: false,
        };
        let last_seen = default.clone();
        Self { about, field, default, last_seen, is_in_range: Box::new(|_| true), on_change: None }
    }

    fn assign(&self, game: &mut G, ctx: &mut Context, value: T) -> Result<(), Error> {
        *(self.field)(game) = value;
        Ok(self.on_change.as_ref().map_or(Ok(()), |react| react(game, ctx))?)
    }
}

/// A variable of any type.
pub(crate) trait AnyVariable<G>: Any {
    fn about(&self) -> &About;
    fn about_mut(&mut self) -> &mut About;
    fn get(&self, game: &mut G) -> String;
    fn set(&self, game: &mut G, ctx: &mut Context, word: &str) -> Result<(), Error>;
    fn reset(&self, game: &mut G, ctx: &mut Context) -> Result<(), Error>;
    /// The value as a word, if it has changed since the last call.
    fn take_change(&mut self, game: &mut G) -> Option<String>;
}

impl<G: 'static, T: Value + Clone + PartialEq> AnyVariable<G> for Variable<G, T> {
    fn about(&self) -> &About {
        &self.about
    }

    fn about_mut(&mut self) -> &mut About {
        &mut self.about
    }

    fn get(&self, game: &mut G) -> String {
        (self.field)(game).to_word()
    }

    fn set(&self, game: &mut G, ctx: &mut Context, word: &str) -> Result<(), Error> {
        let About { name, expected, .. } = &self.about;
        let value = T::from_word(word).filter(&self.is_in_range).ok_or_else(|| Error::Usage {
            cause: value::refusal(name, expected, word, T::suggestions()),
            usage: format!("set {name} VALUE"),
        })?;
        self.assign(game, ctx, value)
    }

    fn reset(&self, game: &mut G, ctx: &mut Context) -> Result<(), Error> {
        self.assign(game, ctx, self.default.clone())
    }

    fn take_change(&mut self, game: &mut G) -> Option<String> {
        let value = (self.field)(game);
        (*value != self.last_seen).then(|| {
            self.last_seen = value.clone();
            value.to_word()
        })
    }
}
