//! The custom properties of maps, layers, tiles and objects.

use crate::Color;
use std::{collections::BTreeMap, sync::Arc};

/// The value of a property.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// True or false.
    Bool(bool),
    /// A whole number.
    Int(i64),
    /// Any number.
    Float(f64),
    /// Text.
    Text(String),
    /// A colour.
    Color(Color),
    /// The path of a file, ready for `ctx.assets`.
    File(String),
    /// The [`id`](super::Object::id) of an object, or 0 for none.
    Object(u32),
    /// The members of a class that differ from its defaults.
    Class(Properties),
    /// Several values.
    List(Vec<Value>),
}

/// Named values. The getters give `None` for a name that is missing or holds another type.
///
/// ```
/// # use creator_engine::tiles::{Properties, Value};
/// let mut guard = Properties::default();
/// guard.set("speed", Value::Int(40));
/// assert_eq!(guard.number("speed"), Some(40.0));
/// assert!(!guard.flag("asleep"));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Properties {
    /// A later table hides an earlier one. What a thousand objects inherit from a tile is then stored once.
    tables: Vec<Arc<BTreeMap<String, Value>>>,
}

impl Properties {
    /// The value with this name.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.tables.iter().rev().find_map(|table| table.get(name))
    }

    /// Whether the property is there and true.
    pub fn flag(&self, name: &str) -> bool {
        match self.get(name) {
            Some(Value::Bool(flag)) => *flag,
            // Old versions of Tiled had only text.
            Some(Value::Text(text)) => text.trim().eq_ignore_ascii_case("true"),
            _ => false,
        }
    }

    /// A whole number, or text that spells one.
    pub fn int(&self, name: &str) -> Option<i64> {
        match self.get(name)? {
            Value::Int(number) => Some(*number),
            Value::Text(text) => text.trim().parse().ok(),
            _ => None,
        }
    }

    /// Any number, or text that spells one.
    pub fn number(&self, name: &str) -> Option<f32> {
        match self.get(name)? {
            Value::Int(number) => Some(*number as f32),
            Value::Float(number) => Some(*number as f32),
            Value::Text(text) => text.trim().parse().ok(),
            _ => None,
        }
    }

    /// Text, or a file's path.
    pub fn text(&self, name: &str) -> Option<&str> {
        match self.get(name)? {
            Value::Text(text) | Value::File(text) => Some(text),
            _ => None,
        }
    }

    /// A colour.
    pub fn color(&self, name: &str) -> Option<Color> {
        if let Value::Color(color) = self.get(name)? { Some(*color) } else { None }
    }

    /// Adds or replaces a value.
    pub fn set(&mut self, name: impl Into<String>, value: Value) {
        match self.tables.last_mut().and_then(Arc::get_mut) {
            Some(table) => drop(table.insert(name.into(), value)),
            None => self.tables.push(Arc::new([(name.into(), value)].into())),
        }
    }

    /// Every name and value, in the order of the names.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Value)> {
        let mut merged = BTreeMap::new();
        merged.extend(
            self.tables.iter().flat_map(|table| table.iter()).map(|(name, value)| (name.as_str(), value)),
        );
        merged.into_iter()
    }

    /// These, with `inherited` filling in the names that are missing.
    #[cfg(feature = "tiled")]
    pub(super) fn over(&self, inherited: &Self) -> Self {
        Self { tables: [&inherited.tables[..], &self.tables].concat() }
    }
}

impl PartialEq for Properties {
    fn eq(&self, other: &Self) -> bool {
        self.tables == other.tables || self.iter().eq(other.iter())
    }
}
