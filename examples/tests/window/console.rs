//! The console's key and its log, with real key presses.

use creator_engine::prelude::*;
use std::{path::PathBuf, process::Command, sync::LazyLock};
use xtask::{cargo::build, desktop::Desktop, program::wait_for};

/// X11's numbers for places on the keyboard, which mean the same under every layout.
const LEFT_OF_ONE: u8 = 49;
const RIGHT_OF_CAPS_LOCK: u8 = 38;
const ENTER: u8 = 36;

fn example_running(line: &str) -> Command {
    static PATH: LazyLock<PathBuf> =
        LazyLock::new(|| build(&["--example", "console"]).expect("the example builds"));
    let mut command = Command::new(&*PATH);
    command.arg(line);
    command
}

/// Opens the console and types one letter. Then closes it, opens it, and types the letter again.
fn the_line_is_exactly(letter: &str, layout: &str) -> Result<()> {
    let desktop = Desktop::start(1280, 800)?;
    desktop.run(&format!("setxkbmap {layout}"))?;
    let mut game = desktop.open(&mut example_running("empty; echo ready"))?;
    game.expect("ready")?;
    for presses in [1, 2] {
        let opening = format!("{LEFT_OF_ONE} ").repeat(presses);
        desktop.press(&format!("--delay 60 {opening} {RIGHT_OF_CAPS_LOCK} {ENTER}"))?;
        assert_eq!(game.expect("] > ")?, format!("[INFO] > {letter}"));
    }
    Ok(())
}

#[test]
#[ignore = "needs Xvfb; run `cargo xtask test`"]
fn the_console_key_under_us() -> Result<()> {
    the_line_is_exactly("a", "us")
}

#[test]
#[ignore = "needs Xvfb; run `cargo xtask test`"]
fn the_console_key_under_ru_where_it_is_a_letter() -> Result<()> {
    the_line_is_exactly("ф", "ru")
}

#[test]
#[ignore = "needs Xvfb; run `cargo xtask test`"]
fn the_console_key_under_fr() -> Result<()> {
    the_line_is_exactly("q", "fr")
}

#[test]
#[ignore = "needs Xvfb; run `cargo xtask test`"]
fn the_console_key_under_de_where_it_is_a_dead_key() -> Result<()> {
    the_line_is_exactly("a", "de")
}

#[test]
#[ignore = "needs Xvfb; run `cargo xtask test`"]
fn a_logged_warning_shows_in_gold_and_quit_ends_the_game() -> Result<()> {
    let desktop = Desktop::start(1280, 800)?;
    let mut game = desktop.open(&mut example_running("empty"))?;
    game.expect("[WARN] the pit is empty")?;
    let path = desktop.folder().join("window.png");
    let shows_gold = || -> Result<bool> {
        desktop.screenshot(&path)?;
        Ok(Image::open(&path)?.pixels().iter().any(|pixel| pixel.r > 200 && pixel.g > 160 && pixel.b < 80))
    };
    assert!(!shows_gold()?);
    desktop.press(&LEFT_OF_ONE.to_string())?;
    wait_for("the warning", || Ok(shows_gold()?.then_some(())))?;
    desktop.press("q u Tab Return")?;
    assert!(game.finish()?.0.success());
    Ok(())
}
