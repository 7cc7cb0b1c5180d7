//! The texts that a frame showed, noted for tests.

use crate::Rect;

/// A piece of text that a frame showed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DrawnText {
    /// The text.
    pub text: String,
    /// The part of the screen that it covers.
    pub area: Rect,
    /// Whether a part of it was cut off, by the screen's edge or by clipping.
    pub clipped: bool,
}

/// The texts of one frame. It reuses its strings, so that a harness adds no allocation to a steady frame.
#[derive(Default)]
pub(crate) struct TextLog {
    texts: Vec<DrawnText>,
    spare_strings: Vec<String>,
}

impl TextLog {
    pub fn texts(&self) -> &[DrawnText] {
        &self.texts
    }

    pub fn clear(&mut self) {
        self.spare_strings.extend(self.texts.drain(..).rev().map(|drawn| drawn.text));
    }

    pub fn add(&mut self, shown: &str, area: Rect, clipped: bool) {
        let mut text = self.spare_strings.pop().unwrap_or_default();
        shown.clone_into(&mut text);
        self.texts.push(DrawnText { text, area, clipped });
    }
}
