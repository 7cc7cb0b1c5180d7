//! Hill-climbing on several threads that never wait for each other, with exactly the steps that one would take.

use super::{crew::Crew, sim::Sim};
use crate::{Meter, TurnBased};
use rayon::prelude::*;
use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, PoisonError},
};

/// How many tries the threads may run ahead of the oldest unfinished one. Its thread has then lost its core,
/// so another takes that try over.
const MAX_LEAD: usize = 128;

/// When a climb stops. It looks at these after each step up, and after each `batch` of failed tries.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    pub batch: usize,
    /// After so many failures in a row it is at the top.
    pub patience: usize,
    /// The share of the budget that may be gone.
    pub until: f32,
}

/// The way up so far.
pub(super) struct Ascent<S> {
    /// Where it stands.
    pub top: Arc<S>,
    /// Where it stood before, from the start.
    pub below: Vec<Arc<S>>,
    /// The number of the next batch's first try.
    pub tries: usize,
    /// How many tries failed in the whole batches since the last step up.
    pub failures: usize,
    /// Whether it stopped because no try helps any more.
    pub is_at_top: bool,
}

/// What the threads share. Results are counted in the order of the tries, and a step up voids all later ones.
struct Rope<'m, S> {
    ascent: Ascent<S>,
    pace: Pace,
    meter: &'m mut Meter,
    /// The first try that is not yet counted.
    oldest: usize,
    /// The results of that try and of the later ones that were handed out.
    results: VecDeque<Option<Try<S>>>,
    is_over: bool,
}

struct Try<S> {
    work: u64,
    /// Whether it ran into the end of the budget.
    is_cut_short: bool,
    better: Option<S>,
}

impl<'a, G: TurnBased> Crew<'a, G> {
    /// Climbs from `start`. `attempt` makes the try with a number, from `first` on, and gives a better place
    /// if it finds one.
    pub fn climb<S: Send + Sync>(
        &mut self,
        start: S,
        first: usize,
        pace: Pace,
        attempt: impl Fn(&mut Sim<'a, G>, &S, usize) -> Option<S> + Sync,
    ) -> Ascent<S> {
        let (sims, meter) = self.parts();
        let ascent =
            Ascent { top: Arc::new(start), below: Vec::new(), tries: first, failures: 0, is_at_top: false };
        let mut rope = Rope { ascent, pace, meter, oldest: first, results: VecDeque::new(), is_over: false };
        rope.take_stock();
        let rope = Mutex::new(rope);
        let lock = || rope.lock().unwrap_or_else(PoisonError::into_inner);
        let work = |sim: &mut Sim<'a, G>| {
            let mut rope = lock();
            let mut from = rope.ascent.top.clone();
            while !rope.is_over {
                if !Arc::ptr_eq(&from, &rope.ascent.top) {
                    from = rope.ascent.top.clone();
                }
                let (number, work_before) = (rope.hand_out(), rope.meter.work());
                sim.restart(rope.meter, number);
                drop(rope);
                let better = attempt(sim, &from, number);
                let result =
                    Try { work: sim.meter.work() - work_before, is_cut_short: sim.is_spent(), better };
                rope = lock();
                if Arc::ptr_eq(&from, &rope.ascent.top) {
                    rope.hand_in(number, result);
                }
            }
        };
        match sims {
            [only] => work(only),
            _ => sims.par_iter_mut().for_each(work),
        }
        rope.into_inner().unwrap_or_else(PoisonError::into_inner).ascent
    }
}

impl<S> Rope<'_, S> {
    fn hand_out(&mut self) -> usize {
        if self.results.len() == MAX_LEAD {
            return self.oldest;
        }
        self.results.push_back(None);
        self.oldest + self.results.len() - 1
    }

    fn hand_in(&mut self, number: usize, result: Try<S>) {
        if let Some(place) = number.checked_sub(self.oldest) {
            self.results[place] = Some(result);
        }
        while !self.is_over
            && let Some(result) = self.results.pop_front_if(|result| result.is_some()).flatten()
        {
            self.count(result);
        }
    }

    fn count(&mut self, Try { work, is_cut_short, better }: Try<S>) {
        self.meter.spend(work);
        self.oldest += 1;
        let ascent = &mut self.ascent;
        if is_cut_short || self.meter.has_no_work_left() {
            self.is_over = true;
        } else if let Some(better) = better {
            ascent.below.push(std::mem::replace(&mut ascent.top, Arc::new(better)));
            (ascent.tries, ascent.failures) = (self.oldest, 0);
            self.results.clear();
            self.take_stock();
        } else if self.oldest == ascent.tries + self.pace.batch {
            (ascent.tries, ascent.failures) = (self.oldest, ascent.failures + self.pace.batch);
            self.take_stock();
        }
    }

    fn take_stock(&mut self) {
        let has_budget = self.meter.used() < self.pace.until.min(1.0);
        self.ascent.is_at_top = has_budget && self.ascent.failures >= self.pace.patience;
        self.is_over = !has_budget || self.ascent.is_at_top;
    }
}
