//! Keeping variables between runs. They are stored as data, so no value can ever run as a command.

use super::Interpreter;
use crate::{Error, variable::About};
use creator_engine::Context;
use std::{collections::BTreeMap, mem};

const NAME: &str = "console-variables";
const VERSION: u32 = 1;
/// A slider changes a variable in every frame, and the disk need not hear of each.
const SECONDS_BETWEEN_WRITES: f32 = 1.0;

#[derive(Default)]
pub(super) struct Saved {
    /// By name. Those of variables that this run lacks are kept too.
    words: BTreeMap<String, String>,
    is_loaded: bool,
    is_changed: bool,
    seconds_to_next_write: f32,
}

impl Saved {
    /// Notes a value that a command has set, to be written without delay.
    pub fn note_command(&mut self, about: &About, word: String) {
        if about.is_saved {
            self.note(about, word);
            self.seconds_to_next_write = 0.0;
        }
    }

    fn note(&mut self, about: &About, word: String) {
        // A value at its default is not stored, so that a later release can choose a better one.
        let word = Some(word).filter(|word| *word != about.default);
        self.is_changed |= self.words.get(&about.name) != word.as_ref();
        match word {
            Some(word) => self.words.insert(about.name.clone(), word),
            None => self.words.remove(&about.name),
        };
    }
}

impl<G: 'static> Interpreter<G> {
    /// Gives every saved variable that is new since the last call its value from the last run.
    pub fn restore_variables(&mut self, ctx: &mut Context) {
        let mut failures = Vec::new();
        for variable in self.variables.values_mut().filter(|variable| variable.about().is_saved) {
            if mem::replace(&mut variable.about_mut().is_restored, true) {
                continue;
            }
            if !mem::replace(&mut self.saved.is_loaded, true) {
                match ctx.storage.load(NAME, VERSION) {
                    Ok(words) => self.saved.words = words.unwrap_or_default(),
                    Err(error) => failures.push(error.to_string()),
                }
            }
            let Some(word) = self.saved.words.get(&variable.about().name) else { continue };
            match variable.set(&mut self.game, ctx, word) {
                Ok(()) => {}
                Err(Error::Usage { cause, .. }) => {
                    failures.push(format!("a saved value is not used: {cause}"))
                }
                Err(error) => failures.push(error.to_string()),
            }
        }
        for failure in failures {
            self.report(ctx, &failure);
        }
    }

    /// Writes the saved variables if one has changed, `seconds` after the last call.
    pub fn save_variables(&mut self, ctx: &mut Context, seconds: f32) {
        for variable in self.variables.values_mut().filter(|variable| variable.about().is_restored) {
            if let Some(word) = variable.take_change(&mut self.game) {
                self.saved.note(variable.about(), word);
            }
        }
        let saved = &mut self.saved;
        saved.seconds_to_next_write -= seconds;
        if saved.is_changed && (saved.seconds_to_next_write <= 0.0 || ctx.is_quitting()) {
            (saved.is_changed, saved.seconds_to_next_write) = (false, SECONDS_BETWEEN_WRITES);
            if let Err(error) = ctx.storage.save(NAME, VERSION, &saved.words) {
                self.report(ctx, &error);
            }
        }
    }
}
