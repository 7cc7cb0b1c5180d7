//! Monitors, display modes and the window, as the game sees them.

mod choose;
mod cursor;
pub(crate) mod fault;
mod mode;
mod state;
mod viewport;

pub use choose::{Choice, Fallback, FallbackCause, choose};
pub use cursor::Cursor;
pub use mode::{DisplayMode, Monitor, Resolution, VideoMode};
pub use state::Window;
pub(crate) use state::{Request, Surroundings};
pub use viewport::Scaling;
pub(crate) use viewport::Viewport;
