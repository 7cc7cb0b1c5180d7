//! Values that outlive the program: settings, scores, saved games.

use crate::{Error, did_you_mean, files};
use percent_encoding::{percent_decode_str, percent_encode_byte};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::{
    collections::HashMap,
    fmt,
    hash::{DefaultHasher, Hasher},
    io,
    path::{Path, PathBuf},
};

/// The version of the envelope around a game's value.
const FORMAT: u32 = 1;
/// Keeps a name such as `con` from meaning a device on Windows.
const PREFIX: &str = "_";
const SUFFIX: &str = ".ron";
/// Leaves room within the 255 bytes of a file name for the ending of a kept copy.
const MAX_FILE_NAME_BYTES: usize = 230;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Envelope<T> {
    format: u32,
    version: u32,
    value: T,
}

/// An envelope, whatever is in it.
#[derive(Deserialize)]
struct Stamp {
    format: u32,
    version: u32,
}

/// Counts the bytes of a text, and stops its writer once they are too many for a file.
struct Length(u64);

impl fmt::Write for Length {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        self.0 += piece.len() as u64;
        if self.0 > files::MAX_FILE_BYTES { Err(fmt::Error) } else { Ok(()) }
    }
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
    /// The fingerprint of each file as it was last loaded or saved, which is safe to replace.
    understood: HashMap<PathBuf, u64>,
}

