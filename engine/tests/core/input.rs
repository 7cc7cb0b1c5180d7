//! Keys, the mouse, and the camera between the mouse and the world.

use super::*;
use creator_engine::input::{Event, KeyPress};
use proptest::prelude::*;

fn state(game: &mut Harness<Sketch>, key: Key) -> Result<[bool; 3]> {
    game.frame()?;
    let input = &game.ctx().input;
    Ok([input.pressed(key), input.held(key), input.released(key)])
}

#[test]
fn a_key_is_pressed_then_held_then_released() -> Result<()> {
    let mut game = blank();
    game.hold(Key::A);
    assert_eq!(state(&mut game, Key::A)?, [true, true, false]);
    game.send(Event::KeyDown(KeyPress { repeat: true, ..KeyPress::new(Key::A) }));
    assert_eq!(state(&mut game, Key::A)?, [false, true, false]);
    assert!(game.ctx().input.repeated(Key::A));
    game.release(Key::A);
    assert_eq!(state(&mut game, Key::A)?, [false, false, true]);
    assert_eq!(state(&mut game, Key::A)?, [false, false, false]);

    game.hold(Key::A);
    game.release(Key::A);
    assert_eq!(state(&mut game, Key::A)?, [true, false, true], "a tap within one frame");

    game.hold(Key::A);
    game.frame()?;
    game.send(Event::Focus(false));
    assert_eq!(state(&mut game, Key::A)?, [false, false, true], "losing the focus releases it");
    Ok(())
}

#[test]
fn a_diagonal_is_no_faster_and_the_wheel_adds_up_for_one_frame() -> Result<()> {
    let mut game = blank();
    [Key::W, Key::Up, Key::Right].into_iter().for_each(|key| game.hold(key));
    game.send(Event::Wheel(Vec2::Y));
    game.send(Event::Wheel(Vec2::Y));
    game.frame()?;
    assert_eq!(game.ctx().input.direction(), vec2(1.0, -1.0).normalize());
    assert_eq!(game.ctx().input.wheel(), vec2(0.0, 2.0));
    game.frame()?;
    assert_eq!(game.ctx().input.wheel(), Vec2::ZERO);
    Ok(())
}

#[test]
fn every_key_reads_back_from_its_name() {
    for &key in Key::ALL {
        assert_eq!(key.name().to_uppercase().parse::<Key>().ok(), Some(key));
    }
    assert_mentions("Spcae".parse::<Key>().unwrap_err(), &["Did you mean `Space`?"]);
}

#[test]
fn the_mouse_is_mapped_through_the_letterbox_and_the_camera() -> Result<()> {
    let mut game = start(Config::new("Mouse").size(400, 300));
    game.resize(1000, 600, 1.0);
    game.ctx().camera.center = vec2(1000.0, 1000.0);
    game.ctx().camera.zoom = 2.0;
    game.move_mouse_to_pixel(vec2(100.0, 0.0));
    game.frame()?;
    assert_eq!(game.ctx().input.mouse(), Vec2::ZERO);
    assert_eq!(game.ctx().mouse_world(), vec2(900.0, 925.0));
    Ok(())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_camera_maps_there_and_back(x in -900.0..900f32, y in -900.0..900f32, zoom in 0.2..8f32, rotation in -7.0..7f32) {
        let mut camera = Camera::new(rect(100.0, 50.0, 600.0, 400.0));
        (camera.center, camera.zoom, camera.rotation) = (vec2(y, x), zoom, rotation);
        prop_assert!(camera.to_world(camera.to_screen(vec2(x, y))).distance(vec2(x, y)) < 0.01);
        prop_assert!(camera.visible().contains(camera.to_world(vec2(101.0, 449.0))));
    }
}

#[test]
fn in_slow_motion_a_fast_mouse_crowds_no_press_out_of_the_fixed_step() -> Result<()> {
    #[derive(Default)]
    struct Jumper {
        jumps: u32,
        turned: Vec2,
        most_events: usize,
    }
    impl Game for Jumper {
        fn fixed_update(&mut self, ctx: &mut Context) -> Result<()> {
            self.jumps += u32::from(ctx.input.pressed(Key::Space) && ctx.input.released(Key::Space));
            self.turned += ctx.input.wheel() + ctx.input.mouse_delta();
            self.most_events = self.most_events.max(ctx.input.events().len());
            Ok(())
        }

        fn draw(&self, _: &mut Canvas) {}
    }

    let mut game = Harness::new(Config::new("Jumper"), |_| Ok(Jumper::default()))?;
    game.ctx().set_time_scale(0.005);
    game.tap(Key::Space)?;
    game.send(Event::Wheel(Vec2::Y));
    for _ in 0..100 {
        (0..50).for_each(|_| game.send(Event::MouseTravelled(Vec2::X)));
        game.tap(Key::A)?;
    }
    game.frames(200)?;
    assert_eq!((game.jumps, game.turned), (1, vec2(5000.0, 1.0)));
    assert!(game.most_events < 1100);
    Ok(())
}

#[test]
fn a_digit_key_is_read_by_either_of_its_names() {
    let read = ["7", "Digit7", "DIGIT7", "Digit", "DigitA", "Digit77"].map(|name| name.parse::<Key>().ok());
    assert_eq!(read, [Some(Key::Digit7), Some(Key::Digit7), Some(Key::Digit7), None, None, None]);
}
