//! Carries out changes of display mode on the real window, and falls back when one fails.

use super::{
    monitors::{self, physical, resolution},
    panics::catch_quietly,
};
use crate::{
    Context, clock,
    display::{self, Choice, DisplayMode, FallbackCause, Resolution},
};
use std::time::{Duration, Instant};
use winit::{
    event_loop::ActiveEventLoop,
    monitor::MonitorHandle,
    window::{Fullscreen, Window},
};

/// How long a change may take before its result is judged. Monitors and macOS take a second or two.
const EXCLUSIVE_TIME: Duration = Duration::from_millis(2500);
const WINDOW_TIME: Duration = Duration::from_millis(700);
const USUAL_REFRESH_RATE: f32 = 60.0;

pub(super) struct Switcher {
    /// In the order of `ctx.window.monitors()`.
    handles: Vec<MonitorHandle>,
    pub wanted: Option<DisplayMode>,
    /// Set when the window may have come onto another monitor, or monitors may have changed.
    pub monitors_are_stale: bool,
    /// Until then the window's size may still be that of the mode before.
    settles_at: Option<Instant>,
    refresh_rate: f32,
    /// The size to ask for once the window has left fullscreen. Wayland ignores it until then.
    window_size: Option<Resolution>,
}

impl Switcher {
    pub fn new(handles: Vec<MonitorHandle>, wanted: Option<DisplayMode>) -> Self {
        let settles_at = Some(clock::now() + WINDOW_TIME);
        Self { handles, wanted, monitors_are_stale: true, settles_at, refresh_rate: 0.0, window_size: None }
    }

    /// The time between two refreshes of the display.
    pub fn refresh_period(&self) -> Duration {
        let known = self.refresh_rate >= 20.0;
        Duration::from_secs_f32(1.0 / if known { self.refresh_rate } else { USUAL_REFRESH_RATE })
    }

    pub fn poll(&mut self, window: &Window, event_loop: &ActiveEventLoop, ctx: &mut Context) {
        // X11 puts off a request until the window shows, and would then panic where that cannot be caught.
        if let Some(mode) = self.wanted.take_if(|_| window.is_visible() != Some(false)) {
            ctx.window.real.fallback = None;
            self.enter(display::choose(mode, ctx.window.real.monitor()), window, ctx);
        }
        if let Some(size) = self.window_size.take_if(|_| window.fullscreen().is_none()) {
            // The new size arrives as an event, or is read before the next frame.
            let _ = window.request_inner_size(physical(size));
        }
        let just_settled = self.settles_at.take_if(|at| *at <= clock::now()).is_some();
        if self.settles_at.is_some() {
            return;
        }
        match ctx.window.real.mode {
            // The system can refuse without a word, and then only the window's size tells.
            DisplayMode::Exclusive(size) if just_settled => {
                let actual = resolution(window.inner_size());
                if actual != size && !actual.is_empty() {
                    self.refused(size, window, ctx);
                }
            }
            DisplayMode::Exclusive(_) => {}
            mode => {
                if !mode.is_fullscreen() {
                    ctx.window.entered(DisplayMode::Windowed(ctx.window.real.pixels));
                }
                // Only here, where monitors report the desktop's own mode.
                if std::mem::take(&mut self.monitors_are_stale) {
                    self.survey(window, event_loop, ctx);
                }
            }
        }
    }

    fn survey(&mut self, window: &Window, event_loop: &ActiveEventLoop, ctx: &mut Context) {
        self.handles = event_loop.available_monitors().collect();
        let current = window.current_monitor();
        let state = &mut ctx.window.real;
        state.monitors = self.handles.iter().map(|handle| monitors::describe(handle, event_loop)).collect();
        state.monitor = self.handles.iter().position(|handle| Some(handle) == current.as_ref()).or(Some(0));
        self.refresh_rate = state.monitor().map_or(0.0, |monitor| monitor.desktop.refresh_rate);
    }

    fn enter(&mut self, choice: Choice, window: &Window, ctx: &mut Context) {
        let monitor = ctx.window.real.monitor.and_then(|index| self.handles.get(index)).cloned();
        self.refresh_rate = ctx.window.real.monitor().map_or(0.0, |monitor| monitor.desktop.refresh_rate);
        (self.settles_at, self.window_size) = (Some(clock::now() + WINDOW_TIME), None);
        match choice.mode {
            DisplayMode::Windowed(size) => {
                set_fullscreen(window, None);
                self.window_size = Some(size);
            }
            DisplayMode::Borderless => _ = set_fullscreen(window, Some(Fullscreen::Borderless(monitor))),
            DisplayMode::Exclusive(size) => {
                let Some(mode) = monitor.and_then(|monitor| monitors::best_mode(&monitor, size)) else {
                    return self.refused(size, window, ctx);
                };
                self.refresh_rate = mode.refresh_rate_millihertz() as f32 / 1000.0;
                self.settles_at = Some(clock::now() + EXCLUSIVE_TIME);
                // A window manager does not resize a window that is fullscreen already.
                set_fullscreen(window, None);
                if !set_fullscreen(window, Some(Fullscreen::Exclusive(mode))) {
                    return self.refused(size, window, ctx);
                }
            }
        }
        ctx.window.entered(choice.mode);
        if let Some(fallback) = choice.fallback {
            if ctx.window.announces_fallback {
                ctx.notify(&fallback);
            }
            ctx.window.real.fallback = Some(fallback);
        }
    }

    fn refused(&mut self, size: Resolution, window: &Window, ctx: &mut Context) {
        // So that Alt+Enter does not try the same mode again.
        ctx.window.entered(DisplayMode::Borderless);
        self.enter(Choice::fall_back(size, FallbackCause::Refused, ctx.window.real.monitor()), window, ctx);
    }
}

/// Returns false if the system refused, which winit reports by panicking.
fn set_fullscreen(window: &Window, fullscreen: Option<Fullscreen>) -> bool {
    catch_quietly(|| window.set_fullscreen(fullscreen)).is_ok()
}
