//! A file that grows by a line at a time.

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

    pub fn write_line(&mut self, mut line: String) -> Result<(), Error> {
        line.push('\n');
        self.file.write_all(line.as_bytes()).map_err(|cause| Error::Write { path: self.path.clone(), cause })
    }
}
