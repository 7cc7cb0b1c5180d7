//! Monitors, display modes and the window, as the game sees them.

mod choose;
mod mode;
mod state;

pub use choose::{Choice, Fallback, FallbackCause, choose};
pub use mode::{DisplayMode, Monitor, Resolution, VideoMode};
pub(crate) use state::Request;
pub use state::Window;
