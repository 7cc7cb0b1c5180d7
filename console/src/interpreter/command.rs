//! A command: its name, its help, and the function behind it.

use super::Interpreter;
use crate::{
    Arguments, Error,
    arguments::{self, Count, Parameter},
};
use creator_engine::prelude::*;
use std::rc::Rc;

type Function<G> = dyn Fn(&Command<G>, &mut Interpreter<G>, &mut Context, &[String]) -> Result<String, Error>;

/// Gets the arguments that come before the one being completed.
type Completer<G> = dyn Fn(&Interpreter<G>, &Context, &[String]) -> Vec<String>;

/// What a command can answer with: `()` prints nothing, and a text is printed.
pub trait Reply {
    #[doc(hidden)]
    fn into_text(self) -> String;
}

impl Reply for () {
    fn into_text(self) -> String {
        String::new()
    }
}

impl Reply for String {
    fn into_text(self) -> String {
        self
    }
}

impl Reply for &'static str {
    fn into_text(self) -> String {
        self.into()
    }
}

/// A command that [`Console::command`](crate::Console::command) has added.
///
/// ```
/// # use creator_console::Console;
/// # struct Zoo { animals: Vec<String> }
/// # let mut console = Console::new(Zoo { animals: Vec::new() });
/// console
///     .command("free ANIMAL", "Opens a cage", |zoo, _, animal: String| {
///         zoo.animals.retain(|caged| *caged != animal);
///         Ok(())
///     })
///     .complete("ANIMAL", |zoo| zoo.animals.clone());
/// ```
pub struct Command<G> {
    pub(crate) name: String,
    pub(crate) help: String,
    pub(crate) is_built_in: bool,
    pub(crate) parameters: Rc<[Parameter]>,
    completers: Vec<(String, Rc<Completer<G>>)>,
    function: Rc<Function<G>>,
}

impl<G: 'static> Command<G> {
    /// Makes Tab offer these words for the argument that the signature calls `argument`.
    /// They are only suggestions: the command still gets any word of the right type.
    pub fn complete(&mut self, argument: &str, words: impl Fn(&G) -> Vec<String> + 'static) -> &mut Self {
        self.complete_with(argument, move |interpreter, _, _| words(&interpreter.game))
    }

    pub(crate) fn complete_with(
        &mut self,
        argument: &str,
        words: impl Fn(&Interpreter<G>, &Context, &[String]) -> Vec<String> + 'static,
    ) -> &mut Self {
        if !self.parameters.iter().any(|parameter| parameter.name == argument) {
            log::error!("the command `{}` has no argument `{argument}` to complete", self.usage());
        }
        self.completers.push((argument.into(), Rc::new(words)));
        self
    }

    pub(crate) fn new<A: Arguments, R: Reply>(
        signature: &str,
        help: &str,
        function: impl Fn(&mut Interpreter<G>, &mut Context, A) -> Result<R> + 'static,
    ) -> Self {
        let mut parameters = Vec::new();
        A::describe(&mut parameters);
        let mut names = signature.split_whitespace();
        let name = names.next().unwrap_or_default().to_lowercase();
        for (parameter, name) in parameters.iter_mut().zip(names.by_ref()) {
            // The types say what is optional, so brackets in the signature would come out twice.
            parameter.name = name.trim_matches(['[', ']', '<', '>', '.']).into();
        }
        if let Some(surplus) = names.next() {
            log::error!("the function of the command `{signature}` has no argument for `{surplus}`");
        }
        Self {
            name,
            help: help.into(),
            is_built_in: false,
            parameters: parameters.into(),
            completers: Vec::new(),
            function: Rc::new(move |command, interpreter, ctx, words| {
                let arguments = arguments::read(&command.parameters, words)
                    .map_err(|cause| Error::Usage { cause, usage: command.usage() })?;
                Ok(function(interpreter, ctx, arguments)?.into_text())
            }),
        }
    }

    pub(crate) fn run(
        &self,
        interpreter: &mut Interpreter<G>,
        ctx: &mut Context,
        words: &[String],
    ) -> Result<String, Error> {
        (self.function)(self, interpreter, ctx, words)
    }

    pub(crate) fn usage(&self) -> String {
        self.parameters.iter().fold(self.name.clone(), |usage, parameter| usage + " " + &parameter.usage())
    }

    /// What could follow the arguments `earlier`.
    pub(crate) fn suggestions(
        &self,
        interpreter: &Interpreter<G>,
        ctx: &Context,
        earlier: &[String],
    ) -> Vec<String> {
        let rest = self.parameters.last().filter(|last| last.count == Count::Rest);
        let Some(parameter) = self.parameters.get(earlier.len()).or(rest) else { return Vec::new() };
        match self.completers.iter().rfind(|(name, _)| *name == parameter.name) {
            Some((_, completer)) => completer(interpreter, ctx, earlier),
            None => (parameter.suggestions)(),
        }
    }
}

// Derived, it would ask for `G: Clone`.
impl<G> Clone for Command<G> {
    fn clone(&self) -> Self {
        Self {
            name: self.name.clone(),
            help: self.help.clone(),
            is_built_in: self.is_built_in,
            parameters: self.parameters.clone(),
            completers: self.completers.clone(),
            function: self.function.clone(),
        }
    }
}
