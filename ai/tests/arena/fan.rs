use creator_ai::MoveFan;
use proptest::{prelude::*, test_runner::RngSeed};

fn distances(fan: MoveFan) -> Vec<f32> {
    fan.moves().map(|stride| stride.distance).collect()
}

#[test]
fn distances_go_in_steps_and_end_at_the_reach() {
    assert_eq!(distances(MoveFan::new(1, 35.0)), [0.0, 10.0, 20.0, 30.0, 35.0]);
    assert_eq!(distances(MoveFan::new(1, 20.0)), [0.0, 10.0, 20.0]);
    assert_eq!(distances(MoveFan::new(1, 0.3).step(0.1)).len(), 4);
}

#[test]
fn four_headings_are_the_compass() {
    let offsets: Vec<_> =
        MoveFan::new(4, 10.0).moves().map(|stride| stride.offset().map(f32::round)).collect();
    assert_eq!(offsets, [[0.0, 0.0], [10.0, 0.0], [0.0, 10.0], [-10.0, 0.0], [0.0, -10.0]]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_numbers_give_a_bounded_list_within_reach(headings in 0..6_u16, reach: f32, step: f32) {
        for (reach, step) in [(reach, step), (f32::NAN, step), (f32::INFINITY, step), (reach, f32::NAN)] {
            let distances = distances(MoveFan::new(headings, reach).step(step));
            prop_assert!(distances.len() <= 1 + usize::from(headings * MoveFan::MAX_DISTANCES));
            prop_assert!(distances[0] == 0.0 && distances[1..].iter().all(|&it| it <= reach));
        }
    }
}
