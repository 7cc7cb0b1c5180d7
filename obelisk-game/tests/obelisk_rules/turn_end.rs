//! Neutrals, captures, points and endings.

use crate::*;

fn owner(state: &State) -> Option<Side> {
    state.obelisks().next().unwrap().owner
}

#[test]
fn a_neutral_strikes_the_nearest_then_the_weakest_then_the_first_of_the_active_side() {
    for (row, after) in [
        ("A.DKs", vec![12, 24, 17, 20]),
        ("KDS.s", vec![26, 24, 10, 20]),
        ("SDS.s", vec![10, 24, 20, 20]),
        ("S..Ds", vec![20, 24, 20]),
    ] {
        let mut state = drawn(&[row]);
        state.finish_turn();
        assert_eq!(hits(&state), after, "{row}");
    }
}

#[test]
fn neutrals_strike_in_turn_so_the_second_picks_a_living_victim() {
    let mut state = drawn(&["DAD..s", ".S...."]);
    state.finish_turn();
    assert_eq!(hits(&state), [24, 24, 20, 10]);
}

#[test]
fn a_demon_strikes_after_four_turns_of_either_side_and_vanishes() {
    let mut state = drawn(&["KEk"]);
    let mut seen = Vec::new();
    for _ in 0..3 {
        state.finish_turn();
        seen.push(hits(&state));
    }
    assert_eq!(seen, [vec![13, 30, 26], vec![13, 30, 13], vec![30, 13]]);
    let mut lonely = drawn(&["K.E.k"]);
    let lives = [(); 4].map(|()| (lonely.finish_turn(), lonely.unit(UnitId(1)).and_then(|it| it.life)).1);
    assert_eq!(lives, [Some(3), Some(2), Some(1), None]);
}

#[test]
fn an_obelisk_is_taken_with_no_hostile_beside_it_and_then_kept() {
    for row in ["SOs", "SOD..s"] {
        let mut state = drawn(&[row]);
        state.finish_turn();
        assert_eq!(owner(&state), None);
    }
    let mut state = drawn(&["..SO.s"]);
    state.finish_turn();
    assert_eq!((owner(&state), state.points(Side::Red)), (Some(Side::Red), 0));
    state.act(&walk(1, 4, 0)).unwrap();
    state.finish_turn();
    assert_eq!((owner(&state), state.points(Side::Red)), (Some(Side::Red), 1));
    state.act(&walk(0, 0, 0)).unwrap();
    state.finish_turn();
    assert_eq!(owner(&state), Some(Side::Red));
    state.finish_turn();
    assert_eq!((owner(&state), state.points(Side::Red)), (Some(Side::Blue), 1));
}

#[test]
fn a_demon_that_vanishes_no_longer_blocks_a_capture() {
    let mut state = drawn(&["SOE..s"]);
    state.set_life(UnitId(1), 1).unwrap();
    state.finish_turn();
    assert_eq!(owner(&state), Some(Side::Red));
}

#[test]
fn mages_gain_mana_as_their_side_becomes_active_and_rounds_rise_with_red() {
    let mut state = drawn(&["M....m"]);
    let next = |state: &mut State| {
        state.finish_turn();
        (state.round(), state.units()[0].mana.0, state.units()[1].mana.0)
    };
    assert_eq!([next(&mut state), next(&mut state)], [(1, 2, 3), (2, 3, 3)]);
    assert_eq!((0..10).map(|_| next(&mut state)).last(), Some((7, 6, 6)));
}

#[test]
fn a_wipeout_counts_only_at_the_end_of_the_turn_and_before_points() {
    let mut state = drawn(&["Km.O"]);
    state.set_owner(Cell::new(3, 0), Some(Side::Blue)).unwrap();
    state.set_points(Side::Blue, 14).unwrap();
    let mut spared = state.clone();
    perform(&mut state, 0, attack(1)).unwrap();
    assert_eq!(state.ending(), None);
    state.finish_turn();
    assert_eq!(state.ending(), Some(Ending { winner: Some(Side::Red), reason: EndingReason::Wipeout }));
    assert_eq!((state.finish_turn(), state.check(&walk(0, 0, 0))), (vec![], Err(Refusal::GameOver)));
    spared.finish_turn();
    assert_eq!(spared.ending(), Some(Ending { winner: Some(Side::Blue), reason: EndingReason::Points }));

    let mut both = drawn(&["DA..m"]);
    both.remove(UnitId(2)).unwrap();
    both.finish_turn();
    assert_eq!(both.ending().unwrap().winner, None);
}

#[test]
fn after_the_last_round_points_decide_and_then_unrounded_worth() {
    let winner = |row, edit: fn(&mut State) -> Result<(), Invalid>| {
        let mut state = drawn(&[row]);
        edit(&mut state).unwrap();
        (0..59).for_each(|_| drop(state.finish_turn()));
        assert_eq!(state.ending(), None);
        state.finish_turn();
        state.ending().unwrap().winner
    };
    assert_eq!(winner("S.k", |state| state.set_points(Side::Red, 1)), Some(Side::Red));
    assert_eq!(winner("SS.k", |_| Ok(())), None);
    // 20 * 14 / 26 is 10.77, against the swordsman's 10.
    assert_eq!(winner("S.k", |state| state.set_hits(UnitId(1), Hits(14))), Some(Side::Blue));
    assert_eq!(winner("S.k", |state| state.set_hits(UnitId(1), Hits(13))), None);
}
