//! Text, on glyphon: fonts, shaping and layout, and the images of letters.
//!
//! glyphon shapes and rasterises. The letters then go into the sprite atlas, not through glyphon's
//! own renderer, which would need a draw call for every run of text between sprites.

mod cache;
mod caret;
mod fonts;
mod glyphs;
mod labels;
mod layout;
mod numbers;
mod strips;
mod style;

pub use fonts::Font;
use labels::Letter;
pub(crate) use labels::{Label, Labels};
pub(crate) use layout::{Layout, Typesetter};
pub(crate) use style::style_methods;
pub use style::{Align, TextStyle};
