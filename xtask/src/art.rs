//! `cargo xtask art`: renders each package's `art/NAME.svg` to its `assets/NAME.png`.

use anyhow::{Context, Result};
use std::{fs, path::Path, process::Command};
use xtask::cargo::{output, root};

pub fn run(filter: &str) -> Result<()> {
    for package in ["examples", "obelisk-game", "xtask/template", "docs/tutorial"] {
        render_folder(&root().join(package).join("art"), &root().join(package).join("assets"), filter)?;
    }
    Ok(())
}

fn render_folder(art: &Path, assets: &Path, filter: &str) -> Result<()> {
    for entry in fs::read_dir(art).into_iter().flatten() {
        let entry = entry?;
        let (source, target) = (entry.path(), assets.join(entry.file_name()));
        if source.is_dir() {
            render_folder(&source, &target, filter)?;
        } else if source.extension().is_some_and(|ending| ending == "svg")
            && source.to_string_lossy().contains(filter)
            // Such a file only holds what other drawings share.
            && !entry.file_name().to_string_lossy().starts_with('_')
        {
            let png = output(Command::new("rsvg-convert").arg(&source))
                .context("rendering needs rsvg-convert, which Debian and Ubuntu have in librsvg2-bin")?;
            let target = target.with_extension("png");
            if fs::read(&target).ok().as_ref() != Some(&png) {
                fs::create_dir_all(assets)?;
                fs::write(&target, png)?;
                println!("{}", target.strip_prefix(root())?.display());
            }
        }
    }
    Ok(())
}
