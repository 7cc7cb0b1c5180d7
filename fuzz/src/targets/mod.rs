//! Each reader of outside bytes, as a function that reads them and then uses what it got.
//!
//! An error is a good answer to bad input. A panic, a hang or a grab for memory is a finding.
//! Obelisk's `cli` tests compile this module too, for the quick run.

mod ai;
mod console;
mod engine;
mod maps;
mod mutation;
mod obelisk;
mod screens;
mod stage;

pub use mutation::mutate;

use anyhow::{Result, ensure};
use creator_engine::files;
use std::path::{Path, PathBuf};

type Seeds = Result<Vec<Vec<u8>>>;

pub struct Target {
    pub name: &'static str,
    read: fn(&[u8]) -> Result<()>,
    /// Good inputs to start from.
    pub seeds: fn() -> Seeds,
}

impl Target {
    /// Reads `input`, and returns the message if it is refused.
    pub fn accepts(&self, input: &[u8]) -> Result<(), String> {
        (self.read)(input).map_err(|error| format!("{error:#}"))
    }
}

const fn target(name: &'static str, read: fn(&[u8]) -> Result<()>, seeds: fn() -> Seeds) -> Target {
    Target { name, read, seeds }
}

pub const TARGETS: &[Target] = &[
    target("map", maps::map, || found(&[maps::FORMS, "fuzz/seeds"], "tmx")),
    target("tileset", maps::tileset, || found(&[maps::FORMS, "fuzz/seeds"], "tsx")),
    target("template", maps::template, || found(&["fuzz/seeds"], "tx")),
    target("shader", engine::shader, || found(&["examples/assets/shaders", "obelisk-game/assets"], "wgsl")),
    target("image", engine::image, engine::images),
    target("font", engine::font, || Ok(vec![dejavu::sans_mono::oblique().into()])),
    target("sound", engine::sound, engine::sounds),
    target("input-script", engine::input_script, || texts(&[engine::INPUT_SCRIPT, "random 20 1 5"])),
    target("recording", engine::recording, engine::recordings),
    target("settings", engine::settings, || listings("window.md", "toml")),
    target("bindings", engine::bindings, engine::saved_bindings),
    target("stored-value", engine::stored_value, || found(&[obelisk::FIXTURES], "ron")),
    target("console", console::file, || found(&["fuzz/seeds"], "cfg")),
    target("console-line", console::line, || texts(&console::LINES)),
    target("console-memory", console::memory, || texts(&console::MEMORIES)),
    target("word", console::word, || texts(&console::WORDS)),
    target("script", ai::script, || found(&["fuzz/seeds"], "rhai")),
    target("script-state", ai::script_state, ai::script_states),
    target("checkpoint", ai::checkpoint, ai::checkpoints),
    target("scenario", obelisk::scenario, obelisk::scenarios),
    target("rules", obelisk::rules, || Ok(vec![file("obelisk-game/assets/rules.toml")?])),
    target("weights", obelisk::weights, || Ok(vec![file("obelisk-game/assets/weights.toml")?])),
    target("obelisk-script", obelisk::script, || found(&["obelisk-game/assets/scripts"], "rhai")),
    target("save", obelisk::save, obelisk::saves),
    target("player", obelisk::player, obelisk::players),
    #[cfg(unix)]
    target("bot-answer", obelisk::bot_answer, || listings("bots.md", "json")),
    target("obelisk-console", screens::commands, || texts(&screens::COMMANDS)),
    target("obelisk-stored", screens::stored, || found(&[obelisk::FIXTURES], "ron")),
    target("language", obelisk::language, || texts(&["ru_RU.UTF-8", "21", "{name|a|b}"])),
];

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

fn file(path: &str) -> Result<Vec<u8>> {
    Ok(files::read(in_project(path))?)
}

/// The project's files in `folders` that have this extension.
fn found(folders: &[&str], extension: &str) -> Seeds {
    let mut paths: Vec<_> = folders.iter().flat_map(|folder| files::list(&in_project(folder))).collect();
    paths.retain(|path| path.extension().is_some_and(|its| its == extension));
    paths.sort();
    paths.iter().map(|path| Ok(files::read(path)?)).collect()
}

/// The listings in one language on a page of the manual.
fn listings(page: &str, language: &str) -> Seeds {
    let page = files::read_text(in_project("docs").join(page))?;
    Ok(page.split("```").filter_map(|part| Some(part.strip_prefix(language)?.trim().into())).collect())
}

fn texts(texts: &[&str]) -> Seeds {
    Ok(texts.iter().map(|&text| text.into()).collect())
}

/// The text of an input that may name files, unless one of them could lie outside the scratch folder.
fn without_paths(input: &[u8]) -> Result<&str> {
    let text = str::from_utf8(input)?;
    let has_windows_path = cfg!(windows) && text.contains(['\\', ':']);
    ensure!(!text.replace("// ", "").contains('/') && !has_windows_path, "paths are not tried");
    Ok(text)
}
