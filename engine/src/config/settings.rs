//! The settings file, in which a player overrides a game's display choices.

use crate::{
    Config, Error, did_you_mean,
    display::{DisplayMode, Resolution},
    files,
};
use serde::Deserialize;
use std::path::Path;
use toml::Spanned;

const VERSION: u32 = 1;
const DISPLAYS: [&str; 3] = ["windowed", "borderless", "fullscreen"];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Settings {
    #[serde(rename = "version")]
    _version: Option<u32>,
    display: Option<Spanned<String>>,
    resolution: Option<Resolution>,
    monitor: Option<usize>,
    vsync: Option<bool>,
}

/// Read first and alone, because a later version's keys would look like misspellings.
#[derive(Deserialize)]
struct Header {
    version: Option<u32>,
}

impl Config {
    /// Applies a TOML settings file. Every key is optional, and later calls override it.
    ///
    /// ```toml
    /// version = 1
    /// display = "fullscreen"   # or "windowed", "borderless"
    /// resolution = "800x600"
    /// monitor = 0
    /// vsync = true
    /// ```
    pub fn settings_file(self, path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let (file, text) = (path.display().to_string(), files::read_text(path)?);
        if let Header { version: Some(found) } = files::parse_toml(&file, &text)?
            && found != VERSION
        {
            return Err(Error::Version { path: path.into(), found, wanted: VERSION });
        }
        let settings: Settings = files::parse_toml(&file, &text)?;

        let display = match &settings.display {
            None => settings.resolution.map(|size| match self.display {
                Some(DisplayMode::Borderless | DisplayMode::Exclusive(_)) => DisplayMode::Exclusive(size),
                _ => DisplayMode::Windowed(size),
            }),
            Some(name) => match name.get_ref().trim().to_lowercase().as_str() {
                "windowed" => settings.resolution.map(DisplayMode::Windowed),
                "borderless" => Some(DisplayMode::Borderless),
                "fullscreen" => {
                    Some(settings.resolution.map_or(DisplayMode::Borderless, DisplayMode::Exclusive))
                }
                other => {
                    let (choices, hint) = (DISPLAYS.join("`, `"), did_you_mean(other, DISPLAYS));
                    let message = format!("unknown display `{other}`, expected one of `{choices}`.{hint}");
                    return Err(Error::at_offset(&file, &text, name.span().start, message));
                }
            },
        };
        // A file that says only "windowed" gets the window that the game has, or would have by default.
        let own = self.display.filter(|own| settings.display.is_none() || !own.is_fullscreen());
        Ok(Self {
            display: display.or(own),
            monitor: settings.monitor.or(self.monitor),
            vsync: settings.vsync.unwrap_or(self.vsync),
            ..self
        })
    }

    /// Applies `settings.toml` from the game's data folder, if the player has put one there.
    /// Its name can be spelt in any way that [`files::find`] allows.
    pub fn player_settings(self) -> Result<Self, Error> {
        match files::find(&self.data_folder(), "settings.toml") {
            Some(path) => self.settings_file(path),
            None => Ok(self),
        }
    }

    /// Starts in a window of the default size, whatever an earlier call or settings file asked for.
    pub fn windowed(self) -> Self {
        Self { display: None, ..self }
    }
}
