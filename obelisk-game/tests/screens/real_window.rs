//! The real program in a real window, with real clicks and key presses.

use super::*;
use std::process::Command;
use xtask::{desktop::Desktop, program::Program};

fn obelisk(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_obelisk"));
    command.args(arguments.split(' ')).env("LANGUAGE", "en");
    command
}

/// A bot that shows what it is told on the game's standard error, and does nothing.
const ONLOOKER: &str =
    r#"bot:sh -c 'while read -r line; do echo "$line" >&2; echo "{\"actions\": []}"; done'"#;

#[test]
#[ignore = "needs a display; run `cargo xtask test`"]
fn real_clicks_and_keys_play_a_turn() -> Result<()> {
    let desktop = Desktop::start(1400, 900)?;
    let recording = desktop.folder().join("game.replay");
    let mut command = obelisk("--scenario skirmish --windowed 960x540");
    let mut game = desktop.open(command.args(["--blue", ONLOOKER]).env("CREATOR_RECORD", &recording))?;
    // A person waits to see each gesture take effect. The recording has a line for each frame.
    let frames = || Ok::<_, std::io::Error>(std::fs::read_to_string(&recording)?.lines().count());
    let see_it = || {
        let before = frames()?;
        xtask::program::wait_for("three frames", || Ok((frames()? >= before + 3).then_some(())))
    };
    see_it()?;
    // A twin with no window tells where the cells are.
    let mut twin = start(["human", "idle"], Some("skirmish"), 0)?;
    let mut state = twin.battle().state().clone();
    let [swordsman, knight, _, mage] = [0, 1, 2, 3].map(|index| state.units()[index]);
    let actions = [
        Action::walk(swordsman.id, Cell::new(4, 3)),
        Action::walk(knight.id, Cell::new(4, 4)),
        Action::walk(mage.id, Cell::new(2, 3)).after(Deed::Heal { target: knight.id }),
    ];
    for action in &actions {
        for gesture in gestures(&state, action) {
            match gesture {
                Gesture::Click(cell) => {
                    let pixel = on_screen(&mut twin, cell) * 960.0 / 1280.0;
                    desktop.click(pixel.x, pixel.y)?;
                }
                Gesture::Press(key) => desktop.press(key.name())?,
                Gesture::RightClick => drop(desktop.run("xdotool click 3")?),
            }
            see_it()?;
        }
        state.act(action)?;
    }
    // The archer is idle, so the game asks first.
    desktop.press("e")?;
    see_it()?;
    desktop.press("e")?;

    let told: serde_json::Value = serde_json::from_str(&game.expect("last_actions")?)?;
    assert_eq!(told["last_actions"], serde_json::to_value(actions)?);
    assert_eq!(told["obelisks"][0]["owner"], "red");
    desktop.run("wmctrl -c :ACTIVE:")?;
    assert!(game.finish()?.0.success());
    Ok(())
}

#[test]
#[ignore = "needs a display; run `cargo xtask test`"]
fn closing_a_real_window_keeps_the_game() -> Result<()> {
    let desktop = Desktop::start(800, 600)?;
    let mut command = obelisk("--red idle --scenario gap --windowed 320x180");
    // It answers once, and is still thinking about its second turn when the window closes.
    let bot = r#"bot:sh -c 'read -r l; echo "{\"actions\": []}"; read -r l; echo waiting >&2; read -r l'"#;
    let mut game = desktop.open(command.args(["--blue", bot, "--budget-ms", "60000"]))?;
    game.expect("waiting")?;
    desktop.run("wmctrl -c :ACTIVE:")?;
    assert!(game.finish()?.0.success());
    let kept: Vec<_> = creator_engine::files::list(&desktop.folder().join("data/games")).collect();
    let (header, _) = obelisk_game::record::Record::open(&kept[0])?;
    assert_eq!((kept.len(), header.round, header.over), (1, 2, false));
    Ok(())
}

#[test]
fn the_language_is_the_systems_until_one_is_chosen() -> Result<()> {
    let folder = tempfile::tempdir()?;
    for (locale, script) in [
        ("de_DE.UTF-8", "expect Skirmish"),
        ("ru_RU.UTF-8", "click English; expect Skirmish; wait 40"),
        ("ru_RU.UTF-8", "expect Skirmish"),
    ] {
        let mut command = obelisk("--windowed");
        command.env_remove("LANGUAGE").env("LC_ALL", locale).env("LANG", locale).env_remove("LC_MESSAGES");
        command.env("CREATOR_DATA_DIR", folder.path()).env("CREATOR_INPUT", script);
        let (status, printed) = Program::start(&mut command)?.finish()?;
        assert!(status.success(), "{printed}");
    }
    Ok(())
}

#[test]
#[ignore = "needs a display; run `cargo xtask test`"]
fn fullscreen_at_an_odd_size_gives_a_window_and_says_why() -> Result<()> {
    let desktop = Desktop::with_real_modes()?;
    let mut game = desktop.open(&mut obelisk("--fullscreen 723x456"))?;
    assert!(game.expect("Fullscreen at 723x456 is not possible")?.contains("640x480"));
    xtask::program::wait_for("the window", || Ok((desktop.window_size()? == "723x456").then_some(())))
}

#[test]
fn a_mistake_on_the_command_line_is_told_even_with_no_display() -> Result<()> {
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("bad.toml"), "\nvsinc = true")?;
    for (arguments, cause) in [
        ("--blue gredy", "Did you mean `greedy`?"),
        ("--scenario skirmsh", "Did you mean `skirmish`?"),
        ("--fullscreen big", "like 800x600"),
        ("--settings bad.toml", "bad.toml, line 2"),
        ("--replay bad.toml", "not a save or a replay"),
        ("--load gone.obelisk", "it does not exist"),
        ("--windowed", "cannot open a window"),
    ] {
        let mut command = obelisk(arguments);
        command
            .current_dir(&folder)
            .env("CREATOR_DATA_DIR", folder.path())
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY");
        let (status, printed) = Program::start(command.env("RUST_BACKTRACE", "1"))?.finish()?;
        assert!(
            !status.success() && printed.contains(cause) && !printed.contains("backtrace"),
            "{arguments}: {printed}"
        );
    }
    Ok(())
}
