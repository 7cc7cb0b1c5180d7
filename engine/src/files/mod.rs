//! Reading and writing files, with errors that name the file and the line.
//!
//! This is the engine's only door to the file system.

mod lines;
mod watch;

pub(crate) use lines::LineWriter;
pub use watch::Watcher;

use crate::{Error, did_you_mean};
use atomic_write_file::AtomicWriteFile;
use serde::de::DeserializeOwned;
use std::{
    fs,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

/// The largest file that [`read`] accepts, in bytes.
pub const MAX_FILE_BYTES: u64 = 256 << 20;

/// The largest file that [`read_text`] accepts, in bytes.
pub const MAX_TEXT_BYTES: u64 = 4 << 20;

/// Reads a whole file of up to [`MAX_FILE_BYTES`].
pub fn read(path: impl AsRef<Path>) -> Result<Vec<u8>, Error> {
    read_at_most(path.as_ref(), MAX_FILE_BYTES)
}

/// Reads a UTF-8 file of up to [`MAX_TEXT_BYTES`], without its byte order mark.
pub fn read_text(path: impl AsRef<Path>) -> Result<String, Error> {
    let path = path.as_ref();
    decode_text(&path.display().to_string(), &read_at_most(path, MAX_TEXT_BYTES)?)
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

/// Parses `text`, the contents of `file`, as TOML.
///
/// Mark your type `#[serde(deny_unknown_fields)]`, and a misspelt key is an error that offers the near match.
pub fn parse_toml<T: DeserializeOwned>(file: &str, text: &str) -> Result<T, Error> {
    toml::from_str(text).map_err(|error| {
        let message = with_near_match(error.message());
        match error.span() {
            Some(span) => Error::at_offset(file, text, span.start, message),
            None => Error::Parse { file: file.into(), line: None, message },
        }
    })
}

/// Replaces a file in one step, creating its folder. After a crash or a full disk it holds
/// either the old contents or the new, never a mixture.
pub fn write(path: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> Result<(), Error> {
    let path = path.as_ref();
    let replace = || {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(contents.as_ref())?;
        file.commit()
    };
    replace().map_err(|cause| Error::Write { path: path.into(), cause })
}

/// What a folder holds, in no order. A missing folder holds nothing.
pub fn list(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

pub(crate) fn rename(from: &Path, to: &Path) -> Result<(), Error> {
    fs::rename(from, to).map_err(|cause| Error::Write { path: to.into(), cause })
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

pub(crate) fn decode_text(file: &str, bytes: &[u8]) -> Result<String, Error> {
    let text = str::from_utf8(bytes).map_err(|error| {
        let message = "this is not UTF-8 text. Save the file with the UTF-8 encoding.";
        Error::at_offset(file, &String::from_utf8_lossy(bytes), error.valid_up_to(), message)
    })?;
    Ok(text.trim_start_matches('\u{feff}').into())
}

fn read_at_most(path: &Path, limit: u64) -> Result<Vec<u8>, Error> {
    let read = || {
        let file = fs::File::open(path)?;
        let mut bytes = Vec::new();
        // A pipe or a device reports no length, so the reading is capped as well.
        if file.metadata()?.len() > limit || file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
            let message = format!("it is larger than the limit of {} MB", limit >> 20);
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
        }
        Ok(bytes)
    };
    read().map_err(|cause| Error::Read { path: path.into(), cause })
}

/// Serde words a misspelling as "unknown field `a`, expected one of `b`, `c`".
fn with_near_match(message: &str) -> String {
    let mut quoted = message.split('`').skip(1).step_by(2);
    let hint = match quoted.next() {
        Some(name) if message.starts_with("unknown ") => did_you_mean(name, quoted),
        _ => String::new(),
    };
    format!("{}.{hint}", message.trim_end_matches('.'))
}
