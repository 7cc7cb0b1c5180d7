//! Each deed.

use crate::*;

/// Unit 0 is a mage with full mana.
fn with_mana(rows: &[&str]) -> State {
    let mut state = drawn(rows);
    state.set_mana(UnitId(0), Mana(6)).unwrap();
    state
}

#[test]
fn harm_is_damage_less_defence_and_cover_and_never_negative() {
    let mut state = drawn(&["KMT."]);
    let knight = state.spawn(Side::Blue, Kind::Knight, Cell::new(2, 0)).unwrap();
    perform(&mut state, 1, attack(knight.0)).unwrap();
    assert_eq!(hits(&state), [26, 10, 26], "5 is halved to 2, which is below 3 + 1");
    let mut state = drawn(&["KT"]);
    state.spawn(Side::Blue, Kind::Knight, Cell::new(1, 0)).unwrap();
    perform(&mut state, 0, attack(1)).unwrap();
    assert_eq!(hits(&state), [26, 20]);
}

#[test]
fn a_shooter_is_halved_by_any_hostile_beside_the_cell_that_it_shoots_from() {
    let state = drawn(&["DA#..a", "......"]);
    let left = |action: Action| {
        let mut state = state.clone();
        state.act(&action).unwrap();
        hits(&state)[2]
    };
    assert_eq!(left(walk(1, 3, 0).after(attack(2))), 9);
    assert_eq!(left(walk(1, 3, 0).then(attack(2))), 6);
}

#[test]
fn a_deed_needs_the_right_kind_target_range_and_mana() {
    let mut state = drawn(&["MS.D.s"]);
    let [friend, dragon, enemy] = [1, 2, 3].map(UnitId);
    for (deed, refusal) in [
        (attack(1), Refusal::NotHostile(friend)),
        (Deed::Heal { target: dragon }, Refusal::NotFriend(dragon)),
        (Deed::Cage { target: dragon }, Refusal::NotOpponent(dragon)),
        (Deed::Cage { target: enemy }, Refusal::OutOfRange { distance: 5, range: 4 }),
        (Deed::Sweep, Refusal::UnknownDeed { kind: Kind::Mage, deed: DeedKind::Sweep }),
        (
            Deed::Summon { at: Cell::new(2, 0) },
            Refusal::NoMana { deed: DeedKind::Summon, needs: Mana(3), has: Mana(2) },
        ),
    ] {
        assert_eq!(perform(&mut state, 0, deed), Err(refusal));
    }
}

#[test]
fn a_sweep_harms_every_hostile_beside_the_knight() {
    let mut state = drawn(&["sKD.", "aS.a"]);
    perform(&mut state, 1, Deed::Sweep).unwrap();
    assert_eq!(hits(&state), [15, 26, 21, 5, 20, 12]);
}

#[test]
fn healing_stops_at_the_maximum_and_is_paid_even_if_it_does_nothing() {
    for (before, after) in [(3, 11), (15, 20), (20, 20)] {
        let mut state = drawn(&["M...Ss"]);
        state.set_hits(UnitId(1), Hits(before)).unwrap();
        perform(&mut state, 0, Deed::Heal { target: UnitId(1) }).unwrap();
        assert_eq!((hits(&state)[1], state.units()[0].mana), (after, Mana(0)));
    }
}

#[test]
fn a_cage_stops_moves_but_not_deeds_for_one_turn() {
    let mut state = drawn(&["M..a."]);
    perform(&mut state, 0, Deed::Cage { target: UnitId(1) }).unwrap();
    state.finish_turn();
    assert_eq!(state.act(&walk(1, 4, 0)), Err(Refusal::Caged(UnitId(1))));
    perform(&mut state, 1, attack(0)).unwrap();
    state.finish_turn();
    state.finish_turn();
    assert_eq!(state.check(&walk(1, 4, 0)), Ok(()));
}

#[test]
fn a_demon_takes_the_next_unused_id_and_can_be_attacked_at_once() {
    let mut state = with_mana(&["MK..ss"]);
    state.remove(UnitId(3)).unwrap();
    perform(&mut state, 0, Deed::Summon { at: Cell::new(2, 0) }).unwrap();
    perform(&mut state, 1, attack(4)).unwrap();
    let demon = state.unit(UnitId(4)).unwrap();
    assert_eq!((demon.side, demon.hits, demon.life), (Side::Neutral, Hits(23), Some(4)));
}

#[test]
fn a_fireball_burns_everybody_through_any_defence_and_may_aim_at_rock() {
    let mut state = with_mana(&["M#k.", "TDSa"]);
    state.spawn(Side::Blue, Kind::Swordsman, Cell::new(0, 1)).unwrap();
    let off = Cell::new(-1, 0);
    assert_eq!(perform(&mut state, 0, Deed::Fireball { at: off }), Err(Refusal::OffBoard(off)));
    perform(&mut state, 0, Deed::Fireball { at: Cell::new(1, 0) }).unwrap();
    assert_eq!(hits(&state), [5, 21, 19, 15, 12, 15]);
    assert_eq!(state.units()[0].mana, Mana(2));
}
