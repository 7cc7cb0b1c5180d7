//! Drawing the part of a map that is in view.

use super::{Layer, LayerImage, Object, ObjectShape, TileMap, layout::Form, map::Contents, tile::Pose};
use crate::{Blend, Canvas, Color, Rect, Sprite};
use glam::Vec2;
use std::slice;

impl Canvas {
    /// Draws the visible layers of a map, through the camera.
    pub fn map<'a>(&'a mut self, map: &'a TileMap) -> MapDraw<'a> {
        self.map_layers(map, map.layers())
    }

    /// Draws one layer of a map, if it is visible. This lets you draw between layers.
    ///
    /// ```
    /// # use creator_engine::prelude::*;
    /// fn draw(canvas: &mut Canvas, map: &TileMap, hero: Sprite, at: Vec2) {
    ///     for layer in map.layers() {
    ///         canvas.map_layer(map, layer);
    ///         if layer.name == "ground" {
    ///             canvas.sprite(hero, at);
    ///         }
    ///     }
    /// }
    /// ```
    pub fn map_layer<'a>(&'a mut self, map: &'a TileMap, layer: &'a Layer) -> MapDraw<'a> {
        self.map_layers(map, slice::from_ref(layer))
    }

    fn map_layers<'a>(&'a mut self, map: &'a TileMap, layers: &'a [Layer]) -> MapDraw<'a> {
        MapDraw {
            canvas: self,
            map: map.contents(),
            layers,
            offset: Vec2::ZERO,
            tint: Color::WHITE,
            parallax: true,
            by_depth: false,
        }
    }
}

/// A map on its way to the canvas.
pub struct MapDraw<'a> {
    canvas: &'a mut Canvas,
    map: &'a Contents,
    layers: &'a [Layer],
    offset: Vec2,
    tint: Color,
    parallax: bool,
    by_depth: bool,
}

impl MapDraw<'_> {
    /// Draws it moved by `offset`. Its cells and walls stay where they are.
    pub fn offset(mut self, offset: Vec2) -> Self {
        self.offset = offset;
        self
    }

    /// Multiplies its colours by `color`.
    pub fn tint(mut self, color: Color) -> Self {
        self.tint = color;
        self
    }

    /// Whether layers move by their parallax, as they do by default. A minimap does not want that.
    pub fn parallax(mut self, parallax: bool) -> Self {
        self.parallax = parallax;
        self
    }

    /// For use inside [`Canvas::sorted`], so that sprites can stand behind trees and walls. A tile's depth
    /// is the y of its cell's centre, and an object's is the y of its bottom edge.
    pub fn by_depth(mut self) -> Self {
        self.by_depth = true;
        self
    }
}

impl Drop for MapDraw<'_> {
    fn drop(&mut self) {
        let camera = self.canvas.camera();
        let from_origin = camera.center - self.offset - self.map.parallax_origin;
        for layer in self.layers.iter().filter(|layer| layer.visible && layer.tint.a > 0) {
            // Moving the camera instead of each tile keeps the tiles' edges exactly together.
            let mut camera = camera;
            if self.parallax {
                camera.center -= from_origin * (1.0 - layer.parallax);
            }
            let offset = self.offset + layer.offset;
            let view = camera.visible().moved(-offset);
            let tint = multiply(self.tint, layer.tint);
            let painter = Painter { map: self.map, layer, offset, view, tint, by_depth: self.by_depth };
            self.canvas.with_camera(camera, |canvas| match layer.blend {
                Blend::Normal => painter.paint(canvas),
                blend => canvas.with_blend(blend, |canvas| painter.paint(canvas)),
            });
        }
    }
}

struct Painter<'a> {
    map: &'a Contents,
    layer: &'a Layer,
    offset: Vec2,
    /// The part of the layer that is in view.
    view: Rect,
    tint: Color,
    by_depth: bool,
}

