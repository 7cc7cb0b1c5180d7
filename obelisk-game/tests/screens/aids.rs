//! What helps a person in a battle: hints, automatic play, their own keys, the speed and the view.

use super::{hands::*, orders::*, *};
use obelisk_game::rules::{Hits, Side};

#[test]
fn a_hint_changes_nothing_until_it_is_followed() -> Result<()> {
    let mut game = field()?;
    let start = game.battle().state().clone();
    game.click_text("Hint")?;
    assert_shows(&game, "Press H to do it");
    assert_fits_everywhere(&mut game);
    assert_eq!(*game.battle().state(), start);
    game.tap(Key::H)?;
    assert_eq!(game.battle().state().waiting().count(), 2);
    Ok(())
}

#[test]
fn play_for_me_finishes_a_half_played_turn_and_is_undone_at_once() -> Result<()> {
    let mut game = field()?;
    let start = game.battle().state().clone();
    click(&mut game, KNIGHT)?;
    click(&mut game, Cell::new(4, 0))?;
    game.tap(Key::P)?;
    let played = game.battle().state().clone();
    assert_eq!((played.waiting().count(), played.active()), (0, Side::Red));
    assert_eq!(cell_of(&game, 0), Some(Cell::new(4, 0)), "the person's own move stands");
    assert!(hits_on(&game, PREY) <= Some(Hits(2)), "and the knight still strikes");

    game.tap(Key::Z)?;
    assert_eq!(*game.battle().state(), start);
    game.tap(Key::Y)?;
    assert_eq!(*game.battle().state(), played);
    game.tap(Key::E)?;
    assert!(!game.shows("not acted"));
    Ok(())
}

#[test]
fn an_order_given_while_the_adviser_thinks_sends_it_away() -> Result<()> {
    let mut game = field()?;
    click(&mut game, KNIGHT)?;
    hover(&mut game, PREY)?;
    game.hold(Key::P);
    game.frame()?;
    assert_shows(&game, "Thinking");
    game.tap(MouseButton::Left)?;
    game.frames(5)?;
    assert_eq!(game.battle().state().waiting().count(), 2);
    Ok(())
}

#[test]
fn a_rebound_key_works_and_shows_on_its_button_and_in_the_help() -> Result<()> {
    let mut game = field()?;
    game.ctx().input.rebind("keys.end_turn", Key::F7);
    game.tap(Key::E)?;
    assert!(game.shows("F7") && !game.shows("not acted"));
    game.tap(Key::F7)?;
    assert_shows(&game, "Press F7 again");

    for key in Key::ALL.iter().filter(|key| key.name().len() > 9) {
        game.ctx().input.rebind("keys.next_unit", *key);
        game.frame()?;
        assert_nothing_clipped(&mut game);
    }

    game.tap(Key::F1)?;
    for (page, text) in [("Rules", "You win with 15 points"), ("Deeds", "Costs 4 mana"), ("Controls", "F7")] {
        game.click_text(page)?;
        assert_shows(&game, text);
        assert_fits_everywhere(&mut game);
    }
    game.tap(Key::Escape)?;
    assert!(!game.shows("How to play"));
    Ok(())
}

#[test]
fn a_higher_speed_shortens_the_animation() -> Result<()> {
    let mut frames = Vec::new();
    for presses in [0, 2] {
        let mut game = field()?;
        (0..presses).try_for_each(|_| game.tap(Key::F))?;
        click(&mut game, KNIGHT)?;
        click(&mut game, PREY)?;
        let began = game.ctx().frame();
        game.run_until(600, |game| game.shows("12 → 2"))?;
        frames.push(game.ctx().frame() - began);
    }
    assert!(frames[0] > 3 * frames[1], "{frames:?}");
    Ok(())
}

#[test]
fn keys_zoom_and_pan_and_show_the_whole_map_again() -> Result<()> {
    let mut game = start(["human", "idle"], None, 1)?;
    let whole = game.ctx().camera;
    game.play_script("hold Equal; wait 40; release Equal; wait 40")?;
    let close = game.ctx().camera.zoom;
    assert!(close > 1.5 * whole.zoom);
    for (key, direction) in [("D", Vec2::X), ("S", Vec2::Y), ("A", -Vec2::X), ("W", -Vec2::Y)] {
        let before = game.ctx().camera.center;
        game.play_script(&format!("hold {key}; wait 5; release {key}; wait 1"))?;
        assert!((game.ctx().camera.center - before).normalize().abs_diff_eq(direction, 0.01), "{key}");
    }
    game.play_script("tap Minus; wait 40")?;
    assert!(game.ctx().camera.zoom < close && game.ctx().camera.zoom > whole.zoom);
    game.play_script("tap 0; wait 60")?;
    assert!((game.ctx().camera.zoom - whole.zoom).abs() < 0.001);
    assert!(game.ctx().camera.center.distance(whole.center) < 1.0);
    Ok(())
}

#[test]
fn the_help_gives_a_map_number_only_where_it_gives_the_map() -> Result<()> {
    for scenario in [None, Some("gap")] {
        let mut game = start(["human", "idle"], scenario, 7)?;
        game.play_script("tap F1; until Close")?;
        assert_eq!(game.shows("(seed): 7"), scenario.is_none());
    }
    Ok(())
}
