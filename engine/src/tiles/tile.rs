//! Tiles: what kinds there are, and how one lies in its cell.

use super::{Object, Properties};
use crate::{Rect, Sprite, collision::Solid};
use glam::{Vec2, vec2};
use std::{
    f32::consts::{FRAC_PI_2, FRAC_PI_3},
    num::NonZeroU32,
};

// The same bits as in a TMX file.
const FLIP_X: u32 = 1 << 31;
const FLIP_Y: u32 = 1 << 30;
/// Swaps x and y, before the flips. On hexagons it is a sixth of a turn instead.
const DIAGONAL: u32 = 1 << 29;
/// A third of a turn, on hexagons.
const THIRD_TURN: u32 = 1 << 28;
pub(super) const FLAGS: u32 = FLIP_X | FLIP_Y | DIAGONAL | THIRD_TURN;

/// What a cell holds: one of its map's [`TileKind`]s, perhaps flipped or turned. It is a small handle: copy it freely.
///
/// ```
/// # use creator_engine::prelude::*;
/// # fn build(torch_sprite: Sprite) {
/// let mut map = TileMap::new(Layout::square(16.0, 16.0));
/// let torch: Tile = map.add_tile(torch_sprite);
/// map.add_layer("things").set(ivec2(5, 0), torch.flipped_x());
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile(NonZeroU32);

impl Tile {
    /// Whether the two are of one kind, however they are flipped or turned. `==` also compares that.
    pub fn is(self, other: Self) -> bool {
        self.index() == other.index()
    }

    /// This tile, mirrored left to right.
    #[must_use]
    pub fn flipped_x(self) -> Self {
        self.with_flags(self.flags() ^ FLIP_X)
    }

    /// This tile, mirrored top to bottom.
    #[must_use]
    pub fn flipped_y(self) -> Self {
        self.with_flags(self.flags() ^ FLIP_Y)
    }

    /// This tile, given a quarter turn clockwise. It is not meant for hexagons.
    #[must_use]
    pub fn turned(self) -> Self {
        let moved = |from: u32, to: u32| if self.flags() & from == 0 { 0 } else { to };
        self.with_flags(
            (moved(FLIP_Y, FLIP_X) | moved(FLIP_X, FLIP_Y) | moved(DIAGONAL, DIAGONAL)) ^ FLIP_X ^ DIAGONAL,
        )
    }

    pub(super) fn from_index(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        (self.0.get() & !FLAGS) as usize - 1
    }

    #[inline]
    pub(super) fn flags(self) -> u32 {
        self.0.get() & FLAGS
    }

    #[inline]
    pub(super) fn with_flags(self, flags: u32) -> Self {
        NonZeroU32::new(self.0.get() & !FLAGS | flags).map_or(self, Self)
    }

    /// How a picture of this size lies, by the flags.
    pub(super) fn pose(self, size: Vec2, on_hexagons: bool) -> Pose {
        let has = |flag: u32| self.flags() & flag != 0;
        let sign = |flipped: bool| if flipped { -1.0 } else { 1.0 };
        let flip = vec2(sign(has(FLIP_X)), sign(has(FLIP_Y)));
        if on_hexagons {
            let sixths = u8::from(has(DIAGONAL)) + 2 * u8::from(has(THIRD_TURN));
            Pose { flip, rotation: f32::from(sixths) * FRAC_PI_3, shift: Vec2::ZERO }
        } else if has(DIAGONAL) {
            Pose {
                flip: vec2(flip.y, -flip.x),
                rotation: FRAC_PI_2,
                shift: Vec2::splat((size.y - size.x) / 2.0),
            }
        } else {
            Pose { flip, rotation: 0.0, shift: Vec2::ZERO }
        }
    }
}

/// A picture is flipped, then turned around its centre, then shifted.
#[derive(Clone, Copy)]
pub(super) struct Pose {
    pub flip: Vec2,
    pub rotation: f32,
    /// Keeps the bottom left corner of an oblong tile in its place when the tile is on its side.
    pub shift: Vec2,
}

impl Pose {
    /// Where a point goes that is given from the picture's centre.
    pub fn apply(self, point: Vec2) -> Vec2 {
        let point = point * self.flip;
        // Exact, so that upright walls stay upright.
        let turned = if self.rotation == FRAC_PI_2 {
            point.perp()
        } else {
            Vec2::from_angle(self.rotation).rotate(point)
        };
        turned + self.shift
    }
}

