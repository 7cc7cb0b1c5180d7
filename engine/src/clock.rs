//! Time: smoothing of frame times, fixed steps, and pacing. Only `now` reads the real clock.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

/// The longest `dt`. After a stall the game loses time instead of leaping through walls.
pub(crate) const MAX_DT: f32 = 0.1;

/// The frame time when there is no window.
pub(crate) const HEADLESS_DT: f32 = 1.0 / 60.0;

pub(crate) fn now() -> Instant {
    Instant::now()
}

/// Turns measured frame times into even ones. A display shows frames at an even rate, however
/// unevenly the program is woken, so the recent mean is nearer the truth than the last measurement.
#[derive(Default)]
pub(crate) struct Smoother {
    recent: VecDeque<f32>,
}

impl Smoother {
    const FRAMES: usize = 24;
    /// A larger change is not jitter but a stall or a new frame rate, and is followed at once.
    const MOST_JITTER: f32 = 0.009;

    pub fn smooth(&mut self, measured: f32) -> f32 {
        let measured = if measured > 0.0 { measured.min(MAX_DT) } else { 0.0 };
        if (measured - self.mean()).abs() > Self::MOST_JITTER {
            self.recent.clear();
        }
        if self.recent.len() == Self::FRAMES {
            self.recent.pop_front();
        }
        self.recent.push_back(measured);
        self.mean()
    }

    /// In double precision, so that the mean of equal times is exactly that time.
    fn mean(&self) -> f32 {
        (self.recent.iter().copied().map(f64::from).sum::<f64>() / self.recent.len().max(1) as f64) as f32
    }
}

/// Counts out the fixed steps that each frame owes.
pub(crate) struct FixedSteps {
    pub step: f32,
    owed: f32,
}

impl FixedSteps {
    pub fn new(per_second: u32) -> Self {
        Self { step: 1.0 / per_second as f32, owed: 0.0 }
    }

    /// How many steps to run after `dt` more seconds. The cap on `dt` caps the catch-up.
    pub fn advance(&mut self, dt: f32) -> u32 {
        self.owed += dt / self.step;
        // Without the allowance, rounding would turn an even 1, 1, 1 into 0, 2, 1.
        let steps = (self.owed + 1e-4).floor();
        self.owed -= steps;
        steps as u32
    }

    pub fn blend(&self) -> f32 {
        self.owed.clamp(0.0, 1.0)
    }
}

/// When the frame after the one that was `due` should start. Counting from when it was due keeps
/// the rate exact although timers fire late; a game that has fallen behind does not rush to catch up.
pub(crate) fn next_frame(due: Instant, now: Instant, period: Duration) -> Instant {
    (due + period).max(now)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn late_timers_do_not_slow_the_rate_and_a_stall_brings_no_burst() {
        let (start, period) = (now(), Duration::from_millis(16));
        let late = Duration::from_millis(3);
        let due = (0..100).fold(start, |due, _| next_frame(due, due + late, period));
        assert_eq!(due, start + period * 100);

        let after_stall = due + Duration::from_secs(5);
        let due = next_frame(due, after_stall, period);
        assert_eq!(next_frame(due, after_stall, period), after_stall + period);
    }
}
