//! Reading tilesets, and finding the tile that a number in a map stands for.

use super::{Loader, data, objects, properties, xml::Element};
use crate::{
    Error, Sprite,
    tiles::{
        Tile, TileKind,
        tile::{FLAGS, Look},
    },
};
use glam::{Vec2, vec2};
use rustc_hash::FxHashMap;
use std::{collections::BTreeMap, sync::Arc};

/// Tiled's own markers for automapping rules, which are inside the editor.
const AUTOMAP_TILESET: &str = ":/automap-tiles.tsx";
const AUTOMAP_MARKERS: u32 = 5;
/// About what one kind of tile takes in memory while a map is loaded.
const BYTES_PER_KIND: usize = 512;

#[derive(Clone)]
pub(super) struct Tileset {
    tiles: Arc<FxHashMap<u32, Tile>>,
    /// The point of a tile object that its position stands for, as a fraction of its size.
    pub alignment: Option<Vec2>,
    pub offset: Vec2,
    /// Whether a stretched tile keeps its proportions.
    pub keeps_aspect: bool,
}

/// The tilesets of a map or a template, each with the number of its first tile, from low to high.
#[derive(Default)]
pub(super) struct Numbering(Vec<(u32, Tileset)>);

impl Numbering {
    /// The tile that a number with flags stands for, and its tileset.
    #[inline]
    pub fn find(&self, number: u32) -> Option<(Tile, &Tileset)> {
        let plain = number & !FLAGS;
        let (first, tileset) =
            &self.0[self.0.partition_point(|(first, _)| *first <= plain).checked_sub(1)?];
        Some((tileset.tiles.get(&(plain - first))?.with_flags(number & FLAGS), tileset))
    }
}

pub(super) fn unknown_tile(number: u32) -> String {
    format!(
        "tile {}, which is in none of the tilesets. Erase it, or restore the tileset's image.",
        number & !FLAGS
    )
}

