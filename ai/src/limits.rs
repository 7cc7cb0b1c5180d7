//! How long a player may think, and how it is stopped.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

/// How much thought one plan may take. Even with none, a search gives a legal answer.
///
/// ```
/// use creator_ai::Budget;
///
/// assert_eq!(Budget::millis(100).scaled(0.5), Budget::millis(50));
/// assert_eq!(Budget::Work(10_000).scaled(4.0), Budget::Work(40_000));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    /// Time by the clock.
    Time(Duration),
    /// A number of actions tried out. With the same seed the answer is the same on any number of threads.
    Work(u64),
}

impl Budget {
    /// A time budget in milliseconds.
    pub fn millis(millis: u64) -> Self {
        Self::Time(Duration::from_millis(millis))
    }

    /// This budget multiplied by `factor`.
    pub fn scaled(self, factor: f64) -> Self {
        match self {
            Self::Time(time) => Self::Time(
                Duration::try_from_secs_f64(time.as_secs_f64() * factor.max(0.0)).unwrap_or(Duration::MAX),
            ),
            Self::Work(work) => Self::Work((work as f64 * factor) as u64),
        }
    }
}

impl Default for Budget {
    /// 100 ms.
    fn default() -> Self {
        Self::millis(100)
    }
}

/// A switch that stops a search from another thread. Clones share the switch.
///
/// ```
/// use creator_ai::{Forfeit, prelude::*};
///
/// /// Thinks in the background until the person presses Enter.
/// fn ponder<G: TurnBased>(position: G) -> Result<Plan<G::Action>, Forfeit> {
///     let limits = Limits::new(Budget::Work(u64::MAX));
///     let switch = limits.cancel.clone();
///     let thinking = std::thread::spawn(move || Champion::default().plan(&position, &limits));
///     std::io::stdin().lines().next();
///     switch.cancel();
///     thinking.join().expect("the game's rules panicked")
/// }
/// ```
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Makes every search that holds this switch return its best answer so far.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) was called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The conditions of one request for a plan.
///
/// ```
/// use creator_ai::{Budget, Limits};
///
/// let limits = Limits { threads: 4, ..Limits::new(Budget::millis(500)) };
/// ```
#[derive(Clone, Debug)]
pub struct Limits {
    /// How much the player may think.
    pub budget: Budget,
    /// Where the player's chance comes from. Change it from turn to turn for varied play.
    pub seed: u64,
    /// How many threads the player may think on, up to [`MAX_THREADS`](Self::MAX_THREADS). 0 counts as 1.
    pub threads: usize,
    /// Stops the player early.
    pub cancel: Cancel,
    /// Whether to fill in [`Plan::report`](crate::Plan::report). It does not change the plan.
    pub explain: bool,
}

impl Limits {
    /// The most threads that a search starts. More would only wait for each other.
    pub const MAX_THREADS: usize = 64;

    /// `budget` on one thread, with seed 0 and no report.
    pub fn new(budget: Budget) -> Self {
        Self { budget, seed: 0, threads: 1, cancel: Cancel::default(), explain: false }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::new(Budget::default())
    }
}

/// Keeps count of a budget, for those who write a search.
///
/// ```
/// use creator_ai::{Budget, Limits, Meter};
///
/// let mut meter = Meter::start(&Limits::new(Budget::Work(10)));
/// while !meter.is_spent() {
///     meter.spend(4);
/// }
/// assert_eq!(meter.work(), 12);
/// ```
#[derive(Debug)]
pub struct Meter {
    budget: Budget,
    cancel: Cancel,
    started: Instant,
    work: u64,
}

impl Clone for Meter {
    fn clone(&self) -> Self {
        Self { cancel: self.cancel.clone(), ..*self }
    }

    // Searches copy their meter for every job, so this leaves alone the counter that their threads share.
    fn clone_from(&mut self, source: &Self) {
        if !Arc::ptr_eq(&self.cancel.0, &source.cancel.0) {
            self.cancel = source.cancel.clone();
        }
        (self.budget, self.started, self.work) = (source.budget, source.started, source.work);
    }
}

impl Meter {
    /// Starts the clock.
    pub fn start(limits: &Limits) -> Self {
        Self { budget: limits.budget, cancel: limits.cancel.clone(), started: Instant::now(), work: 0 }
    }

    /// Counts `work` more actions tried.
    pub fn spend(&mut self, work: u64) {
        self.work += work;
    }

    /// The work counted so far.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// The share of the budget that is gone: 1 or more once it is spent or the search is cancelled.
    pub fn used(&self) -> f32 {
        let (used, allowed) = match self.budget {
            Budget::Time(time) => (self.started.elapsed().as_secs_f64(), time.as_secs_f64()),
            Budget::Work(work) => (self.work as f64, work as f64),
        };
        if self.cancel.is_cancelled() || used >= allowed { 1.0 } else { ((used / allowed) as f32).min(0.999) }
    }

    /// Whether a work budget is spent. It reads no clock.
    pub(crate) fn has_no_work_left(&self) -> bool {
        matches!(self.budget, Budget::Work(allowed) if self.work >= allowed)
    }

    /// Whether the search must stop. With a time budget this reads the clock, which takes about 30 ns.
    pub fn is_spent(&self) -> bool {
        self.used() >= 1.0
    }
}
