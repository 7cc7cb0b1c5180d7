use creator_engine::{files, prelude::*};
use std::{fs, path::Path, time::Duration};

struct Idle;

impl Game for Idle {
    fn draw(&self, _: &mut Canvas) {}
}

/// A game whose assets hold `count` images, `level/N.png`, each N + 1 pixels wide.
fn game_with_images(folder: &Path, count: u32) -> Result<Harness<Idle>> {
    for number in 0..count {
        Image::filled(number + 1, 2, Color::RED)?.save(folder.join(format!("level/{number}.png")))?;
    }
    Harness::new(Config::new("Loading").assets_dir(folder), |_| Ok(Idle))
}

#[test]
fn a_folder_arrives_between_frames_and_is_then_served_from_memory() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let level = folder.path().join("level");
    let mut game = game_with_images(folder.path(), 70)?;
    files::write(level.join("шрифт/Title.TTF"), dejavu::sans::regular())?;
    files::write(level.join("notes.txt"), "not for the game")?;
    files::write(level.join("._0.png"), "left by macOS")?;
    let early = game.ctx().assets.sprite("level/0.png")?;

    let mut loading = Loading::start(game.ctx(), ["level/", "./level/1.png"])?;
    let meanwhile = game.ctx().assets.sprite("level/2.png")?;
    assert_eq!((loading.update(game.ctx())?, loading.progress(), loading.total()), (false, 0.0, 70));
    game.frame()?;
    assert_eq!((loading.update(game.ctx())?, loading.progress()), (true, 1.0));

    fs::remove_dir_all(level)?;
    let assets = &mut game.ctx().assets;
    for number in 0..70 {
        assert_eq!(assets.sprite(&format!("level/{number}.png"))?.size().x, number as f32 + 1.0);
    }
    assert_eq!([assets.sprite("level/0.png")?, assets.sprite("level/2.png")?], [early, meanwhile]);
    assets.font("level/шрифт/Title.TTF")?;
    Ok(())
}

#[test]
fn each_bad_file_gives_one_error_and_the_rest_still_arrive() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut game = game_with_images(folder.path(), 3)?;
    files::write(folder.path().join("level/1.png"), "broken")?;
    files::write(folder.path().join("story.txt"), "")?;
    let mut refusal = |path| Loading::start(game.ctx(), [path]).err().map(|error| error.to_string());
    assert!(refusal("story.txt").is_some_and(|message| message.contains("images, sounds and fonts")));
    assert!(refusal("levle").is_some_and(|message| message.contains("Did you mean `level`?")));

    let mut loading = Loading::start(game.ctx(), ["", "level/2.jpg"])?;
    game.frame()?;
    for expected in ["1.png", "Did you mean `level/2.png`?"] {
        let message = loading.update(game.ctx()).expect_err(expected).to_string();
        assert!(message.contains(expected), "{message}");
    }
    assert!(loading.update(game.ctx())?);
    assert!(Loading::start(game.ctx(), [""; 0])?.update(game.ctx())?);
    Ok(())
}

#[test]
fn without_waiting_progress_only_rises_and_the_files_reload() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut game = game_with_images(folder.path(), 40)?;
    game.wait_for_jobs(false);
    let mut loading = Loading::start(game.ctx(), ["level"])?;
    let (mut progress, mut saved) = (Vec::new(), false);
    for _ in 0..30_000 {
        game.frame()?;
        if game.ctx().assets.changed("level/7.png") {
            assert!(progress.is_sorted(), "{progress:?}");
            return Ok(());
        }
        if loading.update(game.ctx())? && !std::mem::replace(&mut saved, true) {
            Image::filled(3, 3, Color::BLUE)?.save(folder.path().join("level/7.png"))?;
        }
        progress.push(loading.progress());
        std::thread::sleep(Duration::from_millis(1));
    }
    panic!("the saved file was never noticed");
}
