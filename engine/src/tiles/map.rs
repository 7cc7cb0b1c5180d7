//! The map itself.

use super::{
    Layer, Layout, Object, Properties, Tile, TileKind,
    runs::{CellBox, union},
};
use crate::{Color, Error, Rect, did_you_mean};
use glam::{BVec2, IVec2, Vec2};
use std::sync::{Arc, LazyLock, OnceLock};

/// Layers of tiles on a grid. Drawing and collision cost only what is in view or nearby, however large it is.
///
/// A clone is cheap, and changing it leaves the original as it was.
///
/// ```
/// # use creator_engine::prelude::*;
/// fn build(sheet: SpriteSheet) -> TileMap {
///     let mut map = TileMap::new(Layout::square(16.0, 16.0));
///     let grass = map.add_tile(sheet.frame(0));
///     let rock = map.add_tile(TileKind::new(sheet.frame(1)).solid(true));
///     map.add_layer("ground").fill(ivec2(200, 100), |cell| if cell.y < 90 { grass } else { rock });
///     map
/// }
///
/// fn draw(canvas: &mut Canvas, map: &TileMap) {
///     canvas.map(map);
/// }
/// ```
#[derive(Clone)]
pub struct TileMap {
    contents: Arc<Contents>,
    /// Set when the map's file is saved again. Every clone shares it, and so they all see the new map.
    successor: Arc<OnceLock<TileMap>>,
}

#[derive(Clone)]
pub(super) struct Contents {
    pub layout: Layout,
    pub kinds: Arc<Vec<TileKind>>,
    pub layers: Vec<Layer>,
    /// The cells that the map's file says it has, with tiles or not.
    pub declared: Option<CellBox>,
    /// Holds any tile's picture, measured from the foot of its cell.
    pub reach: Rect,
    /// The same for the tiles' collision shapes, if any has them.
    pub shape_reach: Option<Rect>,
    /// Whether columns and rows are drawn from last to first.
    pub backwards: BVec2,
    pub parallax_origin: Vec2,
    pub background: Option<Color>,
    pub class: String,
    pub properties: Properties,
    /// Each tileset's name, and its tiles by their numbers.
    pub tilesets: Vec<(String, Arc<rustc_hash::FxHashMap<u32, Tile>>)>,
}

impl Contents {
    pub fn new(layout: Layout) -> Self {
        Self {
            layout,
            kinds: Arc::default(),
            layers: Vec::new(),
            declared: None,
            reach: Rect::default(),
            shape_reach: None,
            backwards: BVec2::FALSE,
            parallax_origin: Vec2::ZERO,
            background: None,
            class: String::new(),
            properties: Properties::default(),
            tilesets: Vec::new(),
        }
    }

    pub fn add_kind(&mut self, kind: TileKind) -> Tile {
        let looks = kind.frames.iter().map(|(look, _)| look).chain([&kind.look]);
        self.reach = looks.map(|look| look.reach()).fold(self.reach, union);
        self.shape_reach = kind.shape_reach().into_iter().chain(self.shape_reach).reduce(union);
        Arc::make_mut(&mut self.kinds).push(kind);
        Tile::from_index(self.kinds.len() - 1)
    }

    #[inline]
    pub fn kind(&self, tile: Tile) -> &TileKind {
        static NOTHING: LazyLock<TileKind> = LazyLock::new(TileKind::default);
        self.kinds.get(tile.index()).unwrap_or_else(|| &NOTHING)
    }

    fn extent(&self) -> Option<CellBox> {
        self.layers.iter().filter_map(|layer| layer.cells.bounds).chain(self.declared).reduce(CellBox::union)
    }

    fn layer_number(&self, name: &str) -> Result<usize, Error> {
        let is_named = |layer: &Layer| {
            let group = name.strip_suffix(layer.name.as_str());
            group.is_some_and(|group| group.is_empty() || group.strip_suffix('/') == Some(&layer.group))
        };
        let names = self.layers.iter().map(|layer| layer.name.as_str());
        self.layers.iter().position(is_named).ok_or_else(|| missing("layer", name, names))
    }
}

impl TileMap {
    /// A map with no layers and no kinds of tile.
    pub fn new(layout: Layout) -> Self {
        Contents::new(layout).into()
    }

    /// Where its cells are.
    pub fn layout(&self) -> Layout {
        self.contents().layout
    }

    /// The world position of a cell's centre.
    pub fn center(&self, cell: IVec2) -> Vec2 {
        self.layout().center(cell)
    }

    /// The cell at a world position, such as `ctx.mouse_world()`, or `None` off the map.
    pub fn cell_at(&self, point: Vec2) -> Option<IVec2> {
        let cell = self.layout().cell_at(point);
        (point.is_finite() && self.contents().extent()?.contains(cell)).then_some(cell)
    }

    /// The lowest column and row. They are 0 unless the map is infinite or its first lines were never set.
    pub fn first_cell(&self) -> IVec2 {
        self.contents().extent().map_or(IVec2::ZERO, |extent| extent.first)
    }

    /// How many columns and rows it has, from the first cell on. A map grows to hold any tile that is set.
    pub fn size(&self) -> IVec2 {
        self.contents().extent().map_or(IVec2::ZERO, |extent| extent.last - extent.first + 1)
    }

    /// The part of the world that its cells cover, as for `camera.keep_inside`.
    pub fn bounds(&self) -> Rect {
        self.contents().extent().map_or(Rect::default(), |extent| self.layout().area_of(extent))
    }

