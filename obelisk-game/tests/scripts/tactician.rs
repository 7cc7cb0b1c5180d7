//! Each sentence of `tactician`.

use crate::field::{Field, draw};
use obelisk_game::rules::{Cell, Kind};

fn tactician(rows: &[&str]) -> Field {
    Field::new("tactician", draw(rows))
}

#[test]
fn attacks_the_strongest_enemy_within_reach() {
    assert_eq!(tactician(&[".s...k.", "..S....", "a......"]).victims(), [Kind::Knight]);
    assert_eq!(tactician(&[".s.....k", "..S.....", "a......."]).victims(), [Kind::Archer]);
}

#[test]
fn with_none_in_reach_goes_for_the_enemy_that_is_the_fewest_turns_away() {
    let first_step = |rows: &[&str]| {
        let mut field = tactician(rows);
        assert_eq!(field.victims(), []);
        field.at().x
    };
    assert_eq!(first_step(&["k.....S........s"]), 3, "the nearer one over open ground");
    assert_eq!(first_step(&["kTTTTTS........s"]), 9, "not through a slow forest");
    assert_eq!(first_step(&["k.#...S........s"]), 9, "not one that is walled off");
}

#[test]
fn retreats_when_the_enemies_alongside_cost_twice_as_much() {
    let mut two_swordsmen = tactician(&["s.....", ".S....", "s....."]);
    assert_eq!(two_swordsmen.victims(), []);
    assert_eq!(two_swordsmen.at().x, 4);
    assert_eq!(tactician(&["a.....", ".S....", "......"]).victims(), [Kind::Archer]);
    assert_eq!(
        tactician(&["s.....", ".A....", "s....."]).victims(),
        [Kind::Swordsman],
        "20 is less than twice 12"
    );
}

#[test]
fn retreats_in_the_freest_direction() {
    for (rows, freest) in [
        (["..........", ".....Sk...", ".........."], Cell::new(2, 1)),
        (["a.....k...", "a....S....", "a.....####"], Cell::new(3, 1)),
        (["#####k####", ".....S....", "###......#"], Cell::new(8, 1)),
    ] {
        let mut field = tactician(&rows);
        field.round();
        assert_eq!(field.at(), freest, "{rows:?}");
    }
}
