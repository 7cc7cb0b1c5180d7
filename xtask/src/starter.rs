//! `cargo xtask new DIR`: a new game, made from the files in `xtask/template`.

use crate::cargo::root;
use anyhow::{Context, Result, ensure};
use std::{fs, path::Path};

/// Names that cargo, the compiler or Windows keeps for itself. Those of our libraries are avoided too.
const RESERVED: &str =
    "alloc aux build con core crate deps examples incremental nul prn proc-macro self std super test";
/// Keeps the paths under `target` short enough for Windows.
const MOST_NAME_LETTERS: usize = 40;

/// Creates a game in `folder`, which must be new or empty, and returns the name of its package.
///
/// The game is titled after the folder, and depends on the crates of this checkout by their paths.
pub fn create(folder: &Path) -> Result<String> {
    prepare_folder(folder)?;

    // The game starts with the very versions of the libraries that the engine was tested with.
    let lock =
        fs::read_to_string(root().join("Cargo.lock")).context("cannot read the checkout's Cargo.lock")?;
    let full_path = folder.canonicalize()?;
    let title = title(&full_path.file_name().unwrap_or_default().to_string_lossy());
    let name = package_name(&title, &lock);
    let (engine, console, ai) = (toml_path("engine")?, toml_path("console")?, toml_path("ai")?);
    let manifest = format!(
        include_str!("../template/Cargo.toml.in"),
        name = name,
        engine = engine,
        console = console,
        ai = ai
    );
    let main = include_str!("../template/src/main.rs").replacen("\"New Game\"", &format!("{title:?}"), 1);
    let readme = format!(
        include_str!("../template/README.md.in"),
        title = title,
        docs = root().join("docs").display()
    );

    let files: [(&str, &[u8]); 7] = [
        ("Cargo.toml", manifest.as_bytes()),
        ("Cargo.lock", lock.as_bytes()),
        ("README.md", readme.as_bytes()),
        (".gitignore", b"/target\n"),
        ("src/main.rs", main.as_bytes()),
        ("src/tests.rs", include_bytes!("../template/src/tests.rs")),
        ("assets/hero.png", include_bytes!("../template/assets/hero.png")),
    ];
    for (file, contents) in files {
        write(folder, file, contents)?;
    }
    Ok(name)
}

/// Creates a folder for a project, and refuses one that holds anything.
pub(crate) fn prepare_folder(folder: &Path) -> Result<()> {
    let shown = folder.display();
    ensure!(!folder.as_os_str().is_empty(), "the folder's name is empty. Give one, such as ../my-game.");
    ensure!(!folder.is_file(), "{shown} is a file. Choose a new or empty folder.");
    let cannot_create = || format!("cannot create {shown}. Check the path and its permissions");
    fs::create_dir_all(folder).with_context(cannot_create)?;
    let is_empty = fs::read_dir(folder).with_context(cannot_create)?.next().is_none();
    ensure!(is_empty, "{shown} is not empty, so nothing was written. Choose a new or empty folder.");
    Ok(())
}

/// Writes one file of a project, with the folders that lead to it.
pub(crate) fn write(folder: &Path, file: &str, contents: &[u8]) -> Result<()> {
    let path = folder.join(file);
    let written =
        fs::create_dir_all(path.parent().unwrap_or(folder)).and_then(|()| fs::write(&path, contents));
    written.with_context(|| format!("cannot write {}. Check the permissions and free space", path.display()))
}

/// `space-cats` becomes `Space Cats`.
fn title(folder_name: &str) -> String {
    if !folder_name.contains(char::is_alphanumeric) {
        return "New Game".into();
    }
    let capitalised = |word: &str| {
        let mut letters = word.chars();
        letters.next().map(|first| first.to_uppercase().chain(letters).collect::<String>())
    };
    let words = folder_name.split(|letter: char| letter.is_whitespace() || "-_".contains(letter));
    words.filter_map(capitalised).collect::<Vec<_>>().join(" ")
}

/// A name that cargo accepts on every system: the title's Latin letters and digits.
fn package_name(title: &str, lock: &str) -> String {
    let words = title.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut name = words.collect::<Vec<_>>().join("-").to_lowercase();
    name.truncate(MOST_NAME_LETTERS);
    let name = name.trim_end_matches('-');
    let is_device =
        matches!(name.as_bytes(), [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']);
    let is_taken =
        RESERVED.split(' ').any(|word| word == name) || lock.contains(&format!("name = \"{name}\""));
    match name.chars().next() {
        None => "game".into(),
        Some(first) if first.is_ascii_digit() || is_device || is_taken => format!("game-{name}"),
        Some(_) => name.into(),
    }
}

/// The path of one of our crates, quoted. A JSON string is a TOML string too.
fn toml_path(member: &str) -> Result<String> {
    serde_json::to_string(&root().join(member)).context("the checkout's path is not Unicode. Rename it")
}
