//! Frame times, fixed steps, jobs and chance, on a simulated clock.

use super::*;
use proptest::prelude::*;

#[derive(Default)]
struct Clockwork {
    dts: Vec<f32>,
    steps: u32,
    presses_in_update: u32,
    presses_in_steps: u32,
    releases_in_steps: u32,
    /// Where a body that moves one unit a step is drawn.
    drawn_at: std::cell::Cell<f32>,
}

impl Game for Clockwork {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        self.dts.push(ctx.dt());
        self.presses_in_update += u32::from(ctx.input.pressed(Key::Space));
        Ok(())
    }

    fn fixed_update(&mut self, ctx: &mut Context) -> Result<()> {
        self.steps += 1;
        self.presses_in_steps += u32::from(ctx.input.pressed(Key::Space));
        self.releases_in_steps += u32::from(ctx.input.released(Key::Space));
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.drawn_at.set(self.steps as f32 - 1.0 + canvas.step_blend());
    }
}

fn clockwork(rate: u32) -> Result<Harness<Clockwork>> {
    Harness::new(Config::new("Clockwork").fixed_rate(rate), |_| Ok(Clockwork::default()))
}

#[test]
fn with_no_window_every_frame_is_exactly_a_sixtieth_and_one_step() -> Result<()> {
    let mut game = clockwork(60)?;
    for frame in 1..=5000 {
        game.frame()?;
        assert_eq!(game.steps, frame);
    }
    assert!(game.dts.iter().all(|&dt| dt == 1.0 / 60.0));
    Ok(())
}

#[test]
fn a_press_is_seen_once_whether_its_frame_has_no_step_or_one_or_three() -> Result<()> {
    for (rate, steps_in_first_frame) in [(15, 0), (60, 1), (180, 3)] {
        let mut game = clockwork(rate)?;
        game.hold(Key::Space);
        game.frame()?;
        assert_eq!(game.steps, steps_in_first_frame);
        game.release(Key::Space);
        game.frames(20)?;
        assert_eq!(
            (game.presses_in_update, game.presses_in_steps, game.releases_in_steps),
            (1, 1, 1),
            "{rate}"
        );
    }
    Ok(())
}

#[test]
fn catch_up_after_a_stall_is_capped_and_over_at_once() -> Result<()> {
    let mut game = clockwork(60)?;
    game.frames(30)?;
    game.frame_after(5.0)?;
    assert_eq!((game.steps, game.dts[30]), (36, 0.1));
    game.frame()?;
    assert_eq!((game.steps, game.dts[31]), (37, 1.0 / 60.0));
    Ok(())
}

#[test]
fn motion_is_even_at_144_hz_and_under_clock_jitter() -> Result<()> {
    for (hertz, jitter, tolerance) in [(144.0, 0.0, 0.001), (60.0, 0.002, 0.011), (144.0, 0.002, 0.025)] {
        let (period, mut random, mut lateness) = (1.0 / hertz, Random::new(3), 0.0);
        let mut game = clockwork(60)?;
        for frame in 0..2000 {
            let (before, was_late) = (game.drawn_at.get(), lateness);
            lateness = random.range(-jitter..=jitter);
            game.frame_after(period + lateness - was_late)?;
            if frame > 60 {
                let seconds_moved = (game.drawn_at.get() - before) / 60.0;
                for moved in [game.dts[frame], seconds_moved] {
                    assert!((moved / period - 1.0).abs() < tolerance, "{hertz} Hz, frame {frame}: {moved}");
                }
            }
        }
        assert!((game.ctx().time() - 2000.0 * period).abs() < 0.02, "smoothing must not lose time");
    }
    Ok(())
}

#[test]
fn the_time_scale_slows_both_updates_but_not_real_time() -> Result<()> {
    let mut game = clockwork(60)?;
    game.ctx().set_time_scale(0.5);
    game.frames(60)?;
    assert_eq!((game.steps, game.dts[0], game.ctx().real_dt()), (30, 1.0 / 120.0, 1.0 / 60.0));
    Ok(())
}

