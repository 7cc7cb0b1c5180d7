//! A file that grows by a line at a time.

use super::{MAX_FILE_BYTES, check_length};
use crate::Error;
use std::{
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
};

/// Each line is handed to the system at once, so that it survives a crash of the game.
pub(crate) struct LineWriter {
    path: PathBuf,
    file: File,
}

impl LineWriter {
    pub fn create(path: &Path) -> Result<Self, Error> {
        let file = fs::create_dir_all(path.parent().unwrap_or(path)).and_then(|()| File::create(path));
        Ok(Self { file: file.map_err(|cause| Error::Write { path: path.into(), cause })?, path: path.into() })
    }

    /// Refuses a line that would make the file too large to read.
    pub fn write_line(&mut self, mut line: String) -> Result<(), Error> {
        line.push('\n');
        let mut write = || {
            check_length(self.file.metadata()?.len() + line.len() as u64, MAX_FILE_BYTES)?;
            self.file.write_all(line.as_bytes())
        };
        write().map_err(|cause| Error::Write { path: self.path.clone(), cause })
    }
}
