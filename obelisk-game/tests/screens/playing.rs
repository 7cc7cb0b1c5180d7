//! Whole games, with no window.

use super::{hands::*, *};
use creator_engine::input::Event;
use obelisk_game::{
    rules::{DeedKind, Kind, Mana, Side},
    screens::Battle,
};
use std::collections::HashSet;

/// Orders every action that `adviser` plans, and checks that the rules got exactly those.
fn play_turn(game: &mut Harness<App>, adviser: &str, seed: u64) -> Result<Vec<Action>> {
    let mut expected = game.battle().state().clone();
    let actions = plan(adviser, &expected, seed)?;
    for action in &actions {
        for gesture in gestures(&expected, action) {
            match gesture {
                Gesture::Click(cell) => click(game, cell)?,
                Gesture::Press(key) => game.tap(key)?,
                Gesture::RightClick => game.tap(MouseButton::Right)?,
            }
        }
        expected.act(action)?;
    }
    let units = |state: &State| {
        state
            .units()
            .iter()
            .map(|unit| (unit.id, unit.at, unit.hits, unit.mana, unit.caged))
            .collect::<Vec<_>>()
    };
    assert_eq!(units(game.battle().state()), units(&expected), "after {actions:?}");
    end_turn(game)?;
    wait_for_my_turn(game)?;
    Ok(actions)
}

#[test]
fn a_person_beats_classic_on_a_generated_map() -> Result<()> {
    let mut game = start(["human", "classic"], None, 3)?;
    while !game.battle().is_over() {
        play_turn(&mut game, "greedy", 0)?;
        assert_nothing_clipped(&mut game);
    }
    assert_eq!(game.battle().winner(), Some(Side::Red));
    assert_eq!(game.battle().record().position(), *game.battle().state());
    Ok(())
}

#[test]
fn a_person_who_only_ends_turns_loses_to_the_default_opponent() -> Result<()> {
    let mut game = Harness::new(App::config(), |ctx| App::new(ctx, Setup::default()))?;
    game.frames(2)?;
    while !game.battle().is_over() {
        game.click_text("End turn")?;
        game.click_text("End turn anyway")?;
        wait_for_my_turn(&mut game)?;
    }
    assert_eq!(game.battle().winner(), Some(Side::Blue));
    Ok(())
}

#[test]
fn two_people_can_order_every_deed_before_or_after_a_move() -> Result<()> {
    let mut used = HashSet::new();
    for seed in 0..5 {
        let mut game = start(["human", "human"], Some("skirmish"), seed)?;
        for turn in 0..40 {
            if !game.battle().is_over() && used.len() < 2 * DeedKind::ALL.len() {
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
fn the_window_answers_while_the_computer_thinks() -> Result<()> {
    let setup = Setup {
        players: ["human"; 2].map(String::from),
        budget: Budget::millis(600_000),
        ..Setup::default()
    };
    let mut game = Harness::new(App::config(), |ctx| App::new(ctx, setup))?;
    game.wait_for_jobs(false);
    game.battle_mut().set_player(Side::Red, "champion")?;
    game.frames(30)?;
    let archer =
        game.battle().state().army(Side::Blue).find(|unit| unit.kind == Kind::Archer).map(|unit| unit.at);
    hover(&mut game, archer.expect("an archer"))?;
    assert!(game.shows("Archer") && game.shows("The computer is thinking"));
    game.tap(Key::E)?;
    assert_shows(&game, "Wait for your turn");
    assert_eq!(game.battle().state().active(), Side::Red);
    Ok(())
}

#[test]
fn clicks_land_on_their_cells_in_any_window_and_after_zooming() -> Result<()> {
    for (width, height) in [(1024, 768), (723, 456), (3840, 2160), (2560, 1080)] {
        let mut game = start(["human", "idle"], None, 1)?;
        game.resize(width, height, 1.0);
        game.frames(2)?;
        let mage = game.battle().state().waiting().find(|unit| unit.kind == Kind::Mage).map(|unit| unit.at);
        let mage = mage.expect("a mage");
        hover(&mut game, mage)?;
        let whole = game.ctx().camera.zoom;
        game.send(Event::Wheel(vec2(0.0, 1.0)));
        game.frames(30)?;
        assert!(game.ctx().camera.zoom > whole);
        click(&mut game, mage)?;
        assert!(game.shows("Fireball"), "{width}x{height}");
    }
    Ok(())
}

#[test]
fn random_clicks_and_keys_never_break_a_game() -> Result<()> {
    use Key::*;
    let keys = [
        Tab, Digit2, Digit3, Digit4, Digit5, Z, Z, Y, Y, E, E, E, H, H, P, T, R, Q, F, Space, Up, Left,
        Enter, Equal, Minus, D,
    ];
    let mut highest_round = 0;
    for (seed, blue) in [(1, "human"), (2, "easy")] {
        let mut game = start(["human", blue], Some("skirmish"), seed)?;
        let mut random = Random::new(seed);
        for _ in 0..600 {
            match random.range(0..20) {
                0..8 => game.tap(*random.pick(&keys).expect("a key"))?,
                8 => game.tap(MouseButton::Right)?,
                _ => click(&mut game, Cell::new(random.range(0..10), random.range(0..8)))?,
            }
            let battle = game.battle();
            assert_eq!(battle.record().position(), *battle.state(), "the record follows every undo and redo");
            highest_round = highest_round.max(battle.state().round());
            if battle.is_over() {
                let resumed = Battle::resume(battle.record().clone())?;
                assert_eq!((resumed.state(), resumed.winner()), (battle.state(), battle.winner()));
                break;
            }
        }
    }
    assert!(highest_round > 3);
    Ok(())
}
