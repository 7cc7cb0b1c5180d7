//! Where a layer's tiles are in the file, and how they are encoded.

use super::{
    limits::MOST_CELLS_A_SIDE,
    side,
    xml::{Element, brief},
};
use crate::Error;
use base64::{Engine, engine::general_purpose::STANDARD};
use glam::{IVec2, ivec2};
use std::io::{self, Read};

/// A rectangle of tiles: a whole layer, or a chunk of an infinite one.
pub(super) struct Block<'a> {
    /// The element that gives its place and size.
    pub element: Element<'a>,
    /// The one that holds its tiles.
    pub holder: Element<'a>,
    pub first: IVec2,
    pub size: IVec2,
}

impl<'a> Block<'a> {
    pub fn all_in(layer: Element<'a>, is_infinite: bool) -> Result<Vec<Self>, Error> {
        let Some(data) = layer.child("data") else { return Ok(Vec::new()) };
        let has_own_tiles = data.has_content() || data.child("tile").is_some();
        if has_own_tiles || !(is_infinite || data.child("chunk").is_some()) {
            return Ok(vec![Self::new(layer, data)?]);
        }
        data.all("chunk").map(|chunk| Self::new(chunk, chunk)).collect()
    }

    fn new(element: Element<'a>, holder: Element<'a>) -> Result<Self, Error> {
        let coordinate =
            |name| element.whole(name, -MOST_CELLS_A_SIDE..=MOST_CELLS_A_SIDE).map(Option::unwrap_or_default);
        let first = ivec2(coordinate("x")?, coordinate("y")?);
        Ok(Self { element, holder, first, size: ivec2(side(element, "width")?, side(element, "height")?) })
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Encoding {
    Xml,
    Csv,
    Base64,
    Zlib,
    Gzip,
    Zstd,
}

impl Encoding {
    pub fn of(data: Element) -> Result<Self, Error> {
        let encodings = [("", Self::Xml), ("csv", Self::Csv), ("base64", Self::Base64)];
        let compressions =
            [("", Self::Base64), ("zlib", Self::Zlib), ("gzip", Self::Gzip), ("zstd", Self::Zstd)];
        Ok(match data.choice("encoding", &encodings)?.unwrap_or(Self::Xml) {
            Self::Base64 => data.choice("compression", &compressions)?.unwrap_or(Self::Base64),
            text => text,
        })
    }

    /// The `count` tile numbers inside a `<data>` or a `<chunk>`. Nothing past them is ever unpacked.
    pub fn numbers(self, element: Element, count: usize) -> Result<Vec<u32>, Error> {
        let numbers = match self {
            Self::Xml if element.has_content() && element.child("tile").is_none() => {
                return Err(
                    element.error("<data> has no `encoding`. Add encoding=\"csv\" or encoding=\"base64\".")
                );
            }
            Self::Xml => {
                let tiles = element.all("tile").map(|tile| Ok(tile.unsigned("gid")?.unwrap_or(0)));
                tiles.collect::<Result<_, Error>>()?
            }
            Self::Csv => csv(element, count + 1)?,
            _ => {
                let bytes = self.unpack(&base64(element)?, 4 * (count + 1)).map_err(|cause| {
                    element.error(format!("the tiles are damaged: {cause}. Save the map again from Tiled."))
                })?;
                bytes.as_chunks().0.iter().map(|&number| u32::from_le_bytes(number)).collect()
            }
        };
        if numbers.len() != count {
            let found = if numbers.len() > count { "more".into() } else { format!("only {}", numbers.len()) };
            let message =
                format!("this size needs {count} tiles, but there are {found}. Mend the size or the tiles.");
            return Err(element.error(message));
        }
        Ok(numbers)
    }

    fn unpack(self, packed: &[u8], most_bytes: usize) -> io::Result<Vec<u8>> {
        let reader: Box<dyn Read> = match self {
            Self::Zlib => Box::new(flate2::bufread::ZlibDecoder::new(packed)),
            Self::Gzip => Box::new(flate2::bufread::GzDecoder::new(packed)),
            Self::Zstd => {
                Box::new(ruzstd::decoding::StreamingDecoder::new(packed).map_err(io::Error::other)?)
            }
            _ => Box::new(packed),
        };
        let mut bytes = Vec::new();
        reader.take(most_bytes as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

fn csv(element: Element, most: usize) -> Result<Vec<u32>, Error> {
    let text = element.content();
    let text = text.trim_ascii();
    let items = text.as_bytes().split(|&byte| byte == b',').map(<[u8]>::trim_ascii);
    let mut numbers = Vec::new();
    // A comma after the last number is harmless.
    let count =
        if text.is_empty() { 0 } else { text.matches(',').count() + usize::from(!text.ends_with(',')) };
    for item in items.take(count.min(most)) {
        let digit =
            |number: u32, &byte: &u8| number.checked_mul(10)?.checked_add(char::from(byte).to_digit(10)?);
        let Some(number) = item.iter().try_fold(0, digit).filter(|_| !item.is_empty()) else {
            let item = brief(&String::from_utf8_lossy(item));
            let message =
                format!("{item:?} is not a tile's number. Write whole numbers with commas between them.");
            return Err(element.error_in_item(numbers.len(), message));
        };
        numbers.push(number);
    }
    Ok(numbers)
}

pub(super) fn base64(element: Element) -> Result<Vec<u8>, Error> {
    STANDARD.decode(element.content().split_ascii_whitespace().collect::<String>()).map_err(|cause| {
        let cause = cause.to_string();
        element.error(format!(
            "this is not base64: {}. Save the file again from Tiled.",
            cause.trim_end_matches('.')
        ))
    })
}
