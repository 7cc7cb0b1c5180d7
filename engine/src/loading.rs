//! Loading many files in the background.

use crate::{
    Context, Error, Job,
    assets::{Arrival, Kind},
    files::{Source, normal_name},
    jobs,
};
use std::{
    collections::{BTreeSet, VecDeque},
    sync::{Arc, mpsc},
};

/// Each batch is a job and one step of progress. Their number does not depend on the computer,
/// so a recording shows the same progress wherever it is replayed.
const MOST_BATCHES: usize = 64;

/// Images, sounds and fonts that are being loaded on the other cores while the game goes on.
///
/// Once it is done, `ctx.assets.sprite` and the like return these files at once.
/// Dropping it abandons the files that have not arrived.
///
/// ```no_run
/// # use creator_engine::prelude::*;
/// struct Intro {
///     loading: Loading,
///     castle: Option<Sprite>,
/// }
///
/// impl Game for Intro {
///     fn update(&mut self, ctx: &mut Context) -> Result<()> {
///         if self.loading.update(ctx)? {
///             self.castle = Some(ctx.assets.sprite("level1/castle.png")?);
///         }
///         Ok(())
///     }
///
///     fn draw(&self, canvas: &mut Canvas) {
///         canvas.rect(rect(0.0, 0.0, 1280.0 * self.loading.progress(), 8.0), Color::SKY);
///     }
/// }
///
/// run(Config::new("Intro"), |ctx| Ok(Intro { loading: Loading::start(ctx, ["level1"])?, castle: None }))?;
/// # Result::<()>::Ok(())
/// ```
pub struct Loading {
    batches: VecDeque<Job<Vec<Arrival>>>,
    arrived: VecDeque<Arrival>,
    done: usize,
    total: usize,
    /// The jobs stop when they see that this is gone.
    _wanted: Arc<()>,
}

impl Loading {
    /// Starts loading these assets. A folder stands for every image, sound and font in it and
    /// below it, and `""` for the whole assets folder. A sound of over 12 seconds is loaded as music.
    pub fn start<P: AsRef<str>>(
        ctx: &mut Context,
        paths: impl IntoIterator<Item = P>,
    ) -> Result<Self, Error> {
        let mut names = BTreeSet::new();
        for path in paths {
            names.extend(files_at(&ctx.assets.source, normal_name(path.as_ref()))?);
        }
        let files: Vec<_> = names
            .into_iter()
            .filter(|name| !ctx.assets.has_loaded(name))
            .filter_map(|name| Some((Kind::of(&name)?, name)))
            .collect();

        let wanted = Arc::new(());
        // Each batch waits for the one before it in its lane, so that only as many run as there are cores.
        let mut lanes: VecDeque<_> = (0..jobs::cores()).map(|_| mpsc::channel::<()>().1).collect();
        let batches = files.chunks(files.len().div_ceil(MOST_BATCHES).max(1)).map(|batch| {
            let (batch, source, wanted) =
                (batch.to_vec(), ctx.assets.source.clone(), Arc::downgrade(&wanted));
            let (running, finished) = mpsc::channel();
            let earlier = lanes.pop_front();
            lanes.push_back(finished);
            ctx.jobs.spawn(move || {
                let (_running, _) = (running, earlier.map(|earlier| earlier.recv()));
                let still_wanted = batch.into_iter().take_while(|_| wanted.strong_count() > 0);
                still_wanted.map(|(kind, name)| Arrival::fetch(&source, kind, name)).collect()
            })
        });
        let batches = batches.collect();
        Ok(Self { batches, arrived: VecDeque::new(), done: 0, total: files.len(), _wanted: wanted })
    }

    /// Takes in the files that have arrived, and returns whether all have. Call it in every frame.
    ///
    /// A file that is missing or damaged gives its error, once. To go on without it, call this again.
    pub fn update(&mut self, ctx: &mut Context) -> Result<bool, Error> {
        while let Some(batch) = self.batches.front_mut().and_then(Job::take) {
            self.batches.pop_front();
            self.arrived.extend(batch);
        }
        while let Some(arrival) = self.arrived.pop_front() {
            self.done += 1;
            ctx.assets.take_in(arrival)?;
        }
        Ok(self.done == self.total)
    }

    /// The share of the files that have been taken in, from 0 to 1.
    pub fn progress(&self) -> f32 {
        if self.total == 0 { 1.0 } else { self.done as f32 / self.total as f32 }
    }

    /// How many files there are in all, not counting those that were loaded before.
    pub fn total(&self) -> usize {
        self.total
    }
}

/// The file of this name, or all the files in the folder of this name.
fn files_at(source: &Source, name: String) -> Result<Vec<String>, Error> {
    if source.is_folder(&name) {
        let mut names = source.names_in(&name)?;
        // Such as the `._hero.png` that macOS leaves beside `hero.png`.
        names.retain(|inner| !inner[name.len()..].split('/').any(|part| part.starts_with('.')));
        return Ok(names);
    }
    if Kind::of(&name).is_none() {
        source.read(&name)?;
        return Err(Error::Invalid(format!(
            "`{name}` cannot be loaded in the background, which is for images, sounds and fonts. \
             Load it with `ctx.assets`."
        )));
    }
    Ok(vec![name])
}
