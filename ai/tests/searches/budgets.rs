//! Budgets, cancelling and threads.

use crate::raid::{Raid, searches};
use creator_ai::prelude::*;
use std::{thread, time::Duration};

#[test]
fn with_no_budget_or_cancelled_every_search_still_moves_every_unit() {
    let cancelled = Limits::new(Budget::Time(Duration::MAX));
    cancelled.cancel.cancel();
    for limits in [Limits::new(Budget::Work(0)), Limits::new(Budget::millis(0)), cancelled] {
        for mut search in searches() {
            let played = play_turn(&mut Raid::default(), &mut search, &limits, &mut Dice::new(0)).unwrap();
            assert_eq!((played.actions.len(), played.illegal.len()), (2, 0));
        }
    }
}

#[test]
fn an_endless_search_in_the_background_stops_when_cancelled() {
    for mut search in searches() {
        let limits = Limits { threads: 2, ..Limits::new(Budget::Work(u64::MAX)) };
        let cancel = limits.cancel.clone();
        let thinking = thread::spawn(move || search.plan(&Raid::default(), &limits));
        thread::sleep(Duration::from_millis(5));
        cancel.cancel();
        assert_eq!(thinking.join().unwrap().unwrap().actions.len(), 2);
    }
}

#[test]
fn wherever_a_work_budget_ends_threads_change_nothing() {
    for work in (0..40).map(|step| step * step) {
        for mut search in searches() {
            let [one, many] = [1, 3].map(|threads| {
                let limits = Limits { threads, seed: work, explain: true, ..Limits::new(Budget::Work(work)) };
                search.plan(&Raid::default(), &limits).unwrap()
            });
            assert_eq!(one, many, "work {work}");
        }
    }
}
