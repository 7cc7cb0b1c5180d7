//! How a game starts.

mod settings;

use crate::{
    Color, EmbeddedAssets, Error, Filter, Scaling,
    display::{DisplayMode, Resolution, Window},
};
use std::{panic::Location, path::PathBuf};

/// The title, size and other choices that a game starts with.
///
/// ```
/// # use creator_engine::prelude::*;
/// let config = Config::new("Cave Diver").size(320, 180).pixel_art().background(Color::BLACK);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Config {
    pub(crate) title: String,
    pub(crate) size: Resolution,
    pub(crate) scaling: Scaling,
    pub(crate) background: Color,
    pub(crate) filter: Filter,
    pub(crate) display: Option<DisplayMode>,
    pub(crate) monitor: Option<usize>,
    pub(crate) resizable: bool,
    pub(crate) vsync: bool,
    pub(crate) alt_enter: bool,
    pub(crate) announce_fallback: bool,
    pub(crate) icon: Option<String>,
    pub(crate) fixed_rate: u32,
    pub(crate) seed: Option<u64>,
    pub(crate) assets_dir: Option<PathBuf>,
    pub(crate) embedded: Option<EmbeddedAssets>,
    pub(crate) data_dir: Option<PathBuf>,
    pub(crate) record: Option<PathBuf>,
    pub(crate) replay: Option<PathBuf>,
    pub(crate) offscreen: bool,
    pub(crate) wait_for_gpu: bool,
    /// The game's source file, which leads to its package's `assets` folder.
    pub(crate) source_file: &'static str,
}

