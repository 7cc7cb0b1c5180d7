//! The comments of a scenario file, each tied to the key that it speaks of.

use std::collections::BTreeMap;
use toml_parser::lexer::TokenKind;

/// The key of the comments that open a file.
pub(super) const HEADER: &str = "";
/// The key of the comments that close it.
const FOOTER: &str = "end";

/// What was written about one key, with the `#` signs.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Comment {
    pub above: Vec<String>,
    pub beside: Option<String>,
}

/// Comments by key: `points`, `map.3` for a row, `units.0`, `rules.victory.points`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Comments(BTreeMap<String, Comment>);

impl Comments {
    /// Finds the comments of `text`. `keys` holds where each key starts, in order.
    pub fn read(text: &str, keys: &[(usize, &str)]) -> Self {
        let mut comments = Self::default();
        let mut line_start = 0;
        for token in toml_parser::Source::new(text).lex() {
            let (start, end) = (token.span().start(), token.span().end());
            if token.kind() == TokenKind::Newline {
                line_start = end;
            } else if token.kind() == TokenKind::Comment {
                let words = text[start..end].trim_end().to_owned();
                let (before, after) = keys.split_at(keys.partition_point(|&(offset, _)| offset < start));
                match (before.last(), after.first()) {
                    (None, _) => comments.of(HEADER).above.push(words),
                    (Some(&(offset, key)), _) if offset >= line_start => {
                        let comment = comments.of(key);
                        comment.above.extend(comment.beside.replace(words));
                    }
                    (_, next) => comments.of(next.map_or(FOOTER, |&(_, key)| key)).above.push(words),
                }
            }
        }
        comments
    }

    /// Removes and gives the comment on `key`.
    pub fn take(&mut self, key: &str) -> Comment {
        self.0.remove(key).unwrap_or_default()
    }

    /// The lines of all that has not been taken.
    pub fn into_lines(self) -> impl Iterator<Item = String> {
        self.0.into_values().flat_map(|comment| comment.above.into_iter().chain(comment.beside))
    }

    /// Keeps the comments on the map's rows with those rows as they move down.
    pub fn shift_rows(&mut self, down: i32) {
        let shifted = |key: String| match key.strip_prefix("map.").map(str::parse::<i32>) {
            Some(Ok(row)) => format!("map.{}", row + down),
            _ => key,
        };
        self.0 = std::mem::take(&mut self.0).into_iter().map(|(key, words)| (shifted(key), words)).collect();
    }

    fn of(&mut self, key: &str) -> &mut Comment {
        self.0.entry(key.into()).or_default()
    }
}
