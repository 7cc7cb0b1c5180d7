//! Typed commands and variables.

use crate::farm::{Weather, refusal, start};
use creator_console::{Error, Execute, Value};
use creator_engine::prelude::*;

#[test]
fn a_command_changes_the_game_and_replies() -> Result<()> {
    let mut game = start()?;
    assert_eq!(game.execute("buy 2; BUY 3 #ff8800")?, "2 sheep\n5 sheep");
    assert_eq!((game.sheep, game.paint), (5, Color::hex(0xff8800)));
    Ok(())
}

#[test]
fn a_wrong_argument_prints_the_cause_and_the_usage_and_changes_nothing() -> Result<()> {
    let mut game = start()?;
    for (line, cause) in [
        ("buy", "COUNT is missing. It must be a whole number from 0 to 255."),
        ("buy many", "COUNT must be a whole number from 0 to 255, not `many`."),
        ("buy 256", "COUNT must be a whole number from 0 to 255, not `256`."),
        ("buy 1 gld", "PAINT must be a colour such as gold or #ff8800, not `gld`. Did you mean `gold`?"),
        ("buy 1 red now", "`now` is one word too many. A text with spaces needs quotes around it."),
    ] {
        assert_eq!(refusal(&mut game, line), format!("{cause}\nUsage: buy COUNT [PAINT]"));
    }
    assert_eq!(game.sheep, 0);
    Ok(())
}

#[test]
fn an_unknown_name_gets_a_near_match_or_the_way_to_a_list() -> Result<()> {
    let mut game = start()?;
    assert_eq!(refusal(&mut game, "byu 1"), "there is no command `byu`. Did you mean `buy`?");
    assert_eq!(refusal(&mut game, "dance"), "there is no command `dance`. Type `help` for a list.");
    assert_eq!(refusal(&mut game, "set sped 1"), "there is no variable `sped`. Did you mean `speed`?");
    assert!(refusal(&mut game, &"x".repeat(1_000_000)).len() < 200);
    Ok(())
}

#[test]
fn a_command_that_fails_stops_neither_the_line_nor_the_game() -> Result<()> {
    let mut game = start()?;
    assert!(matches!(game.execute("buy 13; buy 1"), Err(Error::Failed(_))));
    game.frame()?;
    assert_eq!(game.sheep, 1);
    assert!(game.shows("the dealer is superstitious"), "with the console closed, it shows over the game");
    Ok(())
}

#[test]
fn variables_are_shown_set_toggled_and_reset() -> Result<()> {
    let mut game = start()?;
    assert_eq!(
        game.execute("speed; set Speed 0.5; speed 10; reset speed")?.replace("speed is ", ""),
        "2\n0.5\n10\n2"
    );
    game.execute("toggle fence; weather ДОЖДЬ; name 'Old Tom'")?;
    assert_eq!((game.fence, game.weather, game.name.as_str()), (true, Weather::Rain, "Old Tom"));
    game.execute("toggle fence; toggle weather")?;
    assert_eq!((game.fence, game.weather, game.forecasts), (false, Weather::Sun, 2));
    assert!(refusal(&mut game, "toggle speed").contains("Use `set`"));
    Ok(())
}

#[test]
fn a_value_out_of_range_or_not_a_number_is_refused() -> Result<()> {
    let mut game = start()?;
    for word in ["10.5", "-1", "NaN", "inf", "1,5", "''"] {
        let message = refusal(&mut game, &format!("speed {word}"));
        assert!(message.starts_with("speed must be a number from 0 to 10, not"), "{message}");
    }
    assert!(
        refusal(&mut game, "weather snwo")
            .contains("one of sun, snow, дождь, not `snwo`. Did you mean `snow`?")
    );
    assert_eq!((game.speed, game.forecasts), (2.0, 0));
    Ok(())
}

#[test]
fn every_value_reads_back_what_it_writes() {
    fn round_trip<T: Value + PartialEq + std::fmt::Debug>(values: &[T]) {
        values.iter().for_each(|value| assert_eq!(T::from_word(&value.to_word()).as_ref(), Some(value)));
    }
    round_trip(&[0.1_f32, -1e30, f32::MIN_POSITIVE]);
    round_trip(&[i64::MIN, i64::MAX]);
    round_trip(&[true, false]);
    round_trip(&[Color::GOLD, Color::hex(0x000102), Color::TRANSPARENT, Color::RED.alpha(0.5)]);
    round_trip(&[vec2(-0.5, 3.0)]);
    round_trip(&[ivec2(-7, 3)]);
    round_trip(&[Resolution::new(800, 600)]);
    round_trip(Key::ALL);
}

#[test]
fn help_lists_everything_and_explains_each() -> Result<()> {
    let mut game = start()?;
    let overview = game.execute("help")?;
    let built_in = "help set reset toggle bind unbind alias unalias exec wait echo clear quit screenshot \
                    fullscreen windowed modes pause step timescale stats";
    for name in built_in.split(' ').chain(["buy", "note"]) {
        assert!(overview.split_whitespace().any(|word| word == name), "{name} in {overview}");
        assert!(game.execute(&format!("help {name}"))?.contains(&format!("Usage: {name}")));
    }
    assert!(game.execute("help buy")?.contains("COUNT  a whole number from 0 to 255"));
    assert!(game.execute("help speed")?.contains("from 0 to 10, and starts as 2. It is kept between runs."));
    Ok(())
}

#[test]
fn a_game_can_replace_a_built_in_command() -> Result<()> {
    let mut game = start()?;
    game.command("quit", "Refuses", |_, _, ()| Ok("The sheep need you."));
    assert_eq!(game.execute("quit")?, "The sheep need you.");
    assert!(!game.has_quit());
    Ok(())
}
