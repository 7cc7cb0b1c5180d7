//! Sound: what a game sees of it, the files that it loads, and what comes out of a sound server.

mod files;
mod playing;
#[cfg(target_os = "linux")]
mod server;

use creator_engine::prelude::*;
use std::path::Path;
use xtask::wav;

struct Idle;

impl Game for Idle {
    fn draw(&self, _: &mut Canvas) {}
}

fn game_with_assets(folder: &Path) -> Result<Harness<Idle>> {
    Harness::new(Config::new("Sound").assets_dir(folder), |_| Ok(Idle))
}

fn tone(hertz: f32, seconds: f32) -> Vec<u8> {
    wav::encode(22_050, 1, wav::sine(22_050, hertz, seconds))
}