impl Painter<'_> {
    fn paint(&self, canvas: &mut Canvas) {
        if let Some(image) = self.layer.image {
            self.image(canvas, image);
        }
        self.tiles(canvas);
        self.layer.visit_objects(self.view, |object| {
            let depth = self.offset.y + object.bounds().bottom();
            self.at_depth(canvas, depth, |canvas| self.object(canvas, object));
        });
    }

    #[inline(always)]
    fn at_depth(&self, canvas: &mut Canvas, depth: f32, draw: impl FnOnce(&mut Canvas)) {
        if self.by_depth { canvas.at_depth(depth, draw) } else { draw(canvas) }
    }

    fn image(&self, canvas: &mut Canvas, LayerImage { sprite, repeat }: LayerImage) {
        match (repeat.x, repeat.y) {
            (false, false) => drop(canvas.sprite(sprite, self.offset).tint(self.tint)),
            (true, false) => drop(canvas.backdrop(sprite, self.offset).tint(self.tint).row()),
            (false, true) => drop(canvas.backdrop(sprite, self.offset).tint(self.tint).column()),
            (true, true) => drop(canvas.backdrop(sprite, self.offset).tint(self.tint)),
        }
    }

    fn tiles(&self, canvas: &mut Canvas) {
        let Some(limits) = self.layer.cells.bounds else { return };
        let Self { map, view, tint, offset, .. } = *self;
        let (layout, foot, time) = (map.layout, map.layout.foot(), canvas.time());
        let centers = Rect::new(view.min() - map.reach.max() - foot, view.size() + map.reach.size());
        for run in layout.runs(centers, limits, map.backwards) {
            self.layer.cells.visit(run, |cell, tile| {
                let look = map.kind(tile).look_at(time);
                let Some(sprite) = look.sprite else { return };
                let cell_center = layout.center(cell);
                let (center, depth) = (cell_center + foot + look.center, cell_center.y + offset.y);
                if tile.flags() != 0 {
                    let pose = tile.pose(look.size, map.has_hexagons());
                    let area = Rect::centered(center + offset, look.size);
                    self.at_depth(canvas, depth, |canvas| posed(canvas, sprite, area, pose, tint));
                } else if Rect::centered(center, look.size).overlaps(view) {
                    self.at_depth(canvas, depth, |canvas| {
                        canvas.sprite(sprite, center + offset).centered().size(look.size).tint(tint);
                    });
                }
            });
        }
    }

    fn object(&self, canvas: &mut Canvas, object: &Object) {
        let tint = self.tint.alpha(1.0 - object.transparency);
        let point_of = |fraction: Vec2| {
            self.offset + object.position + Vec2::from_angle(object.rotation).rotate(object.size * fraction)
        };
        match &object.shape {
            _ if object.hidden => {}
            ObjectShape::Tile(tile) => {
                if let Some(sprite) = self.map.kind(*tile).sprite(canvas.time()) {
                    let pose = tile.pose(Vec2::ZERO, self.map.has_hexagons());
                    let pose = Pose { rotation: pose.rotation + object.rotation, ..pose };
                    posed(
                        canvas,
                        sprite,
                        Rect::centered(point_of(Vec2::splat(0.5)), object.size),
                        pose,
                        tint,
                    );
                }
            }
            ObjectShape::Text(text, style) => {
                let position = point_of(style.anchor.unwrap_or_default());
                canvas
                    .text(text, position)
                    .style(style.color(multiply(style.color, tint)))
                    .rotation(object.rotation);
            }
            _ => {}
        }
    }
}

impl Contents {
    pub(super) fn has_hexagons(&self) -> bool {
        matches!(self.layout.form, Form::Staggered { side, .. } if side > 0.0)
    }
}

fn posed(canvas: &mut Canvas, sprite: Sprite, area: Rect, pose: Pose, tint: Color) {
    let placed = canvas.sprite(sprite, area.center() + pose.shift).centered().size(area.size());
    placed.flip_x(pose.flip.x < 0.0).flip_y(pose.flip.y < 0.0).rotation(pose.rotation).tint(tint);
}

pub(super) fn multiply(a: Color, b: Color) -> Color {
    let channel = |a: u8, b: u8| ((u16::from(a) * u16::from(b) + 127) / 255) as u8;
    Color::rgba(channel(a.r, b.r), channel(a.g, b.g), channel(a.b, b.b), channel(a.a, b.a))
}
