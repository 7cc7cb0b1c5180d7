//! Aliases, keys, files, and the limits on them.

use crate::farm::{printed, refusal, start, start_in};
use creator_console::{Error, Execute, limits};
use creator_engine::{files, prelude::*};

#[test]
fn an_alias_runs_in_place_and_passes_on_its_arguments() -> Result<()> {
    let mut game = start()?;
    game.execute("alias twice 'note 1; note 2'; note 0; TWICE x; note 3")?;
    assert_eq!(game.notes, [vec!["0"], vec!["1"], vec!["2", "x"], vec!["3"]]);
    assert_eq!(game.execute("alias")?, "  twice  note 1; note 2");
    assert!(refusal(&mut game, "alias buy note").contains("Choose another name"));
    assert!(refusal(&mut game, "unalias twice; twice").contains("there is no command"));
    Ok(())
}

#[test]
fn a_bound_key_runs_once_for_each_press_with_its_modifiers() -> Result<()> {
    let mut game = start()?;
    game.execute("bind f5 buy 1; bind Ctrl+F5 'buy 10; buy 10'")?;
    game.hold(Key::F5);
    game.frames(5)?;
    game.release(Key::F5);
    assert_eq!(game.sheep, 1);
    for (modifier, sheep) in [(Key::LeftCtrl, 21), (Key::LeftShift, 22), (Key::LeftAlt, 22)] {
        game.hold(modifier);
        game.tap(Key::F5)?;
        game.release(modifier);
        assert_eq!(game.sheep, sheep, "{modifier}");
    }
    assert_eq!(game.execute("unbind F5; bind")?, "  ctrl+F5  buy 10; buy 10");
    game.tap(Key::F5)?;
    assert_eq!(game.sheep, 22);
    assert!(refusal(&mut game, "bind spcae buy 1").contains("Did you mean `Space`?"));
    Ok(())
}

#[test]
fn a_file_runs_past_its_mistakes_and_names_their_lines() -> Result<()> {
    let folder = tempfile::tempdir()?;
    files::write(
        folder.path().join("утро.cfg"),
        "\u{feff}# Morning\r\nbuy 1  \r\n\r\nbyu 2\r\nnote 'a\r\nbuy 4",
    )?;
    let mut game = start_in(folder.path())?;
    assert_eq!(
        refusal(&mut game, "exec утро"),
        "утро, line 4: there is no command `byu`. Did you mean `buy`?"
    );
    assert!(printed(&game).contains("утро, line 5: a quote is not closed"));
    assert_eq!(game.sheep, 5);
    assert!(refusal(&mut game, "exec утор.cfg").contains("Did you mean `утро.cfg`?"));

    files::write(folder.path().join("old.cfg"), b"buy 1\nname \xc0\xed\xff")?;
    assert!(refusal(&mut game, "exec old.cfg").contains("line 2: this is not UTF-8"));
    Ok(())
}

#[test]
fn the_start_up_file_runs_however_notepad_named_and_saved_it() -> Result<()> {
    let utf_16: Vec<_> = "\u{feff}buy 3\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for name in ["AutoExec.CFG", "autoexec.cfg.txt"] {
        let folder = tempfile::tempdir()?;
        files::write(folder.path().join(name), &utf_16)?;
        assert_eq!(start_in(folder.path())?.sheep, 3, "{name}");
    }
    Ok(())
}

#[test]
fn a_file_can_be_an_asset() -> Result<()> {
    let assets = tempfile::tempdir()?;
    files::write(assets.path().join("scripts/rich.cfg"), "buy 200")?;
    let mut game =
        Harness::new(Config::new("Farm").assets_dir(assets.path()), |_| Ok(crate::farm::console()))?;
    assert_eq!(game.execute("exec scripts/rich")?, "200 sheep");
    Ok(())
}

