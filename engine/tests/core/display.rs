//! Choosing a display mode, and fitting the screen to the window.

use super::*;
use creator_engine::display::{FallbackCause, Monitor, VideoMode, choose};
use creator_engine::input::Event;
use proptest::prelude::*;

const fn size(width: u32, height: u32) -> Resolution {
    Resolution::new(width, height)
}

fn monitor(desktop: Resolution, sizes: &[Resolution]) -> Monitor {
    let mode = |size| VideoMode { size, refresh_rate: 0.0 };
    let modes = sizes.iter().chain(sizes).copied().map(mode).collect();
    Monitor { name: "Test".into(), desktop: mode(desktop), scale_factor: 1.0, modes, can_switch: true }
}

fn usual_monitor() -> Monitor {
    monitor(
        size(1920, 1080),
        &[size(1920, 1080), size(1280, 720), size(1024, 768), size(800, 600), size(640, 480)],
    )
}

#[test]
fn a_missing_size_gives_a_window_and_names_the_nearest() {
    let choice = choose(DisplayMode::Exclusive(size(723, 456)), Some(&usual_monitor()));
    assert_eq!(choice.mode, DisplayMode::Windowed(size(723, 456)));
    assert_mentions(
        choice.fallback.unwrap(),
        &["723x456", "does not support", "640x480, 800x600, 1024x768."],
    );
}

#[test]
fn a_monitor_that_is_missing_or_knows_nothing_still_gives_a_window() {
    for monitor in [None, Some(monitor(size(1920, 1080), &[])), Some(monitor(size(1, 1), &[]))] {
        let choice = choose(DisplayMode::Exclusive(size(800, 600)), monitor.as_ref());
        assert_eq!(choice.mode, DisplayMode::Windowed(size(800, 600)));
        assert_eq!(choice.fallback.unwrap().cause, FallbackCause::NoModes);
    }
}

#[test]
fn each_scaling_lays_out_the_screen_as_it_says() {
    for (scaling, screen, under_the_middle) in [
        (Scaling::Letterbox, vec2(400.0, 300.0), vec2(200.0, 150.0)),
        (Scaling::PixelPerfect, vec2(400.0, 300.0), vec2(200.0, 150.0)),
        (Scaling::Expand, vec2(600.0, 300.0), vec2(300.0, 150.0)),
        (Scaling::Window, vec2(1200.0, 600.0), vec2(600.0, 300.0)),
    ] {
        let mut game = start(Config::new("Scaling").size(400, 300).scaling(scaling));
        game.resize(1500, 750, 1.25);
        game.move_mouse_to_pixel(vec2(750.0, 375.0));
        draw(&mut game, move |canvas| {
            assert_eq!(canvas.pixels_per_unit() == 2.0, scaling == Scaling::PixelPerfect)
        });
        assert_eq!((game.ctx().size(), game.ctx().mouse_world()), (screen, under_the_middle), "{scaling:?}");
    }
}

#[test]
fn an_empty_window_keeps_the_last_layout() {
    let mut game = start(Config::new("Empty").scaling(Scaling::Expand));
    for (width, height) in [(0, 0), (800, 0), (1280, 720)] {
        game.resize(width, height, 1.0);
        assert_eq!(draw(&mut game, |canvas| _ = canvas.circle(Vec2::ZERO, 9.0, Color::RED)).quads, 1);
        assert_eq!(game.ctx().size(), vec2(1280.0, 720.0));
    }
}

#[test]
fn alt_enter_toggles_fullscreen_unless_it_is_turned_off() -> Result<()> {
    for enabled in [true, false] {
        let mut game = start(Config::new("Toggle").alt_enter(enabled));
        game.hold(Key::LeftAlt);
        game.hold(Key::Enter);
        game.frames(2)?;
        assert_eq!(game.ctx().window.mode().is_fullscreen(), enabled);
        assert_eq!(game.ctx().input.held(Key::Enter), !enabled);
    }
    Ok(())
}

#[test]
fn a_notice_gives_the_cause_of_an_error() -> Result<()> {
    let mut game = blank();
    game.ctx().notify(anyhow::anyhow!("the disk is full").context("cannot save"));
    game.frame()?;
    assert!(game.shows("cannot save: the disk is full"));
    Ok(())
}

#[test]
fn a_notice_shows_for_a_while_and_closing_quits() -> Result<()> {
    let mut game = blank();
    game.ctx().notify("Saved");
    game.frames(120)?;
    assert!(game.shows("Saved"));
    game.frames(120)?;
    assert!(!game.shows("Saved") && !game.has_quit());
    game.send(Event::CloseRequested);
    game.frame()?;
    assert!(game.has_quit());
    Ok(())
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_request_gets_a_mode_that_can_be_shown(
        width in prop_oneof![0..4000u32, Just(800), Just(u32::MAX)],
        height in prop_oneof![0..3000u32, Just(600)],
    ) {
        let (monitor, request) = (usual_monitor(), size(width, height));
        let choice = choose(DisplayMode::Exclusive(request), Some(&monitor));
        prop_assert_eq!(choice.fallback.is_none(), monitor.resolutions().contains(&request));
        prop_assert_eq!(choice.fallback.is_none(), choice.mode.is_fullscreen());
        let given = choice.mode.resolution().unwrap();
        prop_assert!((1..=1920).contains(&given.width) && (1..=1080).contains(&given.height));
    }
}
