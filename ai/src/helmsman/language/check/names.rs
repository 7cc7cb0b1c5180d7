//! Judges the names in a script, and finds the right one for a misspelt one.

use super::Checked;
use crate::helmsman::{
    Value,
    error::Fault,
    language::{binding::MEMORIES, is_free_name},
    word::{Dictionary, Word},
};
use crate::typos::did_you_mean;
use rhai::{Expr, Position, ScriptFuncDef};
use std::collections::{BTreeMap, BTreeSet};

/// How a script uses a name after a dot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PropertyUse {
    Written,
    Read,
    /// Read straight from `memory` or `group`.
    Recalled,
}

pub(super) struct Names<'a> {
    dictionary: &'a Dictionary,
    /// The variables in sight.
    pub variables: Vec<&'a str>,
    constants: BTreeSet<&'a str>,
    functions: BTreeMap<&'a str, &'a ScriptFuncDef>,
    properties: Vec<(&'a str, PropertyUse, Position)>,
}

impl<'a> Names<'a> {
    pub fn new(dictionary: &'a Dictionary) -> Self {
        let (variables, constants, functions, properties) = Default::default();
        Self { dictionary, variables, constants, functions, properties }
    }

    pub fn declare_function(&mut self, function: &'a ScriptFuncDef) -> Checked {
        let name = function.name.as_str();
        let handlers = || self.dictionary.events.iter().map(|event| &event.handler);
        let handler = handlers().find(|handler| handler.name == name);
        let near_handler = did_you_mean(name, handlers().map(|handler| handler.name.as_str()));
        let mistake = match handler {
            _ if self.functions.insert(name, function).is_some() => {
                format!("there are two functions `{name}`.")
            }
            _ if function.this_type.is_some() => {
                format!("write `fn {name}` with nothing between the two words.")
            }
            _ if name == "think" && function.params.is_empty() => return Ok(()),
            _ if name == "think" => "`think` takes nothing. Write `fn think()`.".into(),
            _ if !is_free_name(name) || self.dictionary.named(name).next().is_some() => {
                format!("`{name}` is a word of the game already. Give your function another name.")
            }
            Some(handler) if handler.parameters.len() != function.params.len() => {
                format!("write this as `fn {}`.", handler.as_call())
            }
            None if name.starts_with("on_")
                || name.to_lowercase().starts_with("on") && !near_handler.is_empty() =>
            {
                let all: Vec<_> = handlers().map(|handler| handler.name.as_str()).collect();
                format!("there is no event `{name}`.{near_handler} The events are: {}.", all.join(", "))
            }
            _ => return Ok(()),
        };
        Err(mistake.into())
    }

    pub fn declare_variable(&mut self, name: &'a str) -> Checked {
        if !is_free_name(name) {
            return Err(format!("`{name}` is a word of the language. Choose another name.").into());
        }
        self.variables.push(name);
        Ok(())
    }

    /// Ends the top of the script.
    pub fn make_variables_constants(&mut self) {
        self.constants.extend(self.variables.drain(..));
    }

    pub fn is_memory(&self, name: &str) -> bool {
        MEMORIES.iter().any(|(memory, _)| *memory == name)
    }

    /// A name by itself.
    pub fn read(&self, name: &str) -> Checked {
        let is_sense = self.dictionary.find(name, 0).is_some_and(Word::answers);
        if self.variables.contains(&name) || self.constants.contains(name) || self.is_memory(name) || is_sense
        {
            return Ok(());
        }
        let mistake = match self.dictionary.named(name).next() {
            Some(word) if word.answers() && word.takes.len() == 1 => {
                format!("say whose `{name}`, as in `my.{name}` or `{}`.", word.signature.as_call())
            }
            Some(word) => format!("write it with brackets: `{}`.", word.signature.as_call()),
            None if self.functions.contains_key(name) => {
                format!("`{name}` is a function. Write `start {name}` for a task, or `{name}()` to call it.")
            }
            None => {
                let values = self.variables.iter().chain(&self.constants).copied();
                let known = values.chain(MEMORIES.map(|(name, _)| name)).chain(self.callable());
                format!("there is no `{name}`.{}", did_you_mean(name, known.chain(["true", "false"])))
            }
        };
        Err(mistake.into())
    }

    /// A name before a `=`, alone or `in_part`, as in `name.part =`.
    pub fn change(&self, name: &str, in_part: bool) -> Checked {
        if self.variables.contains(&name) || in_part && self.is_memory(name) {
            return Ok(());
        }
        let cure = format!("Write `let {name} =` for a new variable, or keep the value in `memory.{name}`.");
        Err(match self.read(name) {
            Ok(()) if in_part => {
                "a script changes the world only through orders. Keep notes in `memory`.".into()
            }
            Ok(()) => format!("`{name}` cannot be changed. {cure}").into(),
            Err(unknown) => format!("{} {cure}", unknown.cause).into(),
        })
    }

