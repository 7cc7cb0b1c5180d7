//! Values that outlive the program: settings, scores, saved games.

use crate::{Error, files};
use percent_encoding::{percent_decode_str, percent_encode_byte};
use serde::{Deserialize, Serialize, de::DeserializeOwned, de::IgnoredAny};
use std::{
    collections::HashSet,
    io,
    path::{Path, PathBuf},
};

/// The version of the envelope around a game's value.
const FORMAT: u32 = 1;
/// Keeps a name such as `con` from meaning a device on Windows.
const PREFIX: &str = "_";
const SUFFIX: &str = ".ron";
/// Leaves room within the 255 bytes of a file name for a temporary or set-aside copy.
const MAX_FILE_NAME_BYTES: usize = 230;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    format: u32,
    version: u32,
    value: T,
}

/// Saves any serde value under a name, as a text file in the game's own data folder.
///
/// Each value carries a version, which you raise when its type changes. A name can be any text.
///
/// ```
/// # use creator_engine::prelude::*;
/// fn record(ctx: &mut Context, score: u32) -> Result<()> {
///     let mut scores: Vec<u32> = ctx.storage.load("scores", 1)?.unwrap_or_default();
///     scores.push(score);
///     Ok(ctx.storage.save("scores", 1, &scores)?)
/// }
/// ```
pub struct Storage {
    folder: PathBuf,
    /// Files that failed to load. They are set aside, not overwritten.
    unreadable: HashSet<PathBuf>,
}

impl Storage {
    /// Storage in `folder`, which is created by the first save. A game uses `ctx.storage` instead.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into(), unreadable: HashSet::new() }
    }

    /// The folder that holds the files.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Saves `value` in one step: a crash or a full disk leaves the previous one whole.
    ///
    /// If [`load`](Self::load) has failed on this name, the old file is first renamed to end in `.kept1`.
    pub fn save<T>(&mut self, name: &str, version: u32, value: &T) -> Result<(), Error>
    where
        T: Serialize + DeserializeOwned,
    {
        let path = self.path(name)?;
        let refuse = |cause: String| Error::Invalid(format!("cannot save `{name}`: {cause}"));
        let style = ron::ser::PrettyConfig::new().depth_limit(3).indentor("  ").new_line("\n");
        let text = ron::ser::to_string_pretty(&Envelope { format: FORMAT, version, value }, style)
            .map_err(|error| refuse(error.to_string()))?;
        // Better a refusal now than a file that will not open later.
        if text.len() as u64 > files::MAX_FILE_BYTES {
            return Err(refuse(format!("it is larger than {} MB", files::MAX_FILE_BYTES >> 20)));
        }
        ron::from_str::<Envelope<T>>(&text)
            .map_err(|error| refuse(format!("its type cannot read back what it writes ({})", error.code)))?;

        if self.unreadable.contains(&path) && path.exists() {
            let mut spare_names = (1..).map(|number| path.with_added_extension(format!("kept{number}")));
            let spare = spare_names.find(|spare| !spare.exists()).unwrap_or_default();
            files::rename(&path, &spare)?;
            log::warn!("{} could not be read, and is kept as {}", path.display(), spare.display());
        }
        self.unreadable.remove(&path);
        files::write(&path, text)
    }

    /// The value saved under `name`, or `None` if there is none.
    ///
    /// A damaged file or another version is an error. To upgrade an old value, ask for its
    /// [`version`](Self::version), load it as the old type, and convert it.
    pub fn load<T: DeserializeOwned>(&mut self, name: &str, version: u32) -> Result<Option<T>, Error> {
        self.open(name, |path, text| {
            let envelope = parse::<T>(path, text);
            // Another version seldom parses, and its number explains more than the parser can.
            let found = match &envelope {
                Ok(envelope) => envelope.version,
                Err(_) => parse::<IgnoredAny>(path, text)?.version,
            };
            if found != version {
                return Err(Error::Version { path: path.into(), found, wanted: version });
            }
            Ok(envelope?.value)
        })
    }

    /// The version of the value saved under `name`, or `None` if there is none.
    pub fn version(&mut self, name: &str) -> Result<Option<u32>, Error> {
        self.open(name, |path, text| Ok(parse::<IgnoredAny>(path, text)?.version))
    }

    /// Deletes the value saved under `name`, if there is one.
    pub fn remove(&mut self, name: &str) -> Result<(), Error> {
        files::remove(&self.path(name)?)
    }

    /// The names of all saved values, sorted.
    pub fn names(&self) -> Vec<String> {
        let name_of = |path: PathBuf| {
            let encoded = path.file_name()?.to_str()?.strip_prefix(PREFIX)?.strip_suffix(SUFFIX)?;
            Some(percent_decode_str(encoded).decode_utf8().ok()?.into_owned())
        };
        let mut names: Vec<_> = files::list(&self.folder).filter_map(name_of).collect();
        names.sort();
        names
    }

    /// Every value's name and file, for a recording.
    pub(crate) fn export(&self) -> Vec<(String, String)> {
        let text = |name: &str| {
            Some(String::from_utf8_lossy(&files::read(self.path(name).ok()?).ok()?).into_owned())
        };
        self.names().into_iter().filter_map(|name| text(&name).map(|text| (name, text))).collect()
    }

    pub(crate) fn import(&self, exported: &[(String, String)]) -> Result<(), Error> {
        exported.iter().try_for_each(|(name, text)| files::write(self.path(name)?, text))
    }

    fn open<T>(
        &mut self,
        name: &str,
        read: impl FnOnce(&Path, &str) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        let path = self.path(name)?;
        let text =
            files::read(&path).and_then(|bytes| files::decode_text(&path.display().to_string(), &bytes));
        match text.and_then(|text| read(&path, &text)) {
            Ok(value) => Ok(Some(value)),
            Err(Error::Read { cause, .. }) if cause.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => {
                self.unreadable.insert(path);
                Err(error)
            }
        }
    }

    fn path(&self, name: &str) -> Result<PathBuf, Error> {
        let mut file = String::from(PREFIX);
        for letter in name.chars() {
            // Capitals are escaped too, because Windows and macOS take `A` and `a` for one file.
            if (letter.is_alphanumeric() && !letter.is_uppercase()) || "-_ ".contains(letter) {
                file.push(letter);
            } else {
                file.extend(letter.encode_utf8(&mut [0; 4]).bytes().map(percent_encode_byte));
            }
        }
        file.push_str(SUFFIX);
        if file.len() > MAX_FILE_NAME_BYTES {
            return Err(Error::Invalid(format!(
                "the name `{name:.40}…` is too long to save. Choose a shorter one."
            )));
        }
        Ok(self.folder.join(file))
    }
}

fn parse<T: DeserializeOwned>(path: &Path, text: &str) -> Result<Envelope<T>, Error> {
    let envelope: Envelope<T> = ron::from_str(text).map_err(|error| Error::Parse {
        file: path.display().to_string(),
        line: Some(error.span.start.line),
        message: format!(
            "the saved data is damaged: {}. Mend the file, or delete it to start afresh.",
            error.code
        ),
    })?;
    match envelope.format {
        FORMAT => Ok(envelope),
        found => Err(Error::Version { path: path.into(), found, wanted: FORMAT }),
    }
}
