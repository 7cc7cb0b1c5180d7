//! Reading `<properties>`.

use super::xml::Element;
use crate::{
    Color, Error,
    collision::Solid,
    nearest_name,
    tiles::{Properties, Value},
};

/// The properties of `owner`.
pub(super) fn read(owner: Element) -> Result<Properties, Error> {
    members(owner, 0)
}

const SOLID: [&str; 3] = ["solid", "Solid", "SOLID"];
const PLATFORM: [&str; 3] = ["platform", "Platform", "PLATFORM"];

/// What the properties `solid` and `platform` say, if either is there.
pub(super) fn solidity(properties: &Properties) -> Option<Solid> {
    let said = |names: [&str; 3]| {
        let name = names.into_iter().find(|name| properties.get(name).is_some())?;
        Some(properties.flag(name) || properties.int(name) == Some(1))
    };
    if said(PLATFORM) == Some(true) { Some(Solid::Platform) } else { said(SOLID).map(Solid::from) }
}

/// Why a `<property>` that looks meant to make a wall will make none.
pub(super) fn doubt(property: Element) -> Option<String> {
    let (name, value) = (property.text("name")?, property.text("value").unwrap_or_default().trim());
    let is_flag = ["true", "false", "1", "0"].iter().any(|word| word.eq_ignore_ascii_case(value));
    if SOLID.contains(&name) || PLATFORM.contains(&name) {
        return (!is_flag)
            .then(|| format!("`{name}` makes no wall here. Give it the type bool, and tick it."));
    }
    let near = value.eq_ignore_ascii_case("true").then(|| nearest_name(name, ["solid", "platform"]))??;
    Some(format!("the property `{name}` makes no wall. Did you mean `{near}`?"))
}

fn members(owner: Element, depth: usize) -> Result<Properties, Error> {
    let mut properties = Properties::default();
    for property in
        owner.all("properties").flat_map(Element::children).filter(|child| child.name() == "property")
    {
        properties
            .set(property.text("name").ok_or_else(|| property.missing("name"))?, value(property, depth)?);
    }
    Ok(properties)
}

fn value(property: Element, depth: usize) -> Result<Value, Error> {
    property.check_nesting(depth)?;
    let types = ["string", "int", "float", "bool", "color", "file", "object", "class", "list"];
    Ok(match property.choice("type", &types.map(|name| (name, name)))?.unwrap_or("string") {
        "int" => Value::Int(property.whole("value", i64::MIN..=i64::MAX)?.unwrap_or(0)),
        "float" => Value::Float(
            property.parsed("value", "a number such as 1.5", |text| text.parse().ok())?.unwrap_or(0.0),
        ),
        "bool" => Value::Bool(property.flag("value", false)?),
        "color" => Value::Color(property.color("value")?.unwrap_or(Color::TRANSPARENT)),
        "file" => Value::File(property.path("value").unwrap_or_default()),
        "object" => Value::Object(property.unsigned("value")?.unwrap_or(0)),
        "class" => Value::Class(members(property, depth + 1)?),
        "list" => {
            Value::List(property.all("item").map(|item| value(item, depth + 1)).collect::<Result<_, _>>()?)
        }
        // Text of several lines is inside the element.
        _ => Value::Text(property.text("value").map_or_else(|| property.content(), Into::into).into()),
    })
}
