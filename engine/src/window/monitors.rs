//! Asking winit about monitors.

use crate::display::{Monitor, Resolution, VideoMode};
use winit::{
    dpi::PhysicalSize,
    event_loop::ActiveEventLoop,
    monitor::{MonitorHandle, VideoModeHandle},
    raw_window_handle::{HasDisplayHandle, RawDisplayHandle},
};

pub(super) fn resolution(size: PhysicalSize<u32>) -> Resolution {
    Resolution::new(size.width, size.height)
}

pub(super) fn physical(size: Resolution) -> PhysicalSize<u32> {
    PhysicalSize::new(size.width, size.height)
}

pub(super) fn describe(handle: &MonitorHandle, event_loop: &ActiveEventLoop) -> Monitor {
    let mode = |size, millihertz: u32| VideoMode {
        size: resolution(size),
        refresh_rate: millihertz as f32 / 1000.0,
    };
    let display = event_loop.display_handle().map(|handle| handle.as_raw());
    Monitor {
        name: handle.name().unwrap_or_default(),
        desktop: mode(handle.size(), handle.refresh_rate_millihertz().unwrap_or(0)),
        scale_factor: handle.scale_factor() as f32,
        modes: handle
            .video_modes()
            .map(|video| mode(video.size(), video.refresh_rate_millihertz()))
            .collect(),
        // Wayland lists modes, but ignores a request for one.
        can_switch: !matches!(display, Ok(RawDisplayHandle::Wayland(_))),
    }
}

/// The monitor's mode of that size with the most colours, and then the highest rate.
pub(super) fn best_mode(monitor: &MonitorHandle, size: Resolution) -> Option<VideoModeHandle> {
    let of_that_size = monitor.video_modes().filter(|mode| resolution(mode.size()) == size);
    of_that_size.max_by_key(|mode| (mode.bit_depth(), mode.refresh_rate_millihertz()))
}
