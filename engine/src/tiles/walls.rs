//! Colliding with a map.

use super::{Layer, Object, ObjectShape, Tile, TileMap, map::Contents, runs::union};
use crate::{
    Rect,
    collision::{Collider, Hit, Shape, Slide, Solid, TileWalls, segment, slide_among},
};
use glam::{BVec2, IVec2, Vec2};

/// A body that has sunk this little into a platform still stands on it.
const PLATFORM_GRIP: f32 = 0.05;

impl TileMap {
    /// How solid a cell is: the most solid of its tiles. A tile with collision shapes counts as a whole.
    pub fn solid_at(&self, cell: IVec2) -> Solid {
        self.contents().solid_at(cell)
    }

    /// Moves `body` by `motion`, sliding along solid tiles and objects, at any speed. Off the map nothing is solid.
    ///
    /// Among whole square tiles it is [`TileWalls::move_and_slide`]. With other layouts, tiles that have
    /// shapes, solid objects or solid layers with an offset, it is [`move_and_slide`](crate::collision::move_and_slide).
    ///
    /// ```
    /// # use creator_engine::prelude::*;
    /// fn fall(map: &TileMap, body: &mut Rect, velocity: &mut Vec2, dt: f32) -> bool {
    ///     velocity.y += 900.0 * dt;
    ///     let slide = map.move_and_slide(*body, *velocity * dt);
    ///     (*body, *velocity) = (slide.body, slide.velocity(*velocity));
    ///     slide.on_floor()
    /// }
    /// ```
    pub fn move_and_slide(&self, body: Rect, motion: Vec2) -> Slide {
        let map = self.contents();
        if !map.has_plain_walls() {
            return slide_among(body, motion, |body, area, visit| map.visit_walls(body, area, visit));
        }
        let origin = map.layout.origin;
        let walls = TileWalls::new(map.layout.size, |cell| map.solid_at(cell));
        let mut slide = walls.move_and_slide(body.moved(-origin), motion);
        slide.body = slide.body.moved(origin);
        slide
    }

    /// Where the line from `from` to `to` first meets a solid tile or object: for shots and lines of sight.
    pub fn cast(&self, from: Vec2, to: Vec2) -> Option<Hit> {
        let map = self.contents();
        if map.has_plain_walls() {
            let origin = map.layout.origin;
            let walls = TileWalls::new(map.layout.size, |cell| map.solid_at(cell));
            let (_, hit) = walls.cast(from - origin, to - origin)?;
            return Some(Hit { center: hit.center + origin, ..hit });
        }
        // In short pieces, a long diagonal line does not look at the whole box around it.
        let pieces = (((to - from) / map.layout.size).abs().min_element() / 4.0).clamp(1.0, 4096.0) as u32;
        (0..pieces).find_map(|piece| {
            let [start, end] = [piece, piece + 1].map(|piece| piece as f32 / pieces as f32);
            let (area, mut first) =
                (Rect::between(from.lerp(to, start), from.lerp(to, end)).grown(1.0), None::<Hit>);
            map.visit_walls(from.bounds(), area, &mut |wall| {
                let limit = first.map_or(end, |hit| hit.fraction);
                first = from.sweep(to - from, wall).filter(|hit| hit.fraction <= limit).or(first);
            });
            first
        })
    }
}

impl Contents {
    fn colliding_layers(&self) -> impl Iterator<Item = &Layer> {
        self.layers.iter().filter(|layer| layer.parallax == Vec2::ONE)
    }

    fn solidity(&self, layer: &Layer, tile: Tile) -> Solid {
        layer.solid.unwrap_or_else(|| self.kind(tile).solid)
    }

    fn solid_at(&self, cell: IVec2) -> Solid {
        let tiles = self.colliding_layers().filter_map(|layer| Some(self.solidity(layer, layer.get(cell)?)));
        tiles.max().unwrap_or_default()
    }

