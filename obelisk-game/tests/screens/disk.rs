//! Saving while things go wrong. `CREATOR_TEST_KILLS=200` makes the killing go on for longer.

use super::{
    records::FIXTURE,
    saves::{at_title, close, games_in, in_battle, play_round},
    *,
};
use obelisk_game::record::Record;
use std::{
    env, fs,
    path::Path,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

fn is_temporary(path: &Path) -> bool {
    path.extension().is_none_or(|ending| ending != "obelisk")
}

#[test]
fn a_kill_in_the_middle_of_an_autosave_loses_no_turn_that_was_saved() -> Result<()> {
    let (folder, mut random, mut caught_writing) = (tempfile::tempdir()?, Random::new(1), 0);
    let (path, start) =
        (folder.path().join("games/long.obelisk"), "seed = 1\nrules.victory.last_round = 9999");
    let setup = Setup { players: ["idle", "idle"].map(String::from), ..Setup::default() };
    Record::new(setup, obelisk_game::scenario::parse("long", start)?).save(&path, None)?;
    let steps = || Ok::<_, anyhow::Error>(Record::open(&path)?.1.steps().len());

    let kills = env::var("CREATOR_TEST_KILLS").map_or(Ok(2), |count| count.parse())?;
    for _ in 0..kills {
        let before = steps()?;
        let mut game = Command::new(env!("CARGO_BIN_EXE_obelisk"))
            .arg("--load")
            .arg(&path)
            .envs([("CREATOR_HEADLESS", "1"), ("CREATOR_FRAMES", "100000")])
            .env("CREATOR_DATA_DIR", folder.path())
            .stderr(Stdio::null())
            .spawn()?;
        // First a whole save, and then the start of another.
        let mut promised = before;
        while promised == before || !games_in(&folder).iter().any(|path| is_temporary(path)) {
            assert!(game.try_wait()?.is_none(), "the game has ended by itself");
            promised = if promised == before { steps()? } else { promised };
            thread::sleep(Duration::from_micros(200));
        }
        thread::sleep(Duration::from_micros(random.range(0..1000)));
        game.kill()?;
        game.wait()?;

        assert!(steps()? >= promised);
        let others: Vec<_> = games_in(&folder).into_iter().filter(|other| *other != path).collect();
        assert!(others.len() <= 1 && others.iter().all(|other| is_temporary(other)), "{others:?}");
        caught_writing += others.len();
    }
    println!("{caught_writing} of {kills} kills came in the middle of a write");
    Ok(())
}

#[test]
fn two_copies_that_continue_one_game_both_keep_their_turns() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut first = in_battle(&folder)?;
    play_round(&mut first)?;
    let mut second = at_title(&folder)?;
    second.play_script("click Continue; until End turn; wait 20")?;
    play_round(&mut first)?;
    second.play_script("tap E; tap E")?;
    second.run_until(3000, |game| game.battle().awaits_person() && game.battle().state().round() == 3)?;
    close(&mut second)?;

    let saved = games_in(&folder).into_iter().map(|path| Ok(Record::open(&path)?.1.position()));
    let saved: Vec<_> = saved.collect::<Result<_>>()?;
    assert_eq!(saved, [first.battle().state().clone(), second.battle().state().clone()]);
    Ok(())
}

#[test]
fn an_autosave_never_replaces_what_a_later_release_has_put_in_its_place() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut game = in_battle(&folder)?;
    play_round(&mut game)?;
    let later = fs::read_to_string(FIXTURE)?.replacen("\"version\":1", "\"version\":2", 1);
    fs::write(&games_in(&folder)[0], &later)?;
    play_round(&mut game)?;
    let [old, new] = &games_in(&folder)[..] else { panic!("{:?}", games_in(&folder)) };
    assert_eq!((fs::read_to_string(old)?, &Record::open(new)?.1.position()), (later, game.battle().state()));
    Ok(())
}

#[test]
fn options_that_cannot_be_written_are_told_of_and_tried_again_at_the_end() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut game = at_title(&folder)?;
    let obstacle = folder.path().join("_options.ron");
    fs::create_dir(&obstacle)?;
    game.play_script("click Русский; until _options.ron")?;
    fs::remove_dir(&obstacle)?;
    close(&mut game)?;
    assert!(fs::read_to_string(obstacle)?.contains("language: Some("));
    Ok(())
}