impl Loader<'_> {
    pub(super) fn numbering(&mut self, owner: Element) -> Result<Numbering, Error> {
        let mut tilesets = Vec::new();
        for element in owner.all("tileset") {
            let first = element.whole("firstgid", 1..=!FLAGS)?.ok_or_else(|| element.missing("firstgid"))?;
            let tileset = match element.path("source") {
                Some(name) => self.external_tileset(element, name)?,
                None => self.tileset(element)?,
            };
            tilesets.push((first, tileset));
        }
        tilesets.sort_by_key(|&(first, _)| first);
        Ok(Numbering(tilesets))
    }

    /// The sprite of an `<image>`, or `None` if it names no file and holds no data.
    pub(super) fn image(&mut self, element: Element) -> Result<Option<Sprite>, Error> {
        let key = element.color("trans")?;
        let sprite = match (element.path("source"), element.child("data")) {
            (Some(name), _) => self.supplier.sprite(&name, key),
            (None, Some(data)) => self.supplier.inner_sprite(&data::base64(data)?, key),
            (None, None) => return Ok(None),
        };
        let sprite = sprite.map_err(|error| element.blame(error))?;
        if element.path("source").is_none() {
            self.allowance.take(element, 4 * sprite.size().element_product() as usize)?;
        }
        Ok(Some(sprite))
    }

    fn external_tileset(&mut self, element: Element, name: String) -> Result<Tileset, Error> {
        if let Some(tileset) = self.tilesets.get(&name) {
            return Ok(tileset.clone());
        }
        let tileset = if name.ends_with(AUTOMAP_TILESET) {
            let markers = (0..AUTOMAP_MARKERS).map(|number| (number, self.map.add_kind(TileKind::default())));
            Tileset {
                tiles: Arc::new(markers.collect()),
                alignment: None,
                offset: Vec2::ZERO,
                keeps_aspect: false,
            }
        } else {
            self.open_for(element, &name)?.read("tileset", |root| self.tileset(root))?
        };
        self.tilesets.insert(name, tileset.clone());
        Ok(tileset)
    }

    fn tileset(&mut self, element: Element) -> Result<Tileset, Error> {
        let offset = element
            .child("tileoffset")
            .map_or(Ok(Vec2::ZERO), |offset| offset.pair(["x", "y"], Vec2::ZERO))?;
        let fills_cell = element.choice("tilerendersize", &[("tile", false), ("grid", true)])? == Some(true);
        let keeps_aspect =
            element.choice("fillmode", &[("stretch", false), ("preserve-aspect-fit", true)])? == Some(true);
        let cell = self.map.layout.cell_size();
        let look = |sprite: Option<Sprite>| {
            let Some(sprite) = sprite else { return Look::default() };
            let room = if fills_cell { cell } else { sprite.size() };
            let size = fitted(sprite.size(), room, keeps_aspect);
            Look {
                sprite: Some(sprite),
                size,
                center: room * vec2(0.5, -0.5) + offset * size / sprite.size(),
            }
        };

        let sprites = self.sprites(element)?;
        let shared = properties::read(element)?;
        let solid = properties::solidity(&shared).unwrap_or_default();
        let plain = |sprite| TileKind {
            look: look(sprite),
            properties: shared.clone(),
            solid,
            ..TileKind::default()
        };
        let mut kinds: BTreeMap<_, _> =
            sprites.iter().map(|(&number, &sprite)| (number, plain(sprite))).collect();
        for tile in element.all("tile") {
            // A tile that a smaller image no longer has is harmless until a map uses it.
            let Some(kind) = kinds.get_mut(&tile.required("id")?) else { continue };
            kind.class = tile.class().unwrap_or_default().into();
            kind.properties = properties::read(tile)?.over(&shared);
            if let Some(group) = tile.child("objectgroup") {
                kind.shapes = objects::collision_shapes(group)?;
            }
            kind.solid = properties::solidity(&kind.properties).unwrap_or((!kind.shapes.is_empty()).into());
            let frames = tile.all("animation").flat_map(|animation| animation.all("frame")).map(|frame| {
                let number = frame.required("tileid")?;
                let lost = || {
                    frame
                        .error(format!("this frame shows tile {number}, which the tileset lacks. Remove it."))
                };
                Ok((
                    look(*sprites.get(&number).ok_or_else(lost)?),
                    frame.required("duration")? as f32 / 1000.0,
                ))
            });
            kind.set_frames(frames.collect::<Result<Vec<_>, Error>>()?.into_iter());
        }

        let tiles =
            Arc::new(kinds.into_iter().map(|(number, kind)| (number, self.map.add_kind(kind))).collect());
        self.map.tilesets.push((element.text("name").unwrap_or_default().into(), Arc::clone(&tiles)));
        Ok(Tileset { tiles, alignment: alignment(element)?, offset, keeps_aspect })
    }

    /// Each tile's picture, by its number. The image decides how many there are, not `tilecount`.
    fn sprites(&mut self, tileset: Element) -> Result<BTreeMap<u32, Option<Sprite>>, Error> {
        if let Some(element) = tileset.child("image")
            && let Some(image) = self.image(element)?
        {
            let (width, height) = (tileset.required("tilewidth")?, tileset.required("tileheight")?);
            let (margin, spacing) = (tileset.unsigned("margin")?, tileset.unsigned("spacing")?);
            let sheet = image.spaced_sheet(width, height, margin.unwrap_or(0), spacing.unwrap_or(0));
            let sheet = sheet
                .map_err(|error| tileset.error(format!("{error} Check the tile size and the margin.")))?;
            self.allowance.take(tileset, sheet.count().saturating_mul(BYTES_PER_KIND))?;
            return Ok((0..sheet.count()).map(|number| (number as u32, Some(sheet.frame(number)))).collect());
        }
        tileset.all("tile").map(|tile| Ok((tile.required("id")?, self.own_image(tile)?))).collect()
    }

    /// The picture of a tile in a collection of images, which may be a part of its image.
    fn own_image(&mut self, tile: Element) -> Result<Option<Sprite>, Error> {
        self.allowance.take(tile, BYTES_PER_KIND)?;
        let Some(image) = tile.child("image").map(|image| self.image(image)).transpose()?.flatten() else {
            return Ok(None);
        };
        let (x, y) = (tile.unsigned("x")?.unwrap_or(0), tile.unsigned("y")?.unwrap_or(0));
        let width = tile.unsigned("width")?.unwrap_or((image.size().x as u32).saturating_sub(x));
        let height = tile.unsigned("height")?.unwrap_or((image.size().y as u32).saturating_sub(y));
        let part = image.region(x, y, width, height);
        part.map(Some).map_err(|error| tile.error(format!("{error} Check the tile's image rectangle.")))
    }
}

/// The size at which a picture is drawn in `room`.
pub(super) fn fitted(picture: Vec2, room: Vec2, keeps_aspect: bool) -> Vec2 {
    if keeps_aspect { picture * (room / picture).min_element() } else { room }
}

fn alignment(tileset: Element) -> Result<Option<Vec2>, Error> {
    let at = |x, y| Some(vec2(x, y));
    let choices = [
        ("unspecified", None),
        ("topleft", at(0.0, 0.0)),
        ("top", at(0.5, 0.0)),
        ("topright", at(1.0, 0.0)),
        ("left", at(0.0, 0.5)),
        ("center", at(0.5, 0.5)),
        ("right", at(1.0, 0.5)),
        ("bottomleft", at(0.0, 1.0)),
        ("bottom", at(0.5, 1.0)),
        ("bottomright", at(1.0, 1.0)),
    ];
    Ok(tileset.choice("objectalignment", &choices)?.flatten())
}
