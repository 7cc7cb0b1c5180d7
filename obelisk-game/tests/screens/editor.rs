//! The map editor.

use super::{hands::*, *};
use creator_engine::files;
use obelisk_game::{
    rules::{Hits, Kind, Side, Terrain},
    scenario::{self, Draft, MapFolder},
};
use std::{fs, path::PathBuf};

pub const FIXTURE: &str = include_str!("fixtures/map-v1.toml");

pub fn at(x: i32, y: i32) -> Cell {
    Cell::new(x, y)
}

/// It opens on 19 by 13 cells of grass.
pub fn editor() -> Result<Harness<App>> {
    let mut game = Harness::new(App::config(), App::title)?;
    game.frames(2)?;
    game.click_text("Map editor")?;
    game.frames(40)?;
    Ok(game)
}

pub fn path(game: &mut Harness<App>, name: &str) -> Result<PathBuf> {
    Ok(MapFolder::inside(game.ctx().storage.folder()).file(name)?.path)
}

/// The editor, after opening a map called `old` with this text.
pub fn editor_on(text: &str) -> Result<Harness<App>> {
    let mut game = editor()?;
    files::write(path(&mut game, "old")?, text)?;
    game.shortcut(Key::O)?;
    game.click_text("Open")?;
    game.frames(2)?;
    Ok(game)
}

pub fn put(game: &mut Harness<App>, tool: Key, cell: Cell) -> Result<()> {
    game.tap(tool)?;
    click(game, cell)
}

fn drag(game: &mut Harness<App>, from: Cell, to: Cell) -> Result<()> {
    hover(game, from)?;
    game.hold(MouseButton::Left);
    game.frame()?;
    hover(game, to)?;
    game.release(MouseButton::Left);
    game.frames(2)
}

pub fn save_as(game: &mut Harness<App>, name: &str) -> Result<()> {
    game.click_text("Save as…")?;
    game.frame()?;
    game.type_text(&format!("{name}\n"))?;
    game.frames(2)
}

/// Saves under a new name, and reads that file.
fn saved(game: &mut Harness<App>) -> Result<Draft> {
    let name = game.ctx().frame().to_string();
    save_as(game, &name)?;
    Ok(Draft::parse(&name, &files::read_text(path(game, &name)?)?, Default::default())?)
}

fn count(draft: &Draft, terrain: Terrain) -> usize {
    draft.terrain.rows().flatten().filter(|&&each| each == terrain).count()
}

#[test]
fn a_map_is_edited_saved_and_played_as_a_skirmish() -> Result<()> {
    let mut game = editor()?;
    game.tap(Key::M)?;
    put(&mut game, Key::Digit8, at(1, 6))?;
    put(&mut game, Key::Digit5, at(9, 6))?;
    game.tap(Key::Digit4)?;
    drag(&mut game, at(4, 0), at(4, 3))?;
    assert_shows(&game, "Ready to play");
    save_as(&mut game, "Мой брод")?;

    let text = fs::read_to_string(path(&mut game, "Мой брод")?)?;
    assert!(text.starts_with("version = 1\n\nmap = [\n    \"....~.........~....\",\n"), "{text}");
    assert!(text.ends_with("    { side = \"blue\", kind = \"knight\", at = [17, 6] },\n]\n"), "{text}");

    game.click_text("Back")?;
    game.frames(40)?;
    game.play_script("click Skirmish; click Мой брод; click Start the battle; until End turn; wait 20")?;
    assert_eq!(game.battle().state(), &scenario::parse("saved", &text)?);
    click(&mut game, at(1, 6))?;
    click(&mut game, at(5, 6))?;
    end_turn(&mut game)?;
    wait_for_my_turn(&mut game)?;
    assert_eq!((game.battle().state().round(), game.battle().state().units()[0].at), (2, at(5, 6)));
    Ok(())
}

