//! `obelisk` without a command: the game in a window.

use anyhow::{Result, bail};
use clap::Args;

#[derive(Args)]
pub struct PlayArgs {
    /// Play in a window, of this size if one is given
    #[arg(long, value_name = "WxH", conflicts_with = "fullscreen")]
    windowed: Option<Option<String>>,

    /// Fill the screen, switching it to this size if one is given
    #[arg(long, value_name = "WxH")]
    fullscreen: Option<Option<String>>,

    /// Who plays red, which moves first
    #[arg(long, value_name = "PLAYER", default_value = "human")]
    red: String,

    /// Who plays blue
    #[arg(long, value_name = "PLAYER", default_value = "greedy")]
    blue: String,

    /// A scenario's file or built-in name, in place of a generated map
    #[arg(long, value_name = "FILE")]
    scenario: Option<String>,
}

impl PlayArgs {
    pub fn run(self) -> Result<()> {
        bail!("this build has no window. Try `obelisk match greedy classic`.")
    }
}
