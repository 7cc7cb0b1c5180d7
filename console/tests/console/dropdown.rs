//! The drop-down, driven by made-up keys.

use crate::farm::{Played, console, printed, start};
use creator_console::{Execute, limits};
use creator_engine::{
    input::{Event, KeyPress},
    prelude::*,
};

pub fn enter(game: &mut Played, line: &str) -> Result<()> {
    game.type_text(line)?;
    game.tap(Key::Enter)
}

fn opened() -> Result<Played> {
    let mut game = start()?;
    game.tap(Key::Backquote)?;
    game.frames(15)?;
    Ok(game)
}

/// Presses Enter, and returns the line that it ran.
fn line_entered(game: &mut Played) -> Result<String> {
    game.tap(Key::Enter)?;
    Ok(game.output().rev().find_map(|line| line.strip_prefix("> ")).unwrap_or_default().into())
}

fn typing(key: Key, text: &str) -> Event {
    Event::KeyDown(KeyPress { text: text.into(), ..KeyPress::new(key) })
}

#[test]
fn the_key_opens_and_closes_it_and_never_types_itself() -> Result<()> {
    for text in ["`", "ё", "²", ""] {
        let mut game = start()?;
        for is_open in [true, false, true] {
            game.send(typing(Key::Backquote, text));
            game.send(Event::KeyUp(Key::Backquote));
            game.frames(15)?;
            assert_eq!((game.is_open(), game.shows(">")), (is_open, is_open));
        }
        game.type_text("a")?;
        assert_eq!(line_entered(&mut game)?, "a");
        game.tap(Key::Escape)?;
        assert_eq!((game.is_open(), game.keys.as_slice()), (false, [].as_slice()));
    }
    Ok(())
}

#[test]
fn another_key_can_open_it_or_none() -> Result<()> {
    for (activation, opens) in [(Activation::Ctrl, true), (Activation::None, false)] {
        let mut game = Harness::new(Config::new("Farm"), |_| Ok(console().activation(activation, Key::F1)))?;
        game.tap(Key::Backquote)?;
        game.tap(Key::F1)?;
        assert!(!game.is_open());
        game.hold(Key::LeftCtrl);
        game.tap(Key::F1)?;
        assert_eq!(game.is_open(), opens);
    }
    Ok(())
}

#[test]
fn while_it_is_open_the_game_runs_but_gets_no_keys_binds_or_clicks() -> Result<()> {
    let mut game = opened()?;
    game.execute("bind W buy 1")?;
    let updates = game.updates;
    [Key::W, Key::Tab, Key::Up, Key::PageUp].into_iter().try_for_each(|key| game.tap(key))?;
    game.click(vec2(600.0, 100.0))?;
    assert_eq!((game.keys.len(), game.sheep, game.clicks), (0, 0, 0));
    assert!(game.updates > updates);

    game.tap(Key::Escape)?;
    game.click(vec2(600.0, 700.0))?;
    assert_eq!(game.clicks, 1);
    Ok(())
}

#[test]
fn keys_that_come_in_one_frame_keep_their_order() -> Result<()> {
    let mut game = start()?;
    game.send(typing(Key::Backquote, "`"));
    for (key, text) in
        [(Key::B, "bu"), (Key::Tab, ""), (Key::A, "1"), (Key::Enter, ""), (Key::Up, ""), (Key::A, "0")]
    {
        game.send(typing(key, text));
        game.send(Event::KeyUp(key));
    }
    game.tap(Key::Enter)?;
    game.frames(10)?;
    assert_eq!(game.sheep, 11);
    Ok(())
}

#[test]
fn up_and_down_walk_the_history_and_come_back_to_the_draft() -> Result<()> {
    let mut game = opened()?;
    enter(&mut game, "echo one")?;
    enter(&mut game, "echo two")?;
    game.type_text("echo draft")?;
    [Key::Up, Key::Up, Key::Down, Key::Down, Key::Down].into_iter().try_for_each(|key| game.tap(key))?;
    assert_eq!(line_entered(&mut game)?, "echo draft");
    [Key::Up, Key::Up, Key::Up, Key::Down].into_iter().try_for_each(|key| game.tap(key))?;
    assert_eq!(line_entered(&mut game)?, "echo two");
    Ok(())
}

