//! Saving while things go wrong. `CREATOR_TEST_KILLS=200` makes the killing go on for longer.

use super::*;
use creator_engine::{Storage, files};
use std::{
    env, fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

/// Set for a copy of the test program that plays the game's part. It holds the data folder.
const PLAYS_THE_GAME: &str = "CREATOR_TEST_SAVER";

/// A count, and enough text for a save to take a moment. A mixture of two saves would not match.
fn numbered(count: u64) -> (u64, String) {
    (count, count.to_string().repeat(5000))
}

fn stored_count(storage: &mut Storage) -> u64 {
    let value: (u64, String) = storage.load("count", 1).expect("a whole file").expect("a file");
    assert!(value == numbered(value.0));
    value.0
}

fn names_in(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> =
        files::list(folder).flat_map(|path| Some(path.file_name()?.to_str()?.to_owned())).collect();
    names.sort();
    names
}

#[test]
fn a_kill_loses_nothing_that_was_saved_and_leftovers_do_not_pile_up() -> Result<()> {
    if let Some(folder) = env::var_os(PLAYS_THE_GAME) {
        let mut storage = Storage::new(folder);
        for count in (stored_count(&mut storage) + 1..).take(10_000) {
            storage.save("count", 1, &numbered(count))?;
            eprintln!("{count}");
        }
        return Ok(());
    }
    let (folder, mut random, mut caught_writing) = (tempfile::tempdir()?, Random::new(1), 0);
    let mut storage = Storage::new(folder.path());
    storage.save("count", 1, &numbered(0))?;
    let kills = env::var("CREATOR_TEST_KILLS").map_or(Ok(12), |count| count.parse())?;
    for _ in 0..kills {
        let mut game = Command::new(env::current_exe()?)
            .args(["--nocapture", "a_kill_loses_nothing"])
            .env(PLAYS_THE_GAME, folder.path())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()?;
        let mut saved = BufReader::new(game.stderr.take().expect("a pipe")).lines();
        let first = saved.next().expect("a first save")?;
        thread::sleep(Duration::from_micros(random.range(0..10_000)));
        game.kill()?;
        game.wait()?;

        let promised = saved.flat_map(|line| line.ok()?.parse().ok()).fold(first.parse()?, u64::max);
        assert!(stored_count(&mut storage) >= promised);
        let names = names_in(folder.path());
        assert!(names.len() <= 2, "{names:?}");
        caught_writing += names.len() - 1;
    }
    println!("{caught_writing} of {kills} kills came in the middle of a write");
    Ok(())
}

#[test]
fn a_save_deletes_leftovers_but_not_what_another_program_is_writing() -> Result<()> {
    let folder = tempfile::tempdir()?;
    for name in [".creator-saving-killed", ".notes.backup"] {
        fs::write(folder.path().join(name), "half")?;
    }
    let busy = fs::File::create(folder.path().join(".creator-saving-busy"))?;
    busy.lock()?;
    files::write(folder.path().join("notes"), "whole")?;
    assert_eq!(names_in(folder.path()), [".creator-saving-busy", ".notes.backup", "notes"]);
    Ok(())
}

#[cfg(unix)]
#[test]
fn two_copies_that_save_at_once_never_mix_their_values() -> Result<()> {
    let folder = tempfile::tempdir()?;
    thread::scope(|scope| {
        for first in [100, 200] {
            let mut storage = Storage::new(folder.path());
            scope.spawn(move || {
                for count in first..first + 20 {
                    storage.save("count", 1, &numbered(count)).expect("a save");
                    stored_count(&mut storage);
                }
            });
        }
    });
    assert_eq!(names_in(folder.path()), ["_count.ron"]);
    Ok(())
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_reported_and_leaves_the_old_value_and_nothing_else() -> Result<()> {
    if let Some(folder) = env::var_os(PLAYS_THE_GAME) {
        let mut game = start(Config::new("Full").data_dir(&folder).record(Path::new(&folder).join("tape")));
        assert_mentions(
            game.ctx().storage.save("count", 1, &numbered(1_000_000)).unwrap_err(),
            &["_count.ron"],
        );
        return game.run_until(5000, |game| game.shows("The recording has stopped"));
    }
    let folder = tempfile::tempdir()?;
    let mut storage = Storage::new(folder.path());
    storage.save("count", 1, &numbered(1))?;
    // With that signal ignored, a write past the limit on a file's size fails as it does on a full disk.
    let output = Command::new("sh")
        .args(["-c", "trap '' XFSZ; ulimit -f 16; exec \"$0\" a_full_disk_is_reported"])
        .arg(env::current_exe()?)
        .env(PLAYS_THE_GAME, folder.path())
        .output()?;
    assert_mentions(String::from_utf8_lossy(&output.stdout), &["1 passed"]);
    assert_eq!((stored_count(&mut storage), names_in(folder.path()).len()), (1, 2));
    start(Config::new("Full").replay(folder.path().join("tape"))).run_until(5000, Harness::has_quit)
}

#[test]
fn nothing_grows_too_large_to_be_read() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("tape");
    let too_much = vec![0; files::MAX_FILE_BYTES as usize + 1];
    assert_mentions(files::write(&path, too_much).unwrap_err(), &["limit of 256 MB"]);

    let mut game = start(Config::new("Long").record(&path));
    fs::File::options().write(true).open(&path)?.set_len(files::MAX_FILE_BYTES - 5)?;
    game.frame()?;
    assert!(game.shows("The recording has stopped") && game.shows("limit of 256 MB"));
    Ok(())
}

#[test]
fn a_file_that_is_marked_as_read_only_stays() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("best map");
    fs::write(&path, "old")?;
    let mut permissions = fs::metadata(&path)?.permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions)?;
    assert_mentions(files::write(&path, "new").unwrap_err(), &["best map", "read-only"]);
    assert_eq!(files::read_text(&path)?, "old");
    Ok(())
}

#[cfg(unix)]
#[test]
fn a_save_goes_through_a_link_and_keeps_the_permissions() -> Result<()> {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir()?;
    let (real, link) = (folder.path().join("real"), folder.path().join("link"));
    fs::write(&real, "old")?;
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640))?;
    symlink(&real, &link)?;
    files::write(&link, "new")?;
    assert_eq!(
        (files::read_text(&real)?, fs::metadata(&real)?.permissions().mode() & 0o777),
        ("new".into(), 0o640)
    );
    assert!(link.is_symlink());
    Ok(())
}

#[test]
fn a_value_without_end_is_refused_at_the_limit_and_the_old_one_stays() -> Result<()> {
    #[derive(serde::Deserialize)]
    struct Endless;
    impl serde::Serialize for Endless {
        fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.collect_seq(std::iter::repeat(u64::MAX))
        }
    }

    let folder = tempfile::tempdir()?;
    let mut storage = creator_engine::Storage::new(folder.path());
    storage.save("world", 1, &7)?;
    assert_mentions(storage.save("world", 1, &Endless).unwrap_err(), &["`world`", "limit of 256 MB"]);
    assert_eq!(storage.load("world", 1)?, Some(7));
    Ok(())
}
