//! The console's syntax: words, quotes, `;` and comments.

use crate::limits;
use std::borrow::Cow;

/// What may follow a backslash between double quotes, and what it stands for.
const ESCAPES: [(char, char); 5] = [('"', '"'), ('\\', '\\'), ('n', '\n'), ('r', '\r'), ('t', '\t')];

/// Opening and closing quotes. The curly ones are what a word processor makes of the straight ones.
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

/// Why a line cannot be split into words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SyntaxError {
    /// The line ends before this closing quote.
    #[error("a quote is not closed. Add {0} at the end of the text.")]
    Unclosed(char),

    /// A backslash between double quotes is followed by this letter, which has no meaning there.
    #[error(
        "`\\{0}` means nothing between double quotes. Write `\\\\` for a backslash, or use single quotes."
    )]
    Escape(char),

    /// A closing quote is followed by this letter, and not by a space.
    #[error("a closing quote is followed by `{0}`. Add a space, or write \\\" for a quote inside a text.")]
    AfterQuote(char),

    /// The line has more words than [`limits::LINE_WORDS`].
    #[error(
        "the line has more than {} words. Split it, or put quotes around a long text.",
        limits::LINE_WORDS
    )]
    TooManyWords,
}

/// Writes any text as one word, which the console reads back unchanged and never runs.
///
/// Use it for whatever a player typed, before it becomes part of a command.
///
/// ```
/// # use creator_console::quote;
/// assert_eq!(quote("Ann"), "Ann");
/// assert_eq!(quote("Ann; quit"), r#""Ann; quit""#);
/// ```
pub fn quote(text: &str) -> Cow<'_, str> {
    let starts_plainly = text.chars().next().is_some_and(|first| closing_quote(first).is_none());
    if starts_plainly && !text.contains(ends_word) && !starts_comment(text, false) {
        return text.into();
    }
    let mut quoted = String::from('"');
    for letter in text.chars() {
        match ESCAPES.iter().find(|(_, meaning)| *meaning == letter) {
            Some(&(escape, _)) => quoted.extend(['\\', escape]),
            None => quoted.push(letter),
        }
    }
    (quoted + "\"").into()
}

/// The lines of a text, whichever system saved it.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

/// The commands of one line, each as a list of words that is never empty.
pub(crate) fn parse_line(line: &str) -> Result<Vec<Vec<String>>, SyntaxError> {
    let mut scan = Scan::of(line);
    scan.end_command();
    scan.error.map_or(Ok(scan.commands), Err)
}

/// The end of a line that is still being typed.
pub(crate) struct Unfinished {
    /// The finished words of its last command.
    pub earlier: Vec<String>,
    /// The word being typed, which may be empty.
    pub word: String,
    /// The byte at which that word starts.
    pub start: usize,
}

/// `None` if the line ends in a comment or after a mistake.
pub(crate) fn parse_unfinished(line: &str) -> Option<Unfinished> {
    let Scan { mut words, open_word, in_comment, error, .. } = Scan::of(line);
    if in_comment || !matches!(error, None | Some(SyntaxError::Unclosed(_))) {
        return None;
    }
    let word = open_word.and_then(|_| words.pop()).unwrap_or_default();
    Some(Unfinished { earlier: words, word, start: open_word.unwrap_or(line.len()) })
}

#[derive(Default)]
struct Scan {
    commands: Vec<Vec<String>>,
    /// Those of the last command.
    words: Vec<String>,
    /// Where the last word starts, if nothing follows it.
    open_word: Option<usize>,
    in_comment: bool,
    error: Option<SyntaxError>,
}

impl Scan {
    fn of(line: &str) -> Self {
        let mut scan = Self::default();
        let (mut rest, mut words) = (line.trim_start_matches(is_space), 0);
        while !rest.is_empty() && scan.error.is_none() {
            if starts_comment(rest, scan.words.is_empty()) {
                scan.in_comment = true;
                break;
            }
            if let Some(after) = rest.strip_prefix(';') {
                scan.end_command();
                rest = after;
            } else if words == limits::LINE_WORDS {
                scan.error = Some(SyntaxError::TooManyWords);
            } else {
                words += 1;
                let (start, mut word) = (line.len() - rest.len(), String::new());
                rest = read_word(rest, &mut word).unwrap_or_else(|error| {
                    scan.error = Some(error);
                    ""
                });
                scan.words.push(word);
                scan.open_word = rest.is_empty().then_some(start);
            }
            rest = rest.trim_start_matches(is_space);
        }
        scan
    }

    fn end_command(&mut self) {
        if !self.words.is_empty() {
            self.commands.push(std::mem::take(&mut self.words));
        }
    }
}

/// Reads the word at the start of `text` into `word`, and returns what follows it.
fn read_word<'a>(text: &'a str, word: &mut String) -> Result<&'a str, SyntaxError> {
    let mut letters = text.chars();
    let Some(closing) = letters.next().and_then(closing_quote) else {
        let (bare, rest) = text.split_at(text.find(ends_word).unwrap_or(text.len()));
        word.push_str(bare);
        return Ok(rest);
    };
    loop {
        match letters.next().ok_or(SyntaxError::Unclosed(closing))? {
            letter if letter == closing => break,
            '\\' if closing == '"' => {
                let written = letters.next().ok_or(SyntaxError::Unclosed(closing))?;
                let escape = ESCAPES.iter().find(|(escape, _)| *escape == written);
                word.push(escape.ok_or(SyntaxError::Escape(written))?.1);
            }
            letter => word.push(letter),
        }
    }
    let rest = letters.as_str();
    match letters.next() {
        Some(next) if !ends_word(next) => Err(SyntaxError::AfterQuote(next)),
        _ => Ok(rest),
    }
}

fn closing_quote(opening: char) -> Option<char> {
    QUOTES.iter().find(|(quote, _)| *quote == opening).map(|&(_, closing)| closing)
}

/// Among arguments a `#` needs a space after it, so that `#ff8800` can be a colour.
fn starts_comment(text: &str, starts_command: bool) -> bool {
    let is_alone = |after: &str| after.chars().next().is_none_or(is_space);
    text.starts_with("//") || text.strip_prefix('#').is_some_and(|after| starts_command || is_alone(after))
}

/// A byte order mark counts, because joining two files leaves one in the middle.
fn is_space(letter: char) -> bool {
    letter.is_whitespace() || letter == '\u{feff}'
}

fn ends_word(letter: char) -> bool {
    is_space(letter) || letter == ';'
}
