//! What has to be known about a shader's text before the compiler sees it.
//!
//! The compiler recurses along each chain of operators, of `else`s and of declarations that use one another,
//! and a few thousand links overflow the stack.

const MOST_BYTES: usize = 64 << 10;
const MOST_LINKS: usize = 500;
const LINE_BREAKS: [char; 7] = ['\n', '\u{b}', '\u{c}', '\r', '\u{85}', '\u{2028}', '\u{2029}'];

/// What is wrong, and at which byte, if at any.
type Excess = (Option<usize>, String);

/// A shader's text with spaces in place of its comments, so that all else keeps its place.
pub(crate) struct Code(String);

impl Code {
    /// The code in `text`, unless there is more of it than the limits allow.
    pub fn within_limits(text: &str) -> Result<Self, Excess> {
        if text.len() > MOST_BYTES {
            return Err((
                None,
                format!("a shader can have at most {} KB of text. Shorten it.", MOST_BYTES >> 10),
            ));
        }
        let code = Self::of(text);
        let last_else = code.words().filter(|&(_, word)| word == "else").nth(MOST_LINKS);
        let last_declaration = code.declarations().nth(MOST_LINKS);
        let excesses = [
            (code.overlong_expression(), "operators in one expression. Split it with `let`"),
            (last_else.map(|(at, _)| at), "`else`s. Use `switch`"),
            (
                last_declaration.map(|(at, _)| at),
                "functions, structs and constants. Put constants in an array",
            ),
        ];
        match excesses.into_iter().find(|(at, _)| at.is_some()) {
            Some((at, what)) => Err((at, format!("a shader can have at most {MOST_LINKS} {what}."))),
            None => Ok(code),
        }
    }

    pub fn of(text: &str) -> Self {
        let (mut code, mut rest, mut open_blocks) = (String::new(), text, 0);
        while let Some(letter) = rest.chars().next() {
            let mut is_comment = true;
            let length = if rest.starts_with("/*") {
                open_blocks += 1;
                2
            } else if open_blocks > 0 && rest.starts_with("*/") {
                open_blocks -= 1;
                2
            } else if open_blocks == 0 && rest.starts_with("//") {
                rest.find(LINE_BREAKS).unwrap_or(rest.len())
            } else {
                is_comment = open_blocks > 0;
                letter.len_utf8()
            };
            match is_comment {
                true => code.extend(std::iter::repeat_n(' ', length)),
                false => code.push(letter),
            }
            rest = &rest[length..];
        }
        Self(code)
    }

    /// Each name, keyword and number, with the byte at which it starts.
    pub fn words(&self) -> impl Iterator<Item = (usize, &str)> {
        self.pieces()
            .map(|(at, piece)| (at, piece.trim_end_matches(is_gap)))
            .filter(|(_, word)| !word.is_empty())
    }

    /// The names that are declared outside any function.
    pub fn declarations(&self) -> impl Iterator<Item = (usize, &str)> {
        let (mut depth, mut awaits_name) = (0, false);
        self.pieces().filter_map(move |(at, piece)| {
            let (word, is_outside) = (piece.trim_end_matches(is_gap), depth == 0);
            depth += i32::from(piece.ends_with('{')) - i32::from(piece.ends_with('}'));
            if !is_outside || ["", "uniform", "private"].contains(&word) {
                return None;
            }
            let is_keyword = ["fn", "struct", "const", "var", "alias", "override"].contains(&word);
            std::mem::replace(&mut awaits_name, is_keyword).then_some((at, word))
        })
    }

    /// Whether `name` is called here, or used as a type.
    pub fn refers_to(&self, name: &str) -> bool {
        self.words().filter(|&(_, word)| word == name).any(|(at, _)| {
            let (before, after) = (self.0[..at].trim_end(), &self.0[at + name.len()..]);
            !before.ends_with('@') && (before.ends_with(':') || after.starts_with(['(', '<']))
        })
    }

    /// The code, with `prefix` before each of these `names`.
    pub fn with_prefix(&self, prefix: &str, names: &[&str]) -> String {
        let is_named = |piece: &str| names.contains(&piece.trim_end_matches(is_gap));
        self.pieces().flat_map(|(_, piece)| [if is_named(piece) { prefix } else { "" }, piece]).collect()
    }

    /// Words, which may be empty, each with the one sign or space that follows it.
    fn pieces(&self) -> impl Iterator<Item = (usize, &str)> {
        self.0.split_inclusive(is_gap).scan(0, |end, piece| {
            *end += piece.len();
            Some((*end - piece.len(), piece))
        })
    }

    /// Where an expression gets too many operators. Of the items of a list, only the longest counts.
    fn overlong_expression(&self) -> Option<usize> {
        // The same two counts wait on the stack for each bracket that is open.
        let (mut operators, mut longest_item, mut outer) = (0, 0, Vec::new());
        self.0.bytes().enumerate().position(|(at, byte)| {
            match byte {
                b';' | b'{' | b'}' => operators = 0,
                b',' if is_in_type(&self.0[..at]) => {}
                b',' => (longest_item, operators) = (longest_item.max(operators), 0),
                b'(' | b'[' => {
                    outer.push((operators + usize::from(byte == b'['), longest_item));
                    (operators, longest_item) = (0, 0);
                }
                b')' | b']' => {
                    let inside = operators.max(longest_item);
                    (operators, longest_item) = outer.pop().unwrap_or_default();
                    operators += inside;
                }
                _ => operators += usize::from(b"+-*/%&|^<>.!~".contains(&byte)),
            }
            operators > MOST_LINKS
        })
    }
}

/// Whether a comma after `code` stands between angle brackets, as in `array<f32, 2>`.
fn is_in_type(code: &str) -> bool {
    code.bytes().rfind(|byte| b"<,;({".contains(byte)) == Some(b'<')
}

fn is_gap(letter: char) -> bool {
    !letter.is_alphanumeric() && letter != '_'
}