impl Config {
    /// A resizable window with a 1280x720 screen. `title` also names the game's data folder.
    #[track_caller]
    pub fn new(title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            size: Resolution::new(1280, 720),
            scaling: Scaling::default(),
            background: Color::NIGHT,
            filter: Filter::Smooth,
            display: None,
            monitor: None,
            resizable: true,
            vsync: true,
            alt_enter: true,
            announce_fallback: true,
            icon: None,
            fixed_rate: 60,
            seed: None,
            assets_dir: None,
            embedded: None,
            data_dir: None,
            record: None,
            replay: None,
            offscreen: false,
            wait_for_gpu: false,
            source_file: Location::caller().file(),
        }
    }

    /// The logical size of the screen, which the game draws in. The window opens at this size,
    /// times the desktop's scale factor, unless [`display`](Self::display) says otherwise.
    pub fn size(self, width: u32, height: u32) -> Self {
        Self { size: Resolution::new(width, height), ..self }
    }

    /// How the screen fits a window of another size. The default is [`Scaling::Letterbox`].
    pub fn scaling(self, scaling: Scaling) -> Self {
        Self { scaling, ..self }
    }

    /// The colour that each frame starts with.
    pub fn background(self, background: Color) -> Self {
        Self { background, ..self }
    }

    /// How sprites are sampled unless they say otherwise. The default is [`Filter::Smooth`].
    pub fn filter(self, filter: Filter) -> Self {
        Self { filter, ..self }
    }

    /// Hard-edged pixels, enlarged by whole numbers: [`Filter::Nearest`] with [`Scaling::PixelPerfect`].
    pub fn pixel_art(self) -> Self {
        self.filter(Filter::Nearest).scaling(Scaling::PixelPerfect)
    }

    /// Starts in this mode. One that cannot be had gives a window and a message.
    pub fn display(self, mode: DisplayMode) -> Self {
        Self { display: Some(mode), ..self }
    }

    /// Starts on this monitor, counted from 0, instead of the primary one.
    pub fn monitor(self, index: usize) -> Self {
        Self { monitor: Some(index), ..self }
    }

    /// Whether the player can resize the window. They can by default.
    pub fn resizable(self, resizable: bool) -> Self {
        Self { resizable, ..self }
    }

    /// Whether frames keep to the display's rate, as they do by default. Without it they run flat out.
    pub fn vsync(self, vsync: bool) -> Self {
        Self { vsync, ..self }
    }

    /// Whether Alt+Enter switches fullscreen on and off, as it does by default.
    pub fn alt_enter(self, alt_enter: bool) -> Self {
        Self { alt_enter, ..self }
    }

    /// Whether the engine tells the player why fullscreen gave a window, as it does by default. Turn it
    /// off to word [`Window::fallback`](crate::display::Window::fallback) yourself, say in another language.
    pub fn announce_fallback(self, announce_fallback: bool) -> Self {
        Self { announce_fallback, ..self }
    }

    /// The window's icon: the path of an image among the assets.
    pub fn icon(self, path: impl Into<String>) -> Self {
        Self { icon: Some(path.into()), ..self }
    }

    /// How many times a second [`Game::fixed_update`](crate::Game::fixed_update) runs, from 1 to 10,000.
    pub fn fixed_rate(self, per_second: u32) -> Self {
        Self { fixed_rate: per_second, ..self }
    }

    /// The seed of `ctx.random`. By default it is new for each run, and 0 when there is no window.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Looks for assets in this folder, instead of beside the executable and the package's manifest.
    pub fn assets_dir(self, folder: impl Into<PathBuf>) -> Self {
        Self { assets_dir: Some(folder.into()), ..self }
    }

    /// Takes assets from inside the executable. See [`embed_assets!`](crate::embed_assets).
    pub fn assets(self, embedded: EmbeddedAssets) -> Self {
        Self { embedded: Some(embedded), ..self }
    }

    /// Keeps `ctx.storage` in this folder, instead of the platform's own. `CREATOR_DATA_DIR` overrides it.
    pub fn data_dir(self, folder: impl Into<PathBuf>) -> Self {
        Self { data_dir: Some(folder.into()), ..self }
    }

    /// Writes everything that reaches the game from outside to this file, as `CREATOR_RECORD` does.
    pub fn record(self, path: impl Into<PathBuf>) -> Self {
        Self { record: Some(path.into()), replay: None, ..self }
    }

    /// Plays a recording instead of taking input, and quits at its end, as `CREATOR_REPLAY` does.
    pub fn replay(self, path: impl Into<PathBuf>) -> Self {
        Self { replay: Some(path.into()), record: None, ..self }
    }

    /// For benchmarks: opens no window, but still draws every frame on the GPU.
    pub fn offscreen(self, offscreen: bool) -> Self {
        Self { offscreen, ..self }
    }

    /// For benchmarks: each frame waits until the GPU has finished it, so that its time includes that work.
    pub fn wait_for_gpu(self, wait_for_gpu: bool) -> Self {
        Self { wait_for_gpu, ..self }
    }

    /// The folder of `ctx.storage`, for what must be read before the window opens.
    pub fn data_folder(&self) -> PathBuf {
        let platform_folder = || {
            let words =
                self.title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
            let name = words.collect::<Vec<_>>().join("-").to_lowercase();
            let name = if name.is_empty() { "untitled" } else { &name };
            dirs::data_dir().unwrap_or_default().join("creator-games").join(name)
        };
        let from_environment = std::env::var_os("CREATOR_DATA_DIR").filter(|folder| !folder.is_empty());
        from_environment.map(PathBuf::from).or_else(|| self.data_dir.clone()).unwrap_or_else(platform_folder)
    }

    /// What the game knows of a window that has just opened.
    pub(crate) fn window(&self, pixels: Resolution, scale_factor: f32) -> Window {
        let mut window = Window::new(self.scaling, self.size, pixels, scale_factor);
        window.announces_fallback = self.announce_fallback;
        window.set_vsync(self.vsync);
        window
    }

    /// The stand-in for a game that has no window.
    pub(crate) fn unseen_window(&self) -> Window {
        let mut window =
            self.window(self.display.and_then(DisplayMode::resolution).unwrap_or(self.size), 1.0);
        window.is_unseen = true;
        window.entered(self.display.unwrap_or(window.mode()));
        window
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        self.size.check()?;
        if let Some(size) = self.display.and_then(DisplayMode::resolution) {
            size.check()?;
        }
        match self.fixed_rate {
            1..=10_000 => Ok(()),
            rate => Err(Error::Invalid(format!("a fixed rate of {rate} cannot work. Choose 1 to 10000."))),
        }
    }
}