#[test]
fn the_start_up_file_runs_once_after_saved_variables_are_restored() -> Result<()> {
    let folder = tempfile::tempdir()?;
    start_in(folder.path())?.execute("speed 7; name Bob")?;
    files::write(folder.path().join("autoexec.cfg"), "buy 3; speed 1")?;
    let mut game = start_in(folder.path())?;
    assert_eq!((game.sheep, game.speed, game.name.as_str(), game.updates), (3, 1.0, "Bob", 1));
    game.frames(3)?;
    assert_eq!(game.sheep, 3);
    Ok(())
}

#[test]
fn wait_holds_back_its_own_line_and_no_other() -> Result<()> {
    let mut game = start()?;
    game.submit("buy 1; wait 3; buy 10");
    game.submit("buy 100");
    let sheep: Result<Vec<_>> = (0..5).map(|_| game.frame().map(|()| game.sheep)).collect();
    assert_eq!(sheep?, [101, 101, 101, 111, 111]);
    Ok(())
}

#[test]
fn loops_are_stopped_and_the_game_goes_on() -> Result<()> {
    let folder = tempfile::tempdir()?;
    files::write(folder.path().join("loop.cfg"), "exec loop.cfg\nexec loop.cfg")?;
    let mut game = start_in(folder.path())?;
    assert!(matches!(game.execute("alias a 'buy 1; b; b'; alias b a; a"), Err(Error::TooDeep(_))));
    assert_eq!(game.sheep as usize, limits::NESTING / 2);
    assert!(refusal(&mut game, "exec loop.cfg").starts_with("loop.cfg, line 1: stopped at `loop.cfg`"));

    game.execute("clear; alias tick 'wait; tick'; tick")?;
    game.run_until(100, |game| printed(game).contains("stopped at `tick`"))?;
    assert_eq!(game.execute("echo alive")?, "alive");
    Ok(())
}

#[test]
fn a_script_that_explodes_without_looping_is_stopped_too() -> Result<()> {
    let folder = tempfile::tempdir()?;
    files::write(folder.path().join("remarks.cfg"), "// nothing\n".repeat(100_000))?;
    let mut game = start_in(folder.path())?;
    for level in 1..=20 {
        game.execute(&format!("alias a{level} '{}'", format!("a{};", level - 1).repeat(10)))?;
    }
    for innermost in ["note", "exec remarks.cfg"] {
        game.execute(&format!("alias a0 {innermost}"))?;
        assert!(matches!(game.execute("a20"), Err(Error::TooMuch)));
    }
    assert!((1..limits::COMMANDS).contains(&game.notes.len()));
    Ok(())
}

#[test]
fn a_flood_of_errors_or_replies_is_stopped() -> Result<()> {
    let mut game = start()?;
    game.submit(&("Dear diary\n".repeat(10_000) + "buy 1"));
    game.frame()?;
    assert_eq!(game.output().count(), limits::ERRORS + 1);
    assert!(printed(&game).contains("stopped after 100 errors"));

    game.name = "x".repeat(100_000);
    assert!(matches!(game.execute(&("name;".repeat(10_000) + "buy 1")), Err(Error::TooMuch)));
    assert_eq!(game.sheep, 0);
    Ok(())
}

#[test]
fn ten_megabytes_are_refused_whole() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let huge = "buy 1\n".repeat(10_000_000 / 6);
    files::write(folder.path().join("huge.cfg"), &huge)?;
    let mut game = start_in(folder.path())?;
    assert!(matches!(game.execute(&huge), Err(Error::TooMuch)));
    assert!(refusal(&mut game, "exec huge.cfg").contains("larger than the limit of 4 MB"));
    assert_eq!(game.sheep, 0);
    Ok(())
}

#[test]
fn a_line_of_too_many_words_does_not_run_and_the_next_does() -> Result<()> {
    let mut game = start()?;
    let line = |words: usize| format!("note{}\nbuy 1", " a".repeat(words - 1));
    game.execute(&line(limits::LINE_WORDS))?;
    assert!(refusal(&mut game, &line(limits::LINE_WORDS + 1)).contains("more than 100000 words"));
    assert_eq!((game.notes.len(), game.sheep), (1, 2));
    Ok(())
}
