//! Everything that reaches a game from outside.

mod notices;
mod widgets;

use crate::{
    Assets, Camera, Config, Jobs, Random, Rect, Storage, TextStyle,
    display::{Resolution, Window},
    input::Input,
    random,
    ui::Ui,
};
use glam::Vec2;
use notices::Notices;
use std::{fmt::Display, path::PathBuf, time::Duration};

/// A game's door to the world: input, assets, time, the window and the rest.
///
/// ```
/// # use creator_engine::prelude::*;
/// fn steer(ctx: &mut Context, ship: &mut Vec2) {
///     *ship += ctx.input.direction() * 300.0 * ctx.dt();
///     ctx.camera.center = *ship;
///     if ctx.input.pressed(Key::Escape) {
///         ctx.quit();
///     }
/// }
/// ```
pub struct Context {
    /// The keyboard, mouse and gamepads in this frame.
    pub input: Input,
    /// Buttons, menus and other widgets.
    pub ui: Ui,
    /// Loads images, fonts and other files.
    pub assets: Assets,
    /// Plays sounds and music.
    #[cfg(feature = "sound")]
    pub audio: crate::Audio,
    /// The window and the monitors.
    pub window: Window,
    /// The camera that `draw` starts with.
    pub camera: Camera,
    /// Seeded chance.
    pub random: Random,
    /// Background work.
    pub jobs: Jobs,
    /// Values that outlive the program.
    pub storage: Storage,
    pub(crate) time: Time,
    pub(crate) stats: Stats,
    pub(crate) notices: Notices,
    pub(crate) screenshots: Vec<PathBuf>,
    pub(crate) quitting: bool,
}

pub(crate) struct Time {
    pub dt: f32,
    pub real_dt: f32,
    pub elapsed: f64,
    pub frame: u64,
    pub scale: f32,
}

/// What the last frame cost.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Stats {
    /// How many times the GPU was told to draw. Fewer is faster.
    pub draw_calls: usize,
    /// How many sprites, shapes and letters went to the GPU. What is out of view may be left out,
    /// and the letters of a text that stays are joined into a few.
    pub quads: usize,
    /// The time from its start to the start of this frame, neither smoothed nor capped.
    pub frame_time: Duration,
    /// The time spent in the updates and in `draw`, without any waiting for the GPU or the display.
    pub cpu_time: Duration,
    /// The pixels of GPU memory that hold images and letters, at four bytes each.
    pub texture_pixels: u64,
    /// The pixels of new and changed images and letters that were sent to the GPU.
    pub uploaded_pixels: u64,
}

impl Context {
    /// `repeatable` is for runs with no window, which must come out the same every time.
    pub(crate) fn new(config: &Config, window: Window, data_folder: PathBuf, repeatable: bool) -> Self {
        let seed = config.seed.unwrap_or_else(|| if repeatable { 0 } else { random::fresh_seed() });
        let assets = Assets::new(config);
        Self {
            input: Input::default(),
            ui: Ui::new(assets.typesetter.clone(), window.viewport.screen()),
            #[cfg(feature = "sound")]
            audio: crate::Audio::new(assets.sounds.shelf.clone(), &config.title, repeatable),
            assets,
            camera: Camera::new(window.viewport.screen()),
            window,
            random: Random::new(seed),
            jobs: Jobs::new(repeatable),
            storage: Storage::new(data_folder),
            time: Time { dt: 0.0, real_dt: 0.0, elapsed: 0.0, frame: 0, scale: 1.0 },
            stats: Stats::default(),
            notices: Notices::default(),
            screenshots: Vec::new(),
            quitting: false,
        }
    }

    /// Follows the window's size. A window with no area keeps the last layout.
    pub(crate) fn resize(&mut self, pixels: Resolution, scale_factor: f32) {
        let old = self.screen();
        self.window.resize(pixels, scale_factor);
        self.camera.resize_screen(old, self.window.viewport.screen());
    }

    /// The seconds that this update stands for. Multiply speeds by it.
    ///
    /// In `update` it is the frame time, smoothed, capped at 0.1 and multiplied by the time scale;
    /// with no window the frame time is exactly 1/60. In `fixed_update` it is the fixed step.
    #[inline]
    pub fn dt(&self) -> f32 {
        self.time.dt
    }

    /// The smoothed frame time whatever the time scale, for menus that move while the game stands still.
    pub fn real_dt(&self) -> f32 {
        self.time.real_dt
    }

    /// The game's age in seconds: the sum of every frame's `dt`.
    pub fn time(&self) -> f32 {
        self.time.elapsed as f32
    }

    /// How many frames came before this one.
    pub fn frame(&self) -> u64 {
        self.time.frame
    }

    /// Frames a second, smoothed.
    pub fn fps(&self) -> f32 {
        if self.time.real_dt > 0.0 { 1.0 / self.time.real_dt } else { 0.0 }
    }

    /// How fast game time runs; 1 is normal.
    pub fn time_scale(&self) -> f32 {
        self.time.scale
    }

    /// Slows or hastens game time from the next frame on. The scale is clamped to 0..=100.
    pub fn set_time_scale(&mut self, scale: f32) {
        self.time.scale = if scale > 0.0 { scale.min(100.0) } else { 0.0 };
    }

    /// The size of the screen in logical units.
    pub fn size(&self) -> Vec2 {
        self.window.viewport.size
    }

    /// The whole screen, in logical units.
    pub fn screen(&self) -> Rect {
        self.window.viewport.screen()
    }

    /// The world position under the mouse, as `ctx.camera` sees it.
    pub fn mouse_world(&self) -> Vec2 {
        self.camera.to_world(self.input.mouse())
    }

    /// The width of the longest line and the height of all lines that `text` would have in `style`.
    pub fn measure_text(&self, text: &str, style: TextStyle) -> Vec2 {
        self.assets.typesetter.measure(text, &style)
    }

    /// What the last frame cost.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// Logs a warning and shows it over the game for a few seconds. An `anyhow` error is shown with its causes.
    pub fn notify(&mut self, message: impl Display) {
        let message = format!("{message:#}");
        log::warn!("{message}");
        self.notices.add(&message);
    }

    /// Saves this frame as a PNG file once it is drawn. A failure is shown on screen.
    pub fn screenshot(&mut self, path: impl Into<PathBuf>) {
        self.screenshots.push(path.into());
    }

    /// Ends the game after this frame.
    pub fn quit(&mut self) {
        self.quitting = true;
    }

    /// Whether the game ends after this frame, which makes it the last chance to save.
    pub fn is_quitting(&self) -> bool {
        self.quitting
    }
}
