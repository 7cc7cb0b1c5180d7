//! `obelisk` without a command: the game in a window.

use anyhow::Result;
use clap::Args;
use creator_ai::Budget;
use creator_engine::prelude::*;
use obelisk_game::screens::{App, Battle, Setup};
use std::path::PathBuf;

#[derive(Args)]
pub struct PlayArgs {
    /// Play in a window, of this size if one is given
    #[arg(long, value_name = "WxH", conflicts_with = "fullscreen")]
    windowed: Option<Option<Resolution>>,

    /// Fill the screen, switching it to this size if one is given
    #[arg(long, value_name = "WxH")]
    fullscreen: Option<Option<Resolution>>,

    /// Who plays red, which moves first [default: human]
    #[arg(long, value_name = "PLAYER")]
    red: Option<String>,

    /// Who plays blue [default: greedy]
    #[arg(long, value_name = "PLAYER")]
    blue: Option<String>,

    /// A scenario's file or built-in name, in place of a generated map
    #[arg(long, value_name = "FILE")]
    scenario: Option<PathBuf>,

    /// The seed of the generated map [default: a new one each time]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// How long the computer may think in a turn
    #[arg(long, value_name = "M", default_value_t = 500, value_parser = clap::value_parser!(u64).range(1..=3_600_000))]
    budget_ms: u64,

    /// A TOML file of display settings [default: settings.toml in the data folder, if it is there]
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,
}

impl PlayArgs {
    pub fn run(self) -> Result<()> {
        let config = match &self.settings {
            Some(path) => App::config().settings_file(path)?,
            None => App::config().player_settings()?,
        };
        let config = match (self.windowed, self.fullscreen) {
            (Some(Some(size)), _) => config.display(DisplayMode::Windowed(size)),
            (Some(None), _) => config.windowed(),
            (_, Some(size)) => config.display(size.map_or(DisplayMode::Borderless, DisplayMode::Exclusive)),
            (None, None) => config,
        };
        if self.red.is_none() && self.blue.is_none() && self.scenario.is_none() && self.seed.is_none() {
            return run(config, |ctx| Ok(App::title(ctx)?.with_console()));
        }
        let [red, blue] = Setup::default().players;
        let players = [self.red.unwrap_or(red), self.blue.unwrap_or(blue)];
        let budget = Budget::millis(self.budget_ms);
        let setup = Setup { players, scenario: self.scenario, seed: self.seed.unwrap_or(0), budget };
        // A mistake in the arguments is told before any window opens, and where none can.
        Battle::new(setup.clone())?;
        run(config, move |ctx| {
            let seed = self.seed.unwrap_or_else(|| Setup::random_seed(&mut ctx.random));
            Ok(App::new(ctx, Setup { seed, ..setup })?.with_console())
        })
    }
}
