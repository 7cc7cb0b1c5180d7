//! The `log` crate's output in the console. It is a program of its own, because a process has only one log.

use creator_console::{Console, Execute};
use creator_engine::{logging, prelude::*};
use log::{LevelFilter, Log, Metadata, Record};

/// A game's own logger, which passes its messages on.
struct Forward;

impl Log for Forward {
    fn enabled(&self, _: &Metadata) -> bool {
        true
    }

    fn log(&self, record: &Record) {
        logging::keep(record);
    }

    fn flush(&self) {}
}

struct Blank;

impl Game for Blank {
    fn draw(&self, _: &mut Canvas) {}
}

#[test]
fn the_log_shows_from_before_the_console_began_in_order_once_each_and_within_limits() -> Result<()> {
    log::set_logger(&Forward)?;
    log::set_max_level(LevelFilter::Info);
    log::warn!("early");
    let mut game = Harness::new(Config::new("Log"), |_| Ok(Console::new(Blank)))?;
    game.command("work", "Logs and replies", |_, _, ()| {
        log::info!("working");
        Ok("done")
    });
    game.submit("work; ecoh");
    game.frames(2)?;
    let lines: Vec<_> = game.output().collect();
    assert_eq!(lines, ["early", "working", "done", "there is no command `ecoh`. Did you mean `echo`?"]);

    game.execute("clear")?;
    std::thread::spawn(|| (1..=1_000_000).for_each(|number| log::info!("line {number}"))).join().unwrap();
    game.tap(Key::Backquote)?;
    game.frames(15)?;
    assert_eq!(game.output().next(), Some("(998000 log messages came too fast to keep)"));
    assert_eq!(game.output().count(), logging::MAX_MESSAGES + 1);
    assert!(game.shows("line 1000000"));
    Ok(())
}
