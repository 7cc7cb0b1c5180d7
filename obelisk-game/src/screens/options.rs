//! The player's preferences, and keeping them between runs.

use crate::{language::Language, scenario::MapSize};
use creator_engine::{Error, Storage, files, prelude::*};
use serde::{Deserialize, Serialize};
use std::path::Path;

const STORED_NAME: &str = "options";
const VERSION: u32 = 1;
/// A slider that is being dragged is written once it rests.
const SECONDS_TO_SETTLE: f32 = 0.5;

/// The choices of [`Options::animation_speed`].
pub(crate) const ANIMATION_SPEEDS: [f32; 4] = [0.5, 1.0, 2.0, 4.0];

/// What the player has set. A later release may add fields, which older files then lack.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Options {
    /// `None` until the player chooses one, so that the game follows the system's.
    pub language: Option<Language>,
    /// In percent, of everything, of the effects and of the music.
    pub volume: u8,
    pub effects: u8,
    pub music: u8,
    /// How many times faster than normal the animations run.
    pub animation_speed: f32,
    pub display: Option<ChosenDisplay>,
    /// Whether the guided battle has been played to its end.
    pub guide_done: bool,
    /// The players and the map's size of the last skirmish.
    pub players: [String; 2],
    pub map_size: MapSize,
}

/// A display mode from the options screen. A later edit of `settings.toml` overrules it, since that
/// file is the way out of a mode that shows no picture.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ChosenDisplay {
    mode: DisplayMode,
    /// What the file said when the mode was chosen.
    settings: Option<String>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            language: None,
            volume: 100,
            effects: 100,
            music: 100,
            animation_speed: 1.0,
            display: None,
            guide_done: false,
            players: ["human", "normal"].map(String::from),
            map_size: MapSize::Standard,
        }
    }
}

impl Options {
    pub fn load(storage: &mut Storage) -> Result<Self, Error> {
        let mut options: Self = storage.load(STORED_NAME, VERSION)?.unwrap_or_default();
        if !ANIMATION_SPEEDS.contains(&options.animation_speed) {
            options.animation_speed = 1.0;
        }
        Ok(options)
    }

    /// The mode that the player chose last, unless that was in `settings.toml`.
    pub fn display_mode(&self, data_folder: &Path) -> Option<DisplayMode> {
        self.display
            .as_ref()
            .filter(|chosen| chosen.settings == settings_in(data_folder))
            .map(|chosen| chosen.mode)
    }

    pub fn set_display_mode(&mut self, mode: DisplayMode, data_folder: &Path) {
        self.display = Some(ChosenDisplay { mode, settings: settings_in(data_folder) });
    }

    fn apply(&self, ctx: &mut Context) {
        self.language.into_iter().for_each(Language::choose);
        let groups = [SoundGroup::ALL, SoundGroup::EFFECTS, SoundGroup::MUSIC];
        for (group, percent) in groups.into_iter().zip([self.volume, self.effects, self.music]) {
            // The ear hears a square as nearly even steps.
            ctx.audio.set_volume(group, (f32::from(percent.min(100)) / 100.0).powi(2));
        }
    }
}

fn settings_in(data_folder: &Path) -> Option<String> {
    files::read_text(files::find(data_folder, "settings.toml")?).ok()
}

/// Applies and stores the options whenever any screen has changed them.
pub(crate) struct Keeper {
    applied: Options,
    /// Seconds until they are written, if they have changed.
    due: Option<f32>,
}

impl Keeper {
    pub fn new(options: &Options, ctx: &mut Context) -> Self {
        options.apply(ctx);
        Self { applied: options.clone(), due: None }
    }

    pub fn update(&mut self, options: &Options, ctx: &mut Context) {
        if *options != self.applied {
            *self = Self { due: Some(SECONDS_TO_SETTLE), ..Self::new(options, ctx) };
        }
        self.due = self.due.map(|seconds| seconds - ctx.real_dt());
        if self.due.take_if(|seconds| *seconds <= 0.0 || ctx.is_quitting()).is_some()
            && let Err(error) = ctx.storage.save(STORED_NAME, VERSION, options)
        {
            ctx.notify(error);
            // They are tried again after the next change, and when the game ends.
            self.due = Some(f32::INFINITY);
        }
    }
}
