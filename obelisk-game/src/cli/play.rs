//! `obelisk` without a command: the game in a window.

use anyhow::Result;
use clap::Args;
use creator_ai::Budget;
use creator_engine::prelude::*;
use obelisk_game::{
    language::Language,
    overrides::Overrides,
    players::MAX_BUDGET_MS,
    record::Record,
    screens::{App, Battle, Setup},
};
use std::path::PathBuf;

#[derive(Args)]
#[command(allow_negative_numbers = true)]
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

    /// Go on with the game in this file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["scenario", "seed"])]
    load: Option<PathBuf>,

    /// Watch the game in this file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["red", "blue", "scenario", "seed", "load"])]
    replay: Option<PathBuf>,

    /// Milliseconds that the computer may think in a turn
    #[arg(long, value_name = "M", default_value_t = 500, value_parser = clap::value_parser!(u64).range(1..=MAX_BUDGET_MS))]
    budget_ms: u64,

    /// A TOML file of display settings [default: settings.toml in the data folder, if it is there]
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,
}

impl PlayArgs {
    pub fn run(self) -> Result<()> {
        Language::of_system().choose();
        let (config, budget) = (self.config()?, Budget::millis(self.budget_ms));
        let named = [self.red, self.blue];
        let is_battle = named != [None, None] || self.scenario.is_some() || self.seed.is_some();
        let usual = Setup::default();
        let players = [0, 1].map(|side| named[side].as_ref().unwrap_or(&usual.players[side]).clone());
        let setup = Setup { players, scenario: self.scenario, budget, ..usual };
        // A mistake in the arguments is told before any window opens, and where none can.
        Battle::new_with(setup.clone(), &Overrides::load(&Overrides::folder(&config.data_folder())))?;
        self.load.as_deref().or(self.replay.as_deref()).map(Record::open).transpose()?;

        run(config, move |ctx| {
            let app = match (&self.load, &self.replay) {
                (Some(path), _) => App::load(ctx, path, named),
                (_, Some(path)) => App::watch(ctx, path),
                _ if is_battle => {
                    let seed = self.seed.unwrap_or_else(|| Setup::random_seed(&mut ctx.random));
                    App::new(ctx, Setup { seed, ..setup })
                }
                _ => App::title(ctx),
            };
            Ok(app?.with_budget(budget).with_console())
        })
    }

    fn config(&self) -> Result<Config> {
        let config = match &self.settings {
            Some(path) => App::config().settings_file(path)?,
            None => App::with_player_display(App::config())?,
        };
        Ok(match (self.windowed, self.fullscreen) {
            (Some(Some(size)), _) => config.display(DisplayMode::Windowed(size)),
            (Some(None), _) => config.windowed(),
            (_, Some(size)) => config.display(size.map_or(DisplayMode::Borderless, DisplayMode::Exclusive)),
            (None, None) => config,
        })
    }
}
