//! The title, the skirmish set-up, the pause menu, the end screen and the options.

use super::{
    saves::{at_title, settle, tap_all},
    *,
};
use Key::{Down, Enter, Escape, Left, Right, Tab, Up};
use creator_engine::{files, input::Event};
use obelisk_game::{
    rules::{Rules, Side},
    scenario::MapSize,
};

#[test]
fn a_newcomer_is_led_to_the_guided_battle() -> Result<()> {
    let mut game = at_title(&tempfile::tempdir()?)?;
    assert!(game.shows("New to Obelisk?"));
    assert_fits_everywhere(&mut game);
    tap_all(&mut game, &[Enter])?;
    assert!(!game.shows("Map editor") && game.shows("End turn"));
    Ok(())
}

#[test]
fn every_page_opens_fits_and_closes_by_keys_alone() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut game = at_title(&folder)?;
    for (downs, text) in
        [(2, "Start the battle"), (1, "Nothing is saved"), (1, "Every game that you play"), (2, "Volume")]
    {
        tap_all(&mut game, &vec![Down; downs])?;
        tap_all(&mut game, &[Enter])?;
        assert!(game.shows(text), "{text}");
        assert_fits_everywhere(&mut game);
        tap_all(&mut game, &[Escape])?;
    }
    tap_all(&mut game, &[Down, Enter])?;
    assert!(game.has_quit());
    Ok(())
}

#[test]
fn a_skirmish_has_the_chosen_players_size_and_seed_and_remembers_them() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut game = at_title(&folder)?;
    game.click_text("Skirmish")?;
    tap_all(&mut game, &[Tab, Tab, Left, Tab, Tab, Left, Tab])?;
    game.shortcut(Key::A)?;
    game.type_text("4x2\n")?;
    assert!(game.shows("17 × 13"));
    tap_all(&mut game, &[Tab, Tab, Tab, Enter])?;
    assert_eq!(*game.battle().state(), MapSize::Small.generate(Rules::default(), 42)?);
    assert_eq!(game.battle().setup().players, ["human", "easy"]);
    game.frames(40)?;

    let mut game = at_title(&folder)?;
    game.click_text("Skirmish")?;
    assert!(game.shows("Easy") && game.shows("17 × 13"));
    Ok(())
}

#[test]
fn a_skirmish_offers_the_players_maps_and_says_what_is_wrong_with_one() -> Result<()> {
    let folder = tempfile::tempdir()?;
    files::write(folder.path().join("maps/Broken.toml"), "map = [\"..\", \"...\"]")?;
    files::write(folder.path().join("maps/Mine.toml"), "seed = 9")?;
    let mut game = at_title(&folder)?;
    game.play_script("click Skirmish; click Broken; expect Broken.toml, line 1; click Start the battle")?;
    assert_fits_everywhere(&mut game);
    game.play_script("click Mine; click Start the battle; until End turn")?;
    assert_eq!(*game.battle().state(), obelisk_game::scenario::generate(9));
    Ok(())
}

#[test]
fn the_pause_menu_restarts_and_leaves() -> Result<()> {
    let mut game = start(["human", "idle"], Some("skirmish"), 1)?;
    let first = game.battle().state().clone();
    saves::play_round(&mut game)?;
    tap_all(&mut game, &[Key::F10])?;
    assert_fits_everywhere(&mut game);
    tap_all(&mut game, &[Down, Down, Down, Down, Enter])?;
    assert_eq!(*game.battle().state(), first);
    tap_all(&mut game, &[Key::F10, Up, Up, Enter])?;
    assert!(
        game.shows("Map editor") && game.shows("Round 2"),
        "the game before the restart is there to continue"
    );
    Ok(())
}

