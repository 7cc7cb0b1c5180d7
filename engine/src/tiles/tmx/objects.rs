//! Reading objects and their templates.

use super::{
    Loader, properties,
    tilesets::{Numbering, Tileset, fitted, unknown_tile},
    xml::{Element, finite},
};
use crate::{
    Align, Color, Error, Font, TextStyle,
    collision::Solid,
    tiles::{Layout, Object, ObjectShape, layout::Form},
};
use glam::{Vec2, vec2};

/// An object as a file has it: in the map's own coordinates, and with a tile placed by its alignment.
#[derive(Clone, Default)]
pub(super) struct Template {
    object: Object,
    tileset: Option<Tileset>,
}

impl Template {
    /// The memory that a copy takes beyond that of any object. Its properties are shared.
    fn extra_bytes(&self) -> usize {
        let shape = match &self.object.shape {
            ObjectShape::Polygon(points) | ObjectShape::Polyline(points) => size_of_val(&points[..]),
            ObjectShape::Text(text, _) => text.len(),
            _ => 0,
        };
        shape + self.object.name.len() + self.object.class.len()
    }
}

impl Loader<'_> {
    /// The objects of a layer, in world positions and in the order for drawing.
    pub(super) fn objects(
        &mut self,
        group: Element,
        offset: Vec2,
        solid: Option<Solid>,
        numbering: &Numbering,
    ) -> Result<Vec<Object>, Error> {
        let mut objects = Vec::new();
        for element in group.all("object") {
            let Template { mut object, tileset } = self.object(element, numbering)?;
            project(&mut object, self.map.layout);
            let depth = object.position.y;
            object.position += offset;
            if let Some(tileset) = tileset {
                self.fit_to_tile(&mut object, &tileset);
            }
            object.solid = solid.or(properties::solidity(&object.properties)).unwrap_or(object.solid);
            objects.push((depth, object));
        }
        if group.choice("draworder", &[("topdown", true), ("index", false)])? != Some(false) {
            objects.sort_by(|a, b| a.0.total_cmp(&b.0));
        }
        Ok(objects.into_iter().map(|(_, object)| object).collect())
    }

    fn object(&mut self, element: Element, numbering: &Numbering) -> Result<Template, Error> {
        let Some(name) = element.path("template") else {
            return own_settings(element, Template::default(), numbering);
        };
        if !self.templates.contains_key(&name) {
            let template = self.open_for(element, &name)?.read("template", |root| {
                let object = root.child("object").ok_or_else(|| root.missing("<object>"))?;
                own_settings(object, Template::default(), &self.numbering(root)?)
            })?;
            self.templates.insert(name.clone(), template);
        }
        self.allowance.take(element, self.templates[&name].extra_bytes())?;
        own_settings(element, self.templates[&name].clone(), numbering)
    }

    /// Gives a tile object what it inherits from its tile, and moves its position to its top left corner.
    fn fit_to_tile(&self, object: &mut Object, tileset: &Tileset) {
        let ObjectShape::Tile(tile) = object.shape else { return };
        let kind = self.map.kind(tile);
        if object.class.is_empty() {
            object.class.clone_from(&kind.class);
        }
        object.properties = object.properties.over(&kind.properties);
        object.solid = kind.solid;

        let picture = kind.look.sprite.map_or(self.map.layout.cell_size(), |sprite| sprite.size());
        let room = Vec2::select(object.size.cmpeq(Vec2::ZERO), picture, object.size);
        let usual = if self.map.layout.form == Form::Isometric { vec2(0.5, 1.0) } else { Vec2::Y };
        object.size = fitted(picture, room, tileset.keeps_aspect);
        let corner = (0.5 - tileset.alignment.unwrap_or(usual)) * room
            + (tileset.offset / picture - 0.5) * object.size;
        object.position += Vec2::from_angle(object.rotation).rotate(corner);
    }
}

/// The shapes that were drawn on a tile in the collision editor.
pub(super) fn collision_shapes(group: Element) -> Result<Vec<Object>, Error> {
    let shape = |element| Ok(own_settings(element, Template::default(), &Numbering::default())?.object);
    group.all("object").map(shape).collect()
}

