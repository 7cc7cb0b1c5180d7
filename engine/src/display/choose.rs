//! Choosing a display mode. It is a pure function, so every case can be tested without a monitor.

use super::{DisplayMode, Monitor, Resolution};
use serde::{Deserialize, Serialize};
use std::fmt;

/// Room for a title bar and a task bar around a window that had to shrink.
const SHARE_OF_DESKTOP: f32 = 0.9;
/// X11 reports a 1x1 monitor when it knows none.
const SMALLEST_REAL_MONITOR: u32 = 64;
const SIZES_OFFERED: usize = 3;

/// The mode to use, and why, if it is not the fullscreen mode that was asked for.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// The mode to use.
    pub mode: DisplayMode,
    /// Why fullscreen was not possible.
    pub fallback: Option<Fallback>,
}

/// Why a game that asked for exclusive fullscreen is in a window. Its `Display` is a message for the player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fallback {
    /// The size that was asked for.
    pub requested: Resolution,
    /// What stood in the way.
    pub cause: FallbackCause,
    /// The nearest other sizes that the monitor offers, nearest first.
    pub nearest: Vec<Resolution>,
}

/// What stood in the way of exclusive fullscreen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FallbackCause {
    /// The monitor has no mode of that size.
    NoSuchMode,
    /// The monitor lists the size, but the system did not switch to it.
    Refused,
    /// The system lets no program switch modes.
    CannotSwitch,
    /// The system reports no monitor, or no modes.
    NoModes,
}

/// Decides what to do about a `request` on a `monitor`.
///
/// ```
/// # use creator_engine::{display::choose, prelude::*};
/// let odd = Resolution::new(723, 456);
/// let choice = choose(DisplayMode::Exclusive(odd), None);
/// assert_eq!(choice.mode, DisplayMode::Windowed(odd));
/// assert!(choice.fallback.is_some());
/// ```
pub fn choose(request: DisplayMode, monitor: Option<&Monitor>) -> Choice {
    let granted = |mode| Choice { mode, fallback: None };
    let size = match request {
        DisplayMode::Windowed(size) => return granted(window_within(size, monitor)),
        DisplayMode::Borderless => return granted(request),
        DisplayMode::Exclusive(size) => size,
    };
    let cause = match monitor {
        Some(monitor) if !monitor.can_switch && monitor.desktop.size == size => {
            return granted(DisplayMode::Borderless);
        }
        Some(monitor) if !monitor.can_switch => FallbackCause::CannotSwitch,
        Some(monitor) if monitor.modes.iter().any(|mode| mode.size == size) => return granted(request),
        Some(monitor) if !monitor.modes.is_empty() => FallbackCause::NoSuchMode,
        _ => FallbackCause::NoModes,
    };
    Choice::fall_back(size, cause, monitor)
}

impl Choice {
    pub(crate) fn fall_back(requested: Resolution, cause: FallbackCause, monitor: Option<&Monitor>) -> Self {
        let mut nearest = match monitor {
            Some(monitor) if monitor.can_switch => monitor.resolutions(),
            _ => monitor.iter().map(|monitor| monitor.desktop.size).collect(),
        };
        nearest.retain(|&size| size != requested);
        nearest.sort_by_key(|size| size.as_vec2().distance_squared(requested.as_vec2()) as u64);
        nearest.truncate(SIZES_OFFERED);
        Self {
            mode: window_within(requested, monitor),
            fallback: Some(Fallback { requested, cause, nearest }),
        }
    }
}

fn window_within(size: Resolution, monitor: Option<&Monitor>) -> DisplayMode {
    let side = |pixels: u32| pixels.clamp(1, Resolution::MAX_SIDE);
    let size = Resolution::new(side(size.width), side(size.height));
    let desktop =
        monitor.map(|monitor| monitor.desktop.size).filter(|size| size.height >= SMALLEST_REAL_MONITOR);
    let fit = desktop.map_or(1.0, |desktop| (desktop.as_vec2() / size.as_vec2()).min_element());
    DisplayMode::Windowed(if fit < 1.0 { size.scaled(fit * SHARE_OF_DESKTOP) } else { size })
}

impl fmt::Display for Fallback {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let cause = match self.cause {
            FallbackCause::NoSuchMode => "the monitor does not support that size",
            FallbackCause::Refused => "the system refused to switch to that size",
            FallbackCause::CannotSwitch => "this desktop does not let programs change the resolution",
            FallbackCause::NoModes => "the system reports no display modes",
        };
        write!(
            formatter,
            "Fullscreen at {} is not possible: {cause}. Using a window instead.",
            self.requested
        )?;
        let sizes: Vec<_> = self.nearest.iter().map(Resolution::to_string).collect();
        match sizes.as_slice() {
            [] => write!(formatter, " Try borderless fullscreen."),
            [only] => write!(formatter, " The nearest supported size is {only}."),
            _ => write!(formatter, " The nearest supported sizes are {}.", sizes.join(", ")),
        }
    }
}
