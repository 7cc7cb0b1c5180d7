//! What Obelisk's window reads: its console's commands, and its stored values.

use super::{
    console::without_screenshots,
    stage::{Kept, lend, scratch_file},
    without_paths,
};
use anyhow::ensure;
use creator_ai::Budget;
use creator_console::{Console, Execute};
use creator_engine::prelude::*;
use obelisk_game::screens::{App, Setup};
use std::{cell::Cell, fs};

/// Commands for a battle on `skirmish`.
pub const COMMANDS: [&str; 3] = [
    "spawn neutral dragon 4,3; hits 1,5 4; mana 3 6; cage 1 on; remove 2; units red; endturn",
    "points red 3; turn blue 7; weight material 2.5; player red champion; player blue human",
    "new 5; spawn neutral demon 0,0; life 0,0 1; place 1 0,1; owner 12,8 blue; restart; new gap",
];

/// Runs the commands in a battle, and lets that go on.
pub fn commands(input: &[u8]) -> Result<()> {
    let text = without_paths(input)?;
    ensure!(!text.contains(':'), "bots are not tried");
    thread_local!(static KEPT: Kept<Harness<Console<App>>> = const { Cell::new(None) });
    lend(&KEPT, start, |game| {
        if game.has_quit() {
            *game = start()?;
        }
        game.start(setup())?;
        game.frame().expect("a new battle runs");
        let result = game.execute(text);
        game.frames(3).expect("no command ends the game with an error");
        Ok(result.map(drop)?)
    })
}

fn setup() -> Setup {
    let players = ["human", "classic"].map(String::from);
    Setup { players, scenario: Some("skirmish".into()), budget: Budget::Work(300), seed: 1 }
}

fn start() -> Result<Harness<Console<App>>> {
    Harness::new(App::config(), |ctx| Ok(without_screenshots(App::new(ctx, setup())?.with_console())))
}

/// Starts with the input as the options and as the campaign's progress, and opens each screen that shows them.
pub fn stored(input: &[u8]) -> Result<()> {
    // RON could spell a slash as an escape.
    let text = without_paths(input)?;
    ensure!(!text.contains('\\'), "escapes are not tried");
    let (folder, _) = scratch_file("_options.ron", text)?;
    fs::write(folder.path().join("_campaign.ron"), text)?;
    let mut game = Harness::new(App::config().data_dir(folder.path()), App::title)
        .expect("no stored value keeps the game from starting");
    // No battle is started, so no bot is either.
    for screen in ["menu.title.skirmish", "menu.title.options", "menu.title.campaign"] {
        game.frames(2)?;
        game.click_text(obelisk_game::language::text(screen))?;
        game.frames(2).expect("no stored value ends the game with an error");
        game.tap(Key::Escape)?;
    }
    Ok(())
}
