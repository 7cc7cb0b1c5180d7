//! The plain data that scripts and games exchange.

use crate::grid::Cell;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, fmt};

/// Names a unit or any other thing of a game, such as a camel. A game never uses one id for two things.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Id(pub u64);

impl From<u32> for Id {
    fn from(number: u32) -> Self {
        Self(number.into())
    }
}

impl From<usize> for Id {
    fn from(number: usize) -> Self {
        Self(number as u64)
    }
}

/// A position or a direction. A script cannot make one beyond a billion from zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    /// To the right.
    pub x: f32,
    /// Down.
    pub y: f32,
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        Self { x: cell.x as f32, y: cell.y as f32 }
    }
}

/// The nearest cell, which may be off the map.
impl From<Point> for Cell {
    fn from(point: Point) -> Self {
        Self::new(point.x.round() as i32, point.y.round() as i32)
    }
}

/// An argument that may be a point or a thing, so that `walk_to(home)` and `walk_to(camel)` are one order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    /// A fixed spot.
    Point(Point),
    /// Wherever this thing is now.
    Thing(Id),
}

/// Anything that a script can hold, remember or pass on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Value {
    /// `nothing` and `nobody`.
    #[default]
    Nothing,
    /// `true` or `false`.
    Bool(bool),
    /// A finite number, whole or not.
    Number(f64),
    /// Text.
    Text(String),
    /// A position or a direction.
    Point(Point),
    /// A unit or another thing of the game.
    Thing(Id),
    /// `[1, 2, 3]`.
    List(Vec<Value>),
    /// `#{ gold: 3 }`.
    Map(BTreeMap<String, Value>),
}

impl Value {
    /// What a value costs against a memory limit before its contents, on every platform.
    pub(super) const BYTES: usize = 32;

    /// The size that limits count.
    pub(super) fn bytes(&self) -> usize {
        Self::BYTES
            + match self {
                Self::Text(text) => text.len(),
                Self::List(items) => items.iter().map(Self::bytes).sum(),
                Self::Map(entries) => entries.iter().map(|(key, value)| key.len() + value.bytes()).sum(),
                _ => 0,
            }
    }

    pub(super) fn thing(&self) -> Option<Id> {
        match self {
            Self::Thing(id) => Some(*id),
            _ => None,
        }
    }

    /// Turns the things that are gone into nothing, so that a game is never asked about them.
    pub(super) fn forget_the_gone(&mut self, exists: &impl Fn(Id) -> bool) {
        match self {
            Self::Thing(id) if !exists(*id) => *self = Self::Nothing,
            Self::List(items) => items.iter_mut().for_each(|item| item.forget_the_gone(exists)),
            Self::Map(entries) => entries.values_mut().for_each(|value| value.forget_the_gone(exists)),
            _ => {}
        }
    }

    /// Whether it is or holds a thing that is gone.
    pub(super) fn names_the_gone(&self, exists: &impl Fn(Id) -> bool) -> bool {
        match self {
            Self::Thing(id) => !exists(*id),
            Self::List(items) => items.iter().any(|item| item.names_the_gone(exists)),
            Self::Map(entries) => entries.values().any(|value| value.names_the_gone(exists)),
            _ => false,
        }
    }

    /// Completes "but got ...".
    pub(super) fn describe(&self) -> String {
        match self {
            Self::Nothing | Self::Bool(_) => self.to_string(),
            Self::Number(number) => format!("the number {number}"),
            Self::Text(_) => "text".into(),
            Self::Point(_) => "a point".into(),
            Self::Thing(_) => "a thing".into(),
            Self::List(_) => "a list".into(),
            Self::Map(_) => "a map".into(),
        }
    }
}

/// As a script prints it: numbers have at most two decimals.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let short = |number: f64| (number * 100.0).round() / 100.0 + 0.0;
        match self {
            Self::Nothing => f.write_str("nothing"),
            Self::Bool(truth) => write!(f, "{truth}"),
            Self::Number(number) => write!(f, "{}", short(*number)),
            Self::Text(text) => f.write_str(text),
            Self::Point(Point { x, y }) => write!(f, "({}, {})", short((*x).into()), short((*y).into())),
            Self::Thing(Id(id)) => write!(f, "#{id}"),
            Self::List(items) => {
                write!(f, "[{}]", items.iter().map(Self::to_string).collect::<Vec<_>>().join(", "))
            }
            Self::Map(entries) => {
                let entries: Vec<_> = entries.iter().map(|(key, value)| format!("{key}: {value}")).collect();
                write!(f, "#{{{}}}", entries.join(", "))
            }
        }
    }
}
