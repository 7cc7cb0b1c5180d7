//! The CPU time of whole frames in the map editor, on a usual map and on the largest, and of its files.

use creator_engine::{files, input::Event, prelude::*};
use obelisk_game::{
    rules::{Cell, Rules},
    scenario::{self, Draft},
    screens::{App, cell_center},
};
use std::time::Instant;

const RUNS: usize = 100;

const USUAL: &str = "seed = 5";
const LARGEST: &str = "seed = 5
rules.generated = { width = 128, height = 128, swordsmen = 100, archers = 70, knights = 50, mages = 30 }";

/// Prints the median and the worst of the milliseconds that `run` gives.
fn report(name: &str, run: impl FnMut(usize) -> Result<f64>) -> Result<()> {
    let mut times = (0..RUNS).map(run).collect::<Result<Vec<_>>>()?;
    times.sort_by(f64::total_cmp);
    println!("  {name:<34} median {:.3} ms, worst {:.3} ms", times[RUNS / 2], times[RUNS - 1]);
    Ok(())
}

fn time<T>(job: impl FnOnce() -> Result<T>) -> Result<f64> {
    let start = Instant::now();
    std::hint::black_box(job()?);
    Ok(start.elapsed().as_secs_f64() * 1000.0)
}

fn frame(game: &mut Harness<App>) -> Result<f64> {
    game.frame()?;
    Ok(game.ctx().stats().cpu_time.as_secs_f64() * 1000.0)
}

/// A frame in which `button` goes down and up.
fn press(game: &mut Harness<App>, button: impl Into<creator_engine::input::Button> + Copy) -> Result<f64> {
    game.hold(button);
    game.release(button);
    frame(game)
}

fn point_at(game: &mut Harness<App>, x: usize, y: usize) {
    let position = game.ctx().camera.to_screen(cell_center(Cell::new(x as i32, y as i32)));
    game.move_mouse(position);
}

fn measure(name: &str, scenario: &str) -> Result<()> {
    println!("{name}, all in view:");
    let text = scenario::to_toml(&scenario::parse(name, scenario)?);
    let draft = Draft::parse(name, &text, Rules::default())?;
    report("read and check its file", |_| time(|| Ok(Draft::parse(name, &text, Rules::default())?)))?;
    report("write its text", |_| time(|| Ok(draft.to_toml())))?;

    let mut game = Harness::new(App::config(), App::title)?;
    let path = game.ctx().storage.folder().join("map.toml");
    files::write(&path, &text)?;
    game.play_script("until Map editor; click Map editor; wait 60")?;
    game.send(Event::FileDropped(path));
    game.frames(60)?;
    report("no input", |_| frame(&mut game))?;

    game.play_script("tap M; tap B; tap B")?;
    report("a mirrored dab of 5 cells", |run| {
        game.tap([Key::Digit2, Key::Digit3][run % 2])?;
        point_at(&mut game, 6 + run % 5, 3 + run % 11);
        press(&mut game, MouseButton::Left)
    })?;
    let command = if cfg!(target_os = "macos") { Key::LeftSuper } else { Key::LeftCtrl };
    game.hold(command);
    report("undo", |_| press(&mut game, Key::Z))?;
    game.release(command);

    game.tap(Key::F)?;
    point_at(&mut game, 0, 8);
    report("a mirrored fill of the open ground", |run| {
        game.tap([Key::Digit4, Key::Digit1][run % 2])?;
        press(&mut game, MouseButton::Left)
    })?;
    game.hold(command);
    report("save, with the wait for the disk", |run| {
        press(&mut game, [Key::Z, Key::Y][run % 2])?;
        press(&mut game, Key::S)
    })
}

fn main() -> Result<()> {
    measure("25 x 17 cells and 34 units", USUAL)?;
    measure("128 x 128 cells and 504 units", LARGEST)
}
