//! The first line of a game's file, which is all that a list of games reads.

use super::{Record, Setup, listed_players};
use crate::{
    players::{MAX_BUDGET_MS, MAX_BUDGET_WORK},
    rules::{Side, State},
};
use chrono::{DateTime, Utc};
use creator_ai::Budget;
use serde::{Deserialize, Serialize};
use std::path::Path;

/// Keeps a header short. A longer player or scenario is shortened: those are only words to show.
pub(super) const MOST_LETTERS: usize = 200;
/// Takes the place of a player that a file may not call.
const STAND_IN: &str = "normal";

/// Who played, where and when, and how the game stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Header {
    pub(super) format: String,
    pub(super) version: u32,
    /// What the player called the save. An autosave or a replay has no name.
    pub name: Option<String>,
    /// When it was written.
    pub saved: DateTime<Utc>,
    /// Red's player and blue's. These are words to show, and may be anything.
    pub players: [String; 2],
    /// The scenario's name, or `None` for a generated map.
    pub scenario: Option<String>,
    /// The seed of the game.
    pub seed: u64,
    budget: StoredBudget,
    /// As [`Record::occasion`].
    pub occasion: Option<String>,
    /// The round that the game has reached.
    pub round: i32,
    /// Red's points and blue's.
    pub points: [i32; 2],
    /// Whether the game has ended.
    pub over: bool,
    /// Who has won.
    pub winner: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredBudget {
    Millis(u64),
    Work(u64),
}

impl Header {
    /// Describes `record`, whose last position is `position`.
    pub(crate) fn new(record: &Record, position: &State, name: Option<&str>) -> Self {
        let Setup { scenario, seed, budget, .. } = &record.setup;
        Self {
            format: super::file::FORMAT.into(),
            version: super::file::VERSION,
            name: name.map(one_line),
            saved: Utc::now(),
            players: [Side::Red, Side::Blue].map(|side| one_line(record.played_by(side))),
            // The rest of a path is nobody else's business, and the map itself is in the file.
            scenario: scenario.as_deref().map(stem),
            seed: *seed,
            budget: match *budget {
                Budget::Time(time) => StoredBudget::Millis(time.as_millis() as u64),
                Budget::Work(work) => StoredBudget::Work(work),
            },
            occasion: record.occasion.as_deref().map(one_line),
            round: position.round().min(position.rules().victory.last_round),
            points: [Side::Red, Side::Blue].map(|side| position.points(side)),
            over: record.is_over(position),
            winner: record.winner(position),
        }
    }

    /// Makes a stranger's texts fit to show.
    pub(super) fn tidied(mut self) -> Self {
        for text in
            self.players.iter_mut().chain(&mut self.name).chain(&mut self.scenario).chain(&mut self.occasion)
        {
            *text = one_line(text);
        }
        self
    }

    /// A game with no steps yet. Its players are built-in ones, whatever the file names.
    pub(super) fn begin(&self, start: State) -> Record {
        let listed = listed_players();
        let find = |name: &str| listed.iter().find(|known| known.eq_ignore_ascii_case(name.trim())).cloned();
        // A match's `beam+budget=4x` is nearest to `beam`.
        let nearest = |name: &String| name.split('+').next().and_then(find).unwrap_or(STAND_IN.into());
        let setup = Setup {
            players: self.players.each_ref().map(nearest),
            scenario: self.scenario.as_deref().map(|name| name.replace(['/', '\\', ':'], " ").into()),
            seed: self.seed,
            budget: match self.budget {
                StoredBudget::Millis(millis) => Budget::millis(millis.min(MAX_BUDGET_MS)),
                StoredBudget::Work(work) => Budget::Work(work.min(MAX_BUDGET_WORK)),
            },
        };
        let mut record = Record::new(setup, start);
        record.absent = self.players.clone().map(|name| find(&name).is_none().then_some(name));
        record.occasion.clone_from(&self.occasion);
        record
    }
}

fn stem(path: &Path) -> String {
    let name = one_line(&path.file_name().unwrap_or_default().to_string_lossy());
    name.strip_suffix(".toml").unwrap_or(&name).into()
}

pub(super) fn one_line(text: &str) -> String {
    shortened(text, MOST_LETTERS)
}

/// `text` on one line. If it has more than `most` letters, the last that is kept is `…`.
pub(super) fn shortened(text: &str, most: usize) -> String {
    let mut letters = text.trim().chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let mut short: String = letters.by_ref().take(most).collect();
    if letters.next().is_some() {
        short.pop();
        short.push('…');
    }
    short
}
