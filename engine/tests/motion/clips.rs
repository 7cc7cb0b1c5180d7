use crate::{FRAME, seeded};
use creator_engine::prelude::*;
use proptest::prelude::*;

struct Film(SpriteSheet);

impl Game for Film {
    fn draw(&self, _: &mut Canvas) {}
}

fn eight_frames() -> SpriteSheet {
    let start =
        |ctx: &mut Context| Ok(Film(ctx.assets.add_image(Image::filled(8, 1, Color::RED)?)?.sheet(1, 1)?));
    Harness::new(Config::new("Film"), start).unwrap().0
}

fn played(clip: &Clip, updates: usize, dt: f32) -> Vec<usize> {
    let mut animation = Animation::new(clip);
    let step = |_| {
        let frame = animation.frame();
        animation.update(dt);
        frame
    };
    (0..updates).map(step).collect()
}

#[test]
fn each_way_to_repeat_shows_its_frames_in_order() -> Result<()> {
    let clip = eight_frames().clip(2..6, 10.0)?;
    assert_eq!(played(&clip, 9, 0.1), [0, 1, 2, 3, 0, 1, 2, 3, 0]);
    assert_eq!(played(&clip.clone().repeat(Repeat::Once), 6, 0.1), [0, 1, 2, 3, 3, 3]);
    assert_eq!(played(&clip.repeat(Repeat::PingPong), 9, 0.1), [0, 1, 2, 3, 2, 1, 0, 1, 2]);
    assert_eq!(played(&eight_frames().clip([5], 10.0)?.repeat(Repeat::PingPong), 3, 0.1), [0, 0, 0]);
    Ok(())
}

#[test]
fn at_sixty_frames_a_second_every_frame_is_equally_long() -> Result<()> {
    for per_second in [5, 10, 12, 15, 20, 30, 60] {
        let frames = played(&eight_frames().clip(0..8, per_second as f32)?, 6000, FRAME);
        assert!(frames.chunk_by(|a, b| a == b).all(|run| run.len() == 60 / per_second), "{per_second}");
    }
    Ok(())
}

#[test]
fn playing_the_same_clip_carries_on_and_another_starts_afresh() -> Result<()> {
    let sheet = eight_frames();
    let (walk, fall) = (sheet.clip(0..4, 10.0)?, sheet.clip(4..6, 10.0)?.repeat(Repeat::Once));
    let mut hero = Animation::new(&walk);
    hero.update(0.25);
    hero.play(&walk);
    assert_eq!(hero.sprite(), sheet.frame(2));
    hero.play(&fall);
    assert_eq!(hero.sprite(), sheet.frame(4));
    hero.update(0.15);
    assert!(!hero.finished(), "the last frame has its time too");
    hero.update(0.05);
    assert!(hero.finished());
    hero.restart();
    assert_eq!((hero.frame(), hero.finished()), (0, false));
    Ok(())
}

#[test]
fn a_frame_is_reached_once_a_round_even_when_it_is_skipped() -> Result<()> {
    let clip = eight_frames().clip(0..8, 8.0)?;
    for (dt, updates) in [(FRAME, 299), (0.7, 7)] {
        for frame in [0, 3] {
            let mut animation = Animation::new(&clip);
            let mut reached = || {
                animation.update(dt);
                animation.reached(frame)
            };
            assert_eq!((0..updates).filter(|_| reached()).count(), 5);
        }
    }
    Ok(())
}

#[test]
fn a_clip_that_cannot_play_is_refused_with_the_reason() {
    let sheet = eight_frames();
    let message = |clip: Result<Clip, creator_engine::Error>| clip.unwrap_err().to_string();
    assert!(message(sheet.clip(4.., 10.0)).contains("no frame 8. Its frames are numbered 0 to 7"));
    assert!(message(sheet.clip(0..0, 10.0)).contains("at least one frame"));
    assert!(message(sheet.clip(0..2, 0.0)).contains("0 frames a second"));
    assert!(message(Clip::timed([(sheet.frame(0), f32::NAN)])).contains("frame 0"));
}

#[test]
fn a_ping_pong_is_a_loop_with_the_way_back_written_out() {
    let sheet = eight_frames();
    proptest!(seeded(), |(quarters in prop::collection::vec(1..9u8, 2..8), eighths in 0..4000u16)| {
        let there: Vec<_> = quarters.iter().enumerate().map(|(n, &q)| (sheet.frame(n), f32::from(q) / 4.0)).collect();
        let back = there[1..there.len() - 1].iter().rev();
        let written_out = Clip::timed(there.iter().chain(back).copied())?;
        let time = f32::from(eighths) / 8.0;
        prop_assert_eq!(Clip::timed(there)?.repeat(Repeat::PingPong).at(time), written_out.at(time));
    });
}

#[test]
fn no_time_is_too_odd_for_a_clip() -> Result<()> {
    for repeat in [Repeat::Once, Repeat::Loop, Repeat::PingPong] {
        let clip = eight_frames().clip(0..3, 10.0)?.repeat(repeat);
        for time in [-1.0, f32::NAN, f32::INFINITY, f32::MAX] {
            assert!(played(&clip, 3, time).iter().all(|&frame| frame < 3));
        }
        assert_eq!(clip.at(-1.0), clip.at(0.0));
    }
    Ok(())
}
