//! Every word that a player sees, in English and Russian.
//!
//! The texts are in `assets/language/CODE/AREA.toml`, and the key of `guide` in the table `[title]` of
//! `menu.toml` is `menu.title.guide`. In a text, `{name}` is an argument, and `{name|one|other}` is the
//! form of a word that suits that number. Russian has three forms: those for 1, 2 and 5.
//!
//! ```
//! use obelisk_game::{language::{Language, Named}, rules::Kind, tr};
//!
//! Language::Russian.choose();
//! assert_eq!(tr!("menu.back"), "Назад");
//! assert_eq!(Kind::Knight.label(), "Рыцарь");
//! ```

mod names;
mod pattern;
mod problems;

pub use names::{Named, player_label};
pub use problems::{doubt, problem, rejection};

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};
use std::{cell::Cell, collections::HashMap, fmt::Display, sync::OnceLock};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/language");

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::English) };
}

/// The text of a key in the current language: a `&'static str`, or with `name = value` arguments a `String`.
#[macro_export]
macro_rules! tr {
    ($key:expr $(,)?) => {
        $crate::language::text($key)
    };
    ($key:expr, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::language::fill($key, &[$((stringify!($name), &$value)),+])
    };
}

/// A language that the game speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Language {
    English,
    Russian,
}

impl Language {
    /// Every language.
    pub const ALL: [Self; 2] = [Self::English, Self::Russian];

    /// The language of this thread's texts. It is English until another is chosen.
    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Makes it the language of this thread, so that tests which run side by side can each have their own.
    pub fn choose(self) {
        CURRENT.set(self);
    }

    /// The first of the user's preferred languages that the game speaks, or else English.
    pub fn of_system() -> Self {
        sys_locale::get_locales().find_map(|tag| Self::from_tag(&tag)).unwrap_or(Self::English)
    }

    /// The language of a tag such as `ru` or `en-GB`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.trim().split(['-', '_']).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The name of its folder of texts.
    pub fn code(self) -> &'static str {
        ["en", "ru"][self as usize]
    }

    /// What its speakers call it.
    pub fn own_name(self) -> &'static str {
        ["English", "Русский"][self as usize]
    }

    /// Every text, by its key, with the arguments not filled in.
    pub fn texts(self) -> &'static HashMap<String, String> {
        static LOADED: [OnceLock<HashMap<String, String>>; Language::ALL.len()] =
            [const { OnceLock::new() }; Language::ALL.len()];
        LOADED[self as usize].get_or_init(|| {
            let mut texts = HashMap::new();
            for file in FILES.get_dir(self.code()).into_iter().flat_map(Dir::files) {
                let area = file.path().file_stem().unwrap_or_default().to_string_lossy();
                let table = toml::from_slice(file.contents()).unwrap_or_else(|error| {
                    panic!("the built-in {} is wrong: {error}", file.path().display())
                });
                collect(area.into(), toml::Value::Table(table), &mut texts);
            }
            texts
        })
    }

    /// Which of a word's forms goes with `number`.
    fn plural_form(self, number: u64) -> usize {
        match (self, number % 10, number % 100) {
            (Self::English, ..) => usize::from(number != 1),
            (Self::Russian, _, 11..=14) => 2,
            (Self::Russian, 1, _) => 0,
            (Self::Russian, 2..=4, _) => 1,
            (Self::Russian, ..) => 2,
        }
    }
}

/// The text of `key` in the current language, if there is one.
pub fn find(key: &str) -> Option<&'static str> {
    Language::current().texts().get(key).map(String::as_str)
}

/// What [`tr!`] calls without arguments. An unknown key panics in a debug build, and is `?` in a release.
#[track_caller]
pub fn text(key: &str) -> &'static str {
    let found = find(key);
    debug_assert!(found.is_some(), "assets/language/{} has no text `{key}`", Language::current().code());
    found.unwrap_or("?")
}

/// What [`tr!`] calls with arguments.
#[track_caller]
pub fn fill(key: &str, arguments: &[(&str, &dyn Display)]) -> String {
    pattern::fill(text(key), arguments, Language::current())
}

fn collect(key: String, value: toml::Value, texts: &mut HashMap<String, String>) {
    match value {
        toml::Value::Table(table) => {
            table.into_iter().for_each(|(name, inner)| collect(format!("{key}.{name}"), inner, texts));
        }
        toml::Value::String(text) => drop(texts.insert(key, text)),
        _ => panic!("the built-in text `{key}` is not a string"),
    }
}
