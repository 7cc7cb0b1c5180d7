//! The console's files, lines and values.

use super::{stage::scratch_file, without_paths};
use anyhow::ensure;
use creator_console::{Console, Execute, Value, quote};
use creator_engine::prelude::*;
use std::{fmt::Debug, fs, path::Path};

pub const LINES: [&str; 3] =
    ["bind Ctrl+F5 \"buy 2 red\"; tog", "alias ёж 'echo “a b”' // x", "set paint #ff80"];
pub const MEMORIES: [&str; 2] = [
    r#"(format: 1, version: 1, value: {"name": "Bob", "speed": "9", "home": "3,4.5", "other": "x"})"#,
    r#"(format: 1, version: 1, value: ["buy 7", "echo \"a\""])"#,
];
pub const WORDS: [&str; 8] =
    ["800x600", "#ff800080", "gold", "LeftShift", "10,2.5", "on", "-1e3", "\"; quit"];

#[derive(Default)]
struct Farm {
    speed: f32,
    name: String,
    fence: bool,
    home: Vec2,
    paint: Option<Color>,
}

impl Game for Farm {
    fn draw(&self, _: &mut Canvas) {}
}

/// Keeps an input from writing pictures into the working folder.
pub fn without_screenshots<G: Game + 'static>(mut console: Console<G>) -> Console<G> {
    console.command("screenshot FILE", "Writes nothing", |_, _, _: Option<String>| Ok(()));
    console
}

fn start(data_folder: &Path) -> Result<Harness<Console<Farm>>> {
    let mut console = without_screenshots(Console::new(Farm::default()));
    console.command("buy COUNT PAINT", "Buys sheep", |_, _, (count, _): (u8, Option<Color>)| {
        Ok(format!("{count} sheep"))
    });
    console.variable("speed", "A number", |farm| &mut farm.speed).range(0.0..=10.0).saved();
    console.variable("name", "A text", |farm| &mut farm.name).saved();
    console.variable("fence", "A switch", |farm| &mut farm.fence);
    console.variable("home", "A place", |farm| &mut farm.home).saved();
    console.variable("paint", "A colour", |farm| farm.paint.get_or_insert(Color::WHITE));
    Harness::new(Config::new("Farm").data_dir(data_folder).assets_dir(data_folder), |_| Ok(console))
}

/// Runs a file, which can `exec` itself, and then presses the keys that it may have bound.
pub fn file(input: &[u8]) -> Result<()> {
    let (folder, _) = scratch_file("me.cfg", without_paths(input)?)?;
    let mut game = start(folder.path())?;
    let result = game.execute("exec me");
    [Key::F5, Key::Backquote].into_iter().try_for_each(|key| game.tap(key))?;
    Ok(result.map(drop)?)
}

/// Pastes a line, completes it and enters it.
pub fn line(input: &[u8]) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut game = start(folder.path())?;
    game.tap(Key::Backquote)?;
    game.paste(without_paths(input)?)?;
    [Key::Tab, Key::Tab, Key::Enter].into_iter().try_for_each(|key| game.tap(key))
}

/// Starts with the input as the saved variables and as the history, and runs the last line of that.
pub fn memory(input: &[u8]) -> Result<()> {
    // RON could spell a slash as an escape.
    let text = without_paths(input)?;
    ensure!(!text.contains("\\u") && !text.contains("\\x"), "escapes are not tried");
    let (folder, _) = scratch_file("_console-variables.ron", text)?;
    fs::write(folder.path().join("_console-history.ron"), text)?;
    let mut game = start(folder.path())?;
    [Key::Backquote, Key::Up, Key::Enter].into_iter().try_for_each(|key| game.tap(key))
}

/// Reads one word as a size, a colour, a key and so on. What is understood must survive being written.
pub fn word(input: &[u8]) -> Result<()> {
    fn survives<T: Value + PartialEq + Debug>(word: &str) {
        if let Some(value) = T::from_word(word) {
            assert_eq!(T::from_word(&value.to_word()), Some(value));
        }
    }

    let word = str::from_utf8(input)?;
    survives::<Resolution>(word);
    survives::<Color>(word);
    survives::<Key>(word);
    survives::<Vec2>(word);
    survives::<IVec2>(word);
    survives::<f32>(word);
    survives::<bool>(word);
    let messages = [word.parse::<Key>().err(), word.parse::<Resolution>().err()];
    std::hint::black_box((messages.map(|error| error.map(|error| error.to_string())), quote(word)));
    Ok(())
}
