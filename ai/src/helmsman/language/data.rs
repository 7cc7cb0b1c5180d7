//! Between Rhai's values and ours. Rhai counts a copy of any size as one step, so size is paid for here.

use crate::helmsman::{
    Id, Point, Value,
    error::Fault,
    run::{Owner, Run},
    sandbox::{self, MAX_DATA_DEPTH},
};
use rhai::{Array, Dynamic, Map};

/// Whole numbers are exact up to here.
const MAX_NUMBER: f64 = 1.0e15;

/// A game can square and add coordinates of this size without reaching infinity.
const MAX_COORDINATE: f32 = 1.0e9;

/// Rhai's operators search a text letter by letter, which is slower than copying it.
const TEXT_WEIGHT: usize = 8;

pub(super) fn to_value(dynamic: &Dynamic) -> Result<Value, Fault> {
    let value = to_value_at_depth(dynamic, 0)?;
    sandbox::spend_on_bytes(value.bytes())?;
    Ok(value)
}

fn to_value_at_depth(dynamic: &Dynamic, depth: usize) -> Result<Value, Fault> {
    let inner = |item| to_value_at_depth(item, depth + 1);
    if depth > MAX_DATA_DEPTH {
        Err(sandbox::too_large())
    } else if let Some(id) = dynamic.read_lock::<Id>() {
        Ok(Value::Thing(*id))
    } else if let Ok(number) = dynamic.as_float().or_else(|_| dynamic.as_int().map(|whole| whole as f64)) {
        sane_number(number).map(Value::Number)
    } else if dynamic.is_unit() {
        Ok(Value::Nothing)
    } else if let Ok(truth) = dynamic.as_bool() {
        Ok(Value::Bool(truth))
    } else if let Some(point) = dynamic.read_lock::<Point>() {
        sane_point(*point).map(Value::Point)
    } else if dynamic.is_string() || dynamic.is_char() {
        Ok(Value::Text(dynamic.to_string()))
    } else if let Some(items) = dynamic.read_lock::<Array>() {
        items.iter().map(|item| to_value_at_depth(item, depth + 1)).collect::<Result<_, _>>().map(Value::List)
    } else if let Some(entries) = dynamic.read_lock::<Map>() {
        let entries = entries.iter().map(|(key, item)| Ok((key.to_string(), inner(item)?)));
        entries.collect::<Result<_, Fault>>().map(Value::Map)
    } else if let Some(owner) = dynamic.read_lock::<Owner>() {
        // Through Rhai's form, so that a memory stored inside itself is paid for and cannot nest without end.
        inner(&to_dynamic(Run::with(|run| run.recall(*owner, None))?)?)
    } else {
        Err("this is not a value that scripts can use here.".into())
    }
}

pub(super) fn to_dynamic(value: Value) -> Result<Dynamic, Fault> {
    Ok(match value {
        Value::Nothing => Dynamic::UNIT,
        Value::Bool(truth) => truth.into(),
        // Scripts have one kind of number, but Rhai indexes and counts only with whole ones.
        Value::Number(number) if sane_number(number)?.fract() == 0.0 => (number as i64).into(),
        Value::Number(number) => number.into(),
        Value::Text(text) => {
            sandbox::spend_on_bytes(TEXT_WEIGHT * text.len())?;
            text.into()
        }
        Value::Point(point) => Dynamic::from(sane_point(point)?),
        Value::Thing(id) => Dynamic::from(id),
        Value::List(items) => {
            sandbox::spend(items.len())?;
            Dynamic::from_array(items.into_iter().map(to_dynamic).collect::<Result<_, _>>()?)
        }
        Value::Map(entries) => {
            let entry = |(key, value): (String, Value)| {
                sandbox::spend_on_bytes(4 * Value::BYTES + key.len())?;
                Ok((key.into(), to_dynamic(value)?))
            };
            Dynamic::from_map(entries.into_iter().map(entry).collect::<Result<_, Fault>>()?)
        }
    })
}

/// Pays for using a variable, which Rhai may copy or measure in full.
pub(super) fn spend_on_variable(dynamic: &Dynamic) -> Result<(), Fault> {
    sandbox::spend_on_bytes(bytes_at_depth(dynamic, 0).ok_or_else(sandbox::too_large)?)
}

fn bytes_at_depth(dynamic: &Dynamic, depth: usize) -> Option<usize> {
    let contents = if depth > MAX_DATA_DEPTH {
        return None;
    } else if let Ok(text) = dynamic.as_immutable_string_ref() {
        TEXT_WEIGHT * text.len()
    } else if let Ok(items) = dynamic.as_array_ref() {
        items.iter().map(|item| bytes_at_depth(item, depth + 1)).sum::<Option<usize>>()?
    } else if let Ok(entries) = dynamic.as_map_ref() {
        let entries = entries
            .iter()
            .map(|(key, item)| Some(Value::BYTES + key.len() + bytes_at_depth(item, depth + 1)?));
        entries.sum::<Option<usize>>()?
    } else {
        0
    };
    Some(Value::BYTES + contents)
}

fn sane_number(number: f64) -> Result<f64, Fault> {
    if number.abs() <= MAX_NUMBER {
        Ok(number)
    } else {
        Err("a number is too large, or not a number.".into())
    }
}

fn sane_point(point: Point) -> Result<Point, Fault> {
    let is_sane = point.x.abs() <= MAX_COORDINATE && point.y.abs() <= MAX_COORDINATE;
    if is_sane { Ok(point) } else { Err("a point is more than a billion away.".into()) }
}
