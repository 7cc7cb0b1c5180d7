//! The operators that Rhai lacks without its standard library, or for our own kinds of value.
//! Those on two numbers, truths or texts are Rhai's own, and never get here.

use super::{
    binding::register,
    data::{to_dynamic, to_value},
    tokens::DIVIDE,
};
use crate::helmsman::{Point, Value, error::Fault};
use rhai::{Array, Dynamic, Module};
use std::ops::{Range, RangeInclusive};

pub(super) fn install(module: &mut Module) {
    for operator in ["==", "!=", "<", "<=", ">", ">=", "+", "-", "*", DIVIDE] {
        register(module, operator, 2, move |operands, _| {
            to_dynamic(apply(operator, to_value(operands[0])?, to_value(operands[1])?)?)
        });
    }
    register(module, "-", 1, |operands, _| match to_value(operands[0])? {
        point @ Value::Point(_) => to_dynamic(apply("*", point, Value::Number(-1.0))?),
        other => Err(format!("`-` does not work on {}.", other.describe()).into()),
    });
    for (assignment, operator) in [("+=", "+"), ("-=", "-")] {
        register(module, assignment, 2, move |operands, _| {
            // So that `memory.kills += 1` needs no line that sets it to 0 first.
            let old = if operands[0].is_unit() { Value::Number(0.0) } else { to_value(operands[0])? };
            *operands[0] = to_dynamic(apply(operator, old, to_value(operands[1])?)?)?;
            Ok(Dynamic::UNIT)
        });
    }
    register(module, "push", 2, |operands, _| {
        let item = operands[1].clone();
        if operands[0].is_unit() {
            *operands[0] = Dynamic::from_array(Array::new());
        }
        operands[0].as_array_mut().map_err(|_| "`push` adds to a list, and this is not one.")?.push(item);
        Ok(Dynamic::UNIT)
    });
    register(module, rhai::FUNC_TO_STRING, 1, |operands, _| {
        to_dynamic(Value::Text(to_value(operands[0])?.to_string()))
    });
    module.set_iterable::<Array>();
    module.set_iterator::<Range<i64>>();
    module.set_iterator::<RangeInclusive<i64>>();
}

fn apply(operator: &str, left: Value, right: Value) -> Result<Value, Fault> {
    use Value::{Bool, List, Number, Text};
    let point = |x, y| Value::Point(Point { x, y });
    Ok(match (operator, left, right) {
        ("==", left, right) => Bool(left == right),
        ("!=", left, right) => Bool(left != right),
        (DIVIDE, _, Number(0.0)) => return Err("this divides by zero.".into()),
        (DIVIDE, Number(a), Number(b)) => Number(a / b),
        ("+", Number(a), Number(b)) => Number(a + b),
        ("-", Number(a), Number(b)) => Number(a - b),
        ("+", Value::Point(a), Value::Point(b)) => point(a.x + b.x, a.y + b.y),
        ("-", Value::Point(a), Value::Point(b)) => point(a.x - b.x, a.y - b.y),
        ("*", Value::Point(a), Number(b)) | ("*", Number(b), Value::Point(a)) => {
            point(a.x * b as f32, a.y * b as f32)
        }
        (DIVIDE, Value::Point(a), Number(b)) => point(a.x / b as f32, a.y / b as f32),
        ("+", List(a), List(b)) => List([a, b].concat()),
        ("+", a @ Text(_), b) | ("+", a, b @ Text(_)) => Text(format!("{a}{b}")),
        (_, left, right) => {
            let sign = if operator == DIVIDE { "/" } else { operator };
            return Err(
                format!("`{sign}` does not work on {} and {}.", left.describe(), right.describe()).into()
            );
        }
    })
}
