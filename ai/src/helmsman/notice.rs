//! What running scripts have to tell their author, in bounded amounts.

use std::{collections::BTreeSet, fmt};

/// How many notices wait to be taken before further ones, suspensions excepted, are only counted.
const MAX_WAITING: usize = 100;

/// How many lines all scripts together may print in one second or turn.
const PRINTS_PER_TIME: f32 = 20.0;

/// The longest text of a script's own that is shown, in characters.
const MAX_SHOWN: usize = 400;

/// Why there is a [`Notice`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NoticeKind {
    /// The script passed a limit. It does not run until it is loaded again.
    Suspended,
    /// A line failed, or a unit had more to do than it can keep in mind. Told once for each line, or in
    /// a turn-based game once a turn.
    Mistake,
    /// The game refused an order, and the script has no `on_refused`. Told once for each line, or in
    /// a turn-based game once a turn.
    Refused,
    /// The script called `print`, or did so more often than is shown.
    Printed,
}

/// A message from a running script. It displays as `nomad.rhai, line 7: ...`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    /// Why there is a message.
    pub kind: NoticeKind,
    /// The name that the script was loaded under.
    pub file: String,
    /// The line, from 1.
    pub line: usize,
    /// What happened.
    pub message: String,
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}, line {}: {}", self.file, self.line, self.message)
    }
}

#[derive(Debug, Default)]
pub(super) struct Notices {
    waiting: Vec<Notice>,
    told: BTreeSet<(String, NoticeKind, usize)>,
    recent_prints: f32,
    /// The first notice that found no room, and how many found none.
    left_out: Option<(Notice, usize)>,
}

impl Notices {
    pub fn add(&mut self, kind: NoticeKind, file: &str, line: usize, message: &str) {
        let notice = |message| Notice { kind, file: file.into(), line, message: showable(message) };
        let key = (file.into(), kind, line);
        if kind == NoticeKind::Suspended {
            self.waiting.push(notice(message));
        } else if self.told.contains(&key) {
            // Once is enough.
        } else if self.waiting.len() >= MAX_WAITING {
            self.left_out.get_or_insert_with(|| (notice(""), 0)).1 += 1;
        } else if kind != NoticeKind::Printed {
            self.told.insert(key);
            self.waiting.push(notice(message));
        } else if self.recent_prints + 1.0 <= PRINTS_PER_TIME {
            self.recent_prints += 1.0;
            self.waiting.push(notice(message));
        } else if self.told.insert((file.into(), kind, 0)) {
            let message =
                format!("`print` shows {PRINTS_PER_TIME} lines a second or turn, so some are left out.");
            self.waiting.push(Notice { message, ..notice("") });
        }
    }

    pub fn pass_time(&mut self, time: f32) {
        self.recent_prints = (self.recent_prints - PRINTS_PER_TIME * time).max(0.0);
    }

    /// Turns are few, so each tells its own mistakes.
    pub fn begin_turn(&mut self) {
        self.pass_time(1.0);
        self.told.clear();
    }

    /// A new version of a script has new lines to tell about.
    pub fn forget_told(&mut self, file: &str) {
        self.told.retain(|(told_file, ..)| told_file != file);
    }

    pub fn take(&mut self) -> Vec<Notice> {
        if let Some((first, count)) = self.left_out.take() {
            let message = format!(
                "only {MAX_WAITING} messages can wait, so {count} more are left out, from this one on."
            );
            self.waiting.push(Notice { message, ..first });
        }
        std::mem::take(&mut self.waiting)
    }
}

/// A stranger's text made short, and free of the control characters that would command a terminal.
pub(super) fn showable(text: &str) -> String {
    let mut letters = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let start: String = letters.by_ref().take(MAX_SHOWN).collect();
    if letters.next().is_some() { start + "…" } else { start }
}
