//! Recording everything that reaches a game from outside, and playing it back.

mod format;

use crate::{
    Config, Context, Error, Random, Storage, display::Surroundings, files::LineWriter, input::Event,
};
use format::{FORMAT, Frame, Start};
use serde::Serialize;
use std::{mem, path::Path, vec};

/// Where a frame's time, events and finished jobs come from, and whether they are written down.
pub(crate) enum Tape {
    Live,
    Recording {
        file: LineWriter,
        window: Surroundings,
    },
    Replaying {
        frames: vec::IntoIter<Frame>,
        /// Stands in for the data folder, so that a replay never changes the player's own saves.
        _stored: tempfile::TempDir,
    },
}

impl Tape {
    /// Call it before the game starts.
    pub fn open(config: &Config, ctx: &mut Context) -> Result<Self, Error> {
        match (&config.record, &config.replay) {
            (None, None) => Ok(Self::Live),
            (Some(path), None) => Self::record(path, config, ctx),
            (_, Some(path)) => Self::replay(path, config, ctx),
        }
    }

    /// Settles what this frame gets from outside. Returns the seconds since the last frame.
    pub fn begin_frame(&mut self, measured: f32, events: &mut Vec<Event>, ctx: &mut Context) -> f32 {
        match self {
            Self::Live => _ = ctx.jobs.publish_finished(),
            Self::Recording { file, window } => {
                let changed = (ctx.window.real != *window).then(|| Box::new(ctx.window.real.clone()));
                if let Some(changed) = &changed {
                    window.clone_from(changed);
                }
                let jobs = ctx.jobs.publish_finished();
                let frame = Frame { seconds: measured, window: changed, jobs, events: mem::take(events) };
                // A full disk or the limit of a file ends the recording, not the game.
                if let Err(error) = write(file, &frame) {
                    ctx.notify(format_args!("The recording has stopped: {error}"));
                    *self = Self::Live;
                }
                *events = frame.events;
            }
            Self::Replaying { frames, .. } => {
                let frame = frames.next();
                if frames.len() == 0 || events.contains(&Event::CloseRequested) {
                    ctx.quit();
                }
                events.clear();
                let Some(frame) = frame else { return 0.0 };
                if let Some(window) = frame.window {
                    pretend(*window, ctx);
                }
                ctx.jobs.publish(&frame.jobs);
                *events = frame.events;
                return frame.seconds;
            }
        }
        measured
    }

    fn record(path: &Path, config: &Config, ctx: &Context) -> Result<Self, Error> {
        let (title, seed, window) = (config.title.clone(), ctx.random.seed(), ctx.window.real.clone());
        let start = Start { format: FORMAT, title, seed, window, stored: ctx.storage.export() };
        let mut file = LineWriter::create(path)?;
        write(&mut file, &start)?;
        Ok(Self::Recording { file, window: start.window })
    }

    fn replay(path: &Path, config: &Config, ctx: &mut Context) -> Result<Self, Error> {
        let (start, frames) = format::read(path)?;
        if start.title != config.title {
            let (file, recorded, this) = (path.display(), start.title, &config.title);
            return Err(Error::Invalid(format!(
                "{file} is a recording of `{recorded}`, and this game is `{this}`."
            )));
        }
        let folder =
            tempfile::tempdir().map_err(|cause| Error::Write { path: std::env::temp_dir(), cause })?;
        ctx.storage = Storage::new(folder.path());
        ctx.storage.import(&start.stored)?;
        ctx.random = Random::new(start.seed);
        pretend(start.window, ctx);
        Ok(Self::Replaying { frames: frames.into_iter(), _stored: folder })
    }
}

fn pretend(window: Surroundings, ctx: &mut Context) {
    let pixels = ctx.window.pretend(window);
    ctx.resize(pixels, 1.0);
}

fn write(file: &mut LineWriter, value: &impl Serialize) -> Result<(), Error> {
    file.write_line(ron::to_string(value).map_err(|error| Error::Invalid(error.to_string()))?)
}
