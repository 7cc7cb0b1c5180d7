//! The console's commands.

use creator_console::{Console, Execute};
use creator_engine::{files, prelude::*};
use obelisk_game::{
    rules::{Cell, Side},
    scenario,
    screens::{App, HUMAN, Setup, cell_center},
};

type Played = Harness<Console<App>>;

const FIELD: &str = r#"
version = 1
map = ["....O...", "........", "...#...."]
units = [{ side = "red", kind = "knight", at = [0, 1] }, { side = "blue", kind = "knight", at = [7, 1] }]
"#;

/// Two people on the field.
fn field() -> Result<Played> {
    let setup = Setup { players: [HUMAN.into(), HUMAN.into()], ..Setup::default() };
    let mut game = Harness::new(App::config(), |ctx| Ok(App::new(ctx, setup)?.with_console()))?;
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("моё поле.toml");
    files::write(&path, FIELD)?;
    game.execute(&format!("new {}", creator_console::quote(&path.to_string_lossy())))?;
    game.frames(2)?;
    Ok(game)
}

fn refusal(game: &mut Played, line: &str) -> String {
    game.execute(line).expect_err(line).to_string()
}

#[test]
fn new_starts_a_seed_or_a_scenario_and_a_failure_keeps_the_game() -> Result<()> {
    let mut game = field()?;
    assert_eq!(game.execute("new 7")?, "human against human on map 7");
    assert_eq!(*game.battle().state(), scenario::generate(7));
    game.execute("remove 0; restart")?;
    assert_eq!(*game.battle().state(), scenario::generate(7));
    game.execute("new")?;
    assert_ne!(*game.battle().state(), scenario::generate(7));
    game.execute("new skirmish")?;
    assert!(refusal(&mut game, "new skirmsh").contains("Did you mean `skirmish`?"));
    assert_eq!(*game.battle().state(), scenario::load("skirmish")?);
    Ok(())
}

#[test]
fn restart_needs_no_file() -> Result<()> {
    // The field's folder is gone by now.
    let mut game = field()?;
    let start = game.battle().state().clone();
    game.execute("remove 0; restart")?;
    assert_eq!(*game.battle().state(), start);
    Ok(())
}

#[test]
fn units_are_spawned_and_changed_by_id_or_by_cell() -> Result<()> {
    let mut game = field()?;
    assert_eq!(game.execute("spawn red mage 1,1")?, "2: red mage at 1,1, 10 hits, 2 mana");
    game.execute("hits 2 3; mana 1,1 6; cage 2; place 1,1 2,0; spawn neutral demon 5,0; life 3 1; remove 0")?;
    assert_eq!(game.execute("units red")?, "2: red mage at 2,0, 3 hits, 6 mana, caged");
    assert_eq!(game.execute("units neutral")?, "3: neutral demon at 5,0, 30 hits, life 1");
    game.frames(2)?;
    Ok(())
}

#[test]
fn a_bound_key_works_on_the_cell_under_the_mouse() -> Result<()> {
    let mut game = field()?;
    game.execute("bind F5 spawn blue archer here")?;
    let pointer = game.ctx().camera.to_screen(cell_center(Cell::new(2, 2)));
    game.move_mouse(pointer);
    game.frame()?;
    game.tap(Key::F5)?;
    assert_eq!(game.execute("hits here 5")?, "2: blue archer at 2,2, 5 hits");
    Ok(())
}

#[test]
fn an_impossible_edit_names_its_cause_and_changes_nothing() -> Result<()> {
    let mut game = field()?;
    let before = game.battle().state().clone();
    for (line, cause) in [
        ("spawn red knigth 1,1", "Did you mean `knight`?\nUsage: spawn SIDE KIND CELL"),
        ("spawn red dragon 1,1", "a dragon cannot be red"),
        ("spawn red mage 3,2", "[3, 2]"),
        ("spawn red mage -2147483648,2147483647", "[-2147483648, 2147483647]"),
        ("place 0 7,1", "[7, 1]"),
        ("hits 0 999", "must be from 1 to 26"),
        ("mana 0 1", "only a mage"),
        ("remove 9", "there is no unit 9"),
        ("remove 2,2", "no unit is on 2,2"),
        ("owner 1,1 red", "no obelisk"),
        ("player neutral", "choose red or blue"),
        ("player blue gredy", "Did you mean `greedy`?"),
    ] {
        let message = refusal(&mut game, line);
        assert!(message.contains(cause), "{line}: {message}");
    }
    assert_eq!((game.battle().state(), game.battle().setup().player(Side::Blue)), (&before, HUMAN));
    Ok(())
}

#[test]
fn an_edited_score_plays_out_and_a_finished_game_is_not_edited() -> Result<()> {
    let mut game = field()?;
    game.execute("owner 4,0 red; points red 14; turn blue 9; endturn")?;
    assert_eq!(game.battle().state().round(), 10);
    assert_eq!(game.battle().winner(), Some(Side::Red));
    assert!(refusal(&mut game, "endturn").contains("the game is over"));
    assert!(refusal(&mut game, "turn red").contains("the game is over"));
    Ok(())
}

#[test]
fn a_typed_line_hands_a_side_to_the_computer_and_presses_no_button() -> Result<()> {
    let mut game = field()?;
    game.tap(Key::Backquote)?;
    game.type_text("player red gre\t")?;
    assert_eq!(game.battle().state().active(), Side::Red, "E alone would end the turn");
    game.type_text("\n")?;
    game.run_until(600, |game| game.battle().state().active() == Side::Blue)?;
    assert_eq!(game.execute("player red")?, "red is played by greedy");
    Ok(())
}

#[test]
fn a_game_that_was_left_is_not_changed_unseen() -> Result<()> {
    let mut game = field()?;
    game.play_script("tap F10; click Leave the battle; until Map editor")?;
    for line in ["remove 0", "endturn", "weight material 1"] {
        assert!(refusal(&mut game, line).contains("no battle is being played"), "{line}");
    }
    game.execute("restart; remove 0")?;
    game.play_script("until End turn")?;
    assert_eq!(game.battle().state().units().len(), 1);
    Ok(())
}

#[test]
fn a_game_that_restart_opens_from_the_title_is_saved() -> Result<()> {
    let mut game = Harness::new(App::config(), |ctx| Ok(App::title(ctx)?.with_console()))?;
    game.frames(2)?;
    game.execute("restart")?;
    game.frame()?;
    game.execute("endturn")?;
    game.frames(4)?;
    assert_eq!(files::list(&game.ctx().storage.folder().join("games")).count(), 1);
    Ok(())
}

#[test]
fn the_result_stays_as_it_is_while_the_next_game_fades_in() -> Result<()> {
    let mut game = field()?;
    game.execute("remove 1; endturn")?;
    game.play_script("until Play again; click Play again")?;
    assert!(!game.battle().is_over());
    game.play_script("expect The other army is destroyed")
}
