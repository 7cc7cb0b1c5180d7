//! The file from which a run resumes.
//!
//! It holds no random state: every mutation and map follows from the seed and the generation.

use super::TuneError;
use crate::{Weights, typos::line_at};
use atomic_write_file::AtomicWriteFile;
use serde::{Deserialize, Serialize};
use std::{
    collections::BTreeMap,
    fs,
    io::{self, Read, Write},
    path::Path,
};

const VERSION: u32 = 1;
const MAX_BYTES: u64 = 4 << 20;

/// The settings that a run must keep from start to finish, by name.
pub(super) type Conditions = BTreeMap<String, String>;

/// Where a run stands.
pub(super) struct Progress {
    pub start: Weights,
    pub ancestor: Weights,
    /// Generations finished.
    pub generation: u32,
    /// The fitness of each two twins that have played in the next generation.
    pub fitness: Vec<[f64; 2]>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: u32,
    generation: u32,
    fitness: Vec<[f64; 2]>,
    conditions: Conditions,
    start: BTreeMap<String, f32>,
    weights: BTreeMap<String, f32>,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

impl Progress {
    pub fn new(start: &Weights) -> Self {
        Self { start: start.clone(), ancestor: start.clone(), generation: 0, fitness: Vec::new() }
    }

    /// Continues from the file at `path`, or begins at `start` if there is none.
    pub fn load(path: &Path, start: &Weights, conditions: &Conditions) -> Result<Self, TuneError> {
        let refuse = |problem: String| TuneError::Resume { path: path.into(), problem };
        let mut text = String::new();
        match fs::File::open(path).and_then(|file| file.take(MAX_BYTES).read_to_string(&mut text)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Self::new(start)),
            Err(error) => return Err(refuse(error.to_string())),
            Ok(length) if length as u64 == MAX_BYTES => return Err(refuse("it is over 4 MB".into())),
            Ok(_) => {}
        }
        let file = parse(&text).map_err(refuse)?;
        let differs = |name: &&String| conditions.get(*name) != file.conditions.get(*name);
        if let Some(name) = conditions.keys().chain(file.conditions.keys()).find(differs) {
            let [then, now] =
                [&file.conditions, conditions].map(|all| all.get(name).map_or("unset", |it| it));
            return Err(refuse(format!("it was made with {name} `{then}`, and this run has `{now}`")));
        }
        if !file.fitness.as_flattened().iter().all(|fitness| fitness.is_finite()) {
            return Err(refuse("a fitness in it is not a number".into()));
        }
        let restore = |saved: &BTreeMap<String, f32>| {
            let mut weights = start.clone();
            let set = saved.iter().try_for_each(|(name, &value)| weights.set(name, value));
            set.map(|()| weights).map_err(|error| refuse(error.message.trim_end_matches('.').into()))
        };
        // If the game has gained a weight, the unfinished generation was played by other mutants.
        let fitness = if file.weights.len() == start.names().len() { file.fitness } else { Vec::new() };
        Ok(Self {
            start: restore(&file.start)?,
            ancestor: restore(&file.weights)?,
            generation: file.generation,
            fitness,
        })
    }

    /// Replaces the file in one step, so that a kill or a full disk leaves the last one whole.
    pub fn save(&self, path: &Path, conditions: &Conditions) -> Result<(), TuneError> {
        let by_name = |weights: &Weights| {
            weights.names().iter().map(|&name| name.into()).zip(weights.values().iter().copied()).collect()
        };
        let file = File {
            version: VERSION,
            generation: self.generation,
            fitness: self.fitness.clone(),
            conditions: conditions.clone(),
            start: by_name(&self.start),
            weights: by_name(&self.ancestor),
        };
        let write = || {
            fs::create_dir_all(path.parent().unwrap_or(path))?;
            let mut out = AtomicWriteFile::open(path)?;
            out.write_all(toml::to_string(&file).map_err(io::Error::other)?.as_bytes())?;
            out.commit()
        };
        write().map_err(|cause| TuneError::Save { path: path.into(), cause })
    }
}

fn parse(text: &str) -> Result<File, String> {
    let explain = |error: toml::de::Error| {
        let (line, _) = line_at(text, error.span().map_or(0, |span| span.start));
        format!("line {line}: {}", error.message())
    };
    match toml::from_str::<Header>(text).map_err(explain)?.version {
        VERSION => toml::from_str(text).map_err(explain),
        other => Err(format!("it has format version {other}, and this release reads up to {VERSION}")),
    }
}
