//! The licences of a game and of the libraries and fonts in it. Most of them ask to be passed on with the program.

use super::{list, text};
use crate::cargo::{cargo, output};
use anyhow::Result;
use serde_json::Value;
use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Write,
    fs,
    path::{Path, PathBuf},
};

const FILE_NAMES: [&str; 5] = ["LICENSE", "LICENCE", "COPYING", "NOTICE", "OFL"];

/// Each package with the name of its licence, and then each licence's text once.
pub fn of(manifest: &Path) -> Result<String> {
    let tree = ["tree", "--quiet", "--edges=normal,no-proc-macro", "--prefix=none", "--manifest-path"];
    let tree = String::from_utf8(output(cargo(tree).arg(manifest))?)?;
    let linked: BTreeSet<Vec<_>> = tree.lines().map(|line| line.split(' ').take(2).collect()).collect();
    let every =
        ["metadata", "--quiet", "--format-version=1", "--filter-platform=host-tuple", "--manifest-path"];
    let every: Value = serde_json::from_slice(&output(cargo(every).arg(manifest))?)?;

    let (mut page, mut texts) = (String::from("This program holds:\n\n"), BTreeMap::<_, Vec<_>>::new());
    for package in list(&every["packages"]) {
        let (name, version) = (text(&package["name"]), text(&package["version"]));
        if linked.contains(&vec![name, &format!("v{version}")]) {
            writeln!(page, "{name} {version} {}", text(&package["license"]))?;
            for file in licence_files(package) {
                texts.entry(String::from_utf8_lossy(&fs::read(file)?).into_owned()).or_default().push(name);
            }
        }
    }
    for (licence, names) in texts {
        write!(page, "\n==== {} ====\n\n{licence}", names.join(", "))?;
    }
    Ok(page)
}

fn licence_files(package: &Value) -> Vec<PathBuf> {
    let Some(folder) = Path::new(text(&package["manifest_path"])).parent() else { return Vec::new() };
    let entries =
        |folder: &Path| fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let is_licence = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        path.is_file() && FILE_NAMES.iter().any(|start| name.starts_with(start)) && !name.ends_with(".RS")
    };
    let mut folders = vec![folder.to_owned()];
    if text(&package["source"]).starts_with("registry") {
        // A font's licence lies beside the font, some folders down.
        for _ in 0..2 {
            folders = folders
                .iter()
                .flat_map(|up| entries(up).chain([up.clone()]))
                .filter(|path| path.is_dir())
                .collect();
        }
    } else if !entries(folder).any(|path| is_licence(&path)) {
        // A workspace has one licence for all its members.
        folders.extend(folder.parent().filter(|up| up.join("Cargo.toml").is_file()).map(PathBuf::from));
    }
    let files: BTreeSet<_> = folders.iter().flat_map(|folder| entries(folder)).filter(is_licence).collect();
    files.into_iter().collect()
}
