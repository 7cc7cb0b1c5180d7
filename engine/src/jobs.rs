//! Background work. This is the only module that starts threads.

use std::{
    collections::VecDeque,
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, TryRecvError},
    },
    thread,
};

/// Further jobs wait their turn. A system refuses to start threads without end.
const MOST_THREADS: usize = 256;

/// Starts work that would stall a frame, such as an opponent's thinking, on another thread.
///
/// ```
/// # use creator_engine::prelude::*;
/// struct Sum {
///     job: Job<u64>,
///     answer: Option<u64>,
/// }
///
/// impl Game for Sum {
///     fn update(&mut self, _: &mut Context) -> Result<()> {
///         if let Some(answer) = self.job.take() {
///             self.answer = Some(answer);
///         }
///         Ok(())
///     }
///     # fn draw(&self, _: &mut Canvas) {}
/// }
///
/// let mut game = Harness::new(Config::new("Sum"), |ctx| {
///     Ok(Sum { job: ctx.jobs.spawn(|| (1..=100).sum()), answer: None })
/// })?;
/// game.frame()?;
/// assert_eq!(game.answer, Some(5050));
/// # Result::<()>::Ok(())
/// ```
pub struct Jobs {
    running: Vec<Running>,
    started: u64,
    queue: Arc<Mutex<Queue>>,
    /// Whether each frame first waits for every job, which makes a run without a window repeatable.
    pub(crate) wait: bool,
}

struct Running {
    number: u64,
    /// Nothing is sent. It is disconnected when the work ends.
    ended: mpsc::Receiver<()>,
    ready: Arc<AtomicBool>,
}

#[derive(Default)]
struct Queue {
    waiting: VecDeque<Box<dyn FnOnce() + Send>>,
    threads: usize,
}

fn lock(queue: &Mutex<Queue>) -> MutexGuard<'_, Queue> {
    queue.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A thread's life: it runs jobs until none is waiting.
fn work_through(shared: &Mutex<Queue>) {
    loop {
        let mut queue = lock(shared);
        let Some(work) = queue.waiting.pop_front() else { return queue.threads -= 1 };
        drop(queue);
        work();
    }
}

/// Work that is running in the background. Dropping it discards the result but does not stop the work,
/// unless [`on_drop`](Self::on_drop) says how.
///
/// ```
/// # use creator_engine::prelude::*;
/// fn collect(thinking: &mut Option<Job<u32>>, answer: &mut u32) {
///     if let Some(result) = thinking.as_mut().and_then(Job::take) {
///         *answer = result;
///         *thinking = None;
///     }
/// }
/// ```
pub struct Job<T> {
    result: mpsc::Receiver<thread::Result<T>>,
    ready: Arc<AtomicBool>,
    farewells: Vec<Farewell>,
}

/// Calls its function when it is dropped.
struct Farewell(Option<Box<dyn FnOnce() + Send>>);

impl Drop for Farewell {
    fn drop(&mut self) {
        if let Some(call) = self.0.take() {
            call();
        }
    }
}

impl Jobs {
    pub(crate) fn new(wait: bool) -> Self {
        Self { running: Vec::new(), started: 0, queue: Arc::default(), wait }
    }

    /// Runs `work` on a thread of its own; while 256 jobs are running, it first waits for one to end.
    /// With no window, its result is always there in the next frame.
    pub fn spawn<T: Send + 'static>(&mut self, work: impl FnOnce() -> T + Send + 'static) -> Job<T> {
        let (sender, result) = mpsc::sync_channel(1);
        let ready = Arc::new(AtomicBool::new(false));
        let (alive, ended) = mpsc::channel();
        let mut queue = lock(&self.queue);
        queue.waiting.push_back(Box::new(move || {
            // A panic travels with the result.
            _ = sender.send(panic::catch_unwind(AssertUnwindSafe(work)));
            drop(alive);
        }));
        if queue.threads < MOST_THREADS {
            queue.threads += 1;
            let shared = self.queue.clone();
            thread::spawn(move || work_through(&shared));
        }
        self.running.push(Running { number: self.started, ended, ready: ready.clone() });
        self.started += 1;
        Job { result, ready, farewells: Vec::new() }
    }

    /// Results appear only here, between frames, so that all of one frame sees the same thing.
    /// Returns the numbers of the jobs that have finished.
    pub(crate) fn publish_finished(&mut self) -> Vec<u64> {
        let has_ended = |job: &Running| job.ended.try_recv() == Err(TryRecvError::Disconnected);
        let finished = self.running.iter().filter(|job| self.wait || has_ended(job));
        let numbers: Vec<_> = finished.map(|job| job.number).collect();
        self.publish(&numbers);
        numbers
    }

    /// Publishes the jobs with these numbers, given in rising order, and waits for them if need be.
    pub(crate) fn publish(&mut self, numbers: &[u64]) {
        for job in self.running.extract_if(.., |job| numbers.binary_search(&job.number).is_ok()) {
            _ = job.ended.recv();
            job.ready.store(true, Ordering::Release);
        }
    }
}

impl<T> Job<T> {
    /// Calls `stop` when this job is dropped, finished or not, so that work which nobody waits for can end early.
    ///
    /// ```
    /// # use creator_engine::prelude::*;
    /// use std::sync::{Arc, atomic::{AtomicBool, Ordering::Relaxed}};
    ///
    /// fn search(ctx: &mut Context, is_answer: fn(u64) -> bool) -> Job<Option<u64>> {
    ///     let unwanted = Arc::new(AtomicBool::new(false));
    ///     let switch = unwanted.clone();
    ///     let work = move || (0..).take_while(|_| !unwanted.load(Relaxed)).find(|&number| is_answer(number));
    ///     ctx.jobs.spawn(work).on_drop(move || switch.store(true, Relaxed))
    /// }
    /// ```
    #[must_use = "a job that is not kept is dropped, and so stopped, at once"]
    pub fn on_drop(mut self, stop: impl FnOnce() + Send + 'static) -> Self {
        self.farewells.push(Farewell(Some(Box::new(stop))));
        self
    }

    /// The result, once: `None` while the work goes on and after the result has been taken.
    ///
    /// # Panics
    ///
    /// If the work panicked, the panic continues here.
    pub fn take(&mut self) -> Option<T> {
        if !self.ready.load(Ordering::Acquire) {
            return None;
        }
        Some(self.result.try_recv().ok()?.unwrap_or_else(|payload| panic::resume_unwind(payload)))
    }

    /// Blocks until the work is done, for a save that must reach the disk before the game ends.
    /// It gives `None` if the result has been taken, and panics as [`take`](Self::take) does.
    pub fn wait(self) -> Option<T> {
        Some(self.result.recv().ok()?.unwrap_or_else(|payload| panic::resume_unwind(payload)))
    }
}

/// How many threads can work at once.
pub(crate) fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Starts a thread that no frame waits for, and whose work a game cannot observe.
#[cfg(feature = "sound")]
pub(crate) fn spawn_service(name: &str, work: impl FnOnce() + Send + 'static) {
    if let Err(error) = thread::Builder::new().name(name.into()).spawn(work) {
        log::warn!("cannot start the {name} thread: {error}");
    }
}
