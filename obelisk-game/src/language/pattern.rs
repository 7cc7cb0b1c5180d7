//! Putting arguments into a text.

use super::Language;
use std::fmt::{Display, Write};

/// An argument is never searched for braces itself, so a player's text stays as it is.
#[track_caller]
pub(super) fn fill(pattern: &str, arguments: &[(&str, &dyn Display)], language: Language) -> String {
    let (mut filled, mut rest) = (String::with_capacity(pattern.len() + 16), pattern);
    while let Some((before, after)) = rest.split_once('{')
        && let Some((slot, after)) = after.split_once('}')
    {
        filled.push_str(before);
        rest = after;
        let (name, forms) = slot.split_once('|').map_or((slot, None), |(name, forms)| (name, Some(forms)));
        let value = arguments.iter().find(|(known, _)| *known == name).map(|(_, value)| value);
        debug_assert!(value.is_some(), "{pattern:?} needs the argument `{name}`");
        match (value, forms) {
            (Some(value), None) => drop(write!(filled, "{value}")),
            (Some(value), Some(forms)) => {
                // A fraction takes the form of 2 in both languages.
                let number = value.to_string().parse().map_or(2, i64::unsigned_abs);
                filled.extend(forms.split('|').nth(language.plural_form(number)));
            }
            (None, _) => filled.push('?'),
        }
    }
    filled + rest
}
