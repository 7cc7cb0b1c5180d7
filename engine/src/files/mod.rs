//! Reading and writing files, with errors that name the file and the line.
//!
//! This is the engine's only door to the file system.

mod find;
mod lines;
mod replace;
mod source;
mod text;
mod watch;

pub use find::find;
pub(crate) use lines::LineWriter;
pub use source::EmbeddedAssets;
pub(crate) use source::{Found, Source, normal_name, usual_folders};
pub(crate) use text::decode_text;
pub use text::parse_toml;
pub use watch::Watcher;

use crate::Error;
use serde::de::DeserializeOwned;
use std::{
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
};

/// The largest file that [`read`] and [`write()`] accept, in bytes.
pub const MAX_FILE_BYTES: u64 = 256 << 20;

/// The largest file that [`read_text`] accepts, in bytes.
pub const MAX_TEXT_BYTES: u64 = 4 << 20;

/// Reads a whole file of up to [`MAX_FILE_BYTES`].
pub fn read(path: impl AsRef<Path>) -> Result<Vec<u8>, Error> {
    let path = path.as_ref();
    read_at_most(path, MAX_FILE_BYTES).map_err(|cause| Error::Read { path: path.into(), cause })
}

/// Reads a text file of up to [`MAX_TEXT_BYTES`]: UTF-8, or UTF-16 with a byte order mark. The mark is left out.
/// The error for a missing file names the one that was most likely meant.
pub fn read_text(path: impl AsRef<Path>) -> Result<String, Error> {
    let path = path.as_ref();
    let bytes = read_at_most(path, MAX_TEXT_BYTES).map_err(|mut cause| {
        if cause.kind() == io::ErrorKind::NotFound {
            let near = find::nearest_path(path).map(|near| format!(", but there is `{}`", near.display()));
            cause =
                io::Error::new(cause.kind(), format!("there is no such file{}", near.unwrap_or_default()));
        }
        Error::Read { path: path.into(), cause }
    })?;
    decode_text(&path.display().to_string(), &bytes)
}

/// Reads the first `most` bytes of a file, or all of a shorter one: enough to list saves by their headers.
pub fn read_start(path: impl AsRef<Path>, most: usize) -> Result<Vec<u8>, Error> {
    let (path, mut bytes) = (path.as_ref(), Vec::new());
    let read = fs::File::open(path).and_then(|file| file.take(most as u64).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|cause| Error::Read { path: path.into(), cause })
}

/// Reads a TOML file into any serde type. See [`parse_toml`].
pub fn read_toml<T: DeserializeOwned>(path: impl AsRef<Path>) -> Result<T, Error> {
    let path = path.as_ref();
    parse_toml(&path.display().to_string(), &read_text(path)?)
}

/// Replaces a file in one step, creating its folder. After a crash or a full disk it holds
/// either the old contents or the new, never a mixture.
///
/// It refuses a file that is marked as read-only, and contents too large for [`read`].
pub fn write(path: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> Result<(), Error> {
    let (path, contents) = (path.as_ref(), contents.as_ref());
    check_length(contents.len() as u64, MAX_FILE_BYTES)
        .and_then(|()| replace::replace(path, contents))
        .map_err(|cause| Error::Write { path: path.into(), cause })
}

/// What a folder holds, in no order. A missing folder holds nothing.
pub fn list(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// Deletes a file, if it is there.
pub fn remove(path: &Path) -> Result<(), Error> {
    match fs::remove_file(path) {
        Err(cause) if cause.kind() != io::ErrorKind::NotFound => {
            Err(Error::Write { path: path.into(), cause })
        }
        _ => Ok(()),
    }
}

pub(crate) fn check_length(length: u64, limit: u64) -> io::Result<()> {
    if length <= limit {
        return Ok(());
    }
    Err(io::Error::new(
        io::ErrorKind::FileTooLarge,
        format!("it is larger than the limit of {} MB", limit >> 20),
    ))
}

fn read_at_most(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let file = fs::File::open(path)?;
    let length = file.metadata()?.len();
    check_length(length, limit)?;
    let mut bytes = Vec::with_capacity(length as usize);
    // A pipe or a device reports no length, so the reading is capped as well.
    check_length(file.take(limit + 1).read_to_end(&mut bytes)? as u64, limit)?;
    Ok(bytes)
}
