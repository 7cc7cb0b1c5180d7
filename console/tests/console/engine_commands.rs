//! The commands for the clock, the window and the program.

use crate::farm::{printed, refusal, start, start_in};
use creator_console::Execute;
use creator_engine::prelude::*;

#[test]
fn a_paused_game_stands_still_but_is_drawn_and_obeys_commands() -> Result<()> {
    let mut game = start()?;
    game.frames(3)?;
    game.execute("pause; bind P pause")?;
    let time = game.ctx().time();
    game.submit("buy 4");
    game.frames(10)?;
    assert_eq!((game.updates, game.fixed_updates, game.ctx().time()), (3, 3, time));
    assert!(game.shows("Flock of 4") && game.shows("paused"));

    game.tap(Key::P)?;
    game.frames(4)?;
    assert!(game.updates > 3 && game.updates == game.fixed_updates && !game.shows("paused"));
    Ok(())
}

#[test]
fn step_runs_exactly_so_many_frames() -> Result<()> {
    let mut game = start()?;
    game.execute("pause")?;
    for (line, frames) in [("step", 1), ("step 5", 6), ("step; step", 8), ("step 0", 8)] {
        game.submit(line);
        game.frames(10)?;
        assert_eq!((game.updates, game.fixed_updates), (frames, frames), "{line}");
        assert!((game.ctx().time() - frames as f32 / 60.0).abs() < 1e-5);
    }
    Ok(())
}

#[test]
fn the_time_scale_outlasts_a_pause() -> Result<()> {
    let mut game = start()?;
    assert!(game.execute("timescale 0.5; pause")?.contains("Paused"));
    game.frames(2)?;
    assert_eq!(game.execute("timescale; timescale 2")?, "timescale is 0.5\ntimescale is 2");
    game.frames(2)?;
    assert_eq!(game.ctx().time(), 0.0);
    game.execute("pause off")?;
    game.frames(30)?;
    assert_eq!((game.updates, game.fixed_updates), (30, 60));
    assert!(refusal(&mut game, "timescale -1").contains("from 0 to 100"));
    Ok(())
}

#[test]
fn the_display_commands_change_the_mode() -> Result<()> {
    let mut game = start()?;
    let small = Resolution::new(800, 600);
    for (line, mode) in [
        ("windowed 800x600", DisplayMode::Windowed(small)),
        ("fullscreen", DisplayMode::Borderless),
        ("fullscreen 800x600", DisplayMode::Exclusive(small)),
        ("windowed", DisplayMode::Windowed(small)),
        ("windowed", DisplayMode::Windowed(small)),
    ] {
        game.submit(line);
        game.frames(2)?;
        assert_eq!(game.ctx().window.mode(), mode, "{line}");
    }
    assert_eq!(game.execute("modes")?, "Now: windowed 800x600\nNo monitor is known.");
    assert!(refusal(&mut game, "windowed 0x0").contains("a size such as 800x600"));
    Ok(())
}

#[test]
fn stats_clear_and_quit() -> Result<()> {
    let mut game = start()?;
    game.execute("stats; echo crumbs")?;
    game.frames(16)?;
    assert!(game.shows("16.7 ms, 60 fps") && game.shows("draw calls"));
    assert!(printed(&game).contains("crumbs"));
    game.execute("stats; clear; quit")?;
    game.frame()?;
    assert!(!game.shows("draw calls") && !printed(&game).contains("crumbs") && game.has_quit());
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn a_screenshot_leaves_the_console_out_and_overwrites_nothing() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut game = start_in(folder.path())?;
    let closed = game.screenshot()?;
    game.tap(Key::Backquote)?;
    game.frames(20)?;
    assert!(game.screenshot()? != closed);

    game.submit("screenshot; wait; screenshot; wait; screenshot ферма");
    game.frames(3)?;
    for file in ["screenshot-0001.png", "screenshot-0002.png", "ферма.png"] {
        let bytes = std::fs::read(folder.path().join("screenshots").join(file))?;
        assert!(Image::decode(file, &bytes)? == closed, "{file}");
    }
    assert!(refusal(&mut game, "screenshot ферма.png").contains("exists already"));
    assert!(refusal(&mut game, "screenshot a; screenshot b").contains("Put `wait` between them"));
    Ok(())
}

#[test]
fn a_paused_menu_stays_in_view_and_takes_no_clicks() -> Result<()> {
    struct Menu;

    impl Scene for Menu {
        fn update(&mut self, ctx: &mut Context, (): &mut ()) -> Result<Transition<()>> {
            let quits = Group::menu().show(ctx, |ctx| ctx.ui.button("Leave").clicked());
            Ok(if quits { Transition::quit() } else { Transition::stay() })
        }
    }

    let mut game =
        Harness::new(Config::new("Menu"), |_| Ok(creator_console::Console::new(Scenes::new((), Menu))))?;
    game.frames(2)?;
    game.execute("pause")?;
    game.frames(2)?;
    game.click_text("Leave")?;
    game.execute("pause")?;
    game.frames(3)?;
    assert!(!game.has_quit());
    game.click_text("Leave")?;
    assert!(game.has_quit());
    Ok(())
}
