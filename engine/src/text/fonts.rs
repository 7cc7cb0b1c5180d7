//! The bundled fonts, the game's own, and the system's.

use crate::Error;
use glyphon::{
    Attrs, Family, FontSystem, Stretch, Style, Weight,
    fontdb::{self, Database, Language},
};
use std::{borrow::Cow, sync::Arc};

/// A font. It is a small handle: copy it freely.
///
/// Three are bundled, from the DejaVu family, with Latin, Cyrillic and Greek. Load others with
/// [`Assets::font`](crate::Assets::font). A letter that a font lacks comes from another, the system's included.
///
/// ```
/// # use creator_engine::prelude::*;
/// fn load_title_style(ctx: &mut Context) -> Result<TextStyle> {
///     let font = ctx.assets.font("title.ttf")?;
///     Ok(TextStyle::new().font(font).size(48.0))
/// }
///
/// const CODE: TextStyle = TextStyle::new().font(Font::MONO);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Font {
    index: u32,
    /// The size at which one pixel of the font is one pixel of the screen, or 0 for a smooth font.
    pub(super) pixel_size: u16,
}

impl Font {
    /// The default font.
    pub const REGULAR: Self = Self::numbered(0);
    /// The default font in bold.
    pub const BOLD: Self = Self::numbered(1);
    /// A font whose letters are all equally wide.
    pub const MONO: Self = Self::numbered(2);

    /// This font with no smoothing, for pixel art. `design_size` is the size that it was drawn
    /// for, such as 8 or 16; at other sizes those pixels are enlarged. Whole multiples look best.
    #[must_use]
    pub const fn pixelated(self, design_size: u16) -> Self {
        Self { pixel_size: design_size, ..self }
    }

    const fn numbered(index: u32) -> Self {
        Self { index, pixel_size: 0 }
    }
}

pub(super) struct Fonts {
    pub system: FontSystem,
    /// A made-up family name and the face for each handle. Real names can clash; these cannot.
    faces: Vec<(String, fontdb::ID)>,
    has_system_fonts: bool,
}

impl Fonts {
    pub fn new() -> Self {
        let locale = sys_locale::get_locale().unwrap_or_else(|| "en-US".into());
        // The other constructors scan the system's fonts, which can take a second.
        let system = FontSystem::new_with_locale_and_db(locale, Database::new());
        let mut fonts = Self { system, faces: Vec::new(), has_system_fonts: false };
        for bytes in [dejavu::sans::regular(), dejavu::sans::bold(), dejavu::sans_mono::regular()] {
            fonts.add_face(bytes.into(), None).expect("the bundled fonts are valid");
        }
        fonts
    }

    /// Adds a font, or gives the handle `replacing` new contents.
    pub fn load(
        &mut self,
        file: &str,
        bytes: Cow<'static, [u8]>,
        replacing: Option<Font>,
    ) -> Result<Font, Error> {
        let usable = |font: Arc<glyphon::Font>| {
            let face = font.as_swash();
            let whole = |tag| face.table(u32::from_be_bytes(tag)).is_some();
            let has_letters = [*b"glyf", *b"CFF ", *b"CFF2", *b"CBDT", *b"sbix"].into_iter().any(whole);
            has_letters && whole(*b"cmap") && whole(*b"hmtx") && face.metrics(&[]).units_per_em > 0
        };
        // Tried on its own first, because shaping panics if its only font turns out to be unusable.
        let mut trial = FontSystem::new_with_locale_and_db(String::new(), Database::new());
        let face =
            trial.db_mut().load_font_source(fontdb::Source::Binary(Arc::new(bytes.clone()))).first().copied();
        let works = face.and_then(|face| trial.get_font(face, Weight::NORMAL)).is_some_and(usable);
        works.then(|| self.add_face(bytes, replacing)).flatten().ok_or_else(|| Error::Decode {
            file: file.into(),
            cause: "it is not a font, or it is damaged".into(),
            cure: "Use a whole TrueType (.ttf) or OpenType (.otf) file.".into(),
        })
    }

    /// Makes the system's fonts available for missing letters. Returns whether that is new.
    pub fn load_system_fonts(&mut self) -> bool {
        let first_time = !std::mem::replace(&mut self.has_system_fonts, true);
        if first_time {
            self.system.db_mut().load_system_fonts();
            self.system.shape_run_cache = Default::default();
        }
        first_time
    }

    pub fn attributes(&self, font: Font) -> Attrs<'_> {
        let (family, _) = self.faces.get(font.index as usize).unwrap_or(&self.faces[0]);
        Attrs::new().family(Family::Name(family))
    }

    fn add_face(&mut self, bytes: Cow<'static, [u8]>, replacing: Option<Font>) -> Option<Font> {
        let font = replacing.unwrap_or(Font::numbered(self.faces.len() as u32));
        let mut parsed = Database::new();
        parsed.load_font_source(fontdb::Source::Binary(Arc::new(bytes)));
        let mut face = parsed.faces().next()?.clone();
        let family = format!("creator font {}", font.index);
        face.families = vec![(family.clone(), Language::English_UnitedStates)];
        // A face is chosen by its handle, and the shaper passes over faces of another weight.
        (face.weight, face.style, face.stretch) = (Weight::NORMAL, Style::Normal, Stretch::Normal);

        let id = self.system.db_mut().push_face_info(face);
        match self.faces.get_mut(font.index as usize) {
            Some((_, old)) => self.system.db_mut().remove_face(std::mem::replace(old, id)),
            None => self.faces.push((family, id)),
        }
        self.system.shape_run_cache = Default::default();
        Some(font)
    }
}
