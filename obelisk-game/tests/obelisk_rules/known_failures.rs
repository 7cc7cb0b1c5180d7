//! Positions in which simple game AI goes wrong. In each, a weaker player fails as red and `champion` wins.

use crate::{players::play, *};
use obelisk_game::scenario;

fn only_champion_wins(name: &str, weaker: &str, opponent: &str, turns: usize, work: u64) {
    let start = scenario::load(name).unwrap();
    for seed in 0..3 {
        for (player, should_win) in [(weaker, false), ("champion", true)] {
            let mut state = start.clone();
            play(&mut state, [player, opponent], turns, work, seed);
            let has_won = state.ending().is_some_and(|ending| ending.winner == Some(Side::Red));
            let is_early = state.ending().is_some_and(|ending| ending.reason != EndingReason::LastRound);
            assert_eq!(has_won && is_early, should_win, "{player} with seed {seed} in {state:?}");
        }
    }
}

#[test]
fn advance_when_the_enemy_is_far() {
    only_champion_wins("far_enemy", "classic", "classic", 30, 2000);
}

#[test]
fn storm_a_dragon_for_its_obelisk() {
    only_champion_wins("dragon", "greedy", "idle", 60, 5000);
}

#[test]
fn cage_and_summon_in_one_turn() {
    only_champion_wins("trap", "combo", "greedy", 2, 5000);
}

#[test]
fn move_in_the_right_order_through_a_gap() {
    only_champion_wins("gap", "greedy", "idle", 1, 5000);
}

#[test]
fn focus_fire_without_overkill() {
    only_champion_wins("focus", "classic", "idle", 1, 5000);
}

#[test]
fn beat_an_enemy_who_only_waits() {
    only_champion_wins("waiting_enemy", "classic", "idle", 60, 2000);
}

#[test]
fn cross_a_map_of_100_by_100() {
    only_champion_wins("long_march", "classic", "idle", 140, 500);
}
