//! Leaving word of why a game ended, for a player who started it with a double click and has no terminal.

use crate::{files, window::panic_message};
use anyhow::Result;
use std::{
    io::{self, IsTerminal},
    panic::{self, AssertUnwindSafe},
    path::Path,
};

const FILE: &str = "last-error.txt";

/// Runs `game`. If it fails or panics where no terminal would show why, the message goes to a file in `folder`.
pub(crate) fn keep(folder: &Path, game: impl FnOnce() -> Result<()>) -> Result<()> {
    let outcome = panic::catch_unwind(AssertUnwindSafe(game));
    let message = match &outcome {
        Ok(Ok(())) => None,
        Ok(Err(error)) => Some(format!("{error:#}\n")),
        Err(payload) => Some(format!("The game panicked: {}\n", panic_message(payload.as_ref()))),
    };
    if let Some(message) = message.filter(|_| !io::stderr().is_terminal()) {
        // The game's own error matters more than a failure to note it.
        _ = files::write(folder.join(FILE), message);
    }
    outcome.unwrap_or_else(|payload| panic::resume_unwind(payload))
}
