//! Random input on every screen. `OBELISK_RANDOM_RUNS=50` tries 50 seeds on each, in place of one.

use super::{records::FIXTURE, *};
use creator_console::{Console, Execute};
use creator_engine::{Random, files, input::Event};
use obelisk_game::record::Record;
use std::path::Path;

type Played = Harness<Console<App>>;

const GESTURES: usize = 60;

/// The way from the title to each screen. A step after `>` is typed into the console.
const ROUTES: [&[&str]; 15] = [
    &["expect Skirmish"],
    &["click Guided battle; until Step 1"],
    &["click Campaign; until Back"],
    &["click Campaign; until Back; tap Enter; until End turn"],
    &["click Skirmish; until Start the battle"],
    &["click Saved games; until Copy the path"],
    &["click Saved games; wait 5; tap Enter; until Undo"],
    &["click Options; until Language"],
    &["click Map editor; until Mirror"],
    &[BATTLE],
    &[BATTLE, "tap P; wait 3; tap F10; click Save…; until Copy the path"],
    &[BATTLE, "tap F1; until Close"],
    &[BATTLE, "tap E; tap E; wait 3; tap Space; wait 3; tap I; wait 3"],
    &[BATTLE, ">turn blue 30", ">endturn", "tap Space; until Watch the replay"],
    &[BATTLE, ">turn blue 30", ">endturn", "until Watch the replay; click Watch the replay; until Take over"],
];
const BATTLE: &str = "click Skirmish; click Standard; click Small; click Start the battle; until End turn";

const USEFUL_KEYS: [Key; 18] = {
    use Key::*;
    [Enter, Enter, Escape, Tab, Tab, Up, Down, Left, Right, Space, Delete, E, P, H, Z, Y, I, F10]
};
const COMMANDS: [&str; 12] = [
    "new",
    "restart",
    "endturn",
    "remove here",
    "spawn blue mage here",
    "hits here 1",
    "turn blue 30",
    "turn blue",
    "player red greedy",
    "player red human",
    "player blue human",
    "rethink",
];

#[test]
fn no_screen_panics_or_loses_the_game() -> Result<()> {
    let runs = std::env::var("OBELISK_RANDOM_RUNS").map_or(Ok(1), |runs| runs.parse())?;
    for (seed, route) in (0..).zip(ROUTES.iter().cycle().take(runs * ROUTES.len())) {
        println!("seed {seed}: {route:?}");
        let folder = tempfile::tempdir()?;
        let mut game = open(folder.path(), route)?;
        let mut random = Random::new(seed);
        for _ in 0..GESTURES {
            if game.has_quit() {
                break;
            }
            // Only quitting may cut a gesture short.
            gesture(&mut game, &mut random)
                .or_else(|error| if game.has_quit() { Ok(()) } else { Err(error) })?;
        }
        let record = game.battle().record().clone();
        assert_eq!(record.position(), *game.battle().state());
        drop(game);
        for path in files::list(&folder.path().join("games")) {
            Record::open(&path)?;
        }
    }
    Ok(())
}

fn open(folder: &Path, route: &[&str]) -> Result<Played> {
    // The last run may have clicked its way to another.
    Language::English.choose();
    files::write(folder.join("games/kept.obelisk"), files::read(FIXTURE)?)?;
    let start = |ctx: &mut Context| Ok(App::title(ctx)?.with_budget(Budget::Work(200)).with_console());
    let mut game = Harness::new(App::config().data_dir(folder), start)?;
    game.frames(3)?;
    for step in route {
        match step.strip_prefix('>') {
            Some(command) => drop(game.execute(command)?),
            None => game.play_script(step)?,
        }
    }
    Ok(game)
}

fn gesture(game: &mut Played, random: &mut Random) -> Result<()> {
    let screen = game.ctx().screen();
    let anywhere = random.point_in(screen);
    let text = random.pick(game.texts()).map_or(anywhere, |drawn| drawn.area.center());
    let unit = random.pick(game.battle().state().units()).map_or(Vec2::ZERO, |unit| cell_center(unit.at));
    let unit = game.ctx().camera.to_screen(unit);
    match random.range(0..40) {
        0..10 => game.click(text)?,
        10..14 => game.click(anywhere)?,
        14..18 => game.click(unit)?,
        18..28 => game.tap(USEFUL_KEYS[random.range(0..USEFUL_KEYS.len())])?,
        // What is typed into the console could be any command, so its key is left out.
        28..32 => random
            .pick(Key::ALL)
            .filter(|&&key| key != Key::Backquote)
            .map_or(Ok(()), |&key| game.tap(key))?,
        32 => game.shortcut([Key::Z, Key::S, Key::A, Key::V, Key::N, Key::O][random.range(0..6)])?,
        33 => game.type_text("7 я")?,
        34 => {
            game.hold(MouseButton::Left);
            game.frame()?;
            game.move_mouse(anywhere);
            game.frame()?;
            game.release(MouseButton::Left);
        }
        35 => game.tap(MouseButton::Right)?,
        36 => game.send(Event::Wheel(vec2(0.0, random.range(-5.0..5.0)))),
        37 => game.resize(random.range(1..2000), random.range(1..1200), 1.0),
        38 => game.send(Event::FileDropped(FIXTURE.into())),
        _ => drop(game.execute(COMMANDS[random.range(0..COMMANDS.len())])),
    }
    // A long frame gets through fades and animations cheaply.
    game.frame_after(0.2)
}
