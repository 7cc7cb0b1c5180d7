//! What the game knows of its window, and what it has asked of it.

use super::{DisplayMode, Fallback, Monitor, Resolution};
use crate::{Config, testing::GpuFault, viewport::Viewport};

/// A change that the real window makes after the frame.
pub(crate) enum Request {
    Mode(DisplayMode),
    Title(String),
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
    pub(crate) monitors: Vec<Monitor>,
    pub(crate) monitor: Option<usize>,
    pub(crate) fallback: Option<Fallback>,
    pub(crate) gpu_name: Option<String>,
    pub(crate) requests: Vec<Request>,
    pub(crate) fault: Option<GpuFault>,
    scale_factor: f32,
    vsync: bool,
    mode: DisplayMode,
    /// Where `toggle_fullscreen` goes from fullscreen, and from a window.
    last_window: Resolution,
    last_fullscreen: DisplayMode,
}

impl Window {
    pub(crate) fn new(config: &Config, pixels: Resolution, scale_factor: f32) -> Self {
        Self {
            viewport: Viewport::new(config.scaling, config.size, pixels, scale_factor),
            monitors: Vec::new(),
            monitor: None,
            fallback: None,
            gpu_name: None,
            requests: Vec::new(),
            fault: None,
            scale_factor,
            vsync: config.vsync,
            mode: DisplayMode::Windowed(pixels),
            last_window: pixels,
            last_fullscreen: DisplayMode::Borderless,
        }
    }

    /// The stand-in for a game that has no window.
    pub(crate) fn unseen(config: &Config) -> Self {
        let mut window =
            Self::new(config, config.display.and_then(DisplayMode::resolution).unwrap_or(config.size), 1.0);
        window.entered(config.display.unwrap_or(window.mode));
        window
    }

    /// The mode that the game is in now.
    pub fn mode(&self) -> DisplayMode {
        self.mode
    }

    /// Asks for another mode. If it cannot be had, the game gets a window, and the reason is
    /// logged, shown on screen, and kept in [`fallback`](Self::fallback).
    pub fn set_mode(&mut self, mode: DisplayMode) {
        self.requests.push(Request::Mode(mode));
    }

    /// Goes from a window to the last fullscreen mode that worked (borderless at first), or back.
    pub fn toggle_fullscreen(&mut self) {
        let pending = self.requests.iter().rev().find_map(|request| match request {
            Request::Mode(mode) => Some(*mode),
            _ => None,
        });
        let fullscreen = pending.unwrap_or(self.mode).is_fullscreen();
        self.set_mode(if fullscreen {
            DisplayMode::Windowed(self.last_window)
        } else {
            self.last_fullscreen
        });
    }

    /// Why the last request for exclusive fullscreen gave a window, until another mode is asked for.
    pub fn fallback(&self) -> Option<&Fallback> {
        self.fallback.as_ref()
    }

    /// All monitors. There are none when the game has no window.
    pub fn monitors(&self) -> &[Monitor] {
        &self.monitors
    }

    /// The monitor that the window is on, which is the one that fullscreen uses.
    pub fn monitor(&self) -> Option<&Monitor> {
        self.monitors.get(self.monitor?)
    }

    /// The size of the window in pixels.
    pub fn pixel_size(&self) -> Resolution {
        self.viewport.pixels
    }

    /// The desktop's scale factor: 2 on a high-DPI screen.
    pub fn scale_factor(&self) -> f32 {
        self.scale_factor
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

    pub(crate) fn resize(&mut self, config: &Config, pixels: Resolution, scale_factor: f32) {
        if !pixels.is_empty() && scale_factor > 0.0 {
            self.viewport = Viewport::new(config.scaling, config.size, pixels, scale_factor);
            self.scale_factor = scale_factor;
        }
    }

    pub(crate) fn entered(&mut self, mode: DisplayMode) {
        self.mode = mode;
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