#[test]
fn a_drag_leaves_no_gap_and_is_one_step_of_undo() -> Result<()> {
    let mut game = editor()?;
    put(&mut game, Key::Digit2, at(0, 12))?;
    game.tap(Key::Digit3)?;
    drag(&mut game, at(3, 0), at(12, 12))?;
    // A fill stops at the wall, which a unit cannot slip through either.
    game.tap(Key::F)?;
    put(&mut game, Key::Digit4, at(18, 0))?;
    let filled = saved(&mut game)?;
    assert_eq!((count(&filled, Terrain::Rock), filled.terrain[at(0, 0)]), (22, Terrain::Grass));
    assert_eq!(filled.terrain[at(13, 12)], Terrain::Water);

    game.shortcut(Key::Z)?;
    game.shortcut(Key::Z)?;
    assert_eq!(count(&saved(&mut game)?, Terrain::Grass), 19 * 13 - 1);
    game.shortcut(Key::Y)?;
    game.shortcut(Key::Y)?;
    assert_eq!(saved(&mut game)?, filled);
    Ok(())
}

#[test]
fn a_wide_brush_paints_a_disc_and_the_right_button_erases_units_first() -> Result<()> {
    let mut game = editor()?;
    game.click_text("5")?;
    put(&mut game, Key::Digit2, at(9, 6))?;
    put(&mut game, Key::Digit6, at(9, 6))?;
    for (units, trees) in [(1, 21), (0, 21), (0, 0)] {
        let draft = saved(&mut game)?;
        assert_eq!((draft.units.len(), count(&draft, Terrain::Forest)), (units, trees));
        hover(&mut game, at(9, 6))?;
        game.tap(MouseButton::Right)?;
    }
    Ok(())
}

#[test]
fn the_keyboard_alone_makes_a_playable_map() -> Result<()> {
    let mut game = editor()?;
    game.move_mouse(Vec2::ZERO);
    game.frame()?;
    for key in [Key::Left, Key::Digit7, Key::Space, Key::Right, Key::Right, Key::Digit7, Key::Space, Key::F5]
    {
        game.tap(key)?;
    }
    game.frames(2)?;
    let units: Vec<_> =
        game.battle().state().units().iter().map(|unit| (unit.side, unit.kind, unit.at)).collect();
    assert_eq!(units, [(Side::Red, Kind::Archer, at(9, 6)), (Side::Blue, Kind::Archer, at(11, 6))]);
    Ok(())
}

#[test]
fn a_problem_names_its_cell_and_stops_the_test_battle_until_it_is_mended() -> Result<()> {
    let mut game = editor_on(FIXTURE)?;
    put(&mut game, Key::Digit3, at(7, 2))?;
    assert_shows(&game, "Knight at [7, 2]: nobody can stand there.");
    game.tap(Key::F5)?;
    game.frames(2)?;
    assert_shows(&game, "Mend the problems");

    game.tap(Key::V)?;
    drag(&mut game, at(7, 2), at(6, 2))?;
    game.click_text("Try it")?;
    assert_eq!(game.battle().state().unit_at(at(6, 2)).map(|unit| unit.hits), Some(Hits(30)));
    game.click_text("Back to the editor")?;
    assert_shows(&game, "old *");
    assert_eq!(game.ctx().storage.names(), [""; 0], "a test battle is not saved");
    Ok(())
}

#[test]
fn a_test_battle_that_ends_comes_back_with_its_result() -> Result<()> {
    let units = "[{ side = 'red', kind = 'mage', at = [0, 0], hits = 1 }, { side = 'blue', kind = 'knight', at = [1, 0] }]";
    let mut game = editor_on(&format!("map = ['..']\nactive = 'blue'\nunits = {units}"))?;
    game.tap(Key::F5)?;
    game.run_until(900, |game| game.shows("Blue won the test battle"))
}

#[test]
fn a_hand_written_map_changes_only_where_it_is_edited() -> Result<()> {
    let mut game = editor_on(FIXTURE)?;
    put(&mut game, Key::Digit2, at(0, 1))?;
    put(&mut game, Key::V, at(7, 2))?;
    game.click_text("Starts caged")?;
    game.shortcut(Key::S)?;
    let expected = FIXTURE.replace("\".~~", "\"T~~").replace(", caged = true", "").replace('\r', "");
    assert_eq!(fs::read_to_string(path(&mut game, "old")?)?, expected);
    Ok(())
}

