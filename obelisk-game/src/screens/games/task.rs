//! What the background job does with files.

use crate::record::{Entry, Header, Problem, Record, Timeline, fresh_path};
use chrono::{DateTime, Utc};
use std::path::{Path, PathBuf};

/// A file that has been read and checked.
pub(crate) struct Opened {
    pub path: PathBuf,
    pub header: Header,
    pub timeline: Timeline,
}

/// A file to write a game in, and when this program last knew it to be written.
#[derive(Clone)]
pub(crate) struct Slot {
    pub path: PathBuf,
    pub saved: Option<DateTime<Utc>>,
}

pub(super) struct Saving {
    pub slot: Slot,
    pub name: Option<String>,
    pub record: Record,
}

pub(super) enum Task {
    List,
    Open(PathBuf),
    Save(Box<Saving>),
    Remove(PathBuf),
}

pub(super) enum Done {
    Listed(Vec<Entry>),
    Opened(Result<Box<Opened>, Problem>),
    /// With the path that was written, which need not be the one asked for.
    Saved(Box<Saving>, Result<(PathBuf, Header), Problem>),
    Removed(Result<PathBuf, Problem>),
}

impl Task {
    pub fn run(self, folder: &Path) -> Done {
        match self {
            Self::List => Done::Listed(Entry::all_in(folder)),
            Self::Open(path) => Done::Opened(Opened::read(&path).map(Box::new)),
            Self::Save(saving) => {
                let Saving { slot, name, record } = &*saving;
                // Another copy of the program may be playing the same game on. Neither loses its turns.
                let slot = if name.is_none() && slot.is_taken() {
                    &Slot::for_autosave(folder, record)
                } else {
                    slot
                };
                let written =
                    record.save(&slot.path, name.as_deref()).map(|header| (slot.path.clone(), header));
                Done::Saved(saving, written)
            }
            Self::Remove(path) => Done::Removed(Entry::remove(&path).map(|()| path)),
        }
    }
}

impl Slot {
    pub fn for_autosave(folder: &Path, record: &Record) -> Self {
        Self { path: fresh_path(folder, &record.setup.players.join(" ")), saved: None }
    }

    /// Whether something else has written the file since.
    fn is_taken(&self) -> bool {
        self.path.exists() && !Header::read(&self.path).is_ok_and(|header| Some(header.saved) == self.saved)
    }
}

impl Opened {
    pub fn read(path: &Path) -> Result<Self, Problem> {
        Record::open(path).map(|(header, record)| Self {
            path: path.into(),
            header,
            timeline: Timeline::new(record),
        })
    }
}
