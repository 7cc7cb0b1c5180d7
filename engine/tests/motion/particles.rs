use crate::{FRAME, seeded};
use creator_engine::prelude::*;
use proptest::prelude::*;

#[test]
fn particles_die_within_their_range_of_life() {
    let mut particles = Particles::new().life(1.0..2.0);
    particles.burst(Vec2::ZERO, 1000);
    let [young, middle, old] = [0.99, 0.51, 0.51].map(|dt| {
        particles.update(dt);
        particles.count()
    });
    assert_eq!((young, old), (1000, 0));
    assert!((450..550).contains(&middle), "{middle}");
}

#[test]
fn a_stream_keeps_its_rate_at_any_frame_rate() {
    for frames_a_second in [10, 60, 1000] {
        let mut particles = Particles::new();
        for _ in 0..100 * frames_a_second {
            particles.stream(Vec2::ZERO, 25.0, 1.0 / frames_a_second as f32);
        }
        assert!((2350..2650).contains(&particles.count()), "{}", particles.count());
    }
}

#[test]
fn a_throw_lands_in_the_same_place_at_any_frame_rate() {
    for frames in [1, 30, 240] {
        let mut particles = Particles::new().life(9.0..9.0).speed(100.0..100.0).gravity(vec2(0.0, 200.0));
        particles.burst(Vec2::ZERO, 1).toward(Vec2::NEG_Y, 0.0).moving(vec2(10.0, 0.0));
        (0..frames).for_each(|_| particles.update(1.0 / frames as f32));
        assert!(particles.positions().next().unwrap().abs_diff_eq(vec2(10.0, 0.0), 0.01));
    }
}

#[test]
fn the_limit_holds_whatever_is_asked() {
    let mut particles = Particles::new().limit(100).colors([]).sizes([]);
    particles.burst(Vec2::ZERO, u32::MAX);
    particles.stream(Vec2::ZERO, f32::INFINITY, FRAME);
    assert_eq!(particles.count(), 100);
    particles.clear();
    particles.stream(Vec2::ZERO, f32::NAN, FRAME);
    assert_eq!(particles.count(), 0);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn particles_stay_in_their_fan(angle in -7.0..7.0f32, spread in 0.0..6.0f32) {
        let (mut particles, direction) = (Particles::new().life(2.0..2.0).speed(10.0..20.0), Vec2::from_angle(angle));
        particles.burst(Vec2::ZERO, 50).toward(direction, spread);
        particles.update(1.0);
        for position in particles.positions() {
            prop_assert!((9.99..20.01).contains(&position.length()));
            prop_assert!(direction.angle_to(position).abs() <= spread / 2.0 + 0.01);
        }
    }
}
