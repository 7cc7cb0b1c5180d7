//! The interpreter: names, and the queue that runs them. It knows nothing of the drop-down.

mod command;
mod complete;
mod saved;
mod script;

pub use command::{Command, Reply};
pub(crate) use complete::Completion;
pub(crate) use script::Script;

use crate::{
    Error, arguments,
    chord::Chord,
    output::{Output, Source},
    pause::Pause,
    quote,
    variable::AnyVariable,
    wishes::Wishes,
};
use creator_engine::{files, input::KeyPress, prelude::*};
use log::Level;
use saved::Saved;
use std::{
    collections::{BTreeMap, VecDeque},
    mem,
};

/// In the game's data folder. If it is there, it runs before the game's first frame.
const STARTUP_FILE: &str = "autoexec.cfg";

pub(crate) struct Interpreter<G> {
    pub game: G,
    /// Every name is in lower case.
    pub commands: BTreeMap<String, Command<G>>,
    pub variables: BTreeMap<String, Box<dyn AnyVariable<G>>>,
    pub aliases: BTreeMap<String, String>,
    pub binds: BTreeMap<Chord, String>,
    pub output: Output,
    pub pause: Pause,
    pub wishes: Wishes,
    /// The script whose command is running, for `exec` and `wait` to change.
    pub running: Script,
    /// Whether anyone can see the output. If not, an error is shown over the game as well.
    pub is_watched: bool,
    queue: VecDeque<Script>,
    saved: Saved,
    /// The frame in which an error was last shown over the game.
    announced_in: Option<u64>,
}

impl<G: 'static> Interpreter<G> {
    pub fn new(game: G) -> Self {
        Self {
            game,
            commands: BTreeMap::new(),
            variables: BTreeMap::new(),
            aliases: BTreeMap::new(),
            binds: BTreeMap::new(),
            output: Output::default(),
            pause: Pause::default(),
            wishes: Wishes::default(),
            running: Script::default(),
            is_watched: false,
            queue: VecDeque::new(),
            saved: Saved::default(),
            announced_in: None,
        }
    }

    pub fn add(&mut self, command: Command<G>) -> &mut Command<G> {
        self.commands.entry(command.name.clone()).insert_entry(command).into_mut()
    }

    /// Everything that a command can start with.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.commands.keys().chain(self.variables.keys()).chain(self.aliases.keys())
    }

    pub fn submit(&mut self, text: &str) {
        self.queue.push_back(Script::new(text));
    }

    /// Queues the player's start-up file, ahead of anything that the game has submitted.
    pub fn submit_startup_file(&mut self, ctx: &Context) {
        if files::find(ctx.storage.folder(), STARTUP_FILE).is_some() {
            self.queue.push_front(Script::new(&format!("exec {STARTUP_FILE}")));
        }
    }

    /// Queues what a key is bound to, if anything.
    pub fn press(&mut self, press: &KeyPress) {
        let bound = Chord::meanings(press).iter().find_map(|chord| self.binds.get(chord));
        self.queue.extend(bound.filter(|_| !press.repeat).map(|text| Script::new(text)));
    }

    /// Runs every queued script to its end or its next `wait`. One that waits holds up no other.
    pub fn run_queue(&mut self, ctx: &mut Context) {
        for _ in 0..self.queue.len() {
            let Some(mut script) = self.queue.pop_front() else { break };
            script.frames_to_wait = script.frames_to_wait.saturating_sub(1);
            self.run(script, ctx, |_| {});
        }
    }

    /// Runs `text` at once, and returns its replies or its first error.
    pub fn execute(&mut self, ctx: &mut Context, text: &str) -> Result<String, Error> {
        let mut results = Vec::new();
        self.run(Script::new(text), ctx, |result| results.push(result));
        Ok(results.into_iter().collect::<Result<Vec<_>, _>>()?.join("\n"))
    }

    /// Tells the player of a failure.
    pub fn report(&mut self, ctx: &mut Context, error: &dyn std::fmt::Display) {
        let text = error.to_string();
        if self.is_watched || self.announced_in.replace(ctx.frame()) == Some(ctx.frame()) {
            self.output.print(Source::Log(Level::Error), &text);
        } else {
            self.output.print_announced(&text, || ctx.notify(&text));
        }
    }

    /// A variable with its value, written so that it could be typed back.
    pub fn show_variable(&mut self, name: &str) -> Result<String, Error> {
        let variable = find_variable(&self.variables, name)?;
        Ok(format!("{} is {}", variable.about().name, quote(&variable.get(&mut self.game))))
    }

    /// Sets a variable, or with no `word` resets it.
    pub fn set_variable(
        &mut self,
        ctx: &mut Context,
        name: &str,
        word: Option<&str>,
    ) -> Result<String, Error> {
        let variable = find_variable(&self.variables, name)?;
        match word {
            Some(word) => variable.set(&mut self.game, ctx, word)?,
            None => variable.reset(&mut self.game, ctx)?,
        }
        self.saved.note_command(variable.about(), variable.get(&mut self.game));
        self.show_variable(name)
    }

    fn run(&mut self, script: Script, ctx: &mut Context, mut tell: impl FnMut(Result<String, Error>)) {
        self.running = script;
        while let Some(words) = self.running.next_command() {
            let result = words.and_then(|words| self.run_command(ctx, words));
            let result = result.inspect(|reply| self.running.count_reply(reply));
            let result = result.map_err(|error| self.running.fail(error));
            match &result {
                Ok(reply) if reply.is_empty() => continue,
                Ok(reply) => self.output.print(Source::Reply, reply),
                Err(error) => self.report(ctx, error),
            }
            tell(result);
        }
        if !self.running.is_finished() {
            self.queue.push_back(mem::take(&mut self.running));
        }
    }

    fn run_command(&mut self, ctx: &mut Context, mut words: Vec<String>) -> Result<String, Error> {
        let written = words.remove(0);
        let name = written.to_lowercase();
        if let Some(command) = self.commands.get(&name).cloned() {
            command.run(self, ctx, &words)
        } else if self.variables.contains_key(&name) {
            match arguments::read::<Option<String>>(&[], &words) {
                Ok(Some(word)) => self.set_variable(ctx, &name, Some(&word)),
                Ok(None) => self.show_variable(&name),
                Err(cause) => Err(Error::Usage { cause, usage: format!("set {name} VALUE") }),
            }
        } else if let Some(text) = self.aliases.get(&name) {
            self.running.call_alias(&name, text, words).map(|()| String::new())
        } else {
            Err(Error::unknown("command", &written, self.names(), "help"))
        }
    }
}

pub(crate) fn find_variable<'a, G>(
    variables: &'a BTreeMap<String, Box<dyn AnyVariable<G>>>,
    name: &str,
) -> Result<&'a dyn AnyVariable<G>, Error> {
    let variable = variables.get(&name.to_lowercase()).map(AsRef::as_ref);
    variable.ok_or_else(|| Error::unknown("variable", name, variables.keys(), "set"))
}
