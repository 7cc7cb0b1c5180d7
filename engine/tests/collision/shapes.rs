use crate::{point, seeded, shape};
use creator_engine::{collision::Shape, prelude::*};
use proptest::prelude::*;

#[test]
fn shapes_that_only_touch_do_not_collide() {
    let floor = rect(0.0, 10.0, 100.0, 10.0);
    assert!(!rect(5.0, 0.0, 10.0, 10.0).collides(floor));
    assert!(!circle(vec2(50.0, 5.0), 5.0).collides(floor));
    assert!(!segment(vec2(50.0, 0.0), vec2(50.0, 10.0)).collides(floor));
    assert!(segment(vec2(50.0, 0.0), vec2(50.0, 10.5)).collides(floor));
    assert!(!circle(vec2(-4.0, 6.0), 5.0).collides(floor), "its box overlaps, but it does not");
}

#[test]
fn segments_collide_when_they_cross_or_lie_on_each_other() {
    let rail = segment(Vec2::ZERO, vec2(10.0, 10.0));
    assert!(rail.collides(segment(vec2(0.0, 10.0), vec2(10.0, 0.0))));
    assert!(rail.collides(segment(vec2(5.0, 5.0), vec2(20.0, 20.0))));
    assert!(!rail.collides(segment(vec2(11.0, 11.0), vec2(20.0, 20.0))));
    assert!(!rail.collides(segment(vec2(0.0, 1.0), vec2(10.0, 11.0))));
}

#[test]
fn a_contact_is_the_shortest_way_out() {
    let push = |a: Shape, b: Shape| a.contact(b).unwrap().push();
    let block = rect(0.0, 0.0, 100.0, 20.0).into();
    assert_eq!(push(rect(40.0, -7.0, 10.0, 10.0).into(), block), vec2(0.0, -3.0));
    assert_eq!(push(circle(vec2(98.0, 10.0), 5.0).into(), block), vec2(7.0, 0.0));
    assert_eq!(push(circle(Vec2::ZERO, 5.0).into(), circle(Vec2::ZERO, 3.0).into()).length(), 8.0);
}

#[test]
fn a_resting_shape_slides_and_leaves_but_cannot_sink() {
    let floor = rect(0.0, 10.0, 100.0, 10.0);
    for body in [Shape::from(rect(-20.0, 0.0, 30.0, 10.0)), circle(vec2(5.0, 5.0), 5.0).into()] {
        assert_eq!(body.sweep(vec2(500.0, 0.0), floor), None);
        assert_eq!(body.sweep(vec2(5.0, -1.0), floor), None);
        let hit = body.sweep(vec2(5.0, 1.0), floor).unwrap();
        assert_eq!((hit.fraction, hit.normal), (0.0, Vec2::NEG_Y));
    }
}

#[test]
fn a_ray_strikes_a_segment_and_a_circle() {
    let hit = Vec2::ZERO.sweep(vec2(1e6, 0.0), segment(vec2(50.0, -1.0), vec2(50.0, 1.0))).unwrap();
    assert!(hit.center.abs_diff_eq(vec2(50.0, 0.0), 1e-3) && hit.normal == Vec2::NEG_X);
    let hit = Vec2::ZERO.sweep(vec2(0.0, 100.0), circle(vec2(3.0, 54.0), 5.0)).unwrap();
    assert!(hit.center.abs_diff_eq(vec2(0.0, 50.0), 1e-3) && hit.normal.abs_diff_eq(vec2(-0.6, -0.8), 1e-5));
}

#[test]
fn numbers_that_are_not_finite_hit_nothing() {
    let wall = segment(vec2(5.0, -5.0), vec2(5.0, 5.0));
    for lost in [Shape::from(circle(Vec2::NAN, 9.0)), Rect::new(Vec2::NAN, Vec2::ONE).into()] {
        assert!(!lost.collides(wall) && lost.sweep(Vec2::X, wall).is_none());
    }
    assert_eq!(Vec2::ZERO.sweep(Vec2::NAN, wall), None);
}

/// How far `point` is from `shape`, worked out separately for each kind.
fn distance(point: Vec2, shape: Shape) -> f32 {
    match shape {
        Shape::Rect(area) => point.distance(point.clamp(area.min(), area.max())),
        Shape::Circle(round) => (point.distance(round.center) - round.radius).max(0.0),
        Shape::Segment(line) => (0..=500)
            .map(|step| point.distance(line.from.lerp(line.to, step as f32 / 500.0)))
            .fold(f32::MAX, f32::min),
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn collision_is_mutual(a in shape(30.0), b in shape(30.0)) {
        prop_assert_eq!(a.collides(b), b.collides(a));
        prop_assert_eq!(a.collides(b), a.contact(b).is_some());
    }

    #[test]
    fn a_circle_collides_with_what_is_nearer_than_its_radius(
        center in point(40.0), radius in 1.0f32..30.0, other in shape(30.0),
    ) {
        let margin = radius - distance(center, other);
        prop_assert!(margin.abs() < 0.1 || circle(center, radius).collides(other) == (margin > 0.0));
    }

    #[test]
    fn the_push_parts_them_and_no_shorter_move_does(a in shape(15.0), b in shape(15.0), angle in 0.0f32..6.3) {
        if let Some(contact) = a.contact(b) {
            prop_assert!(contact.normal.is_normalized());
            prop_assert!(!a.moved(contact.normal * (contact.depth + 0.01)).collides(b));
            let shorter = Vec2::from_angle(angle) * (contact.depth - 0.01);
            prop_assert!(contact.depth < 0.02 || a.moved(shorter).collides(b));
        }
    }

    #[test]
    fn a_sweep_stops_at_the_first_touch(a in shape(50.0), b in shape(20.0), motion in point(150.0)) {
        let hit = a.sweep(motion, b);
        let free = hit.map_or(1.0, |hit| hit.fraction);
        for step in (1..=50).filter(|_| free > 0.0) {
            let sunk = a.moved(motion * free * step as f32 / 50.0).contact(b);
            prop_assert!(sunk.is_none_or(|contact| contact.depth < 0.011), "{:?} before {:?}", sunk, hit);
        }
        if let (Some(hit), Shape::Circle(round)) = (hit, a) {
            prop_assert!(distance(hit.center, b) < round.radius + 0.1);
        }
    }
}
