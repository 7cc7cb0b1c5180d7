//! What running scripts have to tell their author, in bounded amounts.

use std::{collections::BTreeSet, fmt};

/// How many notices wait to be taken before further ones, suspensions excepted, are dropped.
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
    /// A line failed, and its unit dropped what it was deciding. Told once for each line, or in
    /// a turn-based game once a turn.
    Mistake,
    /// The game refused an order, and the script has no `on_refused`. Told once for each line, or in
    /// a turn-based game once a turn.
    Refused,
    /// The script called `print`.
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
}

impl Notices {
    pub fn add(&mut self, kind: NoticeKind, file: &str, line: usize, message: &str) {
        let has_room = self.waiting.len() < MAX_WAITING;
        let wanted = match kind {
            NoticeKind::Suspended => true,
            NoticeKind::Printed => has_room && self.recent_prints + 1.0 <= PRINTS_PER_TIME,
            _ => has_room && self.told.insert((file.into(), kind, line)),
        };
        if wanted {
            self.recent_prints += f32::from(kind == NoticeKind::Printed);
            self.waiting.push(Notice { kind, file: file.into(), line, message: showable(message) });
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
        std::mem::take(&mut self.waiting)
    }
}

/// A stranger's text made short, and free of the control characters that would command a terminal.
pub(super) fn showable(text: &str) -> String {
    text.chars().take(MAX_SHOWN).map(|letter| if letter.is_control() { ' ' } else { letter }).collect()
}