#[test]
fn the_end_screen_graphs_the_game_and_leads_to_its_replay_and_to_another_map() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("game.obelisk");
    let record = records::played("greedy", 1, 99)?;
    let turns = record.steps().iter().rposition(|step| *step == obelisk_game::record::Step::EndTurn);
    record.branch(turns.unwrap_or(0)).save(&path, None)?;
    let players = [Side::Red, Side::Blue].map(|_| Some("idle".into()));
    let mut game = Harness::new(App::config(), |ctx| App::load(ctx, &path, players))?;
    game.run_until(2000, |game| game.shows("Play again"))?;
    game.play_script("wait 120; tap Space; wait 30; click See the board; wait 2; tap F10; wait 2")?;
    assert_fits_everywhere(&mut game);
    game.play_script("click Show the result; wait 2")?;
    assert!(game.shows(" wins") && game.shows("Health of the army"));
    assert_fits_everywhere(&mut game);

    let graph = game.find_text("Points").unwrap_or_default().min() + vec2(40.0, 100.0);
    game.click(graph)?;
    settle(&mut game)?;
    assert!(game.shows("Round 1  ·  Red to move"));
    tap_all(&mut game, &[Escape, Left, Enter])?;
    assert_eq!((game.battle().state().board().terrain().width(), game.battle().is_over()), (17, false));
    assert_ne!(game.battle().record().start(), record.start());
    Ok(())
}

#[test]
fn options_take_effect_at_once_and_come_back() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut game = at_title(&folder)?;
    game.click_text("Options")?;
    tap_all(&mut game, &[Right, Down, Down, Down, Down, Key::Home])?;
    assert!(game.shows("Настройки"));
    tap_all(&mut game, &[Down, Right, Down, Enter])?;
    assert_eq!(game.ctx().window.mode(), DisplayMode::Borderless);
    game.send(Event::CloseRequested);
    game.frame()?;

    Language::English.choose();
    let mut game = at_title(&folder)?;
    assert!(game.shows("Настройки"));
    assert_eq!(
        [SoundGroup::MUSIC, SoundGroup::EFFECTS].map(|group| game.ctx().audio.volume(group)),
        [0.0, 1.0]
    );
    assert_eq!(game.ctx().window.mode(), DisplayMode::Borderless);

    files::write(folder.path().join("settings.toml"), "resolution = \"800x600\"")?;
    assert_eq!(at_title(&folder)?.ctx().window.mode(), DisplayMode::Windowed(Resolution::new(800, 600)));
    Ok(())
}

#[test]
fn an_exclusive_mode_is_undone_unless_it_is_confirmed() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut game = at_title(&folder)?;
    let before = game.ctx().window.mode();
    game.play_script(
        "click Options; click Window; click Exclusive full screen; click Apply; expect 15 seconds",
    )?;
    assert!(game.ctx().window.mode().is_fullscreen());
    assert_fits_everywhere(&mut game);
    (0..200).try_for_each(|_| game.frame_after(0.1))?;
    assert_eq!(game.ctx().window.mode(), before);
    game.play_script("click Window; click Exclusive full screen; click Apply; click Keep; wait 40")?;
    assert!(matches!(at_title(&folder)?.ctx().window.mode(), DisplayMode::Exclusive(_)));
    Ok(())
}

#[test]
fn a_changed_key_works_in_battle_and_one_that_is_taken_is_exchanged() -> Result<()> {
    let mut game = start(["human", "human"], Some("skirmish"), 1)?;
    game.play_script("tap F10; click Options; click Cursor up; tap PageDown; tap PageDown; tap PageUp; click End the turn; click Change the key; tap Z; wait 2; expect now has E")?;
    tap_all(&mut game, &[Escape, Escape, Key::E, Key::E])?;
    assert_eq!(game.battle().state().active(), Side::Red);
    tap_all(&mut game, &[Key::Z, Key::Z])?;
    assert_eq!(game.battle().state().active(), Side::Blue);
    Ok(())
}

#[test]
fn options_of_version_1_open_and_damaged_ones_are_reported_and_kept() -> Result<()> {
    let (folder, stored) = (tempfile::tempdir()?, include_str!("fixtures/options-v1.ron"));
    let path = folder.path().join("_options.ron");
    files::write(&path, &stored[..100])?;
    let mut game = at_title(&folder)?;
    game.play_script("expect _options.ron, line; click Русский; wait 40")?;
    assert_eq!(files::read_text(path.with_added_extension("kept1"))?, stored[..100]);

    Language::English.choose();
    files::write(&path, stored)?;
    let mut game = at_title(&folder)?;
    assert_eq!(game.ctx().window.mode(), DisplayMode::Windowed(Resolution::new(1600, 900)));
    game.play_script(
        "click Схватка; expect Ветеран; expect Большая; tap Escape; click Настройки; expect ×4; expect 40%",
    )
}
