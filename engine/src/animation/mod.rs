//! Things that change with time. Each is a plain value that the game keeps and moves on by `ctx.dt()`.

mod clip;
mod ease;
mod emission;
mod particles;
mod timer;
mod tween;

pub use clip::{Animation, Clip};
pub use ease::Ease;
pub use emission::Emission;
pub use particles::Particles;
pub use timer::Timer;
pub use tween::{Lerp, Tween};

/// What a [`Clip`] or a [`Tween`] does at its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Repeat {
    /// Stays there.
    Once,
    /// Starts again.
    Loop,
    /// Runs backwards to its start, then forwards again, and so on.
    PingPong,
}

/// Six frames of 1/60 s must make 0.1 s, although none of these numbers is exact in an `f32`.
const ROUNDING: f64 = 1.0 + 1e-6;

/// A length of time that is safe to add up: negative and NaN become 0, and infinity a very long time.
fn span(seconds: f32) -> f64 {
    if seconds > 0.0 { seconds.min(f32::MAX).into() } else { 0.0 }
}
