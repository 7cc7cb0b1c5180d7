//! The logger that `run` installs when the game has none.

use log::{Level, LevelFilter, Log, Metadata, Record};
use std::io::Write;

/// Libraries under the engine. They report conditions that the engine handles or explains itself.
const QUIET_CRATES: [&str; 10] =
    ["wgpu", "naga", "winit", "sctk", "calloop", "cosmic_text", "fontdb", "notify", "arboard", "tracing"];

struct StandardError;

impl Log for StandardError {
    fn enabled(&self, metadata: &Metadata) -> bool {
        metadata.level() <= Level::Info
            && !QUIET_CRATES.iter().any(|name| metadata.target().starts_with(name))
    }

    fn log(&self, record: &Record) {
        if self.enabled(record.metadata()) {
            // A closed terminal must not stop the game.
            let _ = writeln!(std::io::stderr(), "[{}] {}", record.level(), record.args());
        }
    }

    fn flush(&self) {}
}

pub(crate) fn install() {
    if log::set_logger(&StandardError).is_ok() {
        log::set_max_level(LevelFilter::Info);
    }
}
