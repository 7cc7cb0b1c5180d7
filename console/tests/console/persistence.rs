//! Variables and history between runs.

use crate::{
    dropdown::enter,
    farm::{Weather, printed, start_in},
};
use creator_console::Execute;
use creator_engine::{files, prelude::*};
use std::fs;

const VARIABLES: &str = "_console-variables.ron";
const HISTORY: &str = "_console-history.ron";

#[test]
fn only_saved_variables_come_back() -> Result<()> {
    let folder = tempfile::tempdir()?;
    start_in(folder.path())?.execute("speed 0.1; weather snow; fence on")?;
    let mut game = start_in(folder.path())?;
    assert_eq!((game.speed, game.weather, game.forecasts, game.fence), (0.1, Weather::Snow, 1, false));
    game.execute("reset speed")?;
    assert_eq!(start_in(folder.path())?.speed, 2.0);
    Ok(())
}

#[test]
fn a_saved_text_comes_back_the_same_and_never_runs() -> Result<()> {
    let folder = tempfile::tempdir()?;
    for name in ["\"; buy 1; \"", "a\nbuy 1\r\nquit", "'; buy 1 //", "\\", " # ", "", "Ёж\u{0}\u{feff}"] {
        let mut game = start_in(folder.path())?;
        game.name = name.into();
        game.frame()?;
        let game = start_in(folder.path())?;
        assert_eq!((game.name.as_str(), game.sheep, game.has_quit()), (name, 0, false));
    }
    Ok(())
}

#[test]
fn the_last_change_before_the_window_closes_is_saved() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut game = start_in(folder.path())?;
    for speed in [3.0, 4.0, 5.0] {
        game.speed = speed;
        game.frame()?;
    }
    assert_eq!(start_in(folder.path())?.speed, 3.0, "a slider must not write in every frame");
    game.send(creator_engine::input::Event::CloseRequested);
    game.frame()?;
    assert_eq!(start_in(folder.path())?.speed, 5.0);
    Ok(())
}

#[test]
fn files_of_the_first_format_open_and_keep_what_this_game_cannot_use() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let words = r#"{"name": "Bob", "speed": "99", "from-a-mod": "x"}"#;
    files::write(folder.path().join(VARIABLES), format!("(format: 1, version: 1, value: {words})"))?;
    files::write(folder.path().join(HISTORY), r#"(format: 1, version: 1, value: ["buy 7"])"#)?;
    let mut game = start_in(folder.path())?;
    assert_eq!((game.name.as_str(), game.speed), ("Bob", 2.0));
    assert!(
        printed(&game).contains("a saved value is not used: speed must be a number from 0 to 10, not `99`")
    );

    [Key::Backquote, Key::Up, Key::Enter].into_iter().try_for_each(|key| game.tap(key))?;
    assert_eq!(game.sheep, 7);
    game.execute("name Eve")?;
    let saved = fs::read_to_string(folder.path().join(VARIABLES))?;
    assert!(["Eve", "99", "from-a-mod"].iter().all(|word| saved.contains(word)), "{saved}");
    Ok(())
}

#[test]
fn damaged_and_newer_files_are_reported_and_kept() -> Result<()> {
    for contents in ["(format: 1, version: 1, value: {\"na", "(format: 1, version: 2, value: ())", ""] {
        let folder = tempfile::tempdir()?;
        [VARIABLES, HISTORY].iter().try_for_each(|file| files::write(folder.path().join(file), contents))?;
        let mut game = start_in(folder.path())?;
        game.tap(Key::Backquote)?;
        for file in [VARIABLES, HISTORY] {
            assert!(printed(&game).contains(file), "{}", printed(&game));
            assert_eq!(fs::read_to_string(folder.path().join(file))?, contents);
        }
        enter(&mut game, "speed 9")?;
        for file in [VARIABLES, HISTORY] {
            assert_eq!(fs::read_to_string(folder.path().join(format!("{file}.kept1")))?, contents);
        }
        assert_eq!(start_in(folder.path())?.speed, 9.0);
    }
    Ok(())
}

#[test]
fn history_comes_back_in_the_next_run() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut game = start_in(folder.path())?;
    game.tap(Key::Backquote)?;
    ["buy 1", "buy 20", "buy 1", "  "].iter().try_for_each(|line| enter(&mut game, line))?;

    let mut game = start_in(folder.path())?;
    [Key::Backquote, Key::Up, Key::Up, Key::Up, Key::Enter].into_iter().try_for_each(|key| game.tap(key))?;
    assert_eq!(game.sheep, 20);
    Ok(())
}
