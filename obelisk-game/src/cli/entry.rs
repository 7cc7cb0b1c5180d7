//! A player as the command line names it: `champion`, or `beam+budget=4x+weights=tuned.toml`.

use anyhow::{Result, anyhow, ensure};
use creator_ai::{Limits, Weights, arena::Entrant};
use creator_engine::{did_you_mean, files};
use obelisk_game::{
    players::{self, Difficulty},
    rules::State,
};

const MAX_BUDGET_FACTOR: f64 = 1000.0;
const MAX_THREADS: usize = Limits::MAX_THREADS;

/// The options that are not weights.
const OPTIONS: [&str; 3] = ["budget", "threads", "weights"];

/// The part of `--help` that explains how to name a player.
pub fn help() -> String {
    format!(
        "Players: {}

A player's name can be followed by options, as in beam+budget=4x+weights=tuned.toml:
  +budget=Nx     N times the budget that the others get
  +threads=T     Threads that this player thinks on
  +weights=FILE  Weights from a TOML file
  +NAME=NUMBER   One weight",
        players::NAMES.join(", ")
    )
}

pub fn entrants(players: &[String]) -> Result<Vec<Entrant<State>>> {
    players.iter().map(|player| Ok(Entry::parse(player)?.entrant())).collect()
}

/// A player that is known to exist, with its options.
#[derive(Clone)]
pub struct Entry {
    /// As it was typed.
    text: String,
    pub name: String,
    pub weights: Weights,
    budget_factor: f64,
    threads: Option<usize>,
}

impl Entry {
    pub fn parse(text: &str) -> Result<Self> {
        let (name, options) = split_options(text.trim());
        let mut entry = Self {
            text: text.into(),
            name: name.trim().into(),
            weights: players::weights(),
            budget_factor: 1.0,
            threads: None,
        };
        for (key, value) in options {
            entry.set(key, value)?;
        }
        ensure!(
            !name.eq_ignore_ascii_case("human"),
            "`human` plays only in the window. Run `obelisk` without a command."
        );
        ensure!(
            name.contains(':') || !name.contains('+'),
            "in `{text}`: an option is written +NAME=VALUE, as in beam+budget=4x."
        );
        players::create(name, &entry.weights)?;
        let is_fixed = Difficulty::ALL.iter().any(|level| level.name().eq_ignore_ascii_case(&entry.name));
        ensure!(
            !is_fixed || entry.budget_factor == 1.0,
            "`{name}` always does the same work, so it takes no +budget. Try champion."
        );
        if entry.weights != players::weights() {
            entry.check_has_weights()?;
        }
        Ok(entry)
    }

    pub fn check_has_weights(&self) -> Result<()> {
        ensure!(
            players::has_weights(&self.name),
            "`{}` has no weights. Try greedy, combo, beam or champion.",
            self.name
        );
        Ok(())
    }

    pub fn entrant(&self) -> Entrant<State> {
        self.entrant_with(&self.weights)
    }

    pub fn entrant_with(&self, weights: &Weights) -> Entrant<State> {
        let (name, weights) = (self.name.clone(), weights.clone());
        let entrant = Entrant::fallible(&self.text, move || players::create(&name, &weights))
            .with_budget_times(self.budget_factor);
        self.threads.into_iter().fold(entrant, Entrant::with_search_threads)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        let wrong = |expected: &str| anyhow!("in `{}`: `+{key}={value}` needs {expected}.", self.text);
        match key.to_lowercase().as_str() {
            "weights" => self.weights = self.weights.clone().with_toml(value, &files::read_text(value)?)?,
            "budget" => {
                // A bare `+budget=400` could as well mean milliseconds, so the `x` is required.
                let factor = value.strip_suffix(['x', 'X']).and_then(|factor| factor.parse().ok());
                self.budget_factor =
                    factor.filter(|&factor| factor > 0.0 && factor <= MAX_BUDGET_FACTOR).ok_or_else(
                        || wrong(&format!("a factor such as 4x or 0.5x, up to {MAX_BUDGET_FACTOR}x")),
                    )?;
            }
            "threads" => {
                let threads = value.parse().ok().filter(|threads| (1..=MAX_THREADS).contains(threads));
                self.threads =
                    Some(threads.ok_or_else(|| wrong(&format!("a number from 1 to {MAX_THREADS}")))?);
            }
            _ => {
                let named = |error| match did_you_mean(key, OPTIONS).as_str() {
                    "" => {
                        anyhow!("in `{}`: {error} The other options are: {}.", self.text, OPTIONS.join(", "))
                    }
                    near => anyhow!("in `{}`: there is no option `{key}`.{near}", self.text),
                };
                self.weights.clone().set(key, 0.0).map_err(named)?;
                self.weights.set(key, value.parse().map_err(|_| wrong("a number, such as 1.5"))?)?;
            }
        }
        Ok(())
    }
}

/// Takes `+key=value` parts off the end. A plus sign in a path stays, and a bot's command loses only `+budget=`.
fn split_options(text: &str) -> (&str, Vec<(&str, &str)>) {
    let is_key = |key: &str| match text.to_lowercase().starts_with("bot:") {
        true => key.eq_ignore_ascii_case("budget"),
        false => !key.is_empty() && key.chars().all(|letter| letter.is_alphanumeric() || letter == '_'),
    };
    let (mut name, mut options) = (text, Vec::new());
    for (plus, _) in text.rmatch_indices('+') {
        if let Some(option) = name[plus + 1..].split_once('=').filter(|(key, _)| is_key(key)) {
            options.insert(0, option);
            name = &name[..plus];
        }
    }
    (name, options)
}
