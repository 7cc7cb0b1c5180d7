//! The recording file: a line of RON for the start of the game, and then one for each frame.

use crate::{Error, display::Surroundings, files, input::Event};
use serde::{Deserialize, Serialize};
use std::path::Path;

pub(super) const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct Start {
    pub format: u32,
    pub title: String,
    pub seed: u64,
    pub window: Surroundings,
    /// The name and the file of every stored value.
    pub stored: Vec<(String, String)>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Frame {
    /// The time since the last frame, as the clock measured it.
    pub seconds: f32,
    /// Only when it has changed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub window: Option<Box<Surroundings>>,
    /// The background jobs that finished, numbered in the order in which they were started.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub jobs: Vec<u64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub events: Vec<Event>,
}

pub(super) fn read(path: &Path) -> Result<(Start, Vec<Frame>), Error> {
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }

    let file = path.display().to_string();
    let text = files::decode_text(&file, &files::read(path)?)?;
    let damaged = |index: usize, error: ron::error::SpannedError| Error::Parse {
        file: file.clone(),
        line: Some(index + 1),
        message: format!("this is not a recording, or it is damaged: {}. Record it again.", error.code),
    };
    let mut lines = text.split_inclusive('\n').enumerate().filter(|(_, line)| !line.trim().is_empty());
    let (index, first) = lines.next().unwrap_or_default();
    let Version { format } = ron::from_str(first).map_err(|error| damaged(index, error))?;
    if format != FORMAT {
        return Err(Error::Version { path: path.into(), found: format, wanted: FORMAT });
    }
    let start = ron::from_str(first).map_err(|error| damaged(index, error))?;

    let mut frames = Vec::new();
    for (index, line) in lines {
        match ron::from_str(line) {
            Ok(frame) => frames.push(frame),
            // A game that was killed may have written half of its last line.
            Err(_) if !line.ends_with('\n') => {}
            Err(error) => return Err(damaged(index, error)),
        }
    }
    Ok((start, frames))
}