impl Storage {
    /// Storage in `folder`, which is created by the first save. A game uses `ctx.storage` instead.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into(), understood: HashMap::new() }
    }

    /// The folder that holds the files.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Saves `value` in one step: a crash or a full disk leaves the previous one whole.
    ///
    /// An old file that has not been loaded, and is damaged or has another version, is first copied to
    /// a name that ends in `.kept1`.
    pub fn save<T>(&mut self, name: &str, version: u32, value: &T) -> Result<(), Error>
    where
        T: Serialize + DeserializeOwned,
    {
        let path = self.path(name)?;
        let refuse = |cause: String| Error::Invalid(format!("cannot save `{name}`: {cause}"));
        let text = pack(version, value).map_err(refuse)?;
        // Better a refusal now than a file that will not open later.
        ron::from_str::<Envelope<T>>(&text)
            .map_err(|error| refuse(format!("its type cannot read back what it writes ({})", error.code)))?;

        if let Some(old) = read(&path)?
            && self.understood.get(&path) != Some(&fingerprint(&old))
            && unpack::<T>(&path, &old, version).is_err()
        {
            keep_copy(&path, &old)?;
        }
        files::write(&path, &text)?;
        self.understood.insert(path, fingerprint(text.as_bytes()));
        Ok(())
    }

    /// The value saved under `name`, or `None` if there is none.
    ///
    /// A damaged file or another version is an error. To upgrade an old value, ask for its
    /// [`version`](Self::version), load it as the old type, and convert it.
    pub fn load<T: DeserializeOwned>(&mut self, name: &str, version: u32) -> Result<Option<T>, Error> {
        let path = self.path(name)?;
        self.understood.remove(&path);
        let Some(bytes) = read(&path)? else { return Ok(None) };
        let value = unpack(&path, &bytes, version)?;
        self.understood.insert(path, fingerprint(&bytes));
        Ok(Some(value))
    }

    /// The version of the value saved under `name`, or `None` if there is none.
    pub fn version(&self, name: &str) -> Result<Option<u32>, Error> {
        let path = self.path(name)?;
        read(&path)?.map(|bytes| parse::<Stamp>(&path, &bytes)?.version(&path)).transpose()
    }

    /// Deletes the value saved under `name`, if there is one.
    pub fn remove(&mut self, name: &str) -> Result<(), Error> {
        files::remove(&self.path(name)?)
    }

    /// The names of all saved values, sorted.
    pub fn names(&self) -> Vec<String> {
        let name_of = |path: PathBuf| {
            let encoded = path.file_name()?.to_str()?.strip_prefix(PREFIX)?.strip_suffix(SUFFIX)?;
            let name = percent_decode_str(encoded).decode_utf8().ok()?.into_owned();
            // A copy such as `_slot (1).ron` is the file of no name.
            (self.path(&name).ok()? == path).then_some(name)
        };
        let mut names: Vec<_> = files::list(&self.folder).filter_map(name_of).collect();
        names.sort();
        names
    }

    /// Every value's name and file, for a recording.
    pub(crate) fn export(&self) -> Vec<(String, String)> {
        let text = |name: &str| {
            let bytes = files::read(self.path(name).ok()?).ok()?;
            Some(files::decode_text(name, &bytes).unwrap_or_else(|_| String::from_utf8_lossy(&bytes).into()))
        };
        self.names().into_iter().filter_map(|name| text(&name).map(|text| (name, text))).collect()
    }

    pub(crate) fn import(&self, exported: &[(String, String)]) -> Result<(), Error> {
        exported.iter().try_for_each(|(name, text)| files::write(self.path(name)?, text))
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

impl Stamp {
    fn version(self, path: &Path) -> Result<u32, Error> {
        match self.format {
            FORMAT => Ok(self.version),
            found => Err(Error::Version { path: path.into(), found, wanted: FORMAT }),
        }
    }
}

fn read(path: &Path) -> Result<Option<Vec<u8>>, Error> {
    match files::read(path) {
        Err(Error::Read { cause, .. })
            if matches!(cause.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) =>
        {
            Ok(None)
        }
        bytes => bytes.map(Some),
    }
}

fn pack(version: u32, value: &impl Serialize) -> Result<String, String> {
    let style = ron::ser::PrettyConfig::new().depth_limit(3).indentor("  ").new_line("\n");
    let (envelope, mut length) = (Envelope { format: FORMAT, version, value }, Length(0));
    // Measured first, so that a value that is too large takes no memory. Any other fault shows again below.
    _ = ron::ser::to_writer_pretty(&mut length, &envelope, style.clone());
    files::check_length(length.0, files::MAX_FILE_BYTES).map_err(|error| error.to_string())?;
    ron::ser::to_string_pretty(&envelope, style).map_err(|error| error.to_string())
}

fn unpack<T: DeserializeOwned>(path: &Path, bytes: &[u8], wanted: u32) -> Result<T, Error> {
    let (stamp, value) = match parse(path, bytes) {
        Ok(Envelope { format, version, value }) => (Stamp { format, version }, Ok(value)),
        // Another version seldom parses, and its number explains more than the parser can.
        Err(damage) => match parse(path, bytes) {
            Ok(stamp) => (stamp, Err(damage)),
            Err(_) => return Err(damage),
        },
    };
    match stamp.version(path)? {
        found if found != wanted => Err(Error::Version { path: path.into(), found, wanted }),
        _ => value,
    }
}

fn parse<T: DeserializeOwned>(path: &Path, bytes: &[u8]) -> Result<T, Error> {
    let file = path.display().to_string();
    ron::from_str(&files::decode_text(&file, bytes)?).map_err(|ron::error::SpannedError { code, span }| {
        let hint = match &code {
            ron::Error::NoSuchStructField { found, expected, .. }
            | ron::Error::NoSuchEnumVariant { found, expected, .. } => did_you_mean(found, *expected),
            _ => String::new(),
        };
        let message =
            format!("the saved data is damaged: {code}.{hint} Mend the file, or delete it to start afresh.");
        Error::Parse { file, line: Some(span.start.line), message }
    })
}

/// Keeps what is about to be replaced, unless an earlier attempt has.
fn keep_copy(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let mut names = (1..).map(|number| path.with_added_extension(format!("kept{number}")));
    let copy = names.find(|copy| !copy.exists() || files::read(copy).is_ok_and(|kept| kept == bytes));
    let copy = copy.unwrap_or_default();
    files::write(&copy, bytes)?;
    log::warn!("{} cannot be loaded, and is kept as {}", path.display(), copy.display());
    Ok(())
}

fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}
