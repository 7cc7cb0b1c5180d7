//! `cargo test` plays the game with made-up input. It needs no window and no GPU.

use super::*;
use creator_console::Execute;
use creator_engine::testing::RandomInput;

#[test]
fn the_menu_starts_the_game_and_escape_goes_back() -> Result<()> {
    let mut game = Harness::new(Config::new(TITLE), start)?;
    game.frame()?;
    game.click_text("Play")?;
    assert!(!game.shows("Quit"));
    game.tap(Key::Escape)?;
    assert!(game.shows("Quit"));
    Ok(())
}

#[test]
fn in_a_second_the_hero_walks_as_far_as_its_speed() -> Result<()> {
    let mut game = Harness::new(Config::new(TITLE), start)?;
    game.in_menu = false;
    let from = game.at;
    game.hold(Key::Right);
    game.frames(60)?;
    assert!(game.at.distance(from + vec2(game.speed, 0.0)) < 1.0);
    Ok(())
}

#[test]
fn the_console_moves_the_hero() -> Result<()> {
    let mut game = Harness::new(Config::new(TITLE), start)?;
    game.execute("warp 100 200")?;
    assert_eq!(game.at, vec2(100.0, 200.0));
    Ok(())
}

#[test]
fn random_input_breaks_nothing() -> Result<()> {
    for seed in 0..10 {
        let mut game = Harness::new(Config::new(TITLE), start)?;
        game.play_random(&mut RandomInput::new(seed), 1000)?;
    }
    Ok(())
}
