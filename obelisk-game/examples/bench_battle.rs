//! Our CPU time for a frame of a battle, on a usual map and on the largest. Run `cargo xtask bench battle`.

use creator_ai::Budget;
use creator_engine::prelude::*;
use obelisk_game::{
    rules::{Cell, Kind, MAX_MAP_SIZE, MAX_UNITS, Rules, Side, State},
    scenario,
    screens::{App, Battle, HUMAN, Setup, cell_center},
};

const FRAMES: usize = 400;
/// Between frames, for the background jobs to get on.
const PAUSE: std::time::Duration = std::time::Duration::from_millis(2);

type Played = Harness<App>;

fn main() -> Result<()> {
    println!(
        "{:44} {:>10} {:>16} {:>8}",
        "1280x720, the whole map in view", "median ms", "99th percentile", "slowest"
    );
    for position in [scenario::generate(1), largest()?] {
        let map = position.board().terrain();
        println!("{}x{}, {} units", map.width(), map.height(), position.units().len());
        time_person(&position)?;
        time_computer(&position)?;
    }
    Ok(())
}

fn time_person(position: &State) -> Result<()> {
    let mut game = start(position, [HUMAN, HUMAN])?;
    time("waiting", &mut game, |_, _| {})?;
    let mage =
        position.waiting().find(|unit| unit.kind == Kind::Mage).map(|unit| unit.at).unwrap_or_default();
    let wander = |game: &mut Played, frame: usize| {
        point(game, mage.offset(frame as i32 % 3, frame as i32 / 3 % 3 - 1))
    };
    point(&mut game, mage);
    game.tap(MouseButton::Left)?;
    time("a mage selected, a new cell in every frame", &mut game, wander)?;
    game.tap(Key::T)?;
    time("the same, with the threat shown", &mut game, wander)?;
    time("the same, with a new unit in every frame", &mut game, |game, _| press(game, Key::Tab))
}

fn time_computer(position: &State) -> Result<()> {
    let mut game = start(position, ["greedy", "greedy"])?;
    time("the computer's turns being animated", &mut game, |_, _| {})?;
    time("the same, skipped every 40 frames", &mut game, |game, frame| {
        if frame % 40 == 0 {
            press(game, Key::Space)
        }
    })?;

    let mut game = start(position, [HUMAN, HUMAN])?;
    game.battle_mut().set_player(Side::Red, "champion")?;
    time("the computer thinking", &mut game, |_, _| {})
}

/// A generated map of the greatest size, with as many units as the rules allow.
fn largest() -> Result<State> {
    let mut rules = Rules::default();
    let map = &mut rules.generated;
    (map.width, map.height) = (MAX_MAP_SIZE, MAX_MAP_SIZE);
    (map.swordsmen, map.archers, map.knights, map.mages) = (100, 70, 50, 34);
    let position = scenario::generate_with(rules, 1)?;
    anyhow::ensure!(position.units().len() == MAX_UNITS);
    Ok(position)
}

fn start(position: &State, players: [&str; 2]) -> Result<Played> {
    let setup =
        Setup { players: players.map(String::from), budget: Budget::millis(600_000), ..Setup::default() };
    let mut game = Harness::new(App::config(), |ctx| App::new(ctx, Setup::default()))?;
    *game.battle_mut() = Battle::at(setup, position.clone())?;
    game.frames(90)?;
    // Waiting for the computer or the autosave would count as time in the frame. A window never waits.
    game.wait_for_jobs(false);
    Ok(game)
}

fn point(game: &mut Played, cell: Cell) {
    let position = game.ctx().camera.to_screen(cell_center(cell));
    game.move_mouse(position);
}

fn press(game: &mut Played, key: Key) {
    game.hold(key);
    game.release(key);
}

/// Times frames, each after `prepare`.
fn time(what: &str, game: &mut Played, mut prepare: impl FnMut(&mut Played, usize)) -> Result<()> {
    let mut times = Vec::new();
    for frame in 0..FRAMES {
        std::thread::sleep(PAUSE);
        prepare(game, frame);
        game.frame()?;
        times.push(game.ctx().stats().cpu_time.as_secs_f64() * 1000.0);
    }
    times.sort_by(f64::total_cmp);
    let [median, rare, slowest] = [FRAMES / 2, FRAMES * 99 / 100, FRAMES - 1].map(|rank| times[rank]);
    println!("  {what:42} {median:>10.3} {rare:>16.3} {slowest:>8.3}");
    Ok(())
}
