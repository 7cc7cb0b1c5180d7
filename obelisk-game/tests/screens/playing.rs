//! Whole games and single moments, with no window.

use super::*;
use creator_engine::input::Event;
use obelisk_game::rules::{DeedKind, Hits, Kind, Mana, Side};
use std::collections::HashSet;

fn click(game: &mut Harness<App>, cell: Cell) -> Result<()> {
    let position = on_screen(game, cell);
    game.click(position)
}

fn hover(game: &mut Harness<App>, cell: Cell) -> Result<()> {
    let position = on_screen(game, cell);
    game.move_mouse(position);
    game.frame()
}

fn wait_for_my_turn(game: &mut Harness<App>) -> Result<()> {
    game.hold(Key::LeftShift);
    game.run_until(5000, |game| game.battle().awaits_person() || game.shows("Play again"))?;
    game.release(Key::LeftShift);
    game.frame()
}

/// Orders every action that `adviser` plans, and checks that the rules got exactly those.
fn play_turn(game: &mut Harness<App>, adviser: &str, seed: u64) -> Result<Vec<Action>> {
    let mut expected = game.battle().state().clone();
    let actions = plan(adviser, &expected, seed)?;
    for action in &actions {
        for gesture in gestures(&expected, action) {
            match gesture {
                Gesture::Click(cell) => click(game, cell)?,
                Gesture::Press(key) => game.tap(key)?,
            }
        }
        expected.act(action)?;
    }
    expected.finish_turn();
    game.hold(Key::E);
    game.frame()?;
    assert_eq!(*game.battle().state(), expected, "after {actions:?}");
    game.release(Key::E);
    wait_for_my_turn(game)?;
    Ok(actions)
}

#[test]
fn a_person_beats_classic_on_a_generated_map_and_plays_again() -> Result<()> {
    let mut game = start(["human", "classic"], None, 3)?;
    while !game.battle().is_over() {
        play_turn(&mut game, "greedy", 0)?;
        let cut_off: Vec<_> =
            game.texts().iter().filter(|text| text.clipped && text.text.len() > 9).collect();
        assert!(cut_off.is_empty(), "{cut_off:?}");
    }
    assert!(game.shows("You win"));
    game.click_text("Play again")?;
    game.frame()?;
    assert!(game.battle().awaits_person() && !game.shows("You win"));
    assert_eq!((game.battle().state().round(), game.battle().state().units().len()), (1, 34));
    Ok(())
}

#[test]
fn a_person_who_only_ends_turns_loses_to_the_default_opponent() -> Result<()> {
    let mut game = Harness::new(App::config(), |ctx| App::new(ctx, Setup::default()))?;
    game.frames(2)?;
    assert!(game.shows("greedy"));
    while !game.battle().is_over() {
        game.click_text("End turn")?;
        wait_for_my_turn(&mut game)?;
    }
    assert!(game.shows("You lose"));
    game.tap(Key::Escape)?;
    assert!(!game.shows("You lose") && game.shows("The game is over"));
    Ok(())
}

#[test]
fn two_people_can_order_every_deed_before_or_after_a_move() -> Result<()> {
    let mut used = HashSet::new();
    for seed in 0..5 {
        let mut game = start(["human", "human"], Some("skirmish"), seed)?;
        for turn in 0..40 {
            if !game.battle().is_over() {
                // A random mage never saves up for a fireball.
                let mages: Vec<_> =
                    game.battle().state().waiting().filter(|unit| unit.kind == Kind::Mage).copied().collect();
                for mage in mages.iter().filter(|_| turn % 3 == 0) {
                    game.battle_mut().edit(|state| state.set_mana(mage.id, Mana(4)))?;
                }
                let actions =
                    play_turn(&mut game, if turn < 2 { "greedy" } else { "random" }, seed * 100 + turn)?;
                used.extend(
                    actions.iter().filter_map(|action| Some((action.deed?.kind(), action.move_first))),
                );
            }
        }
    }
    for deed in DeedKind::ALL {
        assert!(used.contains(&(deed, true)) && used.contains(&(deed, false)), "{deed} in {used:?}");
    }
    Ok(())
}

