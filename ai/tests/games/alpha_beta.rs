use crate::noughts::Noughts;
use creator_ai::{
    AlphaBeta, RandomPlayer, WIN,
    arena::{Arena, Entrant},
    evaluate,
    prelude::*,
};
use std::{thread, time::Duration};

const AMPLE: Budget = Budget::Work(10_000_000);

fn minimax(position: &Noughts, seat: Seat, depth: usize) -> f32 {
    if depth == 0 || position.outcome().is_some() {
        return evaluate(position, seat, &Weights::default());
    }
    let values =
        position.free_cells().into_iter().map(|cell| minimax(&position.after(&[cell]), seat, depth - 1));
    values.reduce(if position.to_move() == seat { f32::max } else { f32::min }).unwrap()
}

fn random_positions() -> impl Iterator<Item = Noughts> {
    let position = |seed| {
        let (mut cells, mut dice) = (Noughts::default().free_cells(), Dice::new(seed));
        dice.shuffle(&mut cells);
        Noughts::default().after(&cells[..dice.below(5)])
    };
    (0..40).map(position)
}

#[test]
fn pruning_finds_what_plain_minimax_finds_and_reports_true_scores() {
    for (position, depth) in random_positions().zip((1..=5).cycle()) {
        let (seat, limits) = (position.to_move(), Limits { explain: true, ..Limits::new(AMPLE) });
        let plan = AlphaBeta::default().with_depth(depth).plan(&position, &limits).unwrap();
        let value = |cells: &[usize]| minimax(&position.after(cells), seat, depth - 1);
        let best = minimax(&position, seat, depth);
        assert_eq!(value(&plan.actions), best, "{position:?} at depth {depth}");

        let candidates = plan.report.unwrap().candidates;
        assert_eq!(candidates[0].actions, plan.actions);
        assert!(candidates.len() >= 5);
        // A search that sees the end stops there, short of the depth.
        for candidate in candidates.iter().filter(|_| best.abs() < WIN) {
            assert_eq!(candidate.score, value(&candidate.actions));
            assert_eq!(candidate.score, candidate.shares.iter().map(|share| share.value()).sum::<f32>());
            assert_eq!(candidate.reply.len(), usize::from(depth > 1));
        }
    }
}

#[test]
fn it_solves_the_game_with_far_less_work_than_the_whole_tree_and_then_stops() {
    let limits = Limits { explain: true, ..Limits::new(AMPLE) };
    let report = AlphaBeta::default().plan(&Noughts::default(), &limits).unwrap().report.unwrap();
    assert_eq!(report.candidates[0].score, 0.0);
    assert!(report.work < 549_945 / 5, "{}", report.work);
}

#[test]
fn it_never_loses() {
    let arena = Arena { games: 30, budget: AMPLE, progress: false, ..Arena::new(&|_| Noughts::default()) };
    let duel =
        arena.duel(&Entrant::new("alpha-beta", AlphaBeta::default), &Entrant::new("random", || RandomPlayer));
    assert!(duel.tally.losses == 0 && duel.tally.wins > 20, "{duel}");
}

#[test]
fn it_wins_at_once_when_it_could_also_win_later() {
    let position = Noughts::default().after(&[0, 3, 1, 6]);
    for seed in 0..10 {
        let limits = Limits { seed, ..Limits::new(AMPLE) };
        assert_eq!(AlphaBeta::default().plan(&position, &limits).unwrap().actions, [2]);
    }
}

#[test]
fn any_work_budget_gives_one_legal_answer_on_any_threads_and_with_a_report() {
    for (position, work) in random_positions().zip((0..).map(|step| step * step)) {
        let plan = |threads, explain| {
            let limits = Limits { threads, explain, ..Limits::new(Budget::Work(work)) };
            AlphaBeta::default().plan(&position, &limits).unwrap()
        };
        let alone = plan(1, false);
        assert!(position.is_legal((), &alone.actions[0]) && alone.report.is_none());
        let (reported, crowded) = (plan(1, true), plan(4, true));
        assert_eq!(reported.actions, alone.actions);
        assert_eq!(reported, crowded);
        assert!(reported.report.unwrap().work <= work);
    }
}

#[test]
fn cancelling_ends_a_search_that_would_take_an_hour() {
    let limits = Limits { threads: 2, ..Limits::new(Budget::Time(Duration::from_secs(3600))) };
    let (position, cancel) = (crate::cards::Brawl::deal(1), limits.cancel.clone());
    let thinking = thread::spawn(move || AlphaBeta::default().plan(&position, &limits));
    thread::sleep(Duration::from_millis(20));
    cancel.cancel();
    assert_eq!(thinking.join().unwrap().unwrap().actions.len(), 3);
}
