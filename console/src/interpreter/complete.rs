//! What could come next in a line that is being typed.

use super::Interpreter;
use crate::{quote, syntax};
use creator_engine::Context;

#[derive(Default)]
pub(crate) struct Completion {
    /// The byte at which the word being typed starts.
    pub start: usize,
    /// That word, so far.
    pub typed: String,
    /// The words that begin like it.
    pub candidates: Vec<String>,
    /// How the command is written and what it does, once its name is known.
    pub usage: String,
}

impl Completion {
    /// What all the candidates begin with, if that is more than has been typed and needs no quotes.
    pub fn common_start(&self) -> Option<&str> {
        let first = self.candidates.first()?;
        let shared_with = |other: &String| {
            let pairs = first.chars().zip(other.chars());
            pairs.take_while(|(a, b)| a.to_lowercase().eq(b.to_lowercase())).map(|(a, _)| a.len_utf8()).sum()
        };
        let common = &first[..self.candidates.iter().map(shared_with).min()?];
        (common.chars().count() > self.typed.chars().count() && quote(common) == common).then_some(common)
    }
}

impl<G: 'static> Interpreter<G> {
    /// `line` is the text before the caret.
    pub fn complete(&mut self, ctx: &Context, line: &str) -> Completion {
        let Some(line) = syntax::parse_unfinished(line) else { return Completion::default() };
        let mut candidates = match line.earlier.split_first() {
            Some((name, arguments)) => self.suggest_argument(ctx, name, arguments),
            None => self.sorted_names(),
        };
        let typed = line.word.to_lowercase();
        candidates.retain(|candidate| candidate.to_lowercase().starts_with(&typed));
        let usage = self.summary(&line.earlier.first().unwrap_or(&typed).to_lowercase());
        Completion { start: line.start, typed: line.word, candidates, usage }
    }

    pub fn sorted_names(&self) -> Vec<String> {
        let mut names: Vec<_> = self.names().cloned().collect();
        names.sort();
        names.dedup();
        names
    }

    /// What could follow the command or variable `name` and its `arguments`.
    pub fn suggest_argument(&self, ctx: &Context, name: &str, arguments: &[String]) -> Vec<String> {
        match self.commands.get(&name.to_lowercase()) {
            Some(command) => command.suggestions(self, ctx, arguments),
            None if arguments.is_empty() => self.suggest_value(name),
            None => Vec::new(),
        }
    }

    pub fn suggest_value(&self, variable: &str) -> Vec<String> {
        let variable = self.variables.get(&variable.to_lowercase());
        variable.map_or_else(Vec::new, |variable| (variable.about().suggestions)())
    }

    fn summary(&mut self, name: &str) -> String {
        if let Some(command) = self.commands.get(name) {
            format!("{}  -  {}", command.usage(), command.help.lines().next().unwrap_or_default())
        } else if let Some(variable) = self.variables.get(name) {
            let value = crate::error::shortened(&quote(&variable.get(&mut self.game)));
            format!("{name} is {value}  -  {} ({})", variable.about().help, variable.about().expected)
        } else {
            self.aliases.get(name).map_or_else(String::new, |text| format!("{name} runs {}", quote(text)))
        }
    }
}
