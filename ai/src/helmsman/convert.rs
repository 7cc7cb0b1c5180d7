//! Between [`Value`] and the Rust types that senses and orders are written with.

use super::{Id, Place, Point, Value};
use crate::grid::Cell;

/// A type that a sense or an order can take from a script. Implement it for a type of your own, such as a card.
pub trait Argument: Sized + 'static {
    /// What to call it in the reference and in messages, such as "a number".
    const KIND: &'static str;

    /// `None` if `value` is of another kind. The script then gets a message, and the word is not called.
    fn from_value(value: &Value) -> Option<Self>;
}

/// A type that a sense can give to a script. `None` becomes `nothing`, and `Err` a mistake at the script's line.
pub trait Answer {
    /// What to call it in the reference, such as "a number".
    fn kind() -> String;

    /// The value, or why there is none.
    fn into_value(self) -> Result<Value, String>;
}

/// All the arguments of a word: `()`, one [`Argument`], or a tuple of two or three.
pub trait Arguments: Sized + 'static {
    #[doc(hidden)]
    fn kinds() -> Vec<Kind>;

    #[doc(hidden)]
    fn from_values(values: &[Value]) -> Option<Self>;
}

/// An [`Argument`] type with the type erased.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Kind {
    pub(super) name: &'static str,
    pub(super) accepts: fn(&Value) -> bool,
}

impl Kind {
    fn of<T: Argument>() -> Self {
        Self { name: T::KIND, accepts: |value| T::from_value(value).is_some() }
    }
}

impl<T: Argument> Arguments for T {
    fn kinds() -> Vec<Kind> {
        vec![Kind::of::<T>()]
    }

    fn from_values(values: &[Value]) -> Option<Self> {
        T::from_value(values.first()?)
    }
}

macro_rules! tuple_of_arguments {
    ($($type:ident $value:ident),*) => {
        impl<$($type: Argument),*> Arguments for ($($type,)*) {
            fn kinds() -> Vec<Kind> {
                vec![$(Kind::of::<$type>()),*]
            }

            fn from_values(values: &[Value]) -> Option<Self> {
                let [$($value),*] = values else { return None };
                Some(($($type::from_value($value)?,)*))
            }
        }
    };
}

tuple_of_arguments!();
tuple_of_arguments!(A a, B b);
tuple_of_arguments!(A a, B b, C c);

/// Makes a type both an argument and an answer.
macro_rules! two_way {
    ($type:ty, $kind:literal, $pattern:pat => $from_value:expr, $into_value:expr) => {
        impl Argument for $type {
            const KIND: &'static str = $kind;

            fn from_value(value: &Value) -> Option<Self> {
                match value {
                    $pattern => $from_value,
                    #[allow(unreachable_patterns)]
                    _ => None,
                }
            }
        }

        impl Answer for $type {
            fn kind() -> String {
                $kind.into()
            }

            fn into_value(self) -> Result<Value, String> {
                Ok($into_value(self))
            }
        }
    };
}

macro_rules! whole_numbers {
    ($kind:literal: $($type:ty),*) => {$(
        two_way!(
            $type,
            $kind,
            Value::Number(number) => Self::try_from(*number as i64).ok().filter(|_| number.fract() == 0.0),
            |whole| Value::Number(whole as f64)
        );
    )*};
}

two_way!(Value, "anything", value => Some(value.clone()), |value| value);
two_way!(bool, "true or false", Value::Bool(truth) => Some(*truth), Value::Bool);
two_way!(f64, "a number", Value::Number(number) => Some(*number), Value::Number);
two_way!(f32, "a number", Value::Number(number) => Some(*number as f32), |n| Value::Number(f64::from(n)));
two_way!(String, "text", Value::Text(text) => Some(text.clone()), Value::Text);
two_way!(Point, "a point", Value::Point(point) => Some(*point), Value::Point);
two_way!(Id, "a thing", Value::Thing(id) => Some(*id), Value::Thing);
two_way!(Cell, "a cell", Value::Point(point) => Some((*point).into()), |cell: Cell| Value::Point(cell.into()));
whole_numbers!("a whole number": i32, i64);
whole_numbers!("a whole number from 0": u32, usize);

impl Argument for Place {
    const KIND: &'static str = "a point or a thing";

    fn from_value(value: &Value) -> Option<Self> {
        Point::from_value(value).map(Self::Point).or_else(|| value.thing().map(Self::Thing))
    }
}

impl<T: Argument> Argument for Vec<T> {
    const KIND: &'static str = "a list";

    fn from_value(value: &Value) -> Option<Self> {
        let Value::List(items) = value else { return None };
        items.iter().map(T::from_value).collect()
    }
}

impl Answer for () {
    fn kind() -> String {
        String::new()
    }

    fn into_value(self) -> Result<Value, String> {
        Ok(Value::Nothing)
    }
}

impl Answer for &str {
    fn kind() -> String {
        String::kind()
    }

    fn into_value(self) -> Result<Value, String> {
        Ok(Value::Text(self.into()))
    }
}

impl<T: Answer> Answer for Option<T> {
    fn kind() -> String {
        format!("{}, or nothing", T::kind())
    }

    fn into_value(self) -> Result<Value, String> {
        self.map_or(Ok(Value::Nothing), T::into_value)
    }
}

impl<T: Answer> Answer for Result<T, String> {
    fn kind() -> String {
        T::kind()
    }

    fn into_value(self) -> Result<Value, String> {
        self?.into_value()
    }
}

impl<T: Answer> Answer for Vec<T> {
    fn kind() -> String {
        "a list".into()
    }

    fn into_value(self) -> Result<Value, String> {
        self.into_iter().map(T::into_value).collect::<Result<_, _>>().map(Value::List)
    }
}
