//! Sizes, modes and monitors.

use crate::Error;
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// A size in pixels. As text it is written `800x600`.
///
/// ```
/// # use creator_engine::prelude::*;
/// assert_eq!("800x600".parse::<Resolution>()?, Resolution::new(800, 600));
/// # Result::<()>::Ok(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Resolution {
    /// Pixels across.
    pub width: u32,
    /// Pixels down.
    pub height: u32,
}

impl Resolution {
    /// The longest side that can be asked for.
    pub const MAX_SIDE: u32 = 16_384;

    /// A size from its width and height.
    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    /// The width and height as a vector.
    pub fn as_vec2(self) -> Vec2 {
        vec2(self.width as f32, self.height as f32)
    }

    pub(crate) fn is_empty(self) -> bool {
        self.width == 0 || self.height == 0
    }

    pub(crate) fn scaled(self, factor: f32) -> Self {
        let size = (self.as_vec2() * factor).round().max(Vec2::ONE);
        Self::new(size.x as u32, size.y as u32)
    }

    pub(crate) fn check(self) -> Result<Self, Error> {
        if self.is_empty() || self.width.max(self.height) > Self::MAX_SIDE {
            let most = Self::MAX_SIDE;
            return Err(Error::Invalid(format!(
                "a size of {self} cannot work: each side must be 1 to {most}"
            )));
        }
        Ok(self)
    }
}

impl fmt::Display for Resolution {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Resolution {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        // The Cyrillic letter is what a Russian keyboard gives for "x".
        let sides = text.split_once(['x', 'X', '×', 'х', 'Х', '*']);
        let size = sides.and_then(|(w, h)| Some(Self::new(w.trim().parse().ok()?, h.trim().parse().ok()?)));
        size.ok_or_else(|| Error::Invalid(format!("`{text}` is not a size: write it like 800x600")))?.check()
    }
}

impl TryFrom<String> for Resolution {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}

impl From<Resolution> for String {
    fn from(size: Resolution) -> Self {
        size.to_string()
    }
}

/// How the game is shown.
///
/// ```
/// # use creator_engine::prelude::*;
/// # fn update(ctx: &mut Context) -> Result<()> {
/// ctx.window.set_mode(DisplayMode::Exclusive(Resolution::new(800, 600)));
/// # Ok(())
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DisplayMode {
    /// A window of this many pixels, shrunk if the desktop is smaller.
    Windowed(Resolution),
    /// The whole monitor, at the desktop's resolution. It switches at once and always works.
    Borderless,
    /// The whole monitor, switched to this resolution.
    Exclusive(Resolution),
}

impl DisplayMode {
    /// Whether the game covers the whole monitor.
    pub fn is_fullscreen(self) -> bool {
        !matches!(self, Self::Windowed(_))
    }

    /// The size that the mode names, if it names one.
    pub fn resolution(self) -> Option<Resolution> {
        match self {
            Self::Windowed(size) | Self::Exclusive(size) => Some(size),
            Self::Borderless => None,
        }
    }
}

impl fmt::Display for DisplayMode {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Windowed(size) => write!(formatter, "windowed {size}"),
            Self::Borderless => write!(formatter, "borderless fullscreen"),
            Self::Exclusive(size) => write!(formatter, "exclusive fullscreen {size}"),
        }
    }
}

/// A resolution and refresh rate that a monitor offers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct VideoMode {
    /// The size in pixels.
    pub size: Resolution,
    /// Frames a second, or 0 if the system does not say.
    pub refresh_rate: f32,
}

/// A monitor, as it is on the desktop.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Monitor {
    /// What the system calls it.
    pub name: String,
    /// Its mode on the desktop.
    pub desktop: VideoMode,
    /// Pixels for one unit of the desktop's interface: 2 on a high-DPI screen.
    pub scale_factor: f32,
    /// The modes that it offers. There may be none.
    pub modes: Vec<VideoMode>,
    /// Whether the system lets a program switch modes. Wayland does not.
    pub can_switch: bool,
}

impl Monitor {
    /// The sizes that it offers, each once, largest first.
    pub fn resolutions(&self) -> Vec<Resolution> {
        let mut sizes: Vec<_> = self.modes.iter().map(|mode| mode.size).collect();
        sizes.sort_by(|a, b| b.cmp(a));
        sizes.dedup();
        sizes
    }
}
