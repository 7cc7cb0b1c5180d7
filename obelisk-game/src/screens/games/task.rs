//! What the background job does with files.

use crate::record::{Entry, Header, Problem, Record, Timeline};
use std::path::{Path, PathBuf};

/// A file that has been read and checked.
pub(crate) struct Opened {
    pub path: PathBuf,
    pub header: Header,
    pub timeline: Timeline,
}

pub(super) struct Saving {
    pub path: PathBuf,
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
    Saved(Box<Saving>, Result<Header, Problem>),
    Removed(Result<PathBuf, Problem>),
}

impl Task {
    pub fn run(self, folder: &Path) -> Done {
        match self {
            Self::List => Done::Listed(Entry::all_in(folder)),
            Self::Open(path) => Done::Opened(Opened::read(&path).map(Box::new)),
            Self::Save(saving) => {
                let header = saving.record.save(&saving.path, saving.name.as_deref());
                Done::Saved(saving, header)
            }
            Self::Remove(path) => Done::Removed(Entry::remove(&path).map(|()| path)),
        }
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
