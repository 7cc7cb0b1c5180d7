//! The file watcher.

use crate::{Error, clock};
use notify::{EventKind, RecursiveMode, Watcher as _};
use std::{
    collections::{HashMap, HashSet},
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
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
    folders: HashSet<PathBuf>,
    /// Keyed by the real path, which is what the system reports.
    files: Arc<Mutex<HashMap<PathBuf, Watched>>>,
    /// Spares an idle frame the walk over every file.
    unsettled: Arc<Mutex<HashMap<PathBuf, Instant>>>,
}

/// The spellings under which one file was asked for.
type Watched = Vec<PathBuf>;

impl Watcher {
    /// Starts watching a file, which must exist.
    pub fn watch(&mut self, path: impl AsRef<Path>) -> Result<(), Error> {
        let path = path.as_ref();
        let failed = |cause| Error::Read { path: path.into(), cause };
        let real = path.canonicalize().map_err(failed)?;
        // The folder is watched, because many editors save by replacing the file.
        let folder = real.parent().unwrap_or(&real);
        if !self.folders.contains(folder) {
            self.watch_folder(folder).map_err(|error| failed(io::Error::other(error)))?;
        }
        let mut files = lock(&self.files);
        let spellings = files.entry(real).or_default();
        if !spellings.iter().any(|known| known == path) {
            spellings.push(path.into());
        }
        Ok(())
    }

    /// The files that were saved since the last call, spelt as they were given to [`watch`](Self::watch).
    pub fn changed(&mut self) -> Vec<PathBuf> {
        let settled: Vec<_> = lock(&self.unsettled).extract_if(|_, at| at.elapsed() >= SETTLE_TIME).collect();
        let files = lock(&self.files);
        settled.iter().filter_map(|(real, _)| files.get(real)).flatten().cloned().collect()
    }

    fn watch_folder(&mut self, folder: &Path) -> notify::Result<()> {
        let system = match &mut self.system {
            Some(system) => system,
            none => {
                let (files, unsettled) = (self.files.clone(), self.unsettled.clone());
                none.insert(notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
                    let Ok(event) = event else { return };
                    for path in event.paths {
                        if !matches!(event.kind, EventKind::Access(_)) && lock(&files).contains_key(&path) {
                            lock(&unsettled).insert(path, clock::now());
                        }
                    }
                })?)
            }
        };
        system.watch(folder, RecursiveMode::NonRecursive)?;
        self.folders.insert(folder.into());
        Ok(())
    }
}

fn lock<T>(mutex: &Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
