//! The types that an argument or a variable can have.

use crate::error::shortened;
use creator_engine::{did_you_mean, prelude::*};

/// A type that is written as one word, and so can be an argument or a variable.
///
/// Numbers, `bool`, `String`, `Color`, `Vec2`, `IVec2`, `Key` and `Resolution` are values already.
/// For an enum, implement [`Choice`] instead.
///
/// ```
/// struct Percent(u8);
///
/// impl creator_console::Value for Percent {
///     fn from_word(word: &str) -> Option<Self> {
///         word.strip_suffix('%')?.parse().ok().map(Percent)
///     }
///
///     fn to_word(&self) -> String {
///         format!("{}%", self.0)
///     }
///
///     fn expected() -> String {
///         "a share such as 40%".into()
///     }
/// }
/// ```
pub trait Value: Sized + 'static {
    /// Reads a word, whose quotes are gone already. `None` refuses it.
    fn from_word(word: &str) -> Option<Self>;

    /// The word that [`from_word`](Self::from_word) reads back as this value.
    fn to_word(&self) -> String;

    /// What a right word is like. It ends the sentence "COUNT must be ...".
    fn expected() -> String;

    /// The words that Tab and "did you mean" offer.
    fn suggestions() -> Vec<String> {
        Vec::new()
    }
}

/// A [`Value`] that is one of a few names, in any letter case. Tab completes them.
///
/// ```
/// #[derive(Clone, PartialEq)]
/// enum Weather {
///     Sun,
///     Rain,
/// }
///
/// impl creator_console::Choice for Weather {
///     const NAMES: &[(&str, Self)] = &[("sun", Self::Sun), ("rain", Self::Rain)];
/// }
/// ```
pub trait Choice: Clone + PartialEq + 'static {
    /// Every value, with its name.
    const NAMES: &'static [(&'static str, Self)];
}

impl<T: Choice> Value for T {
    fn from_word(word: &str) -> Option<Self> {
        named(T::NAMES, word)
    }

    fn to_word(&self) -> String {
        name_of(T::NAMES, self).unwrap_or_default()
    }

    fn expected() -> String {
        format!("one of {}", Self::suggestions().join(", "))
    }

    fn suggestions() -> Vec<String> {
        names(T::NAMES)
    }
}

/// Reads `word` as the value called `name`, or says why it is not one.
pub(crate) fn read<T: Value>(name: &str, word: &str) -> Result<T, String> {
    T::from_word(word).ok_or_else(|| refusal(name, &T::expected(), word, T::suggestions()))
}

pub(crate) fn refusal(name: &str, expected: &str, word: &str, suggestions: Vec<String>) -> String {
    let word = shortened(word);
    format!("{name} must be {expected}, not `{word}`.{}", did_you_mean(&word, suggestions))
}

fn named<T: Clone>(table: &[(&str, T)], word: &str) -> Option<T> {
    let word = word.to_lowercase();
    table.iter().find(|(name, _)| name.to_lowercase() == word).map(|(_, value)| value.clone())
}

fn name_of<T: PartialEq>(table: &[(&str, T)], value: &T) -> Option<String> {
    table.iter().find(|(_, known)| known == value).map(|&(name, _)| name.into())
}

fn names<T>(table: &[(&str, T)]) -> Vec<String> {
    table.iter().map(|&(name, _)| name.into()).collect()
}

/// For types that already read and write themselves as text.
macro_rules! text_values {
    ($($type:ty),+ => $expected:expr $(, if $is_usable:expr)? $(, offer $suggestions:expr)?) => {
        text_values!(@each [$($type),+] $expected, [$($is_usable)?], [$($suggestions)?]);
    };
    (@each [$($type:ty),+] $expected:expr, $is_usable:tt, $suggestions:tt) => {
        $(text_values!(@one $type, $expected, $is_usable, $suggestions);)+
    };
    (@one $type:ty, $expected:expr, [$($is_usable:expr)?], [$($suggestions:expr)?]) => {
        impl Value for $type {
            fn from_word(word: &str) -> Option<Self> {
                word.parse().ok()$(.filter($is_usable))?
            }

            fn to_word(&self) -> String {
                self.to_string()
            }

            fn expected() -> String {
                $expected.into()
            }

            $(fn suggestions() -> Vec<String> {
                $suggestions
            })?
        }
    };
}

text_values!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize
    => format!("a whole number from {} to {}", Self::MIN, Self::MAX));
text_values!(f32, f64 => "a number such as 2.5", if |number: &Self| number.is_finite());
text_values!(String => "a text");
text_values!(Resolution => "a size such as 800x600");
text_values!(Key => "a key such as F5", offer Key::ALL.iter().map(Key::to_string).collect());

impl Value for bool {
    fn from_word(word: &str) -> Option<Self> {
        match word.to_lowercase().as_str() {
            "on" | "true" | "yes" | "1" => Some(true),
            "off" | "false" | "no" | "0" => Some(false),
            _ => None,
        }
    }

    fn to_word(&self) -> String {
        if *self { "on" } else { "off" }.into()
    }

    fn expected() -> String {
        "on or off".into()
    }

    fn suggestions() -> Vec<String> {
        vec!["on".into(), "off".into()]
    }
}

macro_rules! pair_values {
    ($($type:ty => $expected:literal),+) => {$(
        impl Value for $type {
            fn from_word(word: &str) -> Option<Self> {
                let (x, y) = word.split_once(',')?;
                Some(Self::new(Value::from_word(x.trim())?, Value::from_word(y.trim())?))
            }

            fn to_word(&self) -> String {
                format!("{},{}", self.x, self.y)
            }

            fn expected() -> String {
                $expected.into()
            }
        }
    )+};
}

pair_values!(Vec2 => "two numbers such as 10,2.5", IVec2 => "two whole numbers such as 3,4");

#[rustfmt::skip]
const COLORS: &[(&str, Color)] = &[
    ("black", Color::BLACK), ("white", Color::WHITE), ("gray", Color::GRAY), ("red", Color::RED),
    ("green", Color::GREEN), ("blue", Color::BLUE), ("yellow", Color::YELLOW), ("cyan", Color::CYAN),
    ("magenta", Color::MAGENTA), ("orange", Color::ORANGE), ("gold", Color::GOLD), ("pink", Color::PINK),
    ("purple", Color::PURPLE), ("brown", Color::BROWN), ("sky", Color::SKY), ("leaf", Color::LEAF),
    ("coral", Color::CORAL), ("night", Color::NIGHT),
];

impl Value for Color {
    fn from_word(word: &str) -> Option<Self> {
        let digits = word.strip_prefix('#').unwrap_or(word);
        let number = u32::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'));
        match (number, digits.len()) {
            (Some(rgb), 6) => Some(Self::hex(rgb)),
            (Some(rgba), 8) => Some(rgba.to_be_bytes().into()),
            _ => named(COLORS, word),
        }
    }

    fn to_word(&self) -> String {
        let Self { r, g, b, a } = *self;
        let opacity = if a == u8::MAX { String::new() } else { format!("{a:02x}") };
        name_of(COLORS, self).unwrap_or_else(|| format!("#{r:02x}{g:02x}{b:02x}{opacity}"))
    }

    fn expected() -> String {
        "a colour such as gold or #ff8800".into()
    }

    fn suggestions() -> Vec<String> {
        names(COLORS)
    }
}