/// What all tiles of one kind share. Add it to a map with [`TileMap::add_tile`](super::TileMap::add_tile).
///
/// Its picture stands on the bottom left corner of its cell, and may be larger than the cell.
///
/// ```
/// # use creator_engine::prelude::*;
/// fn add_lava(map: &mut TileMap, sheet: SpriteSheet) -> Tile {
///     let frames = (4..8).map(|number| (sheet.frame(number), 0.2));
///     map.add_tile(TileKind::animated(frames).class("lava").solid(true))
/// }
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TileKind {
    /// What the game calls it, such as `"lava"`.
    pub class: String,
    /// Any other facts about it.
    pub properties: Properties,
    /// How it stands in the way of [`TileMap::move_and_slide`](super::TileMap::move_and_slide).
    pub solid: Solid,
    pub(super) look: Look,
    /// Each frame, with the time at which it ends.
    pub(super) frames: Vec<(Look, f32)>,
    pub(super) shapes: Vec<Object>,
}

/// A picture, and where it goes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Look {
    pub sprite: Option<Sprite>,
    pub size: Vec2,
    /// From the foot of the cell to the picture's centre.
    pub center: Vec2,
}

impl Look {
    pub fn new(sprite: Sprite) -> Self {
        Self { sprite: Some(sprite), size: sprite.size(), center: sprite.size() * vec2(0.5, -0.5) }
    }

    /// Holds the picture in any pose, measured from the foot of its cell.
    pub fn reach(&self) -> Rect {
        let radius = (self.size.length() + (self.size.x - self.size.y).abs()) / 2.0;
        Rect::centered(self.center, Vec2::splat(2.0 * radius))
    }
}

impl TileKind {
    /// A kind that shows `sprite`. `TileKind::default()` shows nothing, as for an invisible wall.
    pub fn new(sprite: Sprite) -> Self {
        Self { look: Look::new(sprite), ..Self::default() }
    }

    /// A kind that shows each sprite for its number of seconds, round and round, by the game's clock.
    pub fn animated(frames: impl IntoIterator<Item = (Sprite, f32)>) -> Self {
        let mut kind = Self::default();
        kind.set_frames(frames.into_iter().map(|(sprite, seconds)| (Look::new(sprite), seconds)));
        kind.look = kind.frames.first().map(|frame| frame.0).unwrap_or_default();
        kind
    }

    /// Sets the class.
    #[must_use]
    pub fn class(self, class: impl Into<String>) -> Self {
        Self { class: class.into(), ..self }
    }

    /// Sets how solid it is: `true`, `false` or a [`Solid`].
    #[must_use]
    pub fn solid(self, solid: impl Into<Solid>) -> Self {
        Self { solid: solid.into(), ..self }
    }

    /// Moves its picture in its cell.
    #[must_use]
    pub fn offset(mut self, offset: Vec2) -> Self {
        self.look.center += offset;
        self.frames.iter_mut().for_each(|(look, _)| look.center += offset);
        self
    }

    /// Its picture when the game is `time` seconds old, for drawing it yourself.
    pub fn sprite(&self, time: f32) -> Option<Sprite> {
        self.look_at(time).sprite
    }

    /// The shapes from Tiled's collision editor, measured from the top left corner of the picture.
    pub fn shapes(&self) -> &[Object] {
        &self.shapes
    }

    /// Holds the collision shapes in any pose, measured from the foot of the cell. They may stick out of the picture.
    pub(super) fn shape_reach(&self) -> Option<Rect> {
        let picture = self.look.sprite.map_or(Vec2::ONE, Sprite::size);
        let points = self.shapes.iter().flat_map(Object::outline);
        let from_center = points.map(|point| (point / picture - 0.5).abs()).reduce(Vec2::max)?;
        let scale = (2.0 * from_center.max_element()).max(1.0);
        Some(Look { size: self.look.size * scale, ..self.look }.reach())
    }

    pub(super) fn set_frames(&mut self, frames: impl Iterator<Item = (Look, f32)>) {
        let mut end = 0.0;
        let timed = frames.map(|(look, seconds)| {
            end += seconds.max(0.0);
            (look, end)
        });
        self.frames = timed.collect();
    }

    #[inline]
    pub(super) fn look_at(&self, time: f32) -> &Look {
        let Some(&(_, length)) = self.frames.last() else { return &self.look };
        let time = time.rem_euclid(length);
        let frame = self.frames.get(self.frames.partition_point(|&(_, end)| end <= time));
        frame.map_or(&self.look, |(look, _)| look)
    }
}

impl From<Sprite> for TileKind {
    fn from(sprite: Sprite) -> Self {
        Self::new(sprite)
    }
}
