//! The sentence of `duelist`.

use crate::field::{Field, draw};
use obelisk_game::rules::Kind;

#[test]
fn chooses_the_highest_product_of_the_harm_done_and_the_harm_taken() {
    // For a swordsman: archer 8 x 4, mage 8 x 3, swordsman 6 x 6, knight 5 x 8.
    let victims = |rows: &[&str]| Field::new("duelist", draw(rows)).victims();
    assert_eq!(victims(&["m.a", ".S.", "s.k"]), [Kind::Knight]);
    assert_eq!(victims(&["m.a", ".S.", "s.."]), [Kind::Swordsman]);
    assert_eq!(victims(&["m.a", ".S.", "..."]), [Kind::Archer]);
    // For an archer it is not the hardest hitter: archer 6 x 6, swordsman 4 x 8, knight 3 x 10.
    assert_eq!(victims(&["k...s", "..A..", "a...."]), [Kind::Archer]);
}

#[test]
fn with_none_in_reach_it_seeks_by_the_same_rule() {
    let mut field = Field::new("duelist", draw(&["m.....S..........k"]));
    field.round();
    assert_eq!(field.at().x, 9);
}
