//! Saving, continuing and watching games through the screens.

use super::{records::FIXTURE, *};
use Key::{Down, Enter, Escape, Right};
use creator_engine::{files, input::Event};
use obelisk_game::{
    record::{Header, Record, Timeline},
    rules::Side,
    scenario,
    screens::Battle,
};
use std::{fs, path::PathBuf};
use tempfile::TempDir;

const DUEL: &str = r#"
map = ["......", "......", "......"]
units = [{ side = "red", kind = "archer", at = [1, 1] }, { side = "blue", kind = "knight", at = [3, 1] }]
"#;

pub fn at_title(folder: &TempDir) -> Result<Harness<App>> {
    let mut game =
        Harness::new(App::with_player_display(App::config().data_dir(folder.path()))?, App::title)?;
    game.frames(3)?;
    Ok(game)
}

/// Waits out a fade and the disk.
pub fn settle(game: &mut Harness<App>) -> Result<()> {
    game.frames(12)
}

pub fn tap_all(game: &mut Harness<App>, keys: &[Key]) -> Result<()> {
    keys.iter().try_for_each(|&key| game.tap(key).and_then(|()| settle(game)))
}

/// Makes the first move that `greedy` would.
fn move_one(game: &mut Harness<App>) -> Result<()> {
    let state = game.battle().state().clone();
    let action = plan("greedy", &state, 1)?[0];
    let from = state.unit(action.unit).map(|unit| unit.at).unwrap_or_default();
    for cell in [from, action.to] {
        let position = on_screen(game, cell);
        game.click(position)?;
    }
    game.tap(MouseButton::Right)?;
    assert_ne!(*game.battle().state(), state);
    Ok(())
}

pub fn play_round(game: &mut Harness<App>) -> Result<()> {
    let round = game.battle().state().round();
    move_one(game)?;
    game.play_script("tap E; tap E")?;
    game.run_until(3000, |game| game.battle().awaits_person() && game.battle().state().round() > round)?;
    settle(game)
}

pub fn in_battle(folder: &TempDir) -> Result<Harness<App>> {
    let mut game = at_title(folder)?;
    game.play_script("click Skirmish; click Standard; click Small; click Start the battle; until End turn")?;
    settle(&mut game)?;
    Ok(game)
}

pub fn games_in(folder: &TempDir) -> Vec<PathBuf> {
    let mut paths: Vec<_> = files::list(&folder.path().join("games")).collect();
    paths.sort();
    paths
}

fn put(folder: &TempDir, name: &str, text: &str) -> Result<PathBuf> {
    let path = folder.path().join("games").join(name);
    files::write(&path, text)?;
    Ok(path)
}

pub fn close(game: &mut Harness<App>) -> Result<()> {
    game.send(Event::CloseRequested);
    game.frame()
}

#[test]
fn closing_the_window_in_mid_turn_and_continuing_gives_the_same_position() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut first = in_battle(&folder)?;
    play_round(&mut first)?;
    assert_eq!(Record::open(&games_in(&folder)[0])?.1.position(), *first.battle().state(), "the autosave");
    move_one(&mut first)?;
    close(&mut first)?;
    assert!(first.has_quit());

    let mut game = at_title(&folder)?;
    assert!(game.shows("Round 2, score"));
    assert_fits_everywhere(&mut game);
    tap_all(&mut game, &[Enter])?;
    settle(&mut game)?;
    assert_eq!(
        (game.battle().state(), game.battle().setup()),
        (first.battle().state(), first.battle().setup())
    );
    play_round(&mut game)?;
    assert_eq!(games_in(&folder).len(), 1, "it is still one game");
    Ok(())
}

#[test]
fn a_named_save_loads_after_quitting_and_is_not_changed_by_playing_on() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut game = in_battle(&folder)?;
    move_one(&mut game)?;
    let saved = game.battle().state().clone();
    tap_all(&mut game, &[Key::F10, Down, Enter])?;
    assert_fits_everywhere(&mut game);
    game.play_script("type ../x; tap Enter; until Saved as “../x”")?;
    play_round(&mut game)?;
    game.play_script("tap F10; click Save…; type ../X; tap Enter; expect There is already a save")?;
    assert_fits_everywhere(&mut game);
    game.play_script("tap Enter; click Back; click Quit the game")?;
    assert!(game.has_quit());

    let mut game = at_title(&folder)?;
    game.click_text("Saved games")?;
    settle(&mut game)?;
    assert_fits_everywhere(&mut game);
    game.play_script("click ../x; click Load; until End turn; wait 20")?;
    assert_eq!(*game.battle().state(), saved);
    play_round(&mut game)?;
    let named: Vec<_> = games_in(&folder)
        .iter()
        .flat_map(|path| Record::open(path))
        .filter(|(header, _)| header.name.is_some())
        .collect();
    assert_eq!((games_in(&folder).len(), named.len(), named[0].1.position()), (3, 1, saved));
    Ok(())
}

