//! One layer of a map.

use super::{Object, Properties, Tile, cells::Cells};
use crate::{
    Blend, Color, Rect, Sprite,
    collision::{BroadPhase, Solid},
};
use glam::{BVec2, IVec2, Vec2};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// A sheet of a [`TileMap`](super::TileMap). It can hold an image, tiles and objects, which are drawn in that order.
///
/// A layer has no size: any cell can be set, also a negative one, and empty regions take no memory.
#[derive(Clone)]
pub struct Layer {
    /// Its name.
    pub name: String,
    /// The names of the groups that it is in, such as `"Town/Roofs"`. Their settings are part of its own.
    pub group: String,
    /// What the game calls this kind of layer.
    pub class: String,
    /// Whether it is drawn. A hidden layer still collides.
    pub visible: bool,
    /// Multiplies its colours. Its opacity is the layer's.
    pub tint: Color,
    /// How it mixes with what is under it.
    pub blend: Blend,
    /// Moves everything on it. A loaded object layer has none, because its objects are moved instead.
    pub offset: Vec2,
    /// How far it moves when the camera moves by 1. Only a layer that moves with the world collides.
    pub parallax: Vec2,
    /// If set, all its tiles are this solid, whatever their kinds say.
    pub solid: Option<Solid>,
    /// A picture with its top left corner at the offset.
    pub image: Option<LayerImage>,
    /// Any other facts about it.
    pub properties: Properties,
    pub(super) cells: Cells,
    objects: Vec<Object>,
    index: LazyIndex,
}

/// The picture of a [`Layer`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LayerImage {
    /// The picture.
    pub sprite: Sprite,
    /// Whether it repeats without end, along x and along y.
    pub repeat: BVec2,
}

impl Layer {
    /// The tile in a cell.
    #[inline]
    pub fn get(&self, cell: IVec2) -> Option<Tile> {
        self.cells.get(cell)
    }

    /// Puts a tile in a cell, or empties it with `None`. Cells end 16,777,216 from the origin.
    pub fn set(&mut self, cell: IVec2, tile: impl Into<Option<Tile>>) {
        self.cells.set_row(cell, &[tile.into()]);
    }

    /// Sets each cell from `(0, 0)` to `size - 1` to the tile, or the `None`, that `tile_at` gives for it.
    pub fn fill<T: Into<Option<Tile>>>(&mut self, size: IVec2, mut tile_at: impl FnMut(IVec2) -> T) {
        let mut row = Vec::new();
        for y in 0..size.y {
            row.clear();
            row.extend((0..size.x).map(|x| tile_at(IVec2::new(x, y)).into()));
            self.cells.set_row(IVec2::new(0, y), &row);
        }
    }

    /// Every cell that holds a tile, row by row.
    pub fn tiles(&self) -> impl Iterator<Item = (IVec2, Tile)> {
        self.cells.iter()
    }

    /// The objects, in the order that they are drawn.
    pub fn objects(&self) -> &[Object] {
        &self.objects
    }

    /// The objects, to add, remove or change. The next frame then takes time for each of them, so keep
    /// things that move all the time in your own list.
    pub fn objects_mut(&mut self) -> &mut Vec<Object> {
        self.index.lock().is_fresh = false;
        &mut self.objects
    }

    pub(super) fn new(name: String) -> Self {
        Self {
            name,
            group: String::new(),
            class: String::new(),
            visible: true,
            tint: Color::WHITE,
            blend: Blend::default(),
            offset: Vec2::ZERO,
            parallax: Vec2::ONE,
            solid: None,
            image: None,
            properties: Properties::default(),
            cells: Cells::default(),
            objects: Vec::new(),
            index: LazyIndex::default(),
        }
    }

    /// Visits the objects near `area`, in order.
    pub(super) fn visit_objects(&self, area: Rect, mut visit: impl FnMut(&Object)) {
        if let Some(mut index) = self.fresh_index() {
            let ObjectIndex { places, found, .. } = &mut *index;
            found.clear();
            found.extend(places.near(area));
            found.sort_unstable();
            found.iter().for_each(|&number| visit(&self.objects[number]));
        }
    }

    pub(super) fn has_solid_objects(&self) -> bool {
        self.fresh_index().is_some_and(|index| index.any_solid)
    }

    fn fresh_index(&self) -> Option<MutexGuard<'_, ObjectIndex>> {
        let mut index = (!self.objects.is_empty()).then(|| self.index.lock())?;
        if !index.is_fresh {
            index.places.rebuild(self.objects.iter().map(Object::bounds));
            index.any_solid = self.objects.iter().any(|object| object.solid != Solid::No);
            index.is_fresh = true;
        }
        Some(index)
    }
}

impl std::fmt::Debug for Layer {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "Layer({:?})", self.name)
    }
}

#[derive(Default)]
struct ObjectIndex {
    is_fresh: bool,
    any_solid: bool,
    places: BroadPhase,
    found: Vec<usize>,
}

/// Built when it is first needed, which is usually while drawing, when the map cannot be changed.
#[derive(Default)]
struct LazyIndex(Mutex<ObjectIndex>);

impl LazyIndex {
    fn lock(&self) -> MutexGuard<'_, ObjectIndex> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Clone for LazyIndex {
    fn clone(&self) -> Self {
        Self::default()
    }
}
