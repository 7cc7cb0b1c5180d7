//! A person's hands on a battle.

use super::*;
use obelisk_game::{scenario, screens::Battle};

pub fn click(game: &mut Harness<App>, cell: Cell) -> Result<()> {
    let position = on_screen(game, cell);
    game.click(position)
}

pub fn hover(game: &mut Harness<App>, cell: Cell) -> Result<()> {
    let position = on_screen(game, cell);
    game.move_mouse(position);
    game.frame()
}

/// Runs the cursor into the top left corner, and counts its way to `cell` from there.
pub fn steer(game: &mut Harness<App>, cell: Cell) -> Result<()> {
    let map = game.battle().state().board().terrain();
    for (key, times) in
        [(Key::Left, map.width()), (Key::Up, map.height()), (Key::Right, cell.x), (Key::Down, cell.y)]
    {
        for _ in 0..times {
            game.hold(key);
            game.release(key);
            game.frame()?;
        }
    }
    Ok(())
}

/// Skips the animation until it is a person's turn, or the game is over.
pub fn wait_for_my_turn(game: &mut Harness<App>) -> Result<()> {
    for _ in 0..100 {
        game.tap(Key::Space)?;
        if game.battle().awaits_person() || game.battle().is_over() {
            return Ok(());
        }
    }
    anyhow::bail!("the turn never came back")
}

/// Ends the turn, idle units or not.
pub fn end_turn(game: &mut Harness<App>) -> Result<()> {
    game.tap(Key::E)?;
    if game.shows("again to end the turn") { game.tap(Key::E) } else { Ok(()) }
}

/// A battle on the scenario with this text.
pub fn battle_on(players: [&str; 2], scenario: &str) -> Result<Harness<App>> {
    let mut game = start(players, None, 1)?;
    let setup = game.battle().setup().clone();
    *game.battle_mut() = Battle::at(setup, scenario::parse("test", scenario)?)?;
    game.frames(2)?;
    Ok(game)
}

#[track_caller]
pub fn assert_shows(game: &Harness<App>, text: &str) {
    let all: Vec<_> = game.texts().iter().map(|drawn| &drawn.text).collect();
    assert!(game.shows(text), "{text:?} is not among {all:?}");
}
