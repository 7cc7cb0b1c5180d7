//! Replacing a file in one step: the new contents go to a temporary file, which is then renamed.

use super::list;
use std::{
    collections::BTreeSet,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Mutex,
};
use tempfile::NamedTempFile;

/// How the names of temporary files begin. No user would choose it, so these are safe to delete.
const TEMPORARY: &str = ".creator-saving-";

pub(super) fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    // A link stays a link, and what it points at is replaced.
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let old = fs::metadata(&path).ok();
    match &old {
        // A rename would destroy a pipe or a device.
        Some(old) if !old.is_file() => return fs::write(path, contents),
        Some(old) if old.permissions().readonly() => {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is marked as read-only"));
        }
        _ => {}
    }
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    remove_leftovers(folder);

    let temporary = locked_temporary(folder)?;
    let mut file = temporary.as_file();
    if let Some(old) = old {
        // Some file systems, such as a memory stick's, have no permissions to set.
        _ = file.set_permissions(old.permissions());
    }
    file.write_all(contents)?;
    file.sync_all()?;
    fs::rename(temporary.path(), &path)?;
    drop(temporary);
    // This makes the rename outlast a power cut. Windows cannot open a folder, and journals the rename anyway.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// The lock tells other programs that the file is in use, and ends with this program, however that ends.
fn locked_temporary(folder: &Path) -> io::Result<NamedTempFile> {
    loop {
        let temporary =
            tempfile::Builder::new().prefix(TEMPORARY).make_in(folder, |path| File::create_new(path))?;
        // Where there are no locks, nobody can take it for a leftover either.
        _ = temporary.as_file().lock();
        // Until the lock was there, it looked like a leftover.
        if temporary.path().try_exists()? {
            return Ok(temporary);
        }
    }
}

/// Deletes what killed programs left. Once a run is enough, and keeps a save in a large folder quick.
fn remove_leftovers(folder: &Path) {
    static SWEPT: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    if !SWEPT.lock().is_ok_and(|mut swept| swept.insert(folder.into())) {
        return;
    }
    for path in list(folder) {
        if path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(TEMPORARY))
            && let Ok(file) = File::options().write(true).open(&path)
            && file.try_lock().is_ok()
        {
            _ = fs::remove_file(path);
        }
    }
}