#[test]
fn starting_another_game_keeps_the_first_until_it_is_deleted() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut game = in_battle(&folder)?;
    move_one(&mut game)?;
    let first = game.battle().state().clone();
    game.play_script(
        "tap F10; click Leave the battle; until Skirmish; click Skirmish; click Start the battle; wait 30",
    )?;
    move_one(&mut game)?;
    game.play_script("tap F10; click Load…; wait 5; tap Down; tap Enter; wait 30")?;
    assert_eq!(*game.battle().state(), first);

    game.play_script("tap F10; click Load…; wait 5; tap Delete; tap Enter; wait 5")?;
    assert_eq!(games_in(&folder).len(), 2, "Enter alone cancels");
    game.play_script("tap Delete; tap Right; tap Enter; wait 5")?;
    assert_eq!(Record::open(&games_in(&folder)[0])?.1.position(), first);
    assert_eq!(games_in(&folder).len(), 1);
    Ok(())
}

#[test]
fn a_bad_save_is_refused_on_the_screen_and_continue_goes_on_to_the_next() -> Result<()> {
    let (folder, text) = (tempfile::tempdir()?, fs::read_to_string(FIXTURE)?);
    let cut =
        text.replacen("\"saved\":\"2", "\"saved\":\"3", 1).lines().take(5).collect::<Vec<_>>().join("\n");
    let path = put(&folder, "cut.obelisk", &cut)?;
    put(&folder, "good.obelisk", &text)?;
    put(&folder, "later.obelisk", &text.replacen("\"version\":1", "\"version\":7", 1))?;
    let mut game = at_title(&folder)?;
    game.play_script("click Continue; until cut.obelisk, line 5: the file ends too soon")?;
    assert_fits_everywhere(&mut game);
    game.play_script("tap Enter; click Saved games; wait 5; click later.obelisk; until in format 7")?;
    assert_fits_everywhere(&mut game);
    game.play_script("click Перед боем; click Load; until End turn")?;
    assert_eq!((game.battle().setup().seed, fs::read_to_string(path)?), (3, cut));
    Ok(())
}

#[test]
fn a_game_that_cannot_be_written_is_kept_until_it_can() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let obstacle = folder.path().join("games");
    fs::write(&obstacle, "a file where the folder should be")?;
    let mut game = in_battle(&folder)?;
    play_round(&mut game)?;
    assert!(game.shows("the file cannot be changed"));
    close(&mut game)?;
    assert!(!game.has_quit() && game.shows("The game is not saved"));
    fs::remove_file(obstacle)?;
    close(&mut game)?;
    assert!(game.has_quit());
    assert_eq!(Record::open(&games_in(&folder)[0])?.1.position(), *game.battle().state());
    Ok(())
}

#[cfg(unix)]
#[test]
fn a_save_that_runs_out_of_room_or_is_killed_leaves_the_previous_one() -> Result<()> {
    // Past the limit on a file's size, a write kills the program, or fails if that signal is ignored.
    for (prelude, killed) in [("", true), ("trap '' XFSZ;", false)] {
        let (folder, text) =
            (tempfile::tempdir()?, fs::read_to_string(FIXTURE)?.replacen("\"Перед боем\"", "null", 1));
        let path = put(&folder, "game.obelisk", &text)?;
        let mut command = std::process::Command::new("sh");
        command.arg("-c").arg(format!("{prelude} ulimit -c 0; ulimit -f 4; exec \"$@\"")).arg("sh");
        command
            .args([env!("CARGO_BIN_EXE_obelisk"), "--load"])
            .arg(&path)
            .env("CREATOR_DATA_DIR", folder.path());
        let output = command.env("CREATOR_HEADLESS", "1").env("CREATOR_FRAMES", "60").output()?;
        let printed = String::from_utf8_lossy(&output.stderr);
        assert!(
            if killed { output.status.code().is_none() } else { printed.contains("game.obelisk") },
            "{printed}"
        );
        assert_eq!(fs::read_to_string(&path)?, text);
    }
    Ok(())
}

#[test]
fn a_save_that_names_a_bot_asks_for_another_player() -> Result<()> {
    let folder = tempfile::tempdir()?;
    put(
        &folder,
        "gift.obelisk",
        &fs::read_to_string(FIXTURE)?.replacen("\"greedy\"", "\"bot:my-bot --fast\"", 1),
    )?;
    let mut game = at_title(&folder)?;
    game.play_script("click Continue; until played by “bot:my-bot --fast”")?;
    assert_fits_everywhere(&mut game);
    game.play_script("tap Enter; until End turn")?;
    assert_eq!((game.battle().setup().player(Side::Blue), game.battle().setup().seed), ("normal", 3));
    Ok(())
}

