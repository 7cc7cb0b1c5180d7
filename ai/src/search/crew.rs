//! Runs numbered jobs on several threads, with exactly the results that one thread would get.

use super::{
    hindsight::Notes,
    sim::{Problem, Sim},
};
use crate::{Budget, Limits, Meter, TurnBased};
use rayon::{ThreadPool, ThreadPoolBuilder, prelude::*};
use std::{
    ops::Range,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

/// How many jobs each thread gets between two counts of the budget.
const JOBS_PER_THREAD: usize = 32;

/// The threads of one search, and its budget.
///
/// Threads run ahead on guesswork, but results are counted against the budget in the order of the jobs, and
/// whatever one thread would not have reached is thrown away. A job that runs into the end of the budget is
/// thrown away too, so a job that finds [`Sim::is_spent`] may return anything.
pub(super) struct Crew<'a, G: TurnBased> {
    sims: Vec<Sim<'a, G>>,
    meter: Meter,
    budget: Budget,
}

/// The threads that `limits` allow, or `None` if one does all the work, as it does where none can be started.
pub(super) fn thread_pool(limits: &Limits) -> Option<ThreadPool> {
    let threads = limits.threads.min(Limits::MAX_THREADS);
    (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads).build().ok()).flatten()
}

struct Done<R> {
    job: usize,
    work: u64,
    result: Option<R>,
}

impl<'a, G: TurnBased> Crew<'a, G> {
    /// Runs `search` with a crew of as many threads as `limits` allow.
    pub fn hire<R: Send>(
        problem: &'a Problem<'a, G>,
        limits: &Limits,
        meter: Meter,
        search: impl FnOnce(&mut Self) -> R + Send,
    ) -> R {
        let pool = thread_pool(limits);
        let count = pool.as_ref().map_or(1, ThreadPool::current_num_threads);
        let sims = (0..count).map(|_| Sim::new(problem, meter.clone())).collect();
        let mut crew = Self { sims, meter, budget: limits.budget };
        match pool {
            // The search itself runs in the pool, so that a batch of jobs never waits for a thread to wake.
            Some(pool) => pool.install(|| search(&mut crew)),
            None => search(&mut crew),
        }
    }

    pub fn meter(&self) -> &Meter {
        &self.meter
    }

    /// Each thread's tools, and the budget.
    pub fn parts(&mut self) -> (&mut [Sim<'a, G>], &mut Meter) {
        (&mut self.sims, &mut self.meter)
    }

    /// The work that counted.
    pub fn work(&self) -> u64 {
        match self.budget {
            Budget::Work(allowed) => self.meter.work().min(allowed),
            Budget::Time(_) => self.meter.work(),
        }
    }

    /// For noting what was tried outside a job.
    pub fn notes(&mut self) -> &mut Notes<G> {
        &mut self.sims[0].notes
    }

    /// Every thread's notes.
    pub fn take_notes(&mut self) -> Vec<Notes<G>> {
        self.sims.iter_mut().map(|sim| std::mem::replace(&mut sim.notes, Notes::about(&[]))).collect()
    }

    /// Runs a job whose result is needed even if the budget runs out.
    pub fn insist<R>(&mut self, job: impl FnOnce(&mut Sim<'a, G>) -> R) -> R {
        let sim = &mut self.sims[0];
        sim.restart(&self.meter, usize::MAX);
        let result = job(sim);
        self.meter.spend(sim.meter.work() - self.meter.work());
        result
    }

    /// The results of jobs 0 to `count - 1`, or of as many of the first ones as the budget allows.
    pub fn map<R: Send>(&mut self, count: usize, job: impl Fn(&mut Sim<'a, G>, usize) -> R + Sync) -> Vec<R> {
        let mut results = Vec::new();
        self.run(0..count, job, |_| false, |_, result| results.push(result));
        results
    }

    /// The first of `jobs` that finds something, with its number.
    pub fn find<R: Send>(
        &mut self,
        jobs: Range<usize>,
        job: impl Fn(&mut Sim<'a, G>, usize) -> Option<R> + Sync,
    ) -> Option<(usize, R)> {
        let mut found = None;
        self.run(jobs, job, Option::is_some, |number, result| found = result.map(|result| (number, result)));
        found
    }

    fn run<R: Send>(
        &mut self,
        mut jobs: Range<usize>,
        job: impl Fn(&mut Sim<'a, G>, usize) -> R + Sync,
        is_last: impl Fn(&R) -> bool + Sync,
        mut take: impl FnMut(usize, R),
    ) {
        let attempt = |sim: &mut Sim<'a, G>, meter: &Meter, number| {
            sim.restart(meter, number);
            let result = job(sim, number);
            Done {
                job: number,
                work: sim.meter.work() - meter.work(),
                result: (!sim.is_spent()).then_some(result),
            }
        };
        let mut count = |meter: &mut Meter, done: Done<R>| {
            meter.spend(done.work);
            let Some(result) = done.result.filter(|_| !meter.has_no_work_left()) else { return false };
            let goes_on = !is_last(&result);
            take(done.job, result);
            goes_on
        };
        while !jobs.is_empty() && !self.meter.is_spent() {
            let goes_on = if self.sims.len() > 1 {
                let batch_end = jobs.end.min(jobs.start + JOBS_PER_THREAD * self.sims.len());
                let (next, end) = (AtomicUsize::new(jobs.start), AtomicUsize::new(batch_end));
                let work_through = |sim: &mut Sim<'a, G>| {
                    let numbers = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
                    let done = numbers.take_while(|&number| number < end.load(Relaxed)).map(|number| {
                        let done = attempt(sim, &self.meter, number);
                        if done.result.as_ref().is_none_or(&is_last) {
                            end.fetch_min(number, Relaxed);
                        }
                        done
                    });
                    done.collect::<Vec<_>>()
                };
                let mut batch: Vec<_> = self.sims.par_iter_mut().flat_map_iter(work_through).collect();
                batch.sort_unstable_by_key(|done| done.job);
                jobs.start = batch_end;
                batch.into_iter().all(|done| count(&mut self.meter, done))
            } else {
                let done = attempt(&mut self.sims[0], &self.meter, jobs.start);
                jobs.start += 1;
                count(&mut self.meter, done)
            };
            if !goes_on {
                return;
            }
        }
    }
}
