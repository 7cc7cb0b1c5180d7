//! Reads the Tiled editor's TMX maps, TSX tilesets and TX templates.

mod data;
mod file;
mod layers;
mod limits;
mod objects;
mod properties;
mod tilesets;
mod vocabulary;
mod xml;

use super::{Layout, Stagger, TileMap, layout::Form, map::Contents, runs::CellBox};
use crate::{Color, Error, Sprite, files::Found};
use file::File;
use glam::{BVec2, IVec2, Vec2, vec2};
use limits::{Allowance, MOST_CELLS_A_SIDE};
use std::collections::HashMap;
use xml::Element;

/// Where a map's files come from, and where its images go.
pub(crate) trait Supplier {
    /// The asset with this name.
    fn file(&mut self, name: &str) -> Result<Found, Error>;
    /// The image asset with this name, without the colour `key`.
    fn sprite(&mut self, name: &str, key: Option<Color>) -> Result<Sprite, Error>;
    /// The same for an image file that is inside a map or a tileset.
    fn inner_sprite(&mut self, file: &[u8], key: Option<Color>) -> Result<Sprite, Error>;
}

/// Loads the map that has this asset name.
pub(crate) fn load(supplier: &mut dyn Supplier, name: &str) -> Result<TileMap, Error> {
    let mut loader = Loader {
        supplier,
        map: Contents::new(Layout::square(1.0, 1.0)),
        tilesets: HashMap::new(),
        templates: HashMap::new(),
        chunks: None,
        allowance: Allowance::default(),
    };
    loader.open(name)?.read("map", |root| loader.map(root))?;
    Ok(loader.map.into())
}

struct Loader<'a> {
    supplier: &'a mut dyn Supplier,
    map: Contents,
    /// The external ones, by asset name, so that a map and its templates share them.
    tilesets: HashMap<String, tilesets::Tileset>,
    templates: HashMap<String, objects::Template>,
    /// The cells that an infinite map's chunks cover.
    chunks: Option<CellBox>,
    allowance: Allowance,
}

impl Loader<'_> {
    fn map(&mut self, root: Element) -> Result<(), Error> {
        let size = IVec2::new(side(root, "width")?, side(root, "height")?);
        let map = &mut self.map;
        map.layout = layout(root, size.y)?;
        if !root.flag("infinite", false)? && size.min_element() > 0 {
            map.declared = Some(CellBox { first: IVec2::ZERO, last: size - 1 });
        }
        let orders = [("right-down", 0), ("left-down", 1), ("right-up", 2), ("left-up", 3)];
        let order = root.choice("renderorder", &orders)?.unwrap_or(0);
        if matches!(map.layout.form, Form::Square { .. }) {
            map.backwards = BVec2::new(order & 1 != 0, order & 2 != 0);
        }
        map.parallax_origin = root.pair(["parallaxoriginx", "parallaxoriginy"], Vec2::ZERO)?;
        map.background = root.color("backgroundcolor")?;
        map.class = root.class().unwrap_or_default().into();
        map.properties = properties::read(root)?;

        limits::check_cells(root, self.map.declared.is_none())?;
        let numbering = self.numbering(root)?;
        self.layers(root, &numbering)?;
        self.map.declared = self.map.declared.or(self.chunks);
        Ok(())
    }

    fn open(&mut self, name: &str) -> Result<File, Error> {
        File::new(name, self.supplier.file(name)?)
    }

    /// Reads the file that `element` refers to. If it is missing, the error says who wanted it.
    fn open_for(&mut self, element: Element, name: &str) -> Result<File, Error> {
        self.open(name).map_err(|error| element.blame(error))
    }
}

fn layout(root: Element, rows: i32) -> Result<Layout, Error> {
    let size = |name| root.whole(name, 1..=crate::Image::MAX_SIDE as i32)?.ok_or_else(|| root.missing(name));
    let (width, height) = (size("tilewidth")?, size("tileheight")?);
    let stagger = match (
        root.choice("staggeraxis", &[("x", false), ("y", true)])?.unwrap_or(true),
        root.choice("staggerindex", &[("even", false), ("odd", true)])?.unwrap_or(true),
    ) {
        (true, true) => Stagger::OddRows,
        (true, false) => Stagger::EvenRows,
        (false, true) => Stagger::OddColumns,
        (false, false) => Stagger::EvenColumns,
    };
    let side = root.whole("hexsidelength", -100_000..=100_000)?.unwrap_or(0);
    let side = side.clamp(0, [width, height][stagger.across()]);
    // Tiled keeps staggered cells on whole pixels by rounding their measures down to even numbers.
    let [even_width, even_height] = [width, height].map(|length| (length & !1).max(2) as f32);
    let (width, height) = (width as f32, height as f32);
    let skew = root.pair(["skewx", "skewy"], Vec2::ZERO)?;
    let layouts = [
        ("orthogonal", Layout::square(width, height)),
        (
            "isometric",
            Layout::isometric(width, height).origin(vec2((rows as f32 * width / 2.0).floor(), 0.0)),
        ),
        ("staggered", Layout::staggered(even_width, even_height, stagger)),
        ("hexagonal", Layout::hexagonal(even_width, even_height, (side & !1) as f32, stagger)),
        ("oblique", Layout::oblique(width, height, skew)),
    ];
    let layout = root.choice("orientation", &layouts)?.ok_or_else(|| root.missing("orientation"))?;
    if matches!(layout.form, Form::Square { skew } if skew.element_product() == width * height) {
        return Err(root.error("this skew flattens the cells into a line. Choose a smaller one."));
    }
    Ok(layout)
}

/// A width or height in cells.
fn side(element: Element, name: &str) -> Result<i32, Error> {
    element.whole(name, 0..=MOST_CELLS_A_SIDE)?.ok_or_else(|| element.missing(name))
}
