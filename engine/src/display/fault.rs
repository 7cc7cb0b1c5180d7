//! Failures that a test can ask for.

/// A way for graphics to fail, for [`Window::inject_fault`](super::Window::inject_fault).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GpuFault {
    /// The device is really destroyed, with all its textures, as in a driver reset.
    DeviceLost,
    /// The window's surface must be made anew.
    SurfaceLost,
    /// The surface no longer fits the window.
    Outdated,
    /// The surface still works, but should be set up again.
    Suboptimal,
    /// No frame came in time.
    Timeout,
    /// The window is hidden.
    Occluded,
    /// The driver rejected the request for a frame.
    Validation,
}
