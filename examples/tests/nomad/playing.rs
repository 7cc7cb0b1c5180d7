//! The example as its user meets it: the mouse, the labels, and saving the script.

#[allow(dead_code)]
#[path = "../../examples/nomad.rs"]
mod example;

use crate::SOURCE;
use creator_engine::{files, prelude::*};
use creator_examples::desert::SCRIPT;
use example::Nomads;
use std::path::Path;
use xtask::program::wait_for;

fn start(folder: &Path) -> Result<Harness<Nomads>> {
    files::write(folder.join(SCRIPT), SOURCE)?;
    let mut game = Harness::new(Config::new("Nomad").assets_dir(folder).data_dir(folder), Nomads::new)?;
    game.frame()?;
    Ok(game)
}

#[test]
fn the_mouse_attacks_and_drops_camels_and_each_nomad_shows_his_task() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut game = start(folder.path())?;
    let labels =
        game.texts().iter().filter(|drawn| ["wander: left in peace", "rest: tired"].contains(&&*drawn.text));
    assert_eq!(labels.count(), 9);
    game.click(vec2(640.0, 340.0))?;
    assert!(game.shows("fight: attacked"));
    game.tap(MouseButton::Right)?;
    game.run_until(30, |game| game.shows("fetch: sees a free camel"))
}

#[test]
fn saving_the_script_changes_the_running_game() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut game = start(folder.path())?;
    let mut save = |old: &str, new: &str, expected: &str| {
        files::write(folder.path().join(SCRIPT), SOURCE.replace(old, new))?;
        wait_for(expected, || Ok(game.frame().map(|()| game.shows(expected))?.then_some(())))?;
        anyhow::Ok((game.shows("wander: "), game.shows("nomad.rhai, line")))
    };
    let walk = "walk_to(my.position + random_direction * 300)";
    let misspelt = "nomad.rhai, line 25: there is no `hoem`. Did you mean `home`?";
    assert_eq!(save("walk_to(home)", "walk_to(hoem)", misspelt)?, (true, true));
    assert_eq!(save(walk, "loop {}", "line 24: suspended until it is saved again")?, (false, true));
    assert_eq!(save("left in peace", "mended", "wander: mended")?, (true, false));
    Ok(())
}
