//! The slider.

use super::{
    Ui, Widget, metrics,
    router::{Role, Signal},
    tree::Kind,
};
use crate::input::Key;
use std::{fmt::Display, ops::RangeInclusive};

const KEYS: &[Key] = &[Key::Left, Key::Right, Key::Home, Key::End];
/// How many presses of an arrow key cross a long slider.
const KEY_STEPS: f64 = 20.0;

/// A number that a [`slider`](Ui::slider) can set: `f32`, `f64` and the integers.
pub trait Number: Copy {
    /// Whether it has no fraction.
    const IS_WHOLE: bool;
    /// The nearest `f64`.
    fn to_f64(self) -> f64;
    /// The nearest number of this type.
    fn from_f64(value: f64) -> Self;
}

macro_rules! numbers {
    ($is_whole:literal: $($type:ty),*) => {$(
        impl Number for $type {
            const IS_WHOLE: bool = $is_whole;
            fn to_f64(self) -> f64 { self as f64 }
            fn from_f64(value: f64) -> Self { value as Self }
        }
    )*};
}
numbers!(false: f32, f64);
numbers!(true: u8, u16, u32, u64, usize, i8, i16, i32, i64, isize);

impl Ui {
    /// A slider with its label and its value. Left and Right move it by a twentieth, and with Shift
    /// by the least step: 1 for integers, and for others a power of ten near a hundredth of the range.
    ///
    /// A value outside the range stays as it is until the player moves the slider.
    #[track_caller]
    pub fn slider<N: Number>(
        &mut self,
        label: impl Display,
        value: &mut N,
        range: RangeInclusive<N>,
    ) -> Widget<'_> {
        let (id, label) = (self.next_id(), self.tree.store(label));
        let (start, end) = (range.start().to_f64(), range.end().to_f64());
        let (span, least, most) = (end - start, start.min(end), start.max(end));
        let decimals = if N::IS_WHOLE || span == 0.0 {
            0.0
        } else {
            (2.0 - span.abs().log10().floor()).clamp(0.0, 15.0)
        };
        let steps_per_unit = 10f64.powf(decimals);
        let before = value.to_f64();
        for signal in self.router.signals(id) {
            let wanted = match (signal, self.router.target(id)) {
                (Signal::Press { at, .. } | Signal::Drag(at), Some(target)) => {
                    let travel = metrics::slider_travel(target.area, !label.is_empty(), &self.theme);
                    let grip = &mut self.memory.entry(id).or_default().grip;
                    // A click on the label sets nothing.
                    if matches!(signal, Signal::Press { .. }) {
                        *grip = (at.x >= travel.x - self.theme.em(metrics::KNOB)).then_some(0.0);
                    }
                    if grip.is_none() {
                        continue;
                    }
                    start + span * f64::from((at.x - travel.x) / travel.w)
                }
                (Signal::Key(press), _) => {
                    let finest = 1.0 / steps_per_unit;
                    let step =
                        if press.modifiers.shift { finest } else { (span.abs() / KEY_STEPS).max(finest) };
                    let step = ((step * steps_per_unit).round() * finest).copysign(span);
                    match press.key {
                        Key::Left => value.to_f64() - step,
                        Key::Right => value.to_f64() + step,
                        Key::Home => start,
                        _ => end,
                    }
                }
                _ => continue,
            };
            // The ends need not be round numbers, and must still be reached.
            let is_within = least < wanted && wanted < most;
            let rounded = if is_within { (wanted * steps_per_unit).round() / steps_per_unit } else { wanted };
            // Adding zero turns -0 into 0.
            *value = N::from_f64(rounded.max(least).min(most) + 0.0);
        }
        let now = value.to_f64();
        let share = (now - start) / span;
        let kind = Kind::Slider(if share > 0.0 { share.min(1.0) as f32 } else { 0.0 });
        self.add(id, kind, Role::Control(KEYS), "")
            .with(|node| node.text = label)
            .caption(format_args!("{now:.*}", decimals as usize))
            .reporting_change(now.to_bits() != before.to_bits())
    }
}