    /// `name(arguments)`.
    pub fn call(&self, name: &str, arguments: &[Expr]) -> Checked {
        if self.functions.contains_key(name) {
            return self.task(name, Some(arguments.len()));
        }
        let Some(word) = self.word(name, arguments.len())? else { return Ok(()) };
        for (index, argument) in arguments.iter().enumerate() {
            match argument {
                Expr::StringConstant(text, _) => word.check(index, &Value::Text(text.to_string()))?,
                Expr::IntegerConstant(whole, _) => word.check(index, &Value::Number(*whole as f64))?,
                Expr::FloatConstant(number, _) => word.check(index, &Value::Number(**number))?,
                _ => {}
            }
        }
        Ok(())
    }

    /// `value.name(arguments)`, which is `name(value, arguments)`.
    pub fn call_after_dot(&self, name: &str, arguments: usize) -> Checked {
        if self.functions.contains_key(name) {
            return Err(format!("your own functions go before their value: write `{name}(value)`.").into());
        }
        self.word(name, arguments + 1).map(|_| ())
    }

    /// A function of the script, with so many arguments if it matters.
    pub fn task(&self, name: &str, arguments: Option<usize>) -> Checked {
        let mistake = match self.functions.get(name) {
            Some(function) if arguments.is_none_or(|count| count == function.params.len()) => return Ok(()),
            Some(function) => format!("write this as `{function}`."),
            None if self.dictionary.named(name).next().is_some() => {
                format!("`{name}` is a word of the game, and a task is a function of this script. Write one.")
            }
            None => {
                format!("there is no task `{name}`.{}", did_you_mean(name, self.functions.keys().copied()))
            }
        };
        Err(mistake.into())
    }

    /// A sense compared with `text`.
    pub fn compare(&self, name: &str, arguments: usize, text: &str) -> Checked {
        let choices = self.dictionary.find(name, arguments).map_or(&[][..], |word| &word.choices);
        if choices.is_empty() || choices.iter().any(|choice| choice == text) {
            return Ok(());
        }
        let near = did_you_mean(text, choices.iter().map(String::as_str));
        Err(format!("`{name}` is never \"{text}\".{near} It is one of: {}.", choices.join(", ")).into())
    }

    pub fn property(&mut self, name: &'a str, usage: PropertyUse, position: Position) {
        self.properties.push((name, usage, position));
    }

    /// The checks that need the whole script. Returns the names that it writes after a dot.
    pub fn finish(self) -> Result<BTreeSet<String>, Fault> {
        let used_as = |wanted| self.properties.iter().filter(move |(_, usage, _)| *usage == wanted);
        let written: BTreeSet<&str> = used_as(PropertyUse::Written).map(|(name, ..)| *name).collect();
        let senses = self.dictionary.words.iter().filter(|word| word.answers() && word.takes.len() == 1);
        let readable: BTreeSet<&str> = senses.map(Word::name).chain(written.iter().copied()).collect();
        if let Some((name, _, position)) =
            used_as(PropertyUse::Read).find(|(name, ..)| !readable.contains(name))
        {
            let cause = format!("there is no `.{name}`.{}", did_you_mean(name, readable));
            return Err(Fault::from(cause).or_line(position.line()));
        }
        // Another script of the group may store a name, so only a likely misspelling is refused.
        for (name, _, position) in
            used_as(PropertyUse::Recalled).filter(|(name, ..)| !written.contains(name)).take(100)
        {
            let near = did_you_mean(name, written.iter().copied());
            if !near.is_empty() {
                return Err(Fault::from(format!("nothing is ever stored as `{name}`.{near}"))
                    .or_line(position.line()));
            }
        }
        if !self.functions.contains_key("think") {
            let misspelt =
                self.functions.values().find(|function| !did_you_mean(&function.name, ["think"]).is_empty());
            let (hint, line) = misspelt.map_or((String::new(), None), |function| {
                (format!(" Is `{}` meant to be it?", function.name), function.body.start_position().line())
            });
            return Err(Fault::from(format!("every script needs `fn think() {{ }}`.{hint}")).or_line(line));
        }
        Ok(self.properties.iter().map(|(name, ..)| name.to_string()).collect())
    }

    /// The word that a call means. `None` is `push`, which the language has itself.
    fn word(&self, name: &str, arguments: usize) -> Result<Option<&'a Word>, Fault> {
        let word = self.dictionary.find(name, arguments);
        if word.is_some() || (name, arguments) == ("push", 2) {
            return Ok(word);
        }
        let forms: Vec<_> =
            self.dictionary.named(name).map(|word| format!("`{}`", word.signature.as_call())).collect();
        Err(match name {
            "push" => "write this as `list.push(item)`.".into(),
            _ if forms.is_empty() => {
                format!("there is no `{name}`.{}", did_you_mean(name, self.callable())).into()
            }
            _ => format!("write this as {}.", forms.join(" or ")).into(),
        })
    }

    fn callable(&self) -> impl Iterator<Item = &'a str> {
        self.dictionary.words.iter().map(Word::name).chain(self.functions.keys().copied()).chain(["push"])
    }
}
