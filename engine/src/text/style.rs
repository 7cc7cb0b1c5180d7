//! How text looks.

use crate::{Color, Font};
use glam::{Vec2, vec2};

/// How the lines of a text line up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Align {
    /// On their left ends.
    #[default]
    Left,
    /// On their middles.
    Center,
    /// On their right ends.
    Right,
}

impl Align {
    pub(crate) fn fraction(self) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Center => 0.5,
            Self::Right => 1.0,
        }
    }
}

/// A set of text options, to use again or to measure with.
///
/// ```
/// # use creator_engine::prelude::*;
/// const TITLE: TextStyle = TextStyle::new().font(Font::BOLD).size(48.0).outline(2.0, Color::BLACK).centered();
///
/// fn draw(canvas: &mut Canvas) {
///     let middle = canvas.screen().center();
///     let size = canvas.measure_text("Game over", TITLE);
///     canvas.rect(Rect::centered(middle, size).grown(16.0), Color::CORAL);
///     canvas.text("Game over", middle).style(TITLE);
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct TextStyle {
    pub(crate) font: Font,
    pub(crate) size: f32,
    pub(crate) color: Color,
    pub(crate) line_height: f32,
    pub(crate) wrap: Option<f32>,
    pub(crate) align: Align,
    pub(crate) anchor: Option<Vec2>,
    pub(crate) outline: Option<(f32, Color)>,
    pub(crate) shadow: Option<(Vec2, Color)>,
}

/// The options that a [`TextStyle`] and a [`TextDraw`](crate::TextDraw) share. The argument leads from `self` to the style.
macro_rules! style_methods {
    ($(.$field:ident)?) => {
        /// Sets the font.
        pub const fn font(mut self, font: Font) -> Self {
            self$(.$field)?.font = font;
            self
        }

        /// Sets the font size in logical units. Text of size 0 or less is not drawn.
        pub const fn size(mut self, size: f32) -> Self {
            self$(.$field)?.size = size;
            self
        }

        /// Sets the colour. Its opacity fades the outline and the shadow too.
        pub const fn color(mut self, color: Color) -> Self {
            self$(.$field)?.color = color;
            self
        }

        /// Sets the distance between lines, as a multiple of the size. The default is 1.25.
        pub const fn line_height(mut self, factor: f32) -> Self {
            self$(.$field)?.line_height = factor;
            self
        }

        /// Breaks lines to fit `width`: between words, or inside a word that is too long.
        pub const fn wrap(mut self, width: f32) -> Self {
            self$(.$field)?.wrap = Some(width);
            self
        }

        /// Lines the lines up within the [`wrap`](Self::wrap) width or, without one, against the position.
        pub const fn align(mut self, align: Align) -> Self {
            self$(.$field)?.align = align;
            self
        }

        /// Chooses the point of the text's box that sits at its position: `vec2(0.0, 0.0)` is the
        /// top left corner, and `vec2(1.0, 1.0)` the bottom right one.
        pub const fn origin(mut self, fraction: Vec2) -> Self {
            self$(.$field)?.anchor = Some(fraction);
            self
        }

        /// Centres the text on its position, both ways.
        pub const fn centered(self) -> Self {
            self.align(Align::Center).origin(Vec2::splat(0.5))
        }

        /// Draws a border of this width around each letter.
        pub const fn outline(mut self, width: f32, color: Color) -> Self {
            self$(.$field)?.outline = Some((width, color));
            self
        }

        /// Draws a copy of the text behind it, moved by `offset`.
        pub const fn shadow(mut self, offset: Vec2, color: Color) -> Self {
            self$(.$field)?.shadow = Some((offset, color));
            self
        }
    };
}
pub(crate) use style_methods;

impl TextStyle {
    /// White text, 20 units high, in the bundled font.
    pub const fn new() -> Self {
        Self {
            font: Font::REGULAR,
            size: 20.0,
            color: Color::WHITE,
            line_height: 1.25,
            wrap: None,
            align: Align::Left,
            anchor: None,
            outline: None,
            shadow: None,
        }
    }

    style_methods!();

    /// The point of a block of this size that sits at the text's position.
    pub(crate) fn anchor_point(&self, block: Vec2) -> Vec2 {
        let by_alignment = if self.wrap.is_some() { 0.0 } else { self.align.fraction() };
        self.anchor.unwrap_or(vec2(by_alignment, 0.0)) * block
    }

    pub(crate) fn opacity(&self) -> f32 {
        f32::from(self.color.a) / 255.0
    }

    /// The options that decide where letters go.
    pub(super) fn layout_key(&self) -> LayoutKey {
        (
            self.font,
            self.align,
            [self.size, self.line_height, self.wrap.unwrap_or(f32::NAN)].map(f32::to_bits),
        )
    }
}

pub(super) type LayoutKey = (Font, Align, [u32; 3]);

impl Default for TextStyle {
    fn default() -> Self {
        Self::new()
    }
}