#[test]
fn mirroring_replaces_one_half_and_swaps_the_sides() -> Result<()> {
    let mut game = editor_on(&FIXTURE.replace("[4, 0]", "[3, 0]").replace("T.O", "TO."))?;
    // All three in one frame, as on a slow machine.
    for _ in 0..3 {
        game.hold(Key::M);
        game.release(Key::M);
    }
    game.frames(2)?;
    game.click_text("Mirror now")?;
    let state = saved(&mut game)?.position()?;
    assert_eq!(state.board().rows(), ["..TO....", ".~~..~~.", "....OT.."]);
    let units: Vec<_> = state.units().iter().map(|unit| (unit.side, unit.at, unit.hits)).collect();
    assert_eq!(units, [(Side::Red, at(0, 0), Hits(7)), (Side::Blue, at(7, 2), Hits(7))]);
    assert_eq!(Vec::from_iter(state.obelisks().map(|it| it.owner)), [Some(Side::Blue), Some(Side::Red)]);
    Ok(())
}

#[test]
fn resizing_keeps_the_map_in_the_middle_and_warns_of_lost_units() -> Result<()> {
    let mut game = editor_on(FIXTURE)?;
    game.click_text("Size…")?;
    // The topmost of each sign is the height's.
    (0..2).try_for_each(|_| game.click_text("+"))?;
    game.click_text("Apply")?;
    let taller = saved(&mut game)?.position()?;
    assert_eq!((taller.board().rows()[1].as_str(), taller.units()[0].at), ("..T.O...", at(0, 1)));

    game.click_text("Size…")?;
    (0..3).try_for_each(|_| game.click_text("−"))?;
    assert_shows(&game, "2 units fall off the edge.");
    Ok(())
}

#[test]
fn a_generated_map_gets_its_own_terms_and_no_other_numbers() -> Result<()> {
    let mut game = editor()?;
    game.play_script("click New…; tap Right; click Create; click Start and victory…; tap Home; click Apply")?;
    let draft = saved(&mut game)?;
    assert_eq!((draft.terrain.width(), draft.position()?.army(Side::Blue).count()), (17, 8));
    assert!(draft.to_toml().ends_with("]\n\n[rules]\nvictory.points = 1\n"));
    Ok(())
}

#[test]
fn the_limit_on_obelisks_holds() -> Result<()> {
    let mut game = editor_on(&format!("map = [{}'........']", "'OOOOOOOO', ".repeat(8)))?;
    put(&mut game, Key::Digit5, at(0, 8))?;
    assert_shows(&game, "at most 64 obelisks");
    assert!(!game.shows("old *"));
    Ok(())
}

#[test]
fn no_text_is_clipped() -> Result<()> {
    let crowded =
        FIXTURE.replace("round = 2", "round = 99").replace("red = 2, blue = 3", "red = 99, blue = 99");
    let mut game = editor_on(&crowded.replace("hits = 7", "hits = 77"))?;
    save_as(&mut game, &"Щ".repeat(40))?;
    put(&mut game, Key::V, at(0, 0))?;
    assert_fits_everywhere(&mut game);
    put(&mut game, Key::Digit2, at(0, 1))?;
    for button in ["New…", "Open…", "Size…", "Start and victory…", "Back"] {
        game.click_text(button)?;
        assert_fits_everywhere(&mut game);
        game.click_text("Cancel")?;
    }
    game.tap(Key::F1)?;
    assert_fits_everywhere(&mut game);
    game.click_text("Close")?;
    save_as(&mut game, "old")?;
    assert_fits_everywhere(&mut game);
    game.click_text("Another name")?;
    game.type_text("a")?;
    assert_fits_everywhere(&mut game);
    Ok(())
}
