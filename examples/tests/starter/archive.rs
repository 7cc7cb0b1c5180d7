//! `cargo xtask archive`, on a game so small that its release build is quick. Python's own reader opens the result.

use anyhow::Result;
use std::{fs, path::Path, process::Command};
use xtask::{
    archive::{Options, make},
    cargo::output,
};

const LIST: &str = "import datetime, sys, zipfile
archive = zipfile.ZipFile(sys.argv[1])
archive.extractall(sys.argv[2])
for file in archive.infolist(): datetime.datetime(*file.date_time)
sys.stdout.reconfigure(encoding='utf-8')
for file in archive.infolist(): print(file.filename.split('/', 1)[1], oct(file.external_attr >> 16 & 0o777))";

fn write(folder: &Path, files: &[(&str, &str)]) -> Result<()> {
    files.iter().try_for_each(|(name, text)| {
        fs::create_dir_all(folder.join(name).parent().unwrap_or(folder))?;
        Ok(fs::write(folder.join(name), text)?)
    })
}

#[test]
#[ignore = "needs Python; run `cargo xtask test`"]
fn an_archive_holds_the_program_its_assets_and_the_licences() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let game = scratch.path().join("моя игра");
    let manifest = "[package]\nname = \"pong\"\nversion = \"1.2.0\"\nedition = \"2024\"\n\
                    [dependencies]\ndejavu = \"2\"\n[workspace]\n";
    let files = [
        ("Cargo.toml", manifest),
        ("src/main.rs", "fn main() {}"),
        ("LICENSE", "Share and enjoy"),
        ("assets/уровни/1 a.txt", "level"),
        ("secret.txt", ""),
    ];
    write(&game, &files)?;
    let unpack = |embedded| {
        let zip = make(&Options { dir: Some(game.clone()), embedded, bin: None })?;
        let listing = output(Command::new("python3").args(["-c", LIST]).arg(&zip).arg(scratch.path()))?;
        anyhow::Ok((String::from_utf8(listing)?, scratch.path().join(zip.file_stem().unwrap_or_default())))
    };

    let (listing, folder) = unpack(false)?;
    assert_eq!(listing, "pong 0o755\nNOTICES.txt 0o644\nassets/уровни/1 a.txt 0o644\n");
    assert!(folder.to_string_lossy().contains("pong-1.2.0-"));
    assert_eq!(fs::read_to_string(folder.join("assets/уровни/1 a.txt"))?, "level");
    let notices = fs::read_to_string(folder.join("NOTICES.txt"))?;
    assert!(notices.contains("Share and enjoy") && notices.contains("Bitstream"), "{notices}");
    assert!(!unpack(true)?.0.contains("assets"));
    Ok(())
}

#[test]
fn what_is_not_one_game_is_refused() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let refusal =
        || make(&Options { dir: Some(scratch.path().into()), ..Options::default() }).unwrap_err().to_string();
    assert!(refusal().contains("has no Cargo.toml"));
    write(scratch.path(), &[("Cargo.toml", "[workspace]")])?;
    assert!(refusal().contains("only a workspace"));
    write(
        scratch.path(),
        &[("Cargo.toml", "[package]\nname = \"a\"\nedition = \"2024\""), ("src/lib.rs", "")],
    )?;
    assert!(refusal().contains("has no program"));
    write(scratch.path(), &[("src/bin/game.rs", ""), ("src/bin/tool.rs", "")])?;
    assert!(refusal().contains("--bin: game, tool"));
    Ok(())
}
