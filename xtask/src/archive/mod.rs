//! `cargo xtask archive [DIR]`: a ZIP file of any game, for the system that this runs on.

mod notices;

use crate::{
    cargo::{build, root},
    outside::metadata,
};
use anyhow::{Context, Result, bail, ensure};
use rawzip::{CompressionMethod, ZipArchiveWriter, time::UtcDateTime};
use serde_json::Value;
use std::{
    env::consts::{ARCH, OS},
    fs,
    io::Write,
    path::{Path, PathBuf},
    time::UNIX_EPOCH,
};

/// The command's arguments.
#[derive(clap::Args, Default)]
pub struct Options {
    /// The game's folder, which holds its Cargo.toml [default: Obelisk]
    pub dir: Option<PathBuf>,
    /// Leave the assets folder out, because the game has it inside
    #[arg(long)]
    pub embedded: bool,
    /// Which program, if the package has several
    #[arg(long, value_name = "NAME")]
    pub bin: Option<String>,
}

/// Builds the game, packs it with its assets and notices, and returns where the archive is.
pub fn make(options: &Options) -> Result<PathBuf> {
    let folder = options.dir.clone().unwrap_or_else(|| root().join("obelisk-game"));
    let manifest = std::path::absolute(folder.join("Cargo.toml"))?;
    ensure!(manifest.is_file(), "{} has no Cargo.toml. Give the folder of a game.", folder.display());
    let workspace = metadata(&manifest)?;
    let package = package_at(&workspace, &manifest)?;
    let name = program_name(package, options.bin.as_deref())?;

    let workspace_manifest = Path::new(text(&workspace["workspace_root"])).join("Cargo.toml");
    let profile =
        if fs::read_to_string(workspace_manifest)?.contains("[profile.dist]") { "dist" } else { "release" };
    println!("Building `{name}` with the {profile} profile.");
    let program =
        build(&["--profile", profile, "--bin", name, "--manifest-path", text(&package["manifest_path"])])?;

    let stem = format!("{name}-{}-{OS}-{ARCH}", text(&package["version"]));
    let mut zip = Zip { writer: ZipArchiveWriter::new(Vec::new()), folder: &stem };
    zip.add(Path::new(program.file_name().unwrap_or_default()), &fs::read(&program)?, 0o755)?;
    zip.add(Path::new("NOTICES.txt"), notices::of(&manifest)?.as_bytes(), 0o644)?;
    let assets = (options.dir.is_some() && !options.embedded).then_some("assets");
    for name in assets.into_iter().chain(["README.txt"]).filter(|name| folder.join(name).exists()) {
        zip.add_from(&folder, Path::new(name))?;
    }
    let archive = Path::new(text(&workspace["target_directory"])).join(format!("{stem}.zip"));
    fs::write(&archive, zip.writer.finish()?)
        .with_context(|| format!("cannot write {}", archive.display()))?;
    Ok(archive)
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn package_at<'a>(workspace: &'a Value, manifest: &Path) -> Result<&'a Value> {
    let is_it = |package: &&Value| {
        fs::canonicalize(text(&package["manifest_path"])).ok() == manifest.canonicalize().ok()
    };
    let found = list(&workspace["packages"]).find(is_it);
    found.with_context(|| format!("{} is only a workspace. Give the folder of its game.", manifest.display()))
}

fn program_name<'a>(package: &'a Value, chosen: Option<&str>) -> Result<&'a str> {
    let programs = list(&package["targets"]).filter(|target| target["kind"][0] == "bin");
    let names: Vec<_> = programs.map(|target| text(&target["name"])).collect();
    match (chosen.or(package["default_run"].as_str()), &names[..]) {
        (_, []) => bail!("this package has no program. A game has a src/main.rs."),
        (None, [only]) => Ok(only),
        (chosen, _) => (names.iter().copied().find(|&name| Some(name) == chosen))
            .with_context(|| format!("choose a program with --bin: {}", names.join(", "))),
    }
}

struct Zip<'a> {
    writer: ZipArchiveWriter<Vec<u8>>,
    /// Everything lies in one folder, so that unpacking it makes no mess.
    folder: &'a str,
}

impl Zip<'_> {
    fn add(&mut self, path: &Path, bytes: &[u8], permissions: u32) -> Result<()> {
        let name =
            path.iter().fold(self.folder.to_owned(), |name, part| name + "/" + &part.to_string_lossy());
        // Without a time, the file would be dated to a day 0 of month 0.
        let now = UtcDateTime::from_unix(UNIX_EPOCH.elapsed()?.as_secs() as i64);
        let file = self.writer.new_file(name.as_str()).unix_permissions(permissions).last_modified(now);
        let (mut entry, checksum) = file.compression_method(CompressionMethod::DEFLATE).start()?;
        let mut writer = checksum.wrap(flate2::write::DeflateEncoder::new(&mut entry, Default::default()));
        writer.write_all(bytes)?;
        let (encoder, sizes) = writer.finish()?;
        encoder.finish()?;
        entry.finish(sizes)?;
        Ok(())
    }

    /// Adds a file, or a folder with all that it holds.
    fn add_from(&mut self, game: &Path, inner: &Path) -> Result<()> {
        let path = game.join(inner);
        let cannot_read = || format!("cannot read {}", path.display());
        if !path.is_dir() {
            return self.add(inner, &fs::read(&path).with_context(cannot_read)?, 0o644);
        }
        for entry in fs::read_dir(&path).with_context(cannot_read)? {
            self.add_from(game, &inner.join(entry?.file_name()))?;
        }
        Ok(())
    }
}
