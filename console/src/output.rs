//! The scrollback: what commands and the log have printed.

use crate::{error::cut, limits, syntax};
use creator_engine::logging::{LogReader, TERMINAL_ONLY};
use log::Level;
use std::collections::VecDeque;

/// Where a line came from, which decides its colour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Source {
    Typed,
    Reply,
    Log(Level),
}

pub(crate) struct Line {
    pub source: Source,
    pub text: String,
}

#[derive(Default)]
pub(crate) struct Output {
    pub lines: VecDeque<Line>,
    /// How many lines there have ever been.
    pub total: u64,
    log: LogReader,
}

impl Output {
    /// Adds a text to the scrollback, and copies it to the terminal.
    pub fn print(&mut self, source: Source, text: &str) {
        self.read_log();
        let level = if let Source::Log(level) = source { level } else { Level::Info };
        log::log!(target: TERMINAL_ONLY, level, "{text}");
        self.add(source, text);
    }

    /// Adds an error to the scrollback while `announce` tells of it elsewhere, the log included.
    pub fn print_announced(&mut self, text: &str, announce: impl FnOnce()) {
        self.read_log();
        announce();
        self.add(Source::Log(Level::Error), text);
        self.read_log_except(Some(text));
    }

    pub fn read_log(&mut self) {
        self.read_log_except(None);
    }

    fn read_log_except(&mut self, shown: Option<&str>) {
        let (messages, missed) = self.log.read();
        if missed > 0 {
            self.add(Source::Log(Level::Warn), &format!("({missed} log messages came too fast to keep)"));
        }
        for (level, text) in messages.iter().filter(|(_, text)| Some(text.as_str()) != shown) {
            self.add(Source::Log(*level), text);
        }
    }

    fn add(&mut self, source: Source, text: &str) {
        for line in syntax::lines(text) {
            if self.lines.len() == limits::SCROLLBACK_LINES {
                self.lines.pop_front();
            }
            self.lines.push_back(Line { source, text: cut(line, limits::OUTPUT_LETTERS) });
            self.total += 1;
        }
    }
}
