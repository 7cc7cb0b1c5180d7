//! Reading XML attributes, with errors that name the file and the line.

use super::file::File;
use crate::{Color, Error, did_you_mean, files::normal_name};
use glam::{Vec2, vec2};
use roxmltree::Node;
use std::{borrow::Cow, fmt::Display, ops::RangeInclusive, str::FromStr};

/// The most groups in groups, or properties in properties.
const MOST_NESTING: usize = 64;

#[derive(Clone, Copy)]
pub(super) struct Element<'a> {
    pub node: Node<'a, 'a>,
    pub file: &'a File,
}

impl<'a> Element<'a> {
    pub fn name(self) -> &'a str {
        self.node.tag_name().name()
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        self.node.children().filter(Node::is_element).map(move |node| Self { node, ..self })
    }

    /// Itself and every element inside it.
    pub fn descendants(self) -> impl Iterator<Item = Self> {
        self.node.descendants().filter(Node::is_element).map(move |node| Self { node, ..self })
    }

    pub fn all(self, name: &str) -> impl Iterator<Item = Self> {
        self.children().filter(move |child| child.name() == name)
    }

    pub fn child(self, name: &str) -> Option<Self> {
        self.all(name).next()
    }

    /// The text inside it, which comments may have cut into pieces.
    pub fn content(self) -> Cow<'a, str> {
        self.pieces()
            .map(Cow::from)
            .reduce(|mut text, piece| {
                text += piece;
                text
            })
            .unwrap_or_default()
    }

    pub fn has_content(self) -> bool {
        self.pieces().any(|piece| !piece.trim_ascii().is_empty())
    }

    fn pieces(self) -> impl Iterator<Item = &'a str> {
        self.node.children().filter(Node::is_text).filter_map(|node| node.text())
    }

    pub fn text(self, name: &str) -> Option<&'a str> {
        self.node.attribute(name)
    }

    /// Tiled 1.9 wrote `class` where the versions before and after it write `type`.
    pub fn class(self) -> Option<&'a str> {
        self.text("class").or(self.text("type")).filter(|class| !class.is_empty())
    }

    pub fn parsed<T>(
        self,
        name: &str,
        expected: impl Display,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, Error> {
        let wrong =
            |text| self.error_in(name, format!("`{name}` is `{}`, but it must be {expected}.", brief(text)));
        self.text(name).map(|text| parse(text.trim()).ok_or_else(|| wrong(text))).transpose()
    }

    pub fn whole<T: FromStr + PartialOrd + Display>(
        self,
        name: &str,
        range: RangeInclusive<T>,
    ) -> Result<Option<T>, Error> {
        let parse = |text: &str| text.parse().ok().filter(|number| range.contains(number));
        self.parsed(name, format_args!("a whole number from {} to {}", range.start(), range.end()), parse)
    }

    pub fn unsigned(self, name: &str) -> Result<Option<u32>, Error> {
        self.whole(name, 0..=u32::MAX)
    }

    pub fn required(self, name: &str) -> Result<u32, Error> {
        self.unsigned(name)?.ok_or_else(|| self.missing(name))
    }

    pub fn number(self, name: &str, default: f32) -> Result<f32, Error> {
        Ok(self.parsed(name, "a number such as 1.5", finite)?.unwrap_or(default))
    }

    pub fn pair(self, [x, y]: [&str; 2], default: Vec2) -> Result<Vec2, Error> {
        Ok(vec2(self.number(x, default.x)?, self.number(y, default.y)?))
    }

    pub fn flag(self, name: &str, default: bool) -> Result<bool, Error> {
        let words = [("0", false), ("1", true), ("false", false), ("true", true)];
        Ok(self.choice(name, &words)?.unwrap_or(default))
    }

    pub fn choice<T: Copy>(self, name: &str, choices: &[(&str, T)]) -> Result<Option<T>, Error> {
        let Some(text) = self.text(name).map(str::trim) else { return Ok(None) };
        if let Some(&(_, value)) = choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(text)) {
            return Ok(Some(value));
        }
        let words: Vec<_> = choices.iter().map(|&(word, _)| word).filter(|word| !word.is_empty()).collect();
        let (list, hint) = (words.join(", "), did_you_mean(text, &words));
        Err(self
            .error_in(name, format!("`{name}` is `{}`, but it must be one of: {list}.{hint}", brief(text))))
    }

    pub fn color(self, name: &str) -> Result<Option<Color>, Error> {
        let parse = |text: &str| {
            let digits = text.trim_start_matches('#');
            let [a, r, g, b] = u32::from_str_radix(digits, 16).ok().unwrap_or_default().to_be_bytes();
            match digits.len() {
                _ if !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) => None,
                0 => Some(None),
                6 => Some(Some(Color::rgb(r, g, b))),
                8 => Some(Some(Color::rgba(r, g, b, a))),
                _ => None,
            }
        };
        Ok(self.parsed(name, "a colour, #RRGGBB or #AARRGGBB", parse)?.flatten())
    }

    /// The asset name of the file that an attribute refers to.
    pub fn path(self, name: &str) -> Option<String> {
        let path = self.text(name).map(str::trim).filter(|path| !path.is_empty())?;
        let is_absolute = path.starts_with(['/', '\\']) || path.split(['/', '\\']).next()?.ends_with(':');
        let folder = &self.file.name[..self.file.name.rfind('/').map_or(0, |slash| slash + 1)];
        Some(normal_name(&[if is_absolute { "" } else { folder }, path].concat()))
    }

    pub fn check_nesting(self, depth: usize) -> Result<(), Error> {
        if depth > MOST_NESTING {
            return Err(self.error(format!("this is nested more than {MOST_NESTING} deep. Flatten it.")));
        }
        Ok(())
    }

    pub fn error(self, message: impl Into<String>) -> Error {
        self.error_at(self.node.range().start, message)
    }

    pub fn error_in(self, attribute: &str, message: impl Into<String>) -> Error {
        let range = self.node.attribute_node(attribute).map_or(self.node.range(), |found| found.range());
        self.error_at(range.start, message)
    }

    /// A mistake in the `index`th of the comma-separated items that are inside this element.
    pub fn error_in_item(self, index: usize, message: impl Into<String>) -> Error {
        let range = self.node.range();
        let source = &self.file.text[range.clone()];
        let before = source.match_indices([',', '>']).nth(index).map_or(0, |(offset, _)| offset + 1);
        self.error_at(range.end - source[before..].trim_ascii_start().len(), message)
    }

    pub fn missing(self, attribute: &str) -> Error {
        self.error(format!(
            "<{}> has no `{attribute}`. Add it, or save the file again from Tiled.",
            self.name()
        ))
    }

    /// Gives the failure to load a file the place that refers to it, unless it has a place of its own.
    pub fn blame(self, error: Error) -> Error {
        if matches!(error, Error::Parse { .. }) { error } else { self.error(error.to_string()) }
    }

    fn error_at(self, offset: usize, message: impl Into<String>) -> Error {
        Error::at_offset(&self.file.label, &self.file.text, offset, message)
    }
}

pub(super) fn finite(text: &str) -> Option<f32> {
    text.parse().ok().filter(|number: &f32| number.abs() <= 1e9)
}

/// Enough of a wrong value to recognise it by.
pub(super) fn brief(text: &str) -> String {
    text.trim().chars().take(40).collect()
}