    /// The background colour that was chosen in Tiled. Drawing does not paint it; pass it to `canvas.clear`.
    pub fn background(&self) -> Option<Color> {
        self.contents().background
    }

    /// The class that was given to it in Tiled.
    pub fn class(&self) -> &str {
        &self.contents().class
    }

    /// The properties that were given to it in Tiled.
    pub fn properties(&self) -> &Properties {
        &self.contents().properties
    }

    /// Adds a kind of tile, from a sprite or a [`TileKind`], and returns the tile to put in cells.
    pub fn add_tile(&mut self, kind: impl Into<TileKind>) -> Tile {
        self.contents_mut().add_kind(kind.into())
    }

    /// The tile that has this number in a tileset of a map from Tiled.
    pub fn tile(&self, tileset: &str, number: u32) -> Result<Tile, Error> {
        let tilesets = &self.contents().tilesets;
        let names = tilesets.iter().map(|(name, _)| name.as_str());
        let found = tilesets.iter().find(|(name, _)| name == tileset);
        let tile = found.ok_or_else(|| missing("tileset", tileset, names))?.1.get(&number);
        tile.copied().ok_or_else(|| Error::Invalid(format!("the tileset `{tileset}` has no tile {number}.")))
    }

    /// The first tile of this class.
    pub fn tile_of_class(&self, class: &str) -> Result<Tile, Error> {
        let classes = self.contents().kinds.iter().map(|kind| kind.class.as_str());
        let index = classes.clone().position(|other| other == class);
        index.map(Tile::from_index).ok_or_else(|| missing("tile of the class", class, classes))
    }

    /// What a tile of this map is.
    pub fn kind(&self, tile: Tile) -> &TileKind {
        self.contents().kind(tile)
    }

    /// The kinds of the tiles in a cell, from the top layer down.
    pub fn kinds_at(&self, cell: IVec2) -> impl Iterator<Item = &TileKind> {
        self.layers().iter().rev().filter_map(move |layer| Some(self.kind(layer.get(cell)?)))
    }

    /// Every kind of tile, to change its class, properties or solidity.
    pub fn kinds_mut(&mut self) -> impl Iterator<Item = (Tile, &mut TileKind)> {
        let kinds = Arc::make_mut(&mut self.contents_mut().kinds).iter_mut();
        kinds.enumerate().map(|(index, kind)| (Tile::from_index(index), kind))
    }

    /// Adds an empty layer on top.
    pub fn add_layer(&mut self, name: impl Into<String>) -> &mut Layer {
        let layers = &mut self.contents_mut().layers;
        layers.push(Layer::new(name.into()));
        let top = layers.len() - 1;
        &mut layers[top]
    }

    /// The lowest layer with this name, or with this group and name, such as `"Town/Roofs"`.
    pub fn layer(&self, name: &str) -> Result<&Layer, Error> {
        Ok(&self.layers()[self.contents().layer_number(name)?])
    }

    /// Like [`layer`](Self::layer), to change it.
    pub fn layer_mut(&mut self, name: &str) -> Result<&mut Layer, Error> {
        let number = self.contents().layer_number(name)?;
        Ok(&mut self.layers_mut()[number])
    }

    /// The layers, from the bottom up.
    pub fn layers(&self) -> &[Layer] {
        &self.contents().layers
    }

    /// The layers, to change, reorder or remove.
    pub fn layers_mut(&mut self) -> &mut Vec<Layer> {
        &mut self.contents_mut().layers
    }

    /// The objects of all layers, from the bottom up.
    pub fn objects(&self) -> impl Iterator<Item = &Object> + Clone {
        self.layers().iter().flat_map(Layer::objects)
    }

    /// The first object with this name.
    pub fn object(&self, name: &str) -> Result<&Object, Error> {
        let names = self.objects().map(|object| object.name.as_str());
        self.objects().find(|object| object.name == name).ok_or_else(|| missing("object named", name, names))
    }

    /// Makes this map, and all its clones, become `newer`.
    ///
    /// A clone that the game keeps holds on to every later version, so they share what has not changed.
    #[cfg(feature = "tiled")]
    pub(crate) fn replace_everywhere(&mut self, mut newer: Self) {
        let (old, new) = (self.contents(), newer.contents_mut());
        new.layers.iter_mut().zip(&old.layers).for_each(|(new, old)| new.cells.share_with(&old.cells));
        if new.kinds == old.kinds && new.tilesets == old.tilesets {
            (new.kinds, new.tilesets) = (old.kinds.clone(), old.tilesets.clone());
        }
        self.successor.get_or_init(|| newer.clone());
        *self = newer;
    }

    #[inline]
    pub(super) fn contents(&self) -> &Contents {
        &self.latest().contents
    }

    fn contents_mut(&mut self) -> &mut Contents {
        if self.successor.get().is_some() {
            *self = self.latest().clone();
        }
        Arc::make_mut(&mut self.contents)
    }

    #[inline]
    fn latest(&self) -> &Self {
        let mut map = self;
        while let Some(newer) = map.successor.get() {
            map = newer;
        }
        map
    }
}

impl From<Contents> for TileMap {
    fn from(contents: Contents) -> Self {
        Self { contents: Arc::new(contents), successor: Arc::default() }
    }
}

impl std::fmt::Debug for TileMap {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "TileMap({}x{}, {:?})", self.size().x, self.size().y, self.layers())
    }
}

fn missing<'a>(what: &str, name: &str, known: impl Iterator<Item = &'a str>) -> Error {
    Error::Invalid(format!("the map has no {what} `{name}`.{}", did_you_mean(name, known)))
}