#[test]
fn tab_completes_names_and_arguments() -> Result<()> {
    let mut game = opened()?;
    for (typed, tabs, completed) in [
        ("WEA", 1, "weather"),
        ("weather Д", 1, "weather дождь"),
        ("echo; set weather sn", 1, "echo; set weather snow"),
        ("buy 1 go", 1, "buy 1 gold"),
        ("note Ann 'old t", 1, "note Ann \"Old Tom\""),
        ("bind F1 toggle fe", 1, "bind F1 toggle fence"),
        ("help u", 1, "help un"),
        ("help u", 2, "help unalias"),
        ("help u", 3, "help unbind"),
        ("help u", 4, "help unalias"),
        ("echo // bu", 1, "echo // bu"),
        ("zz", 2, "zz"),
    ] {
        game.type_text(typed)?;
        (0..tabs).try_for_each(|_| game.tap(Key::Tab))?;
        assert_eq!(line_entered(&mut game)?, completed);
    }
    Ok(())
}

#[test]
fn tab_completes_at_the_caret_and_the_usage_shows_while_typing() -> Result<()> {
    let mut game = opened()?;
    game.type_text("bu 5")?;
    [Key::Left, Key::Left, Key::Tab].into_iter().try_for_each(|key| game.tap(key))?;
    assert!(game.shows("buy COUNT [PAINT]"));
    assert_eq!(line_entered(&mut game)?, "buy 5");
    Ok(())
}

#[test]
fn scrolling_back_holds_its_place_while_output_arrives() -> Result<()> {
    let mut game = opened()?;
    (0..100).try_for_each(|number| game.execute(&format!("echo <{number}>")).map(drop))?;
    game.frame()?;
    assert!(game.shows("<99>") && !game.shows("<80>"));
    game.tap(Key::PageUp)?;
    let place = game.find_text("<80>");
    game.execute("echo news")?;
    game.frame()?;
    assert!(place.is_some() && game.find_text("<80>") == place && !game.shows("news"));

    game.move_mouse(vec2(600.0, 100.0));
    game.send(Event::Wheel(vec2(0.0, 1000.0)));
    game.frame()?;
    assert!(game.shows("<0>"));
    enter(&mut game, "echo")?;
    assert!(game.shows("news"));
    Ok(())
}

#[test]
fn output_is_kept_within_its_limits() -> Result<()> {
    let mut game = opened()?;
    game.command("flood", "", |_, _, ()| {
        Ok("baa\n".repeat(3 * limits::SCROLLBACK_LINES) + &"я".repeat(50_000))
    });
    enter(&mut game, "flood")?;
    assert_eq!(game.output().count(), limits::SCROLLBACK_LINES);
    assert!(printed(&game).contains(&format!("\n{}…", "я".repeat(limits::OUTPUT_LETTERS))));
    Ok(())
}

#[test]
fn it_fits_a_tiny_game_and_a_huge_window() -> Result<()> {
    for (width, height) in [(320, 180), (1280, 720), (3840, 2160), (40, 10)] {
        let mut game = Harness::new(Config::new("Farm").size(320, 180).pixel_art(), |_| Ok(console()))?;
        game.resize(width, height, 1.0);
        game.tap(Key::Backquote)?;
        enter(&mut game, "stats; buy 3")?;
        game.frames(15)?;
        let reply = game.texts().iter().find(|drawn| drawn.text == "3 sheep");
        assert!(width == 40 || reply.is_some_and(|drawn| !drawn.clipped), "{width}x{height}");
    }
    Ok(())
}

#[test]
fn of_a_ten_megabyte_paste_one_line_is_taken_and_nothing_runs() -> Result<()> {
    let mut game = opened()?;
    game.paste(&"buy 1\n".repeat(10_000_000 / 6))?;
    assert!(game.shows("A line holds 2000 letters at most"));
    assert_eq!(game.sheep, 0);
    game.tap(Key::Enter)?;
    assert_eq!(game.sheep, 0);
    Ok(())
}

#[test]
fn a_field_of_the_game_keeps_its_letters_from_the_console_and_from_binds() -> Result<()> {
    struct Form(TextField);

    impl Game for Form {
        fn update(&mut self, ctx: &mut Context) -> Result<()> {
            self.0.update(ctx, rect(0.0, 600.0, 300.0, 40.0));
            Ok(())
        }

        fn draw(&self, _: &mut Canvas) {}
    }

    let form = Form(TextField::new().activation(Activation::Plain, Key::T));
    let mut game = Harness::new(Config::new("Form"), |_| Ok(creator_console::Console::new(form)))?;
    game.execute("bind Q quit")?;
    game.type_text("tq")?;
    for (text, is_open) in [("ё", false), ("`", true)] {
        game.send(typing(Key::Backquote, text));
        game.send(Event::KeyUp(Key::Backquote));
        game.frames(2)?;
        assert_eq!((game.0.text(), game.is_open(), game.has_quit()), ("qё", is_open, false));
    }
    Ok(())
}
