//! The four difficulties. docs/ai-strength.md has the long matches.

use crate::{
    players::{play, wins},
    *,
};
use creator_ai::{Budget, Limits};
use obelisk_game::{
    players::{self, Difficulty},
    scenario,
};

/// The position when the armies of a generated game meet.
fn clash(seed: u64) -> State {
    let mut state = scenario::generate(seed);
    play(&mut state, ["quick"; 2], 6, 0, 0);
    state
}

#[test]
fn easy_is_weaker_than_greedy_and_normal() {
    assert!(wins(scenario::generate, ["greedy", "easy"], 12, u64::MAX) >= 9);
    assert!(wins(scenario::generate, ["normal", "easy"], 12, 0) >= 9);
}

#[test]
fn hard_beats_normal() {
    assert!(wins(scenario::generate, ["hard", "normal"], 10, 0) >= 7);
}

#[test]
fn expert_beats_hard_from_either_side() {
    assert_eq!(wins(|_| clash(0), ["expert", "hard"], 2, 0), 2);
}

#[test]
fn easy_advances_attacks_and_wins_on_points_if_it_is_left_alone() {
    for seed in 0..6 {
        let mut state = scenario::generate(seed);
        let actions = play(&mut state, ["easy", "idle"], 2 * 16, 0, seed);
        assert!(actions.iter().any(|action| matches!(action.deed, Some(Deed::Attack { .. }))));
        let ending = state.ending().map(|ending| (ending.winner, ending.reason));
        assert_eq!(ending, Some((Some(Side::Red), EndingReason::Points)), "seed {seed}");
    }
}

#[test]
fn a_difficulty_plays_the_same_whatever_the_budget_and_the_threads() {
    for difficulty in [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard] {
        let plan = |budget, threads| {
            let mut player = players::create(difficulty.name(), &players::weights()).unwrap();
            player.plan(&clash(2), &Limits { threads, seed: 9, ..Limits::new(budget) }).unwrap()
        };
        assert_eq!(plan(Budget::millis(0), 1), plan(Budget::millis(60_000), 2), "{difficulty:?}");
    }
}

#[test]
fn a_cancelled_expert_gives_a_legal_turn_without_searching() {
    let (mut state, limits) = (clash(3), Limits { explain: true, ..Limits::default() });
    limits.cancel.cancel();
    let plan = Difficulty::Expert.player(&players::weights()).plan(&state, &limits).unwrap();
    assert!(plan.report.unwrap().work < 100 && !plan.actions.is_empty());
    plan.actions.iter().for_each(|action| drop(state.act(action).unwrap()));
}
