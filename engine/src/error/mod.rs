//! Everything that can go wrong in the engine.

mod suggest;

pub use suggest::{did_you_mean, nearest_name};

use std::{io, path::PathBuf};

/// A failure, with a message that says what failed, where, and what to do.
///
/// ```
/// use creator_engine::{Error, files};
///
/// let mistake = files::parse_toml::<toml::Table>("hero.toml", "speed = 3\nlives =").unwrap_err();
/// assert!(matches!(mistake, Error::Parse { line: Some(2), .. }));
/// assert!(mistake.to_string().starts_with("hero.toml, line 2: "));
/// ```
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file could not be read.
    #[error("cannot read {}: {cause}. {}", path.display(), cure(cause, "Check the path and its permissions."))]
    Read {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },

    /// A file could not be written. What it held before is still there.
    #[error("cannot write {}: {cause}. {}", path.display(), cure(cause, "Check the folder's permissions and free space."))]
    Write {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },

    /// A text file has a mistake.
    #[error("{file}{}: {message}", line.map(|line| format!(", line {line}")).unwrap_or_default())]
    Parse {
        /// The file's path or name.
        file: String,
        /// The line of the mistake, counted from 1, if it has one.
        line: Option<usize>,
        /// The mistake and its cure.
        message: String,
    },

    /// An asset is in none of the places where assets are kept.
    #[error("cannot find the asset `{name}`.{hint} Put it in one of these places:{}", indented(tried))]
    AssetNotFound {
        /// The path that the game asked for.
        name: String,
        /// The places that were tried.
        tried: Vec<String>,
        /// A sentence that offers a near match, or nothing.
        hint: String,
    },

    /// An image, font or other binary file is damaged, too large, or of a kind that the engine does not read.
    #[error("cannot load {file}: {}. {cure}", cause.trim_end_matches('.'))]
    Decode {
        /// The file's path or name.
        file: String,
        /// What is wrong with it.
        cause: String,
        /// What to do.
        cure: String,
    },

    /// A stored value, a settings file or a recording has another version than the one asked for.
    #[error(
        "{} has version {found}, but this program reads version {wanted}. \
         Open it with the release that saved it, or a later one.", path.display()
    )]
    Version {
        /// The file.
        path: PathBuf,
        /// The version in the file.
        found: u32,
        /// The version that the game asked for.
        wanted: u32,
    },

    /// The game passed a value that cannot work.
    #[error("{0}")]
    Invalid(String),

    /// No window could be opened.
    #[error("cannot open a window: {}.\n{NO_DISPLAY_CURE}", .0.trim_end_matches('.'))]
    NoDisplay(String),

    /// The desktop went away while the game ran.
    #[error("the connection to the desktop was lost. Start the game again.")]
    DisplayLost,

    /// No GPU could be used.
    #[error("cannot use a GPU: {}.\n{NO_GPU_CURE}", .0.trim_end_matches('.'))]
    NoGpu(String),
}

const NO_DISPLAY_CURE: &str = if cfg!(target_os = "linux") {
    "Run the game on a desktop, where DISPLAY or WAYLAND_DISPLAY is set, or set CREATOR_HEADLESS=1 to run it \
     without a window.\nOn Debian and Ubuntu a window needs: \
     apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1"
} else {
    "Run the game on a desktop, or set CREATOR_HEADLESS=1 to run it without a window."
};

const NO_GPU_CURE: &str = if cfg!(target_os = "linux") {
    "Install a Vulkan or OpenGL driver. On Debian and Ubuntu, this one also works with no graphics card: \
     apt install mesa-vulkan-drivers libvulkan1"
} else {
    "Install or update the driver of your graphics card."
};

fn cure(cause: &io::Error, usual: &'static str) -> &'static str {
    match cause.kind() {
        io::ErrorKind::FileTooLarge => "Make it smaller, or split it.",
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => "Free some space on that disk.",
        _ => usual,
    }
}

fn indented(lines: &[String]) -> String {
    lines.iter().flat_map(|line| ["\n  ", line]).collect()
}

impl Error {
    /// A mistake at byte `offset` of `text`, the contents of `file`. With `toml::Spanned`, this
    /// gives a game's own checks the same file-and-line messages as the engine's.
    pub fn at_offset(file: &str, text: &str, offset: usize, message: impl Into<String>) -> Self {
        let breaks = text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        Self::Parse { file: file.into(), line: Some(breaks + 1), message: message.into() }
    }
}
