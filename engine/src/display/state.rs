//! What the game knows of its window, and what it has asked of it.

use super::{Cursor, DisplayMode, Fallback, Monitor, Resolution, Scaling, Viewport, fault::GpuFault};
use serde::{Deserialize, Serialize};

/// A change that the real window makes after the frame.
pub(crate) enum Request {
    Mode(DisplayMode),
    Title(String),
}

/// All that a game can learn about its window.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Surroundings {
    pub pixels: Resolution,
    pub scale_factor: f32,
    pub mode: DisplayMode,
    pub fallback: Option<Fallback>,
    pub monitors: Vec<Monitor>,
    pub monitor: Option<usize>,
}

impl Surroundings {
    pub fn monitor(&self) -> Option<&Monitor> {
        self.monitors.get(self.monitor?)
    }
}

/// The window and the monitors. A change takes effect after the current frame.
///
/// ```
/// # use creator_engine::prelude::*;
/// # fn update(ctx: &mut Context) {
/// if ctx.input.pressed(Key::F) {
///     ctx.window.set_mode(DisplayMode::Exclusive(Resolution::new(800, 600)));
/// }
/// # }
/// ```
pub struct Window {
    pub(crate) viewport: Viewport,
    scaling: Scaling,
    /// The size of the screen that the game asked for.
    logical: Resolution,
    pub(crate) real: Surroundings,
    /// What the game is told instead, during a replay.
    recorded: Option<Surroundings>,
    pub(crate) is_unseen: bool,
    pub(crate) announces_fallback: bool,
    pub(crate) gpu_name: Option<String>,
    pub(crate) requests: Vec<Request>,
    pub(crate) fault: Option<GpuFault>,
    pub(super) cursor: Cursor,
    pub(super) mouse_grabbed: bool,
    vsync: bool,
    /// Where `toggle_fullscreen` goes from fullscreen, and from a window.
    last_window: Resolution,
    last_fullscreen: DisplayMode,
}

impl Window {
    pub(crate) fn new(scaling: Scaling, logical: Resolution, pixels: Resolution, scale_factor: f32) -> Self {
        let mode = DisplayMode::Windowed(pixels);
        Self {
            viewport: Viewport::new(scaling, logical, pixels, scale_factor),
            scaling,
            logical,
            real: Surroundings {
                pixels,
                scale_factor,
                mode,
                fallback: None,
                monitors: Vec::new(),
                monitor: None,
            },
            recorded: None,
            is_unseen: false,
            announces_fallback: true,
            gpu_name: None,
            requests: Vec::new(),
            fault: None,
            cursor: Cursor::default(),
            mouse_grabbed: false,
            vsync: true,
            last_window: pixels,
            last_fullscreen: DisplayMode::Borderless,
        }
    }

    /// The mode that the game is in now.
    pub fn mode(&self) -> DisplayMode {
        self.told().mode
    }

    /// Asks for another mode. If it cannot be had, the game gets a window, and the reason is
    /// logged, shown on screen, and kept in [`fallback`](Self::fallback).
    pub fn set_mode(&mut self, mode: DisplayMode) {
        // In a replay, the recording tells what came of it.
        if self.recorded.is_none() {
            self.requests.push(Request::Mode(mode));
        }
    }

    /// Goes from a window to the last fullscreen mode that worked (borderless at first), or back.
    pub fn toggle_fullscreen(&mut self) {
        let pending = self.requests.iter().rev().find_map(|request| match request {
            Request::Mode(mode) => Some(*mode),
            _ => None,
        });
        let fullscreen = pending.unwrap_or(self.mode()).is_fullscreen();
        self.set_mode(if fullscreen {
            DisplayMode::Windowed(self.last_window)
        } else {
            self.last_fullscreen
        });
    }

    /// Why the last request for exclusive fullscreen gave a window, until another mode is asked for.
    pub fn fallback(&self) -> Option<&Fallback> {
        self.told().fallback.as_ref()
    }

    /// All monitors. There are none when the game has no window.
    pub fn monitors(&self) -> &[Monitor] {
        &self.told().monitors
    }

    /// The monitor that the window is on, which is the one that fullscreen uses.
    pub fn monitor(&self) -> Option<&Monitor> {
        self.told().monitor()
    }

    /// The size of the window in pixels.
    pub fn pixel_size(&self) -> Resolution {
        self.told().pixels
    }

    /// The desktop's scale factor: 2 on a high-DPI screen.
    pub fn scale_factor(&self) -> f32 {
        self.told().scale_factor
    }

    /// Changes the window's title.
    pub fn set_title(&mut self, title: impl Into<String>) {
        self.requests.push(Request::Title(title.into()));
    }

    /// Whether frames keep to the display's rate.
    pub fn vsync(&self) -> bool {
        self.vsync
    }

    /// Makes frames keep to the display's rate, or run flat out.
    pub fn set_vsync(&mut self, vsync: bool) {
        self.vsync = vsync;
    }

    /// The name of the GPU that draws the game, if one does.
    pub fn gpu_name(&self) -> Option<&str> {
        self.gpu_name.as_deref()
    }

    /// For tests: makes the GPU or the window's surface fail in this frame. The engine recovers by itself.
    pub fn inject_fault(&mut self, fault: GpuFault) {
        self.fault = Some(fault);
    }

    fn told(&self) -> &Surroundings {
        self.recorded.as_ref().unwrap_or(&self.real)
    }

    /// Tells the game of a recorded window from now on. Returns the size in pixels to draw it at.
    pub(crate) fn pretend(&mut self, recorded: Surroundings) -> Resolution {
        let pixels = recorded.pixels;
        if self.recorded.replace(recorded).is_none_or(|before| before.pixels != pixels) {
            self.requests.push(Request::Mode(DisplayMode::Windowed(pixels)));
        }
        if self.is_unseen { pixels } else { self.real.pixels }
    }

    pub(crate) fn resize(&mut self, pixels: Resolution, scale_factor: f32) {
        if !pixels.is_empty() && scale_factor > 0.0 {
            (self.real.pixels, self.real.scale_factor) = (pixels, scale_factor);
            let layout = Viewport::new(self.scaling, self.logical, self.pixel_size(), self.scale_factor());
            self.viewport = layout.shown_in(pixels);
        }
    }

    pub(crate) fn entered(&mut self, mode: DisplayMode) {
        self.real.mode = mode;
        match mode {
            DisplayMode::Windowed(size) => self.last_window = size,
            fullscreen => self.last_fullscreen = fullscreen,
        }
    }

    /// With no window every request succeeds. Returns the new size, if one was asked for.
    pub(crate) fn grant_requests_unseen(&mut self) -> Option<Resolution> {
        let mut size = None;
        for request in std::mem::take(&mut self.requests) {
            if let Request::Mode(mode) = request {
                self.entered(mode);
                size = mode.resolution().and_then(|size| size.check().ok()).or(size);
            }
        }
        size
    }
}
