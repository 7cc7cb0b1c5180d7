//! Reading layers. Groups are dissolved, and hand their settings down.

use super::{
    Loader,
    data::{Block, Encoding},
    properties,
    tilesets::{Numbering, unknown_tile},
    xml::Element,
};
use crate::{
    Blend, Color, Error,
    tiles::{Layer, LayerImage, draw::multiply, runs::CellBox, tile::FLAGS},
};
use glam::{BVec2, IVec2, Vec2, ivec2};
use std::mem;

/// About what an empty layer takes in memory while a map is loaded.
const BYTES_PER_LAYER: usize = 1024;

impl Loader<'_> {
    pub(super) fn layers(&mut self, root: Element, numbering: &Numbering) -> Result<(), Error> {
        self.group(root, &Layer::new(String::new()), "", numbering, 0)
    }

    fn group(
        &mut self,
        group: Element,
        parent: &Layer,
        path: &str,
        numbering: &Numbering,
        depth: usize,
    ) -> Result<(), Error> {
        group.check_nesting(depth)?;
        let is_layer =
            |element: &Element| ["layer", "objectgroup", "imagelayer", "group"].contains(&element.name());
        for element in group.children().filter(is_layer) {
            self.allowance.take(element, BYTES_PER_LAYER + path.len())?;
            let mut layer = settings(element, parent)?;
            layer.group = path.into();
            match element.name() {
                "layer" => self.tiles(element, &mut layer, numbering)?,
                "objectgroup" => {
                    let offset = mem::take(&mut layer.offset);
                    *layer.objects_mut() = self.objects(element, offset, layer.solid, numbering)?;
                }
                "imagelayer" => self.picture(element, &mut layer)?,
                _ => {
                    let path = if depth == 0 { layer.name.clone() } else { format!("{path}/{}", layer.name) };
                    self.group(element, &layer, &path, numbering, depth + 1)?;
                    continue;
                }
            }
            self.map.layers.push(layer);
        }
        Ok(())
    }

    fn picture(&mut self, element: Element, layer: &mut Layer) -> Result<(), Error> {
        // Before layers had offsets, an image layer had a position.
        layer.offset += element.pair(["x", "y"], Vec2::ZERO)?;
        let repeat = BVec2::new(element.flag("repeatx", false)?, element.flag("repeaty", false)?);
        if let Some(image) = element.child("image") {
            layer.image = self.image(image)?.map(|sprite| LayerImage { sprite, repeat });
        }
        Ok(())
    }

    fn tiles(&mut self, element: Element, layer: &mut Layer, numbering: &Numbering) -> Result<(), Error> {
        let Some(data) = element.child("data") else { return Ok(()) };
        let encoding = Encoding::of(data)?;
        for Block { element, holder, first, size } in Block::all_in(element, self.map.declared.is_none())? {
            let numbers = encoding.numbers(holder, size.element_product() as usize)?;
            if let Err(index) = place(layer, first, size.x, &numbers, numbering) {
                let cell = first + ivec2(index as i32 % size.x, index as i32 / size.x);
                let message = format!(
                    "cell {cell} of the layer `{}` holds {}",
                    layer.name,
                    unknown_tile(numbers[index])
                );
                return Err(match encoding {
                    Encoding::Csv => holder.error_in_item(index, message),
                    _ => holder.all("tile").nth(index).unwrap_or(holder).error(message),
                });
            }
            if element.name() == "chunk" && !numbers.is_empty() {
                let cells = CellBox { first, last: first + size - 1 };
                self.chunks = Some(self.chunks.map_or(cells, |others| others.union(cells)));
            }
        }
        Ok(())
    }
}

/// Fails with the index of a number that stands for no tile.
fn place(
    layer: &mut Layer,
    first: IVec2,
    width: i32,
    numbers: &[u32],
    numbering: &Numbering,
) -> Result<(), usize> {
    let mut row = Vec::new();
    // Neighbours are often the same tile.
    let mut last = (0, None);
    for (y, numbers) in numbers.chunks(width.max(1) as usize).enumerate() {
        row.clear();
        for &number in numbers {
            if number != last.0 {
                last = (number, numbering.find(number).map(|(tile, _)| tile));
                if last.1.is_none() && number & !FLAGS != 0 {
                    return Err(y * numbers.len() + row.len());
                }
            }
            row.push(last.1);
        }
        layer.cells.set_row(first + ivec2(0, y as i32), &row);
    }
    Ok(())
}

/// An empty layer with the settings of `element` and of the group that it is in.
fn settings(element: Element, parent: &Layer) -> Result<Layer, Error> {
    let mut layer = Layer::new(element.text("name").unwrap_or_default().into());
    layer.class = element.class().unwrap_or_default().into();
    layer.visible = element.flag("visible", true)? && parent.visible;
    let tint = element.color("tintcolor")?.unwrap_or(Color::WHITE);
    layer.tint = multiply(parent.tint, tint).alpha(element.number("opacity", 1.0)?.clamp(0.0, 1.0));
    layer.offset = parent.offset + element.pair(["offsetx", "offsety"], Vec2::ZERO)?;
    layer.parallax = parent.parallax * element.pair(["parallaxx", "parallaxy"], Vec2::ONE)?;
    layer.properties = properties::read(element)?.over(&parent.properties);
    layer.solid = properties::solidity(&layer.properties);
    layer.blend = blend(element)?.unwrap_or(parent.blend);
    Ok(layer)
}

fn blend(layer: Element) -> Result<Option<Blend>, Error> {
    let others = "normal screen overlay darken lighten color-dodge color-burn hard-light soft-light difference exclusion";
    let mut modes = vec![("add", Some(Blend::Add)), ("multiply", Some(Blend::Multiply))];
    modes.extend(others.split(' ').map(|mode| (mode, None)));
    let blend = layer.choice("mode", &modes)?.flatten();
    if let Some(mode) =
        layer.text("mode").filter(|mode| blend.is_none() && !mode.eq_ignore_ascii_case("normal"))
    {
        let message = format!("the blend mode `{mode}` is drawn as normal. Choose add or multiply.");
        log::warn!("{}", layer.error_in("mode", message));
    }
    Ok(blend)
}