#[test]
fn a_replay_plays_is_scrubbed_and_is_taken_over() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (path, record) = (folder.path().join("games/old.obelisk"), records::played("greedy", 1, 99)?);
    record.save(&path, None)?;
    let (timeline, written) = (Timeline::new(record), Header::read(&path)?);
    let mut game = at_title(&folder)?;
    game.play_script("click Replays; wait 5; tap Enter; until Red to move; until Blue to move; tap End; expect The game is over")?;
    assert_fits_everywhere(&mut game);

    let second_round = game.find_text("2").unwrap_or_default().center() - vec2(0.0, 30.0);
    game.move_mouse(second_round + vec2(300.0, 0.0));
    game.hold(MouseButton::Left);
    game.frames(2)?;
    game.move_mouse(second_round);
    game.play_script("wait 1; release MouseLeft; wait 1; expect Round 2  ·  Red to move")?;
    tap_all(&mut game, &[Key::PageDown, Right, Right, Key::Left, Enter, Escape, Enter])?;
    assert_fits_everywhere(&mut game);
    game.click_text("greedy")?;
    tap_all(&mut game, &[Key::Home, Enter])?;
    game.play_script("click Play on; until End turn")?;
    assert_eq!(*game.battle().state(), timeline.position(timeline.standings()[3].step + 1));
    close(&mut game)?;
    assert_eq!((Header::read(&path)?, games_in(&folder).len()), (written, 2));
    Ok(())
}

#[test]
fn a_file_that_is_dropped_on_the_window_is_watched_or_refused() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut game = at_title(&folder)?;
    game.click_text("Replays")?;
    settle(&mut game)?;
    game.send(Event::FileDropped(concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml").into()));
    game.play_script("wait 9; expect not a save or a replay; tap Escape; wait 3")?;
    game.send(Event::FileDropped(FIXTURE.into()));
    game.play_script("until Take over from here; tap End; expect Round 5  ·  Blue to move")
}

#[test]
fn the_console_restarts_a_loaded_game_on_its_own_map() -> Result<()> {
    use creator_console::Execute;
    let people = [None, Some("human".into())];
    let mut game =
        Harness::new(App::config(), |ctx| Ok(App::load(ctx, FIXTURE.as_ref(), people)?.with_console()))?;
    game.execute("restart")?;
    assert_eq!(game.battle().state(), Record::open(FIXTURE.as_ref())?.1.start());
    Ok(())
}

#[test]
fn random_keys_and_clicks_break_no_menu_and_leave_only_whole_files() -> Result<()> {
    use Key::*;
    const KEYS: [Key; 16] =
        [Down, Down, Down, Up, Left, Right, Tab, Enter, Enter, Enter, Escape, F10, Delete, PageDown, End, E];
    let (folder, mut random) = (tempfile::tempdir()?, Random::new(1));
    records::played("greedy", 1, 99)?.save(&folder.path().join("games/old.obelisk"), None)?;
    put(&folder, "saved.obelisk", &fs::read_to_string(FIXTURE)?)?;
    for downs in [0, 3, 4, 5, 7] {
        let mut game = at_title(&folder)?;
        (0..downs).try_for_each(|_| game.tap(Down))?;
        game.tap(Enter)?;
        for _ in 0..60 {
            if game.has_quit() {
                break;
            } else if random.chance(0.2) {
                game.click(random.point_in(rect(0.0, 0.0, 1280.0, 720.0)))?;
            } else {
                game.tap(KEYS[random.range(0..KEYS.len())])?;
            }
        }
    }
    assert!(games_in(&folder).iter().all(|path| Record::open(path).is_ok()));
    Ok(())
}

#[test]
fn a_unit_that_is_half_way_through_its_action_is_so_again_after_quitting() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut first = in_battle(&folder)?;
    let setup = first.battle().setup().clone();
    *first.battle_mut() = Battle::at(setup, scenario::parse("duel", DUEL)?)?;
    first.frames(2)?;
    // The archer shoots, and has yet to walk.
    [Cell::new(1, 1), Cell::new(3, 1)].into_iter().try_for_each(|cell| hands::click(&mut first, cell))?;
    first.play_script(
        "until Archer hits knight; tap F10; click Save…; type half; tap Enter; until Saved as",
    )?;
    close(&mut first)?;

    for way in ["tap Enter", "click Saved games; wait 5; click half; click Load"] {
        let mut game = at_title(&folder)?;
        game.play_script(&format!("{way}; until End turn; wait 20; expect Archer hits knight"))?;
        hands::click(&mut game, Cell::new(0, 1))?;
        let state = game.battle().state();
        let (archer, knight) = (state.units()[0], state.units()[1]);
        assert_eq!(archer.at, Cell::new(0, 1));
        assert!(knight.hits < state.stats(&knight).hits);
    }
    Ok(())
}