    fn has_plain_walls(&self) -> bool {
        let is_on_grid = |layer: &Layer| {
            layer.offset == Vec2::ZERO || layer.cells.bounds.is_none() || layer.solid == Some(Solid::No)
        };
        self.layout.is_square()
            && self.shape_reach.is_none()
            && self.colliding_layers().all(|layer| is_on_grid(layer) && !layer.has_solid_objects())
    }

    /// Visits the walls in `area` that can stop a body with the bounds `body`.
    fn visit_walls(&self, body: Rect, area: Rect, visit: &mut dyn FnMut(Shape)) {
        let (layout, foot) = (self.layout, self.layout.foot());
        let cell = Rect::centered(Vec2::ZERO, layout.span());
        let reach = self.shape_reach.map_or(cell, |shapes| union(shapes.moved(foot), cell));
        for layer in self.colliding_layers() {
            let area = area.moved(-layer.offset);
            let mut add = |solid: Solid, wall: Shape| {
                let wall = wall.moved(layer.offset);
                if solid == Solid::Full || body.bottom() <= wall.bounds().y + PLATFORM_GRIP {
                    visit(wall);
                }
            };
            let centers = Rect::new(area.min() - reach.max(), area.size() + reach.size());
            for run in
                layer.cells.bounds.into_iter().flat_map(|limits| layout.runs(centers, limits, BVec2::FALSE))
            {
                layer.cells.visit(run, |cell, tile| match self.solidity(layer, tile) {
                    Solid::No => {}
                    solid => self.tile_walls(cell, tile, &mut |wall| add(solid, wall)),
                });
            }
            if layer.has_solid_objects() {
                layer.visit_objects(area, |object| match object.solid {
                    Solid::No => {}
                    solid => self.object_walls(object, &mut |wall| add(solid, wall)),
                });
            }
        }
    }

    fn tile_walls(&self, cell: IVec2, tile: Tile, add: &mut dyn FnMut(Shape)) {
        let (layout, look) = (self.layout, self.kind(tile).look);
        if !self.kind(tile).shapes.is_empty() {
            let center = layout.center(cell) + layout.foot() + look.center;
            let pose = tile.pose(look.size, self.has_hexagons());
            self.shape_walls(tile, |fraction| center + pose.apply(fraction * look.size), add);
        } else if layout.is_square() {
            add(layout.bounds(cell).into());
        } else {
            let ends = layout.corners(cell).skip(1).chain(layout.corners(cell).take(1));
            layout.corners(cell).zip(ends).for_each(|(from, to)| add(segment(from, to).into()));
        }
    }

    fn object_walls(&self, object: &Object, add: &mut dyn FnMut(Shape)) {
        match object.shape {
            ObjectShape::Tile(tile) if !self.kind(tile).shapes.is_empty() => {
                let (pose, turn) =
                    (tile.pose(Vec2::ZERO, self.has_hexagons()), Vec2::from_angle(object.rotation));
                let place = |fraction| turn.rotate(pose.apply(fraction * object.size) + object.size / 2.0);
                self.shape_walls(tile, |fraction| object.position + place(fraction), add);
            }
            _ => outline_walls(object, |point| point, add),
        }
    }

    /// `place` takes a point of the tile's picture, from -0.5 to 0.5 each way, to the world.
    fn shape_walls(&self, tile: Tile, place: impl Fn(Vec2) -> Vec2, add: &mut dyn FnMut(Shape)) {
        let kind = self.kind(tile);
        let size = kind.look.sprite.map_or(self.layout.size, |sprite| sprite.size());
        kind.shapes.iter().for_each(|shape| outline_walls(shape, |point| place(point / size - 0.5), add));
    }
}

/// An upright box is one wall, and anything else a wall for each side.
fn outline_walls(object: &Object, place: impl Fn(Vec2) -> Vec2, add: &mut dyn FnMut(Shape)) {
    let sides = || object.sides().map(|(from, to)| segment(place(from), place(to)));
    let is_box = matches!(object.shape, ObjectShape::Rect | ObjectShape::Tile(_))
        && sides().all(|side| side.from.cmpeq(side.to).any());
    if is_box {
        add(object.bounds().bounds_after(&place).into());
    } else {
        sides().for_each(|side| add(side.into()));
    }
}
