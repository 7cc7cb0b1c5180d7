//! The reader's files, and what each step does to them.

use super::{
    chapter::{Chapter, Edit, Step},
    items::Block,
    tables,
};
use crate::cargo::root;
use anyhow::{Context, Result, bail, ensure};
use std::{collections::BTreeMap, fs, path::Path};

/// Creator's folder, as seen from the reader's project.
pub(super) const CHECKOUT: &str = "../creator/";

/// A project of the reader's, in memory.
#[derive(Clone, Default)]
pub struct Project {
    /// What `cargo new` was given.
    pub name: String,
    /// Every file, by its path with forward slashes.
    pub files: BTreeMap<String, Vec<u8>>,
}

impl Project {
    /// Makes every change that a chapter shows. An error names the chapter's line.
    pub fn follow(&mut self, chapter: &Chapter) -> Result<()> {
        chapter
            .steps
            .iter()
            .try_for_each(|(line, step)| self.apply(step).with_context(|| chapter.place(*line)))
    }

    /// One of its text files.
    pub fn text(&self, file: &str) -> Result<&str> {
        let contents = self.files.get(file).with_context(|| format!("there is no file `{file}`"))?;
        str::from_utf8(contents).with_context(|| format!("`{file}` is not text"))
    }

    /// The manifest for a folder that is not beside the checkout, and may be inside a workspace.
    pub(super) fn manifest_anywhere(&self) -> Result<String> {
        // A JSON string is a TOML string too.
        let quoted =
            serde_json::to_string(root()).context("the checkout's path is not Unicode. Rename it")?;
        let opening = format!("{}/", &quoted[..quoted.len() - 1]);
        Ok(self.text("Cargo.toml")?.replace(&format!("\"{CHECKOUT}"), &opening) + "\n[workspace]\n")
    }

    pub(super) fn apply(&mut self, step: &Step) -> Result<()> {
        match step {
            Step::Mistake(mistake) => bail!("{mistake}"),
            Step::New(name) => *self = Self::new(name),
            Step::Enter(_) | Step::Picture(_) => {}
            _ if self.name.is_empty() => bail!("there is no project yet. Start one with `cargo new NAME`"),
            Step::Run(_) => {}
            Step::Listing { edit, file, text } => {
                let edited = self.edited(*edit, file, text).with_context(|| format!("in `{file}`"))?;
                self.files.insert(inside_project(file)?.into(), edited.into());
            }
            Step::Remove { items, file } => {
                let mut block = Block::parse(self.text(file)?)?;
                items.iter().try_for_each(|item| block.remove(item))?;
                self.files.insert(file.clone(), block.to_string().into());
            }
            Step::Delete(path) => {
                let count = self.files.len();
                self.files.retain(|file, _| !Path::new(file).starts_with(path));
                ensure!(self.files.len() < count, "there is no `{path}` to delete");
            }
            Step::Copy { from, to } => {
                let source =
                    from.strip_prefix(CHECKOUT).with_context(|| format!("copy only from {CHECKOUT}"))?;
                let (source, to) = (root().join(source), inside_project(to)?.trim_end_matches('/'));
                let is_into_folder = source.is_file() && Path::new(to).extension().is_none();
                let name = source.file_name().unwrap_or_default().display();
                self.copy(&source, if is_into_folder { format!("{to}/{name}") } else { to.into() })?;
            }
        }
        Ok(())
    }

    /// What `cargo new` makes.
    fn new(name: &str) -> Self {
        let manifest = format!(
            "[package]\nname = \"{name}\"\nversion = \"0.1.0\"\nedition = \"2024\"\n\n[dependencies]\n"
        );
        let main = "fn main() {\n    println!(\"Hello, world!\");\n}\n";
        let files = [("Cargo.toml", manifest.as_str()), ("src/main.rs", main), (".gitignore", "/target\n")];
        Self { name: name.into(), files: files.map(|(file, text)| (file.into(), text.into())).into() }
    }

    fn edited(&self, edit: Edit, file: &str, listing: &str) -> Result<String> {
        let old = match edit {
            Edit::Create if self.files.contains_key(file) => bail!("it is there already. Use \"Rewrite\""),
            Edit::Create => "",
            _ => self.text(file)?,
        };
        match (file.rsplit('.').next(), edit) {
            (Some("rs"), _) => {
                let (mut block, new) = (Block::parse(old)?, Block::parse(listing)?);
                match edit {
                    Edit::Create | Edit::Rewrite => return Ok(listing.into()),
                    Edit::Add => block.add(new)?,
                    Edit::Replace => block.replace(new)?,
                    Edit::ReplaceUses => block.replace_uses(new)?,
                }
                Ok(block.to_string())
            }
            (_, Edit::Create | Edit::Rewrite) => Ok(listing.into()),
            (Some("toml"), Edit::Add) => tables::add(old, listing),
            (Some("toml"), Edit::Replace) => tables::replace(old, listing),
            (Some("rhai"), Edit::Add) => Ok(format!("{old}\n{listing}")),
            (_, Edit::Add) => Ok(format!("{old}{listing}")),
            _ => bail!("only Rust and TOML can be replaced in part. Use \"Rewrite\""),
        }
    }

    fn copy(&mut self, source: &Path, to: String) -> Result<()> {
        if source.is_dir() {
            for entry in fs::read_dir(source)? {
                let entry = entry?;
                self.copy(&entry.path(), format!("{to}/{}", entry.file_name().display()))?;
            }
        } else {
            self.files
                .insert(to, fs::read(source).with_context(|| format!("cannot read {}", source.display()))?);
        }
        Ok(())
    }
}

fn inside_project(path: &str) -> Result<&str> {
    let leaves =
        path.starts_with('/') || path.contains(['\\', ':']) || path.split('/').any(|part| part == "..");
    ensure!(!leaves, "`{path}` must be a path inside the project, with forward slashes");
    Ok(path)
}
