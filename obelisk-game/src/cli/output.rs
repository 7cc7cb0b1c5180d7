//! Standard output, which may be a closed pipe or a full disk.

use std::{
    fmt::Display,
    io::{self, BufWriter, Write, stdout},
};

/// Why results could not be printed.
#[derive(Debug, thiserror::Error)]
#[error("cannot write to standard output: {0}.")]
pub struct OutputError(io::Error);

impl OutputError {
    /// Whether the reader has only seen enough, as `head` does.
    pub fn is_closed_pipe(&self) -> bool {
        self.0.kind() == io::ErrorKind::BrokenPipe
    }
}

/// Prints `text`, and ends its last line.
pub fn print(text: impl Display) -> Result<(), OutputError> {
    writeln!(stdout(), "{}", text.to_string().trim_end()).map_err(OutputError)
}

/// Prints `value` as one line of JSON.
pub fn print_json(value: &impl serde::Serialize) -> Result<(), OutputError> {
    let mut output = BufWriter::new(stdout());
    let written = serde_json::to_writer(&mut output, value).map_err(io::Error::from);
    written.and_then(|()| writeln!(output)).and_then(|()| output.flush()).map_err(OutputError)
}
