//! The generator of every sound and piece of music in the examples and in Obelisk.

mod effects;
mod music;
mod obelisk;
mod synth;

use anyhow::{Context, Result};
use std::{fs, path::Path, process::Command};
use xtask::{
    cargo::{root, run},
    wav,
};

/// Writes all the files anew. It needs `oggenc` and `lame`.
pub fn generate() -> Result<()> {
    let examples = root().join("examples");
    for (name, tape) in effects::all().into_iter().chain(music::all()) {
        save(&examples.join("assets/arcade").join(name), &tape.into_wav(), "-1")?;
    }
    for (name, tape) in obelisk::all() {
        save(&root().join(format!("obelisk-game/assets/sounds/{name}.ogg")), &tape.into_wav(), "0")?;
    }
    for (name, hertz) in [("tone.ogg", 600.0), ("tone.mp3", 800.0)] {
        let tone = wav::encode(44_100, 1, wav::sine(44_100, hertz, 1.0));
        save(&examples.join("tests/sound").join(name), &tone, "4")?;
    }
    Ok(())
}

/// Saves a WAV file's contents in the format that `path` names.
fn save(path: &Path, wav: &[u8], ogg_quality: &str) -> Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let source = tempfile::NamedTempFile::new()?;
    fs::write(&source, wav)?;
    match path.extension().and_then(|extension| extension.to_str()) {
        // A fixed serial number keeps an unchanged sound's file the same.
        Some("ogg") => run(Command::new("oggenc")
            .args(["--quiet", "--serial", "1", "--quality", ogg_quality, "--output"])
            .args([path, source.path()])),
        Some("mp3") => run(Command::new("lame").args(["--quiet", "-b", "64"]).args([source.path(), path])),
        _ => Ok(fs::write(path, wav)?),
    }
    .context("on Debian and Ubuntu, the encoders come from `apt install vorbis-tools lame`")?;
    println!("{:>4} KB  {}", fs::metadata(path)?.len().div_ceil(1024), path.strip_prefix(root())?.display());
    Ok(())
}