#[test]
fn one_click_moves_and_attacks_as_forecast_and_undo_takes_it_back() -> Result<()> {
    let mut game = start(["human", "idle"], Some("skirmish"), 0)?;
    let (knight, prey) = (Cell::new(1, 5), Cell::new(5, 6));
    let archer = game.battle_mut().edit(|state| state.spawn(Side::Blue, Kind::Archer, prey))?;
    let before = game.battle().state().clone();

    click(&mut game, knight)?;
    assert!(game.shows("Knight") && game.shows("Sweep (2)"));
    hover(&mut game, Cell::new(9, 0))?;
    assert!(game.shows("Too far to walk"));
    hover(&mut game, prey)?;
    assert!(game.shows("−10"));
    click(&mut game, prey)?;
    assert_eq!(game.battle().state().unit(archer).map(|unit| unit.hits), Some(Hits(2)));

    game.tap(Key::Z)?;
    assert_eq!(*game.battle().state(), before);
    Ok(())
}

#[test]
fn tab_goes_round_the_units_that_have_yet_to_act() -> Result<()> {
    let mut game = start(["human", "idle"], Some("skirmish"), 0)?;
    click(&mut game, Cell::new(1, 5))?;
    click(&mut game, Cell::new(1, 6))?;
    game.move_mouse(Vec2::ZERO);
    for name in ["Swordsman", "Archer", "Mage", "Swordsman"] {
        game.tap(Key::Tab)?;
        assert!(game.shows(name), "{name}");
    }
    Ok(())
}

#[test]
fn the_new_game_dialog_chooses_players_and_map() -> Result<()> {
    let mut game = start(["human", "greedy"], None, 1)?;
    game.tap(Key::F1)?;
    assert!(game.shows("How to play"));
    game.tap(Key::Escape)?;
    game.tap(Key::N)?;
    for text in ["greedy", "classic", "generated", "skirmish", "Start"] {
        game.click_text(text)?;
    }
    assert_eq!(game.battle().setup().players, ["human", "classic"]);
    assert_eq!(game.battle().state().units().len(), 8);
    Ok(())
}

#[test]
fn the_window_answers_while_the_computer_thinks() -> Result<()> {
    let setup = Setup {
        players: ["champion", "human"].map(String::from),
        budget: Budget::millis(600_000),
        ..Setup::default()
    };
    let mut game = Harness::new(App::config(), |ctx| App::new(ctx, setup))?;
    game.wait_for_jobs(false);
    game.frames(30)?;
    let archer =
        game.battle().state().army(Side::Blue).find(|unit| unit.kind == Kind::Archer).map(|unit| unit.at);
    hover(&mut game, archer.expect("an archer"))?;
    assert!(game.shows("Archer") && !game.battle().awaits_person());
    game.tap(Key::E)?;
    assert_eq!(game.battle().state().active(), Side::Red, "a person cannot end the computer's turn");
    Ok(())
}

#[test]
fn clicks_land_on_their_cells_in_any_window_and_after_zooming() -> Result<()> {
    for (width, height) in [(1024, 768), (723, 456), (3840, 2160), (2560, 1080)] {
        let mut game = start(["human", "idle"], None, 1)?;
        game.resize(width, height, 1.0);
        game.frame()?;
        let mage = game
            .battle()
            .state()
            .waiting()
            .find(|unit| unit.kind == Kind::Mage)
            .map(|unit| unit.at)
            .expect("a mage");
        hover(&mut game, mage)?;
        let whole = game.ctx().camera.zoom;
        game.send(Event::Wheel(vec2(0.0, 1.0)));
        game.frame()?;
        assert!(game.ctx().camera.zoom > whole);
        click(&mut game, mage)?;
        assert!(game.shows("Fireball"), "{width}x{height}");
    }
    Ok(())
}

#[test]
fn random_clicks_and_keys_never_break_a_game() -> Result<()> {
    let keys = [Key::Tab, Key::Digit2, Key::Digit3, Key::Digit4, Key::Digit5, Key::Z, Key::Escape, Key::E];
    let mut game = start(["human", "human"], Some("skirmish"), 1)?;
    let (mut random, mut highest_round) = (Random::new(9), 0);
    for _ in 0..4000 {
        if random.chance(0.2) {
            game.tap(*random.pick(&keys).expect("a key"))?;
        } else {
            click(&mut game, Cell::new(random.range(0..10), random.range(0..8)))?;
        }
        if game.shows("Play again") {
            game.click_text("Play again")?;
        }
        let state = game.battle().state();
        assert!(state.units().iter().all(|unit| state.unit_at(unit.at) == Some(unit)), "{state:?}");
        highest_round = highest_round.max(state.round());
    }
    assert!(highest_round > 5);
    Ok(())
}
