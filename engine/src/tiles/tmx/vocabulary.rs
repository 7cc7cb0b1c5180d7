//! The names that Tiled's files use, so that a misspelt one is not passed over.

use super::{properties, xml::Element};
use crate::{Error, nearest_name};
use std::collections::HashSet;

/// A file gets no more warnings than this.
const MOST_WARNINGS: usize = 10;

const LAYER_ATTRIBUTES: &str = "id name class type x y width height opacity visible locked tintcolor offsetx \
    offsety parallaxx parallaxy mode color draworder repeatx repeaty";

/// The attributes and the children of an element. Elements that only the editor needs are not listed.
fn names_in(element: &str) -> Option<(&'static str, &'static str)> {
    Some(match element {
        "map" => (
            "version tiledversion class type orientation renderorder compressionlevel width height tilewidth \
             tileheight hexsidelength staggeraxis staggerindex skewx skewy parallaxoriginx parallaxoriginy \
             backgroundcolor nextlayerid nextobjectid infinite",
            "properties editorsettings tileset layer objectgroup imagelayer group",
        ),
        "tileset" => (
            "version tiledversion firstgid source name class type tilewidth tileheight spacing margin tilecount \
             columns objectalignment tilerendersize fillmode backgroundcolor",
            "properties editorsettings image tileoffset grid terraintypes wangsets transformations tile",
        ),
        "tile" => (
            "id gid class type terrain probability x y width height",
            "properties image objectgroup animation",
        ),
        "image" => ("id format source trans width height", "data"),
        "tileoffset" => ("x y", ""),
        "animation" => ("", "frame"),
        "frame" => ("tileid duration", ""),
        "layer" => (LAYER_ATTRIBUTES, "properties data"),
        "objectgroup" => (LAYER_ATTRIBUTES, "properties object"),
        "imagelayer" => (LAYER_ATTRIBUTES, "properties image"),
        "group" => (LAYER_ATTRIBUTES, "properties layer objectgroup imagelayer group"),
        "data" => ("encoding compression", "tile chunk"),
        "chunk" => ("x y width height", "tile"),
        "object" => (
            "id name class type x y width height rotation opacity gid visible template",
            "properties ellipse capsule point polygon polyline text",
        ),
        "polygon" | "polyline" => ("points", ""),
        "text" => {
            ("fontfamily pixelsize wrap color bold italic underline strikeout kerning halign valign", "")
        }
        "template" => ("", "tileset object"),
        "properties" => ("", "property"),
        "property" | "item" => ("name type propertytype value", "properties item"),
        _ => return None,
    })
}

/// A name that is nearly a known one is an error. Any other may come from a later Tiled, and gets a warning.
pub(super) fn check<'a>(elements: impl Iterator<Item = Element<'a>>) -> Result<(), Error> {
    let (mut seen, mut warnings) = (HashSet::<_, rustc_hash::FxBuildHasher>::default(), 0);
    let mut warn = |place: Element, attribute, message: String| {
        warnings += 1;
        if warnings <= MOST_WARNINGS {
            let end = if warnings == MOST_WARNINGS { " This file gets no more warnings." } else { "" };
            log::warn!("{}", place.error_in(attribute, message + end));
        }
    };
    for element in elements {
        let owner = element.name();
        if owner == "property"
            && let Some(doubt) = properties::doubt(element)
        {
            warn(element, "name", doubt);
        }
        let Some((attributes, children)) = names_in(owner) else { continue };
        let own = element.node.attributes().filter(|attribute| attribute.namespace().is_none());
        let own = own.map(|attribute| ("attribute", attribute.name(), attributes, element));
        let inner = element.children().map(|child| ("element", child.name(), children, child));
        for (kind, name, known, place) in own.chain(inner) {
            if !seen.insert((owner, kind, name)) || known.split(' ').any(|word| word == name) {
                continue;
            }
            let unknown = format!("<{owner}> has no {kind} `{name}`.");
            if let Some(near) = nearest_name(name, known.split_whitespace()) {
                return Err(place.error_in(name, format!("{unknown} Did you mean `{near}`?")));
            }
            warn(place, name, format!("{unknown} It is left out."));
        }
    }
    Ok(())
}
