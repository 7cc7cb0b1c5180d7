//! The CPU time of a frame with the console open over a full scrollback, and the speed of its interpreter.

use creator_console::{Console, Execute, limits};
use creator_engine::{log, logging, prelude::*};
use std::time::Instant;

const FRAMES: usize = 600;

struct Counter(u32);

impl Game for Counter {
    fn draw(&self, _: &mut Canvas) {}
}

type Played = Harness<Console<Counter>>;

/// No two are alike, so that no cache can flatter the result.
fn log_lines(count: usize, next: &mut u64) {
    for number in *next..*next + count as u64 {
        let (x, y, hits) = (number * 7919 % 1280, number * 104_729 % 720, number * 31 % 997);
        let text = format_args!(
            "goblin {number} walked to {x},{y} and met рыцарь {hits}, who had {} hits left",
            x + y
        );
        logging::keep(&log::Record::builder().args(text).build());
    }
    *next += count as u64;
}

/// Times frames at 1280x720, each after `prepare`.
fn time_frames(what: &str, game: &mut Played, mut prepare: impl FnMut(&mut Played, usize)) -> Result<()> {
    let mut times = Vec::new();
    for frame in 0..FRAMES {
        prepare(game, frame);
        game.frame()?;
        times.push(game.ctx().stats().cpu_time.as_secs_f64() * 1000.0);
    }
    times.sort_by(f64::total_cmp);
    println!(
        "{what:42} median {:.3} ms, 99th percentile {:.3} ms",
        times[FRAMES / 2],
        times[FRAMES * 99 / 100]
    );
    Ok(())
}

fn press(game: &mut Played, key: Key, text: &str) {
    use creator_engine::input::{Event, KeyPress};
    game.send(Event::KeyDown(KeyPress { text: text.into(), ..KeyPress::new(key) }));
    game.release(key);
}

fn main() -> Result<()> {
    let mut game = Harness::new(Config::new("Bench"), |_| Ok(Console::new(Counter(0))))?;
    game.command("add AMOUNT", "Counts", |counter, _, amount: u32| {
        counter.0 += amount;
        Ok(())
    });
    let mut next = 0;
    while game.output().count() < limits::SCROLLBACK_LINES {
        log_lines(1_000, &mut next);
        game.frame()?;
    }

    time_frames("closed", &mut game, |_, _| {})?;
    game.tap(Key::Backquote)?;
    time_frames("open, full scrollback", &mut game, |_, _| {})?;
    time_frames("  a keystroke in every frame", &mut game, |game, frame| match frame % 40 {
        39 => press(game, Key::Enter, ""),
        at => press(game, Key::A, &"echo the quick brown fox jumps over a dog"[at..=at]),
    })?;
    time_frames("  a new line in every frame", &mut game, |_, _| log_lines(1, &mut next))?;
    time_frames("  a page further back in every frame", &mut game, |game, _| press(game, Key::PageUp, ""))?;
    press(&mut game, Key::Enter, "");
    time_frames("  1,000 new lines in every frame", &mut game, |_, _| log_lines(1_000, &mut next))?;

    let script = "add 1 // with a remark\n".repeat(limits::COMMANDS);
    let began = Instant::now();
    game.execute(&script)?;
    println!(
        "{:42} {:.1} ms",
        format!("a script of {} commands", game.0),
        began.elapsed().as_secs_f64() * 1000.0
    );
    Ok(())
}
