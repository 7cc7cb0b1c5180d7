//! Generated maps.

use crate::*;
use obelisk_game::scenario::{generate, generate_with};

#[test]
fn generated_maps_are_fair_connected_and_fully_manned() {
    for seed in (0..300).chain([u64::MAX]) {
        let state = generate(seed);
        let (board, map) = (state.board(), state.board().terrain());
        let opposite = |cell: Cell| Cell::new(24 - cell.x, 16 - cell.y);
        assert_eq!((map.width(), map.height(), state.next_id()), (25, 17, UnitId(34)));
        assert!(map.cells().all(|cell| map[cell] == map[opposite(cell)]));
        for unit in state.units() {
            let twin = state.unit_at(opposite(unit.at)).unwrap();
            assert_eq!((twin.kind, twin.side), (unit.kind, unit.side.other()));
            assert!((0..3).all(|obelisk| board.distances_to_obelisk(obelisk)[unit.at] != Board::NO_WAY));
        }
        let count = |kind| state.army(Side::Red).filter(|unit| unit.kind == kind && unit.at.x < 2).count();
        assert_eq!(Kind::ALL.map(count), [6, 4, 3, 2, 0, 0]);
        let guards =
            |at: Cell| state.army(Side::Neutral).filter(|dragon| dragon.at.distance(at) == 1).count();
        let obelisks: Vec<_> = board.obelisks().iter().map(|&at| (at.y, guards(at))).collect();
        assert_eq!(obelisks, [(2, 1), (8, 2), (14, 1)]);
    }
}

#[test]
fn a_seed_gives_one_map_and_another_seed_another() {
    assert_eq!(generate(5), generate(5));
    assert_ne!(generate(5).board().rows(), generate(6).board().rows());
}

#[test]
fn any_allowed_size_generates_and_an_army_too_large_for_it_is_refused() {
    let mut rules = Rules::default();
    for (width, height) in [(13, 11), (14, 12), (13, 128), (128, 11), (128, 128)] {
        (rules.generated.width, rules.generated.height) = (width, height);
        (0..8).for_each(|seed| assert_eq!(generate_with(rules, seed).unwrap().units().len(), 34));
    }
    (rules.generated.width, rules.generated.height, rules.generated.archers) = (13, 11, 100);
    assert!(generate_with(rules, 1).unwrap_err().to_string().contains("columns"));
}
