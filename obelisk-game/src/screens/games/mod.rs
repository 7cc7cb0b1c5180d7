//! The player's saves and replays. Every game has a file that is rewritten after each turn: it is
//! the autosave while the game goes on, and the replay once it is over.
//!
//! Files are touched only by a background job, one at a time, so that they change in the order
//! asked for and no frame waits for the disk.

mod current;
mod task;

pub(crate) use task::{Opened, Slot};

use crate::{
    record::{Entry, Problem, Record, fresh_path},
    tr,
};
use creator_engine::prelude::*;
use current::Current;
use std::{
    mem,
    path::{Path, PathBuf},
};
use task::{Done, Saving, Task};

pub(crate) struct Games {
    folder: PathBuf,
    entries: Vec<Entry>,
    /// Rises whenever `entries` changes. It is 0 until the folder has been listed.
    revision: u64,
    current: Option<Current>,
    queue: Vec<Task>,
    job: Option<Job<Vec<Done>>>,
    /// Autosaves that the disk refused, to be tried again with the next.
    unwritten: Vec<Saving>,
    opened: Option<Result<Opened, Problem>>,
    /// Whether the player has been told that quitting would lose a game.
    warned: bool,
}

impl Games {
    pub fn new(ctx: &mut Context) -> Self {
        let mut games = Self {
            folder: ctx.storage.folder().join("games"),
            entries: Vec::new(),
            revision: 0,
            current: None,
            queue: vec![Task::List],
            job: None,
            unwritten: Vec::new(),
            opened: None,
            warned: false,
        };
        games.work(ctx);
        games
    }

    /// The latest first.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The last game that was played since the program started, if it is one that has an autosave.
    pub fn current(&self) -> Option<&Record> {
        let current = self.current.as_ref().filter(|current| current.slot.is_some() || current.unsaved)?;
        Some(&current.record).filter(|record| !record.is_blank())
    }

    /// Saves the game in progress as it stands, and looks for files that were put into the folder.
    pub fn refresh(&mut self) {
        self.autosave();
        self.queue.push(Task::List);
    }

    /// The save of this name, in any letter case.
    pub fn named(&self, name: &str) -> Option<&Entry> {
        let name = name.to_lowercase();
        let name_of = |entry: &Entry| Some(entry.header.as_ref().ok()?.name.as_ref()?.to_lowercase());
        self.entries.iter().find(|entry| name_of(entry).as_ref() == Some(&name))
    }

    /// Saves `record` under `name`, in place of any save that has it.
    pub fn save(&mut self, name: &str, record: &Record) {
        let path =
            self.named(name).map_or_else(|| fresh_path(&self.folder, name), |entry| entry.path.clone());
        let slot = Slot { path, saved: None };
        self.queue.push(Task::Save(Saving { slot, name: Some(name.into()), record: record.clone() }.into()));
    }

    pub fn remove(&mut self, path: &Path) {
        if let Some(current) = &mut self.current
            && current.slot.as_ref().is_some_and(|slot| slot.path == path)
        {
            // It gets a new file if it is played on.
            (current.slot, current.unsaved) = (None, false);
        }
        self.unwritten.retain(|saving| saving.slot.path != path);
        self.queue.push(Task::Remove(path.into()));
    }

    /// Starts reading a file, in place of any that is still waiting. [`take_opened`](Self::take_opened) gives it.
    pub fn open(&mut self, path: &Path) {
        self.queue.retain(|task| !matches!(task, Task::Open(_)));
        self.queue.push(Task::Open(path.into()));
        self.opened = None;
    }

    /// The file at `path`, once it has been read.
    pub fn take_opened(&mut self, path: &Path) -> Option<Result<Opened, Problem>> {
        self.opened.take().filter(|opened| {
            opened.as_ref().map_or_else(|problem| &problem.path, |opened| &opened.path) == path
        })
    }

    /// The file that a game goes on in, if it is an autosave. Any other file stays as it is.
    pub fn autosave_of(&self, opened: &Opened) -> Option<Slot> {
        (opened.header.name.is_none() && opened.path.parent() == Some(&self.folder))
            .then(|| Slot { path: opened.path.clone(), saved: Some(opened.header.saved) })
    }

    /// Follows a game that was read from a file, and so needs no saving until it changes.
    pub fn adopt(&mut self, record: &Record, autosave: Option<Slot>) {
        self.autosave();
        self.current = Some(Current::new(record, autosave, false));
    }

    /// Whether everything is on the disk. If not, it says so once, and lets the player go the next time.
    pub fn may_quit(&mut self, ctx: &mut Context) -> bool {
        let Some(problem) = self.flush().filter(|_| !mem::replace(&mut self.warned, true)) else {
            return true;
        };
        ctx.notify(format_args!("{} {}", problem.in_words(), tr!("saves.not_closed")));
        false
    }

