use crate::{point, seeded, shape};
use creator_engine::{collision::Shape, prelude::*};
use proptest::{collection::vec, prelude::*};

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<_> = items.collect();
    items.sort();
    items
}

#[test]
fn huge_distant_and_broken_shapes_do_not_disturb_the_rest() {
    let mut field = BroadPhase::new();
    assert_eq!((field.pairs().count(), field.query(Vec2::ZERO).count()), (0, 0));
    field.rebuild([
        rect(0.0, 0.0, 2.0, 2.0),
        rect(1.0, 1.0, 2.0, 2.0),
        rect(-1e9, -1e9, 2e9, 2e9),
        rect(1e30, 1e30, 1.0, 1.0),
        rect(f32::NAN, 0.0, 1.0, 1.0),
        rect(0.0, 0.0, 1.0, f32::INFINITY),
    ]);
    assert_eq!(sorted(field.pairs()), [(0, 1), (0, 2), (1, 2)]);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn it_finds_what_comparing_each_with_each_finds(
        shapes in vec(shape(250.0), 0..120), probe in shape(250.0), motion in point(400.0),
    ) {
        let mut field = BroadPhase::new();
        field.rebuild([probe; 3]);
        field.rebuild(shapes.iter().copied());

        let all = (0..shapes.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        prop_assert_eq!(sorted(field.pairs()), sorted(all.filter(|&(a, b)| shapes[a].collides(shapes[b]))));

        for probe in [probe, Shape::from(Rect::between(motion, -motion))] {
            let expected = (0..shapes.len()).filter(|&index| probe.collides(shapes[index]));
            prop_assert_eq!(sorted(field.query(probe)), sorted(expected));
        }

        let hits = shapes.iter().filter_map(|&shape| probe.sweep(motion, shape));
        let first = hits.map(|hit| hit.fraction).min_by(f32::total_cmp);
        prop_assert_eq!(field.sweep(probe, motion).map(|(_, hit)| hit.fraction), first);
    }
}