#[test]
fn frames_go_on_while_a_job_works_and_its_result_comes_once() -> Result<()> {
    let mut game = blank();
    game.wait_for_jobs(false);
    let (go, gate) = std::sync::mpsc::channel();
    let mut job = game.ctx().jobs.spawn(move || gate.recv().unwrap_or(0) + 1);
    game.frames(10)?;
    assert_eq!(job.take(), None);
    go.send(41)?;
    game.wait_for_jobs(true);
    assert_eq!(job.take(), None, "a result appears only between frames");
    game.frame()?;
    assert_eq!((job.take(), job.take()), (Some(42), None));
    Ok(())
}

#[test]
fn a_flood_of_jobs_takes_turns_on_a_few_threads() -> Result<()> {
    let mut game = blank();
    let gate = std::sync::Arc::new(std::sync::OnceLock::new());
    let wait_at_gate =
        |gate: std::sync::Arc<std::sync::OnceLock<()>>| move || (*gate.wait(), std::thread::current().id()).1;
    let mut jobs: Vec<_> = (0..5000).map(|_| game.ctx().jobs.spawn(wait_at_gate(gate.clone()))).collect();
    gate.get_or_init(|| ());
    game.frame()?;
    let threads: Option<std::collections::HashSet<_>> = jobs.iter_mut().map(Job::take).collect();
    assert!(threads.is_some_and(|threads| threads.len() <= 256));
    Ok(())
}

#[test]
fn a_job_is_told_to_stop_when_it_is_dropped_and_no_sooner() -> Result<()> {
    let mut game = blank();
    let (stop, stopped) = std::sync::mpsc::channel();
    let stopper = |name| {
        let stop = stop.clone();
        move || stop.send(name).expect("the test listens")
    };
    let mut job = game.ctx().jobs.spawn(|| 1).on_drop(stopper("first")).on_drop(stopper("second"));
    game.frame()?;
    assert_eq!((job.take(), stopped.try_iter().count()), (Some(1), 0));
    drop(job);
    assert_eq!(stopped.try_iter().collect::<Vec<_>>(), ["first", "second"]);

    let stop_waiting = stopper("waited for");
    let job = game.ctx().jobs.spawn(move || (stopped.try_iter().count(), stopped)).on_drop(stop_waiting);
    let (early_stops, stopped) = job.wait().expect("a result");
    assert_eq!((early_stops, stopped.try_recv()?), (0, "waited for"));
    Ok(())
}

#[test]
fn chance_follows_the_seed_and_forgives_empty_ranges() {
    let rolls = |seed| {
        let mut game = start(Config::new("Dice").seed(seed));
        (0..600).map(|_| game.ctx().random.range(1..=6)).collect::<Vec<u8>>()
    };
    assert_eq!(rolls(5), rolls(5));
    assert_ne!(rolls(5), rolls(6));
    assert!((1..=6).all(|face| rolls(5).iter().filter(|&&roll| roll == face).count() > 70));

    let mut random = Random::new(0);
    assert_eq!((random.range(3..3), random.range(2.0..2.0), random.pick::<u8>(&[])), (3, 2.0, None));
    assert!(random.chance(2.0) && !random.chance(-1.0) && !random.chance(f32::NAN));
}

#[test]
fn a_config_that_cannot_work_is_an_error() {
    for config in
        [Config::new("A").size(0, 10), Config::new("B").fixed_rate(0), Config::new("C").size(99_999, 1)]
    {
        let error = Harness::new(config, |_| Ok(Clockwork::default())).err().expect("an error");
        assert_mentions(error, &["cannot work"]);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_clock_gives_a_bounded_dt(times in prop::collection::vec(prop::num::f32::ANY, 1..50)) {
        let mut game = clockwork(60).unwrap();
        for &seconds in &times {
            game.frame_after(seconds).unwrap();
        }
        prop_assert!(game.dts.iter().all(|dt| (0.0..=0.1).contains(dt)));
        prop_assert!(game.steps as usize <= 6 * times.len() + 1);
    }
}
