//! Pixels in ordinary memory.

use crate::{Color, Error, files};
use image::{ImageDecoder, ImageError, ImageFormat, ImageReader};
use std::{io::Cursor, path::Path};

/// A picture in ordinary memory. To draw one, turn it into a sprite with
/// [`Assets::add_image`](crate::Assets::add_image).
///
/// ```
/// # use creator_engine::prelude::*;
/// let chessboard = Image::from_fn(8, 8, |x, y| if (x + y) % 2 == 0 { Color::WHITE } else { Color::BLACK })?;
/// assert_eq!(chessboard.pixel(1, 0), Color::BLACK);
/// # Result::<()>::Ok(())
/// ```
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Image {
    width: u32,
    height: u32,
    rgba: Vec<u8>,
}

impl Image {
    /// The most pixels on a side of an image that is loaded or drawn.
    pub const MAX_SIDE: u32 = 8192;

    /// An image of one colour.
    pub fn filled(width: u32, height: u32, color: Color) -> Result<Self, Error> {
        Self::from_fn(width, height, |_, _| color)
    }

    /// An image whose pixel at each `x` and `y` is what `color_at` returns.
    pub fn from_fn(
        width: u32,
        height: u32,
        mut color_at: impl FnMut(u32, u32) -> Color,
    ) -> Result<Self, Error> {
        Self::check_size(width, height)?;
        let mut rgba = Vec::with_capacity((width * height * 4) as usize);
        for y in 0..height {
            for x in 0..width {
                rgba.extend_from_slice(bytemuck::bytes_of(&color_at(x, y)));
            }
        }
        Ok(Self { width, height, rgba })
    }

    /// An image from four bytes a pixel, row by row from the top.
    pub fn from_rgba(width: u32, height: u32, rgba: Vec<u8>) -> Result<Self, Error> {
        let (needed, given) = (u128::from(width) * u128::from(height) * 4, rgba.len());
        if needed != given as u128 {
            return Err(Error::Invalid(format!(
                "a {width}x{height} image needs {needed} bytes, not {given}."
            )));
        }
        Ok(Self { width, height, rgba })
    }

    /// Decodes `bytes`, the contents of `file`, as PNG, JPEG or BMP. A photograph is turned the way up that it says.
    pub fn decode(file: &str, bytes: &[u8]) -> Result<Self, Error> {
        let refuse = |cause, cure| Error::Decode { file: file.into(), cause, cure };
        let damaged = |cause| refuse(cause, "Save it again as PNG, JPEG or BMP.".into());
        let too_large =
            |cause| refuse(cause, format!("Shrink or split it, to {0}x{0} or less.", Self::MAX_SIDE));
        let failed = |error: ImageError| match error {
            ImageError::Limits(_) => too_large("it is too large".into()),
            error => damaged(error.to_string()),
        };
        let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
        let mut decoder =
            reader.map_err(ImageError::from).and_then(ImageReader::into_decoder).map_err(failed)?;
        let (width, height) = decoder.dimensions();
        if width.max(height) > Self::MAX_SIDE {
            return Err(too_large(format!("it is {width}x{height} pixels")));
        } else if is_cut_jpeg(bytes) {
            return Err(damaged("the file ends too soon".into()));
        }
        let orientation = decoder.orientation().map_err(failed)?;
        let mut image = image::DynamicImage::from_decoder(decoder).map_err(failed)?;
        image.apply_orientation(orientation);
        Ok(Self { width: image.width(), height: image.height(), rgba: image.into_rgba8().into_raw() })
    }

    /// Reads an image from any path. For a game's own assets, use [`Assets::image`](crate::Assets::image).
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::decode(&path.as_ref().display().to_string(), &files::read(&path)?)
    }

    /// Saves the image as a PNG file.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        let (mut png, layout) = (Cursor::new(Vec::new()), image::ColorType::Rgba8);
        image::write_buffer_with_format(
            &mut png,
            &self.rgba,
            self.width,
            self.height,
            layout,
            ImageFormat::Png,
        )
        .map_err(|error| Error::Write { path: path.as_ref().into(), cause: std::io::Error::other(error) })?;
        files::write(path, png.into_inner())
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The colour of one pixel. Outside the image it is [`Color::TRANSPARENT`].
    pub fn pixel(&self, x: u32, y: u32) -> Color {
        self.index(x, y).map_or(Color::TRANSPARENT, |index| self.pixels()[index])
    }

    /// Changes one pixel. Outside the image it does nothing.
    pub fn set_pixel(&mut self, x: u32, y: u32, color: Color) {
        if let Some(index) = self.index(x, y) {
            self.pixels_mut()[index] = color;
        }
    }

    /// All pixels, row by row from the top.
    pub fn pixels(&self) -> &[Color] {
        bytemuck::cast_slice(&self.rgba)
    }

    /// All pixels, row by row from the top, to change.
    pub fn pixels_mut(&mut self) -> &mut [Color] {
        bytemuck::cast_slice_mut(&mut self.rgba)
    }

    /// Makes every pixel of the colour `key` transparent, as old sprites without opacity expect.
    pub fn apply_color_key(&mut self, key: Color) {
        for pixel in self.pixels_mut() {
            if (pixel.r, pixel.g, pixel.b) == (key.r, key.g, key.b) {
                *pixel = Color::TRANSPARENT;
            }
        }
    }

    pub(crate) fn check_size(width: u32, height: u32) -> Result<(), Error> {
        let most = Self::MAX_SIDE;
        if [width, height].iter().all(|side| (1..=most).contains(side)) {
            return Ok(());
        }
        Err(Error::Invalid(format!(
            "an image cannot be {width}x{height}. Each side must be 1 to {most} pixels."
        )))
    }

    fn index(&self, x: u32, y: u32) -> Option<usize> {
        (x < self.width && y < self.height).then(|| y as usize * self.width as usize + x as usize)
    }
}

impl std::fmt::Debug for Image {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "Image({}x{})", self.width, self.height)
    }
}

/// Whether a JPEG file lacks its end marker. The decoder would make up the missing rows.
fn is_cut_jpeg(bytes: &[u8]) -> bool {
    let Some(mut rest) = bytes.strip_prefix(&[0xff, 0xd8]) else { return false };
    // The segments at the start can hold a thumbnail, which has an end marker of its own.
    while let [0xff, 0xe0..=0xef, high, low, ..] = *rest {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    !rest.windows(2).rev().any(|pair| pair == [0xff, 0xd9])
}
