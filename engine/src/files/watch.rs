//! The file watcher.

use crate::{Error, clock};
use notify::{Event, EventKind, RecursiveMode, Watcher as _, event::ModifyKind};
use std::{
    collections::{HashMap, HashSet},
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

/// Editors save in several steps. A file counts as saved once it has been left alone for this long.
const SETTLE_TIME: Duration = Duration::from_millis(60);

/// Tells which files have been saved. Assets need none of their own: see [`Assets::changed`](crate::Assets::changed).
///
/// ```no_run
/// let mut watcher = creator_engine::files::Watcher::default();
/// watcher.watch("level.toml")?;
/// // Then, once a frame:
/// for path in watcher.changed() {
///     println!("{} was saved", path.display());
/// }
/// # Ok::<(), creator_engine::Error>(())
/// ```
#[derive(Default)]
pub struct Watcher {
    system: Option<notify::RecommendedWatcher>,
    /// Shared with the system's thread, so it must not be locked while `system` is called.
    news: Arc<Mutex<News>>,
}

/// Every key is a real path, which is what the system reports.
#[derive(Default)]
struct News {
    /// The spellings under which each file was asked for.
    files: HashMap<PathBuf, Vec<PathBuf>>,
    folders: HashSet<PathBuf>,
    /// When each file was last touched, until it is reported.
    unsettled: HashMap<PathBuf, Instant>,
    /// Folders that were deleted or moved. The system does not watch one that takes their place.
    lost: HashSet<PathBuf>,
}

impl Watcher {
    /// Starts watching a file, which must exist.
    pub fn watch(&mut self, path: impl AsRef<Path>) -> Result<(), Error> {
        let path = path.as_ref();
        let failed = |cause| Error::Read { path: path.into(), cause };
        let real = path.canonicalize().map_err(failed)?;
        // The folder is watched, because many editors save by replacing the file.
        let folder = real.parent().unwrap_or(&real);
        if !lock(&self.news).folders.contains(folder) {
            self.watch_folder(folder).map_err(|error| failed(io::Error::other(error)))?;
        }
        let mut news = lock(&self.news);
        let spellings = news.files.entry(real).or_default();
        if !spellings.iter().any(|known| known == path) {
            spellings.push(path.into());
        }
        Ok(())
    }

    /// The files that were saved or deleted since the last call, spelt as they were given to [`watch`](Self::watch).
    pub fn changed(&mut self) -> Vec<PathBuf> {
        self.regain_folders();
        let News { files, unsettled, .. } = &mut *lock(&self.news);
        let settled = unsettled.extract_if(|_, at| at.elapsed() >= SETTLE_TIME);
        settled.filter_map(|(real, _)| files.get(&real)).flatten().cloned().collect()
    }

    /// An export or a checkout can replace a whole folder. All that is in it then counts as saved.
    fn regain_folders(&mut self) {
        let back: Vec<_> = lock(&self.news).lost.extract_if(|folder| folder.is_dir()).collect();
        for folder in back {
            _ = self.system.as_mut().map(|system| system.unwatch(&folder));
            let is_watched = self.watch_folder(&folder).is_ok();
            let News { files, unsettled, lost, .. } = &mut *lock(&self.news);
            if is_watched {
                let inside = files.keys().filter(|file| file.parent() == Some(&folder));
                unsettled.extend(inside.map(|file| (file.clone(), clock::now())));
            } else {
                lost.insert(folder);
            }
        }
    }

    fn watch_folder(&mut self, folder: &Path) -> notify::Result<()> {
        let system = match &mut self.system {
            Some(system) => system,
            none => {
                let news = self.news.clone();
                none.insert(notify::recommended_watcher(move |event: notify::Result<Event>| {
                    event.into_iter().for_each(|event| lock(&news).note(event));
                })?)
            }
        };
        system.watch(folder, RecursiveMode::NonRecursive)?;
        lock(&self.news).folders.insert(folder.into());
        Ok(())
    }
}

impl News {
    fn note(&mut self, event: Event) {
        let is_gone = matches!(event.kind, EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_)));
        for path in event.paths {
            if self.files.contains_key(&path) && !event.kind.is_access() {
                self.unsettled.insert(path, clock::now());
            } else if self.folders.contains(&path) && is_gone {
                self.lost.insert(path);
            }
        }
    }
}

fn lock(news: &Mutex<News>) -> MutexGuard<'_, News> {
    news.lock().unwrap_or_else(PoisonError::into_inner)
}
