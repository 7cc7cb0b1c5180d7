use crate::{FRAME, seeded};
use creator_engine::prelude::*;
use proptest::prelude::*;

#[test]
fn every_easing_runs_from_0_to_1_without_a_jump() {
    for &ease in Ease::ALL {
        let values: Vec<_> = (0..=2000).map(|step| ease.apply(step as f32 / 2000.0)).collect();
        assert_eq!((values[0], values[2000]), (0.0, 1.0), "{ease:?}");
        assert!(values.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.01), "{ease:?}");
        let name = format!("{ease:?}");
        let overshoots = values.iter().any(|value| !(-1e-6..=1.000001).contains(value));
        assert_eq!(overshoots, name.ends_with("Back") || name.ends_with("Elastic"), "{ease:?}");
        assert_eq!([-1.0, f32::NAN, 7.0].map(|t| ease.apply(t)), [0.0, 0.0, 1.0]);
    }
}

#[test]
fn steps_follow_one_another_after_the_delay() {
    let mut tween = Tween::new(0.0, 8.0, 1.0).ease(Ease::InQuad).wait(1.0).then(0.0, 1.0).delay(1.0);
    assert_eq!([0.5; 9].map(|dt| tween.update(dt)), [0.0, 0.0, 2.0, 8.0, 8.0, 8.0, 4.0, 0.0, 0.0]);
    assert!(tween.finished());
    tween.restart();
    assert_eq!(tween.update(1.5), 2.0);
}

#[test]
fn a_tween_that_repeats_never_finishes() {
    let values = |repeat| {
        let mut tween = Tween::new(0.0, 2.0, 2.0).repeat(repeat);
        ([1.0; 5].map(|dt| tween.update(dt)), tween.finished())
    };
    assert_eq!(values(Repeat::Loop), ([1.0, 0.0, 1.0, 0.0, 1.0], false));
    assert_eq!(values(Repeat::PingPong), ([1.0, 2.0, 1.0, 0.0, 1.0], false));
    assert_eq!(Tween::new(0.0, 2.0, 0.0).repeat(Repeat::Loop).update(1.0), 2.0);
}

#[test]
fn a_new_goal_starts_from_the_present_value_and_the_same_goal_changes_nothing() {
    let mut tween = Tween::at(0.0);
    for _ in 0..2 {
        tween.go_to(8.0, 1.0);
        tween.update(0.25);
    }
    tween.go_to(0.0, 1.0);
    assert_eq!((tween.value(), tween.update(0.5)), (4.0, 2.0));
}

#[test]
fn fading_to_transparent_keeps_the_colour() {
    assert_eq!(Tween::new(Color::RED, Color::TRANSPARENT, 1.0).update(0.5), Color::RED.alpha(0.5));
}

#[test]
fn timers_ring_on_the_expected_frame() {
    for frames in 1..600 {
        let mut timer = Timer::once(frames as f32 / 60.0);
        let rings: Vec<_> = (1..700).filter(|_| timer.tick(FRAME)).collect();
        assert_eq!(rings, [frames]);
    }
}

#[test]
fn a_cooldown_starts_finished() {
    let mut gun = Timer::cooldown(2.0);
    assert!(gun.finished() && !gun.tick(1.0));
    gun.restart();
    assert!(!gun.tick(0.5));
    assert_eq!((gun.finished(), gun.progress(), gun.left()), (false, 0.25, 1.5));
    assert!(gun.tick(1.5) && gun.finished());
}

#[test]
fn a_timer_does_not_ring_while_time_stands_still() {
    let mut timer = Timer::every(0.0);
    assert_eq!([0.0, -1.0, f32::NAN, FRAME].map(|dt| timer.tick_count(dt)), [0, 0, 0, 1]);
}

#[test]
fn a_timer_with_a_negative_period_from_an_edited_file_rings_in_every_tick() {
    let stored = "seconds = -1.0\nelapsed = 0.0\nrepeats = true\nfinished = false";
    let mut timer: Timer = creator_engine::files::parse_toml("timer", stored).unwrap();
    assert_eq!([FRAME; 2].map(|dt| timer.tick_count(dt)), [1, 1]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_timer_does_not_drift_however_time_is_cut(period in 0.001..2.0f32, cuts in prop::collection::vec(0.0..0.1f32, 0..500)) {
        let mut timer = Timer::every(period);
        let rings: u32 = cuts.iter().map(|&dt| timer.tick_count(dt)).sum();
        let periods = cuts.iter().copied().map(f64::from).sum::<f64>() / f64::from(period);
        prop_assert!((f64::from(rings) + f64::from(timer.progress()) - periods).abs() < 1e-3);
    }

    #[test]
    fn a_tween_ends_exactly_on_its_goal(from in -1e6..1e6f32, to in -1.0..1.0f32, frames in 1..200u8, ease in prop::sample::select(Ease::ALL)) {
        let mut tween = Tween::new(from, to, f32::from(frames) / 60.0).ease(ease);
        for _ in 0..frames {
            prop_assert!(!tween.finished());
            tween.update(FRAME);
        }
        prop_assert_eq!((tween.finished(), tween.value()), (true, to));
    }
}