    /// Writes all that is not on the disk yet, and waits for it. Returns what could not be written.
    fn flush(&mut self) -> Option<Problem> {
        let earlier = self.job.take().and_then(Job::wait).unwrap_or_default();
        earlier.into_iter().for_each(|done| drop(self.note(done)));
        self.autosave();
        self.retry();
        let writes = |task: &mut Task| matches!(task, Task::Save(_) | Task::Remove(_));
        let (tasks, folder): (Vec<_>, _) = (self.queue.extract_if(.., writes).collect(), self.folder.clone());
        tasks.into_iter().fold(None, |first, task| self.note(task.run(&folder)).err().or(first))
    }

    /// Keeps up with the game in progress, and saves it when a turn ends or another game takes its place.
    pub fn follow(&mut self, record: &Record) {
        if record.throwaway {
            return;
        }
        let is_same = |current: &&mut Current| current.record.id() == record.id();
        match self.current.as_mut().filter(is_same) {
            Some(current) => {
                if current.catch_up(record) {
                    self.autosave();
                }
            }
            None => {
                self.autosave();
                self.current = Some(Current::new(record, None, !record.is_blank()));
            }
        }
    }

    fn autosave(&mut self) {
        let Some(Current { record, slot, unsaved: unsaved @ true, .. }) = &mut self.current else { return };
        *unsaved = false;
        if slot.is_none() && record.is_blank() {
            return;
        }
        let slot = slot.get_or_insert_with(|| Slot::for_autosave(&self.folder, record)).clone();
        self.unwritten.retain(|saving| saving.slot.path != slot.path);
        self.queue.retain(|task| !matches!(task, Task::Save(saving) if saving.slot.path == slot.path));
        self.queue.push(Task::Save(Saving { slot, name: None, record: record.clone() }.into()));
        self.retry();
    }

    fn retry(&mut self) {
        self.queue.extend(self.unwritten.drain(..).map(|saving| Task::Save(saving.into())));
    }

    /// Reports what the background job has done, and gives it more. Call it in every frame.
    pub fn work(&mut self, ctx: &mut Context) {
        if let Some(finished) = self.job.as_mut().and_then(Job::take) {
            self.job = None;
            for done in finished {
                match self.note(done) {
                    Ok(Some(name)) => ctx.notify(tr!("saves.saved", name = name)),
                    Ok(None) => {}
                    Err(problem) => ctx.notify(problem.in_words()),
                }
            }
        }
        if self.job.is_none() && !self.queue.is_empty() {
            let (tasks, folder) = (mem::take(&mut self.queue), self.folder.clone());
            self.job =
                Some(ctx.jobs.spawn(move || tasks.into_iter().map(|task| task.run(&folder)).collect()));
        }
    }

    /// Makes the later saves that were meant for `path` follow the one that has just been written.
    fn move_slots(&mut self, path: &Path, written: &Slot) {
        let queued = self
            .queue
            .iter_mut()
            .filter_map(|task| if let Task::Save(saving) = task { Some(&mut saving.slot) } else { None });
        let current = self.current.iter_mut().flat_map(|current| &mut current.slot);
        queued.chain(current).filter(|slot| slot.path == path).for_each(|slot| slot.clone_from(written));
    }

    /// Returns the name of a save that was written.
    fn note(&mut self, done: Done) -> Result<Option<String>, Problem> {
        self.revision += u64::from(!matches!(done, Done::Opened(_)));
        match done {
            Done::Listed(entries) => self.entries = entries,
            Done::Opened(opened) => {
                if let Err(problem) = &opened
                    && let Some(entry) = self.entries.iter_mut().find(|entry| entry.path == problem.path)
                {
                    entry.header = Err(problem.clone());
                    self.revision += 1;
                }
                self.opened = Some(opened.map(|opened| *opened));
            }
            Done::Saved(saving, Ok((path, header))) => {
                self.move_slots(&saving.slot.path, &Slot { path: path.clone(), saved: Some(header.saved) });
                self.entries.retain(|entry| entry.path.as_os_str() != path);
                self.entries.insert(0, Entry { path, header: Ok(header) });
                self.warned = false;
                return Ok(saving.name);
            }
            Done::Saved(saving, Err(problem)) => {
                let is_outdated = self
                    .queue
                    .iter()
                    .any(|task| matches!(task, Task::Save(next) if next.slot.path == saving.slot.path));
                self.unwritten.extend((saving.name.is_none() && !is_outdated).then_some(*saving));
                return Err(problem);
            }
            Done::Removed(path) => {
                let path = path?;
                self.entries.retain(|entry| entry.path != path);
            }
        }
        Ok(None)
    }
}

/// However the program ends, short of a kill, the last half of a turn is kept.
impl Drop for Games {
    fn drop(&mut self) {
        if let Some(problem) = self.flush() {
            log::error!("{problem}");
        }
    }
}
