//! Rule numbers, weights and scripts from a folder, in place of the ones that ship with the game.

use crate::{
    players::{self, PlayerError, script::ScriptPlayer},
    rules::{Rules, State},
    scenario,
};
use creator_ai::{Champion, Hybrid, Player, Weights};
use creator_engine::{did_you_mean, files};
use std::path::{Path, PathBuf};

const FOLDER: &str = "overrides";
const RULES: &str = "rules.toml";
const WEIGHTS: &str = "weights.toml";
const SCRIPTS: &str = "scripts";

/// What a folder changes: `rules.toml`, `weights.toml` and `scripts/NAME.rhai`. The default changes nothing.
///
/// Nothing is global. A game is affected only if it takes its numbers and players from this value.
///
/// ```
/// use obelisk_game::overrides::Overrides;
///
/// let folder = tempfile::tempdir()?;
/// std::fs::write(folder.path().join("rules.toml"), "units.knight.speed = 6")?;
/// let overrides = Overrides::load(folder.path());
/// assert!(overrides.is_on() && overrides.mistakes().is_empty());
/// assert_eq!(overrides.rules().units.knight.speed, 6);
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overrides {
    rules: Option<Rules>,
    weights: Option<Weights>,
    /// Each script's name in lower case, and its file.
    scripts: Vec<(String, PathBuf)>,
    mistakes: Vec<String>,
}

impl Overrides {
    /// The folder that the game reads, inside its data folder.
    pub fn folder(data_folder: &Path) -> PathBuf {
        files::find(data_folder, FOLDER).unwrap_or_else(|| data_folder.join(FOLDER))
    }

    /// Reads `folder`, which need not exist. A file with a mistake is left out as a whole.
    pub fn load(folder: &Path) -> Self {
        let mut overrides = Self::default();
        for (name, path) in overrides.entries(folder) {
            let result = match name.as_str() {
                RULES => overrides.read_rules(&path),
                WEIGHTS => overrides.read_weights(&path),
                SCRIPTS if path.is_dir() => {
                    overrides.read_scripts(&path);
                    Ok(())
                }
                _ => refuse_stray(&name, &path),
            };
            overrides.mistakes.extend(result.err().map(|mistake| mistake.to_string()));
        }
        overrides
    }

    /// Whether anything is changed.
    pub fn is_on(&self) -> bool {
        !self.files().is_empty()
    }

    /// The files that are in force, as paths inside the folder.
    pub fn files(&self) -> Vec<String> {
        let tables = [self.rules.map(|_| RULES), self.weights.as_ref().map(|_| WEIGHTS)];
        let scripts = self.scripts().map(|name| format!("{SCRIPTS}/{name}.rhai"));
        tables.into_iter().flatten().map(String::from).chain(scripts).collect()
    }

    /// For each file that was left out, the place and the cause.
    pub fn mistakes(&self) -> &[String] {
        &self.mistakes
    }

    /// The numbers for a game whose scenario does not give its own.
    pub fn rules(&self) -> Rules {
        self.rules.unwrap_or_default()
    }

    /// The weights of the searching players.
    pub fn weights(&self) -> Weights {
        self.weights.clone().unwrap_or_else(players::weights)
    }

    /// The names of the folder's scripts. Each plays as `script:NAME`.
    pub fn scripts(&self) -> impl Iterator<Item = &str> {
        self.scripts.iter().map(|(name, _)| name.as_str())
    }

    /// Like [`players::create`], but the folder's scripts go before the shipped ones.
    pub fn player(&self, name: &str, weights: &Weights) -> Result<Box<dyn Player<State>>, PlayerError> {
        let wanted = name.trim().to_lowercase();
        let script = if wanted == "hybrid" { Some("warband") } else { wanted.strip_prefix("script:") };
        let Some((_, path)) =
            self.scripts.iter().find(|(name, _)| Some(name.as_str()) == script.map(str::trim))
        else {
            return players::create(name, weights);
        };
        let script = ScriptPlayer::new(&path.to_string_lossy())?;
        Ok(match wanted.as_str() {
            "hybrid" => Box::new(Hybrid::new(script, Champion::default().with_weights(weights.clone()))),
            _ => Box::new(script),
        })
    }

    fn read_rules(&mut self, path: &Path) -> anyhow::Result<()> {
        let rules = scenario::load_rules(path)?;
        // Each number can be right, and the armies still too large for the map.
        scenario::generate_with(rules, 0).map_err(|cause| {
            anyhow::anyhow!("{}: {cause}. Change the numbers under [generated].", path.display())
        })?;
        self.rules = Some(rules);
        Ok(())
    }

    fn read_weights(&mut self, path: &Path) -> anyhow::Result<()> {
        self.weights =
            Some(players::weights().with_toml(&path.display().to_string(), &files::read_text(path)?)?);
        Ok(())
    }

    fn read_scripts(&mut self, folder: &Path) {
        for (name, path) in self.entries(folder) {
            let result = match name.strip_suffix(".rhai") {
                Some(name) => check_script(&path).map(|()| self.scripts.push((name.into(), path))),
                None => refuse_stray(&name, &path),
            };
            self.mistakes.extend(result.err().map(|mistake| mistake.to_string()));
        }
    }

    /// What a folder holds, by name in lower case, without hidden files and editors' backups.
    fn entries(&mut self, folder: &Path) -> Vec<(String, PathBuf)> {
        let named = files::list(folder)
            .filter_map(|path| Some((path.file_name()?.to_string_lossy().to_lowercase(), path)));
        let is_clutter =
            |name: &str| name.starts_with(['.', '#']) || name.ends_with('~') || name.ends_with(".bak");
        let mut entries: Vec<_> = named.filter(|(name, _)| !is_clutter(name)).collect();
        entries.sort();
        entries.dedup_by(|(name, path), (kept_name, kept)| {
            let (path, kept) = (path.display(), kept.display());
            self.mistakes
                .extend((name == kept_name).then(|| format!("{path}: {kept} has the same name. Keep one.")));
            name == kept_name
        });
        entries
    }
}

fn check_script(path: &Path) -> anyhow::Result<()> {
    ScriptPlayer::from_text(&path.display().to_string(), &files::read_text(path)?)?;
    Ok(())
}

/// A file that looks meant for the game, such as `rule.toml` or `rules.toml.txt`, is a mistake. Notes are not.
fn refuse_stray(name: &str, path: &Path) -> anyhow::Result<()> {
    let hint = did_you_mean(name, [RULES, WEIGHTS, SCRIPTS]);
    anyhow::ensure!(
        hint.is_empty() && !name.contains(".toml") && !name.contains(".rhai"),
        "{}: the game does not read this. It reads {RULES}, {WEIGHTS} and {SCRIPTS}/NAME.rhai.{hint}",
        path.display()
    );
    Ok(())
}