/// `template`, changed by what `element` says.
fn own_settings(element: Element, mut template: Template, numbering: &Numbering) -> Result<Template, Error> {
    let object = &mut template.object;
    object.id = element.unsigned("id")?.unwrap_or(0);
    if let Some(name) = element.text("name") {
        object.name = name.into();
    }
    if let Some(class) = element.class() {
        object.class = class.into();
    }
    object.position = element.pair(["x", "y"], Vec2::ZERO)?;
    object.size = element.pair(["width", "height"], object.size)?;
    if element.text("rotation").is_some() {
        object.rotation = element.number("rotation", 0.0)?.to_radians();
    }
    object.hidden = !element.flag("visible", !object.hidden)?;
    object.transparency = 1.0 - element.number("opacity", 1.0 - object.transparency)?.clamp(0.0, 1.0);
    object.properties = properties::read(element)?.over(&object.properties);

    if let Some(number) = element.unsigned("gid")?.filter(|&number| number != 0) {
        let unknown = || element.error(format!("this object shows {}", unknown_tile(number)));
        let (tile, tileset) = numbering.find(number).ok_or_else(unknown)?;
        (object.shape, template.tileset) = (ObjectShape::Tile(tile), Some(tileset.clone()));
    }
    for child in element.children() {
        object.shape = match child.name() {
            "point" => ObjectShape::Point,
            "ellipse" => ObjectShape::Ellipse,
            "capsule" => ObjectShape::Capsule,
            "polygon" => ObjectShape::Polygon(points(child)?),
            "polyline" => ObjectShape::Polyline(points(child)?),
            "text" => ObjectShape::Text(child.content().into(), text_style(child, object.size.x)?),
            _ => continue,
        };
    }
    Ok(template)
}

/// Isometric and oblique maps store shapes as if their cells were upright. Tiles and texts do not lean.
fn project(object: &mut Object, layout: Layout) {
    let cell = match layout.form {
        Form::Isometric => Vec2::splat(layout.size.y),
        Form::Square { skew } if skew != Vec2::ZERO => layout.size,
        _ => return,
    };
    let [x, y] = layout.axes();
    let lean = |point: Vec2| x * point.x / cell.x + y * point.y / cell.y;
    if !matches!(object.shape, ObjectShape::Tile(_) | ObjectShape::Text(..) | ObjectShape::Point) {
        let upright = Object { shape: object.shape.clone(), size: object.size, ..Object::default() };
        let points = upright.outline().map(lean).collect();
        let is_open = matches!(object.shape, ObjectShape::Polyline(_));
        object.shape = if is_open { ObjectShape::Polyline(points) } else { ObjectShape::Polygon(points) };
        object.size = Vec2::ZERO;
    }
    object.position = layout.origin + lean(object.position);
}

fn points(element: Element) -> Result<Vec<Vec2>, Error> {
    let point = |pair: &str| pair.split_once(',').and_then(|(x, y)| Some(vec2(finite(x)?, finite(y)?)));
    let points = element
        .parsed("points", "pairs such as `0,0 16,-8`", |text| text.split_whitespace().map(point).collect());
    points?.ok_or_else(|| element.missing("points"))
}

fn text_style(text: Element, width: f32) -> Result<TextStyle, Error> {
    let aligns =
        [("left", Align::Left), ("center", Align::Center), ("right", Align::Right), ("justify", Align::Left)];
    let align = text.choice("halign", &aligns)?.unwrap_or_default();
    let height = text.choice("valign", &[("top", 0.0), ("center", 0.5), ("bottom", 1.0)])?.unwrap_or(0.0);
    let style = TextStyle::new()
        .font(if text.flag("bold", false)? { Font::BOLD } else { Font::REGULAR })
        .size(text.number("pixelsize", 16.0)?)
        .color(text.color("color")?.unwrap_or(Color::BLACK))
        .align(align)
        .origin(vec2(align.fraction(), height));
    Ok(if text.flag("wrap", false)? { style.wrap(width) } else { style })
}
