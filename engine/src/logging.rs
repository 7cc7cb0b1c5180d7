//! The output of the `log` crate, kept so that a game can show it.
//!
//! [`run`](crate::run) installs a logger unless the game has its own. It prints each message to
//! the terminal and keeps the latest ones for any [`LogReader`], such as the console's.

use log::{Level, LevelFilter, Log, Metadata, Record};
use std::{
    collections::VecDeque,
    io::Write,
    sync::{Mutex, MutexGuard, PoisonError},
};

/// How many of the latest messages are kept.
pub const MAX_MESSAGES: usize = 2_000;

/// Of a longer message, only this many bytes are kept.
pub const MAX_MESSAGE_BYTES: usize = 8_000;

/// A message with this target goes only to the terminal. It is for text that is on screen already.
pub const TERMINAL_ONLY: &str = "creator::terminal";

/// Libraries under the engine. They report conditions that the engine handles or explains itself.
const QUIET_CRATES: &[&str] = &[
    "xkbcommon",
    "gilrs",
    "wgpu",
    "naga",
    "winit",
    "sctk",
    "calloop",
    "cosmic_text",
    "fontdb",
    "notify",
    "arboard",
    "tracing",
    "symphonia",
];

static KEPT: Mutex<Kept> = Mutex::new(Kept { latest: VecDeque::new(), total: 0 });

struct Kept {
    latest: VecDeque<(Level, String)>,
    /// How many there have ever been.
    total: u64,
}

fn kept() -> MutexGuard<'static, Kept> {
    KEPT.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Follows the log. A new reader starts at the oldest message that is still kept.
///
/// ```
/// # use creator_engine::{log, logging::{self, LogReader}};
/// logging::keep(&log::Record::builder().args(format_args!("low on fuel")).build());
///
/// let (messages, missed) = LogReader::default().read();
/// assert_eq!((messages, missed), (vec![(log::Level::Info, "low on fuel".to_string())], 0));
/// ```
#[derive(Debug, Default)]
pub struct LogReader {
    seen: u64,
}

impl LogReader {
    /// The messages since the last call, oldest first, and how many before them are no longer kept.
    pub fn read(&mut self) -> (Vec<(Level, String)>, u64) {
        let kept = kept();
        let new = kept.total - std::mem::replace(&mut self.seen, kept.total);
        let available = new.min(kept.latest.len() as u64);
        (kept.latest.range(kept.latest.len() - available as usize..).cloned().collect(), new - available)
    }
}

/// Keeps a message for every [`LogReader`]. A game that installs its own logger calls this from it.
pub fn keep(record: &Record) {
    if record.target() == TERMINAL_ONLY {
        return;
    }
    // Formatted before the lock is taken, because a `Display` may itself log.
    let mut text = record.args().to_string();
    if text.len() > MAX_MESSAGE_BYTES {
        text = format!("{}…", &text[..text.floor_char_boundary(MAX_MESSAGE_BYTES)]);
    }
    let mut kept = kept();
    if kept.latest.len() == MAX_MESSAGES {
        kept.latest.pop_front();
    }
    kept.latest.push_back((record.level(), text));
    kept.total += 1;
}

struct Logger;

impl Log for Logger {
    fn enabled(&self, metadata: &Metadata) -> bool {
        metadata.level() <= log::max_level()
            && !QUIET_CRATES.iter().any(|name| metadata.target().starts_with(name))
    }

    fn log(&self, record: &Record) {
        if self.enabled(record.metadata()) {
            // Standard error has no buffer, so the line is written in one piece.
            let line = format!("[{}] {}\n", record.level(), record.args());
            // A closed terminal must not stop the game.
            let _ = std::io::stderr().write_all(line.as_bytes());
            keep(record);
        }
    }

    fn flush(&self) {}
}

/// Installs the logger unless there is one, for a program that logs without calling [`run`](crate::run).
pub fn install() {
    if log::set_logger(&Logger).is_ok() {
        log::set_max_level(LevelFilter::Info);
    }
}
