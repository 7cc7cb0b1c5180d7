//! Where assets are found: in folders, or inside the executable.

use crate::{Error, did_you_mean, files};
use std::{
    borrow::Cow,
    env,
    path::{Path, PathBuf},
};

/// Bounds the walk through a folder, in case it is really a whole disk.
const MOST_FILES_LISTED: usize = 100_000;

/// A package's `assets` folder, compiled into the program by [`embed_assets!`](crate::embed_assets).
#[derive(Clone, Debug)]
pub struct EmbeddedAssets {
    #[doc(hidden)]
    pub files: &'static include_dir::Dir<'static>,
    /// The folder on disk, which a debug build prefers, so that assets reload when they are saved.
    #[doc(hidden)]
    pub source: Option<&'static str>,
}

/// Compiles the package's `assets` folder into the program, so that the game is one file.
///
/// Pass the result to [`Config::assets`](crate::Config::assets): `Config::new("Game").assets(embed_assets!())`.
/// A debug build still reads the folder while it is there. Cargo notices a changed asset but not a
/// new one; to make it notice, give the package a `build.rs` that prints `cargo::rerun-if-changed=assets`.
#[macro_export]
macro_rules! embed_assets {
    () => {{
        use $crate::include_dir;
        static FILES: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/assets");
        let source =
            if cfg!(debug_assertions) { Some(concat!(env!("CARGO_MANIFEST_DIR"), "/assets")) } else { None };
        $crate::EmbeddedAssets { files: &FILES, source }
    }};
}

/// An asset's contents.
pub(crate) struct Found {
    pub bytes: Cow<'static, [u8]>,
    /// What to call it in a message.
    pub label: String,
    /// The file, if it is on disk.
    pub path: Option<PathBuf>,
}

#[derive(Clone)]
pub(crate) struct Source {
    folders: Vec<PathBuf>,
    embedded: Option<&'static include_dir::Dir<'static>>,
}

impl Source {
    /// Looks in `folders`, in order, and then among the `embedded` files.
    pub fn new(folders: Vec<PathBuf>, embedded: Option<&EmbeddedAssets>) -> Self {
        Self { folders, embedded: embedded.map(|embedded| embedded.files) }
    }

    /// Reads the asset with this [`normal_name`].
    pub fn read(&self, name: &str) -> Result<Found, Error> {
        let on_disk = self.candidates(name);
        if let Some(path) = on_disk.iter().find(|path| path.is_file()) {
            let bytes = files::read(path)?.into();
            return Ok(Found { bytes, label: path.display().to_string(), path: Some(path.clone()) });
        }
        let inside = format!("assets/{name} (inside the program)");
        if let Some(file) = self.embedded.and_then(|files| files.get_file(name)) {
            return Ok(Found { bytes: file.contents().into(), label: inside, path: None });
        }
        let mut tried: Vec<_> = on_disk.iter().map(|path| path.display().to_string()).collect();
        tried.extend(self.embedded.map(|_| inside));
        Err(Error::AssetNotFound { name: name.into(), tried, hint: self.hint(name) })
    }

    fn candidates(&self, name: &str) -> Vec<PathBuf> {
        if Path::new(name).is_absolute() {
            return vec![name.into()];
        }
        self.folders.iter().map(|folder| folder.join(name)).collect()
    }

    /// Offers the same file in another folder or format, or else a file or folder with a similar spelling.
    fn hint(&self, name: &str) -> String {
        let names = self.names_in("").unwrap_or_default();
        let stem = |name: &str| Path::new(name).file_stem().map(|stem| stem.to_string_lossy().to_lowercase());
        match names.iter().find(|other| stem(other) == stem(name)) {
            Some(other) => did_you_mean(other, [other]),
            None if Path::new(name).extension().is_none() => {
                did_you_mean(name, names.iter().filter_map(|file| Some(file.rsplit_once('/')?.0)))
            }
            None => did_you_mean(name, names),
        }
    }

    pub fn is_folder(&self, name: &str) -> bool {
        self.candidates(name).iter().any(|path| path.is_dir()) || self.embedded_folder(name).is_some()
    }

    /// The names of all the assets in a folder and below it, sorted.
    pub fn names_in(&self, folder: &str) -> Result<Vec<String>, Error> {
        let mut names = Vec::new();
        for root in self.candidates(folder).into_iter().filter(|root| root.is_dir()) {
            let (mut unvisited, mut visited) = (vec![root.clone()], 0);
            while let Some(path) = unvisited.pop() {
                visited += 1;
                if visited > MOST_FILES_LISTED {
                    let root = root.display();
                    let cure = "Name the folders inside it that the game needs.";
                    return Err(Error::Invalid(format!(
                        "{root} holds over {MOST_FILES_LISTED} files. {cure}"
                    )));
                } else if path.is_dir() {
                    unvisited.extend(files::list(&path));
                } else {
                    names.extend(path.strip_prefix(&root).map(|inner| Path::new(folder).join(inner)));
                }
            }
        }
        let mut unvisited = Vec::from_iter(self.embedded_folder(folder));
        while let Some(folder) = unvisited.pop() {
            names.extend(folder.files().map(|file| file.path().to_path_buf()));
            unvisited.extend(folder.dirs());
        }
        let mut names: Vec<_> = names.iter().map(|path| normal_name(&path.to_string_lossy())).collect();
        names.sort();
        Ok(names)
    }

    fn embedded_folder(&self, name: &str) -> Option<&'static include_dir::Dir<'static>> {
        if name.is_empty() { self.embedded } else { self.embedded?.get_dir(name) }
    }
}

/// One spelling for each path, so that `./art\hero.png` and `art/hero.png` are one asset.
pub(crate) fn normal_name(path: &str) -> String {
    let root = &path[..path.len() - path.trim_start_matches(['/', '\\']).len()];
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|&last| last != "..") => drop(parts.pop()),
            part => parts.push(part),
        }
    }
    root.replace('\\', "/") + &parts.join("/")
}

/// `assets` beside the executable, beside the game's manifest, and in the current folder.
pub(crate) fn usual_folders(source_file: &str) -> Vec<PathBuf> {
    let executable = env::current_exe().unwrap_or_default();
    // The compiler names source files from the workspace's root, which is usually above `target`.
    let source = executable.ancestors().map(|folder| folder.join(source_file)).find(|path| path.is_file());
    let package =
        source.as_deref().and_then(|file| file.ancestors().find(|up| up.join("Cargo.toml").is_file()));
    let places = [
        executable.parent().map(PathBuf::from),
        package.map(PathBuf::from),
        env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from),
        env::current_dir().ok(),
    ];
    let mut folders = Vec::new();
    for folder in places.into_iter().flatten().map(|place| place.join("assets")) {
        if !folders.contains(&folder) {
            folders.push(folder);
        }
    }
    folders
}
