//! The editor and its files: no way out loses work, and no file stops the program.

use super::{editor::*, hands::*, *};
use creator_console::Execute;
use creator_engine::{files, input::Event};
use std::fs;

fn close_window<G: Game>(game: &mut Harness<G>) -> Result<()> {
    game.send(Event::CloseRequested);
    game.frames(3)
}

#[test]
fn every_way_out_asks_before_losing_work() -> Result<()> {
    type Way = fn(&mut Harness<App>) -> Result<()>;
    let ways: [Way; 5] = [
        |game| game.tap(Key::Escape),
        close_window,
        |game| game.shortcut(Key::N).and_then(|()| game.click_text("Create")),
        |game| game.shortcut(Key::O).and_then(|()| game.click_text("Open")),
        |game| {
            let file = path(game, "old")?;
            game.send(Event::FileDropped(file));
            game.frame()
        },
    ];
    let mut game = editor_on(FIXTURE)?;
    put(&mut game, Key::Digit2, at(0, 1))?;
    for way in ways {
        way(&mut game)?;
        game.frames(2)?;
        assert_shows(&game, "Save your changes?");
        game.click_text("Cancel")?;
        assert!(game.shows("old *") && !game.has_quit());
    }
    game.click_text("Back")?;
    game.click_text("Don't save")?;
    game.frames(40)?;
    assert_shows(&game, "Campaign");
    assert_eq!(fs::read_to_string(path(&mut game, "old")?)?, FIXTURE);
    Ok(())
}

#[test]
fn closing_the_window_in_a_test_battle_offers_to_save() -> Result<()> {
    let mut game = editor_on(FIXTURE)?;
    put(&mut game, Key::Digit2, at(0, 1))?;
    game.click_text("Try it")?;
    close_window(&mut game)?;
    assert!(!game.has_quit());
    game.click_text("Save")?;
    game.frames(2)?;
    assert!(game.has_quit() && fs::read_to_string(path(&mut game, "old")?)?.contains("T~~"));
    Ok(())
}

#[test]
fn it_asks_before_replacing_another_map_or_another_programs_changes() -> Result<()> {
    let mut game = editor_on(FIXTURE)?;
    let (old, other) = (path(&mut game, "old")?, path(&mut game, "Other")?);
    fs::write(&other, "# precious")?;
    save_as(&mut game, "OTHER")?;
    assert_shows(&game, "There is already a map called “Other”.");
    game.click_text("Cancel")?;
    assert_eq!(fs::read_to_string(&other)?, "# precious");

    fs::write(&old, "# changed outside")?;
    game.shortcut(Key::S)?;
    assert_shows(&game, "Another program has changed");
    game.click_text("Replace")?;
    assert_eq!(fs::read_to_string(&old)?, FIXTURE);
    Ok(())
}

#[test]
fn a_save_that_fails_keeps_the_work_and_the_window() -> Result<()> {
    let mut game = editor()?;
    // A file where the folder should be.
    files::write(game.ctx().storage.folder().join("maps"), "")?;
    put(&mut game, Key::Digit2, at(0, 1))?;
    close_window(&mut game)?;
    game.click_text("Save")?;
    game.type_text("../con\n")?;
    game.frames(2)?;
    assert_shows(&game, "The map was not saved");
    assert_fits_everywhere(&mut game);
    game.click_text("Close")?;
    assert!(game.shows("Untitled map *") && !game.has_quit());
    Ok(())
}

#[test]
fn a_broken_file_is_refused_with_place_and_cause_and_left_alone() -> Result<()> {
    for (good, bad, cause) in [
        (".~~...#.", ".~~", "line 10: This row has 3 cells"),
        ("points = 9", "points = 0", "line 22: Not allowed: victory.points is 0"),
        ("version = 1\n", "version = 2\n", "Update Obelisk"),
    ] {
        let text = FIXTURE.replace('\r', "").replace(good, bad);
        let mut game = editor_on(&text)?;
        assert_shows(&game, cause);
        assert_shows(&game, "Untitled map");
        assert_eq!(fs::read_to_string(path(&mut game, "old")?)?, text);
    }
    Ok(())
}

#[test]
fn a_map_is_deleted_only_after_a_question_and_never_the_open_one() -> Result<()> {
    let mut game = editor_on(FIXTURE)?;
    let other = path(&mut game, "other")?;
    fs::write(&other, "")?;
    game.play_script("click Open…; click Delete; click other; click Delete; expect gone for good")?;
    assert_fits_everywhere(&mut game);
    game.click_text("Cancel")?;
    assert!(other.exists());
    game.play_script("click other; click Delete; click Delete")?;
    assert!(!other.exists() && path(&mut game, "old")?.exists());
    Ok(())
}

#[test]
fn closing_the_window_asks_also_under_a_battle_from_the_console() -> Result<()> {
    for command in ["new", "restart"] {
        let mut game = Harness::new(App::config(), |ctx| Ok(App::title(ctx)?.with_console()))?;
        game.frames(2)?;
        game.execute("new gap")?;
        game.play_script(
            "until End turn; tap F10; click Leave the battle; until Map editor; click Map editor",
        )?;
        game.play_script("until Mirror; click 640 360")?;
        game.execute(command)?;
        game.play_script("until End turn; tap F10; until Paused")?;
        assert!(!game.shows("Quit the game") && !game.shows("Load…"), "either would drop the map");
        close_window(&mut game)?;
        assert!(game.shows("Save your changes?"));
    }
    Ok(())
}

#[test]
fn a_map_beyond_the_limits_is_refused() -> Result<()> {
    for (row, cause) in [("O".repeat(65), "obelisks is 65"), (".".repeat(129), "width is 129")] {
        let game = editor_on(&format!("map = [\"{row}\"]"))?;
        assert_shows(&game, cause);
    }
    Ok(())
}

#[test]
fn a_file_that_is_nearly_all_comments_gets_few_steps_of_undo() -> Result<()> {
    let mut game = editor_on(&("#\n".repeat(400_000) + "map = [\"......\"]"))?;
    (0..6).try_for_each(|x| put(&mut game, Key::Digit2, at(x, 0)))?;
    (0..6).try_for_each(|_| game.shortcut(Key::Z))?;
    game.shortcut(Key::S)?;
    assert!(fs::read_to_string(path(&mut game, "old")?)?.contains("TTT..."));
    Ok(())
}

#[test]
fn a_map_is_not_saved_too_large_to_be_opened() -> Result<()> {
    let map = "\nmap = [\"...\"]\n";
    let text = format!("#{}{map}", "-".repeat(obelisk_game::scenario::MAX_BYTES - map.len() - 1));
    let mut game = editor_on(&text)?;
    put(&mut game, Key::Digit6, at(0, 0))?;
    game.shortcut(Key::S)?;
    game.frame()?;
    assert_shows(&game, "would be larger than 1 MB");
    assert!(fs::read_to_string(path(&mut game, "old")?)? == text);
    Ok(())
}
