//! From bytes to text, and from TOML to values.

use crate::{Error, did_you_mean};
use serde::de::DeserializeOwned;

/// Parses `text`, the contents of `file`, as TOML of up to [`MAX_TEXT_BYTES`](super::MAX_TEXT_BYTES).
///
/// Mark your type `#[serde(deny_unknown_fields)]`, and a misspelt key is an error that offers the near match.
pub fn parse_toml<T: DeserializeOwned>(file: &str, text: &str) -> Result<T, Error> {
    // The parser can take 80 times the memory of its text.
    super::check_length(text.len() as u64, super::MAX_TEXT_BYTES).map_err(|cause| Error::Parse {
        file: file.into(),
        line: None,
        message: format!("{cause}. Split it."),
    })?;
    let locate = |error: toml::de::Error, message| match error.span() {
        Some(span) => Error::at_offset(file, text, span.start, message),
        None => Error::Parse { file: file.into(), line: None, message },
    };
    let document = toml::Deserializer::parse(text).map_err(|error| {
        let hint = error.span().and_then(|span| look_alike(text, span.start)).unwrap_or_default();
        let message = format!("{}.{hint}", error.message().trim_end_matches('.'));
        locate(error, message)
    })?;
    T::deserialize(document).map_err(|error| {
        let message = with_near_match(error.message());
        locate(error, message)
    })
}

/// UTF-8, or the UTF-16 that a byte order mark announces. The mark is left out.
pub(crate) fn decode_text(file: &str, bytes: &[u8]) -> Result<String, Error> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    // Zeros come from UTF-16 with no mark, or from a file that is not text.
    match text.find(if is_malformed { char::REPLACEMENT_CHARACTER } else { '\0' }) {
        Some(offset) => {
            let message = "this is not UTF-8 text. Save the file with the UTF-8 encoding.";
            Err(Error::at_offset(file, &text, offset, message))
        }
        None => Ok(text.trim_start_matches('\u{feff}').into()),
    }
}

/// A word processor or a web page leaves characters that look right, and the parser blames something else.
fn look_alike(text: &str, offset: usize) -> Option<String> {
    let line_start = text.get(..offset)?.rfind('\n').map_or(0, |end| end + 1);
    let is_look_alike = |letter: &char| {
        (letter.is_whitespace() && !letter.is_ascii()) || "“”„‘’«»–−\u{200b}\u{feff}".contains(*letter)
    };
    let letter = text[line_start..].lines().next()?.chars().find(is_look_alike)?;
    Some(format!(" The line has U+{:04X}: type a plain space, quote or minus in its place.", letter as u32))
}

/// Serde words a misspelling as "unknown field `a`, expected one of `b`, `c`".
fn with_near_match(message: &str) -> String {
    let mut quoted = message.split('`').skip(1).step_by(2);
    let hint = match quoted.next() {
        Some(name) if message.starts_with("unknown ") => did_you_mean(name, quoted),
        _ => String::new(),
    };
    format!("{}.{hint}", message.trim_end_matches('.'))
}
