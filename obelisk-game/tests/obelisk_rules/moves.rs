//! Moving, and what makes an action.

use crate::*;

#[test]
fn forest_costs_two_and_diagonals_pass_between_rocks() {
    let state = drawn(&["S#...", "#TT..", "..#.s"]);
    assert_eq!(state.check(&walk(0, 2, 0)), Ok(()));
    assert_eq!(state.check(&walk(0, 2, 1)), Err(Refusal::OutOfReach(Cell::new(2, 1))));
    assert_eq!(state.check(&walk(0, 1, 0)), Err(Refusal::Impassable(Cell::new(1, 0))));
    for far in [-1, 5, i32::MIN, i32::MAX] {
        assert_eq!(state.check(&walk(0, far, far)), Err(Refusal::OffBoard(Cell::new(far, far))));
    }
}

#[test]
fn a_unit_passes_friends_but_neither_hostiles_nor_stops_on_anybody() {
    let mut state = drawn(&["KS.s."]);
    assert_eq!(state.check(&walk(0, 1, 0)), Err(Refusal::Occupied(Cell::new(1, 0))));
    assert_eq!(state.check(&walk(0, 4, 0)), Err(Refusal::OutOfReach(Cell::new(4, 0))));
    assert!(drawn(&["KD.s"]).check(&walk(0, 2, 0)).is_err());
    let path = (0..3).map(|x| Cell::new(x, 0)).collect();
    assert_eq!(state.act(&walk(0, 2, 0)), Ok(vec![Event::Moved { unit: UnitId(0), path }]));
}

#[test]
fn each_unit_of_the_active_side_acts_once_and_a_refusal_can_be_replaced() {
    let mut state = drawn(&["S....s"]);
    assert_eq!(state.act(&walk(1, 4, 0)), Err(Refusal::NotYourUnit(UnitId(1))));
    assert_eq!(state.act(&walk(7, 4, 0)), Err(Refusal::NoSuchUnit(UnitId(7))));
    assert_eq!(state.act(&walk(0, 3, 0).then(attack(1))), Err(Refusal::OutOfRange { distance: 2, range: 1 }));
    assert_eq!(state.act(&walk(0, 0, 0)), Ok(vec![]));
    assert_eq!(state.act(&walk(0, 1, 0)), Err(Refusal::AlreadyActed(UnitId(0))));
}

#[test]
fn a_kill_opens_the_way_for_the_move_after_it() {
    let mut state = drawn(&["Km..s"]);
    assert!(state.check(&walk(0, 1, 0).then(attack(1))).is_err());
    assert_eq!(state.check(&walk(0, 1, 0).after(attack(1))), Ok(()));
    state.act(&walk(0, 3, 0).after(attack(1))).unwrap();
    assert_eq!(state.units()[0].at, Cell::new(3, 0));
}

#[test]
fn a_demon_blocks_the_move_after_it_and_may_fill_the_cell_just_left() {
    let mut state = drawn(&["M....s"]);
    state.set_mana(UnitId(0), Mana(3)).unwrap();
    let summon = |x| Deed::Summon { at: Cell::new(x, 0) };
    assert_eq!(state.check(&walk(0, 2, 0).after(summon(1))), Err(Refusal::OutOfReach(Cell::new(2, 0))));
    assert_eq!(state.check(&walk(0, 2, 0).after(summon(0))), Err(Refusal::Occupied(Cell::new(0, 0))));
    assert_eq!(state.check(&walk(0, 2, 0).then(summon(2))), Err(Refusal::Occupied(Cell::new(2, 0))));
    assert_eq!(state.check(&walk(0, 2, 0).then(summon(0))), Ok(()));
}

#[test]
fn a_mage_killed_by_its_own_fireball_cannot_move() {
    let mut state = drawn(&["M....s"]);
    state.set_mana(UnitId(0), Mana(4)).unwrap();
    state.set_hits(UnitId(0), Hits(5)).unwrap();
    let fireball = Deed::Fireball { at: Cell::new(0, 0) };
    assert_eq!(state.act(&walk(0, 2, 0).after(fireball)), Err(Refusal::DiesFirst(UnitId(0))));
    assert_eq!(state.forecast(&walk(0, 2, 0).then(fireball)).unwrap().len(), 2);
    state.act(&walk(0, 0, 0).after(fireball)).unwrap();
    assert_eq!(hits(&state), [20]);
}

#[test]
fn actions_and_units_have_the_shape_of_the_bot_protocol() {
    let read = |json| serde_json::from_str::<Action>(json).ok();
    let full = r#"{"unit":0,"to":[1,0],"deed":{"type":"attack","target":17},"move_first":true}"#;
    assert_eq!(read(full), Some(walk(0, 1, 0).then(attack(17))));
    assert_eq!(serde_json::to_string(&read(full)).unwrap(), full);
    assert_eq!(read(r#"{"unit":0,"to":[1,0]}"#), Some(walk(0, 1, 0)));
    assert_eq!(read(r#"{"unit":0,"to":[1,0],"deed":null,"note":1}"#), Some(walk(0, 1, 0)));
    assert_eq!(read(r#"{"unit":0,"to":[1,0,2]}"#), None);
    assert_eq!(
        serde_json::to_string(drawn(&["ME"]).units()).unwrap(),
        r#"[{"id":0,"kind":"mage","side":"red","at":[0,0],"hits":10,"mana":2,"caged":false},"#.to_owned()
            + r#"{"id":1,"kind":"demon","side":"neutral","at":[1,0],"hits":30,"mana":0,"caged":false,"life":4}]"#
    );
}
