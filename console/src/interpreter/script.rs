//! A script: the commands that one typed line, key or submitted text has still to run.

use crate::{
    Error, limits,
    syntax::{self, SyntaxError},
};
use std::rc::Rc;

#[derive(Default)]
pub(crate) struct Script {
    pub frames_to_wait: u32,
    /// The next command is the last, so that an alias or a file can put its own first.
    pending: Vec<Pending>,
    /// Where the running command came from.
    origin: Origin,
    commands_used: usize,
    bytes_used: usize,
    errors: usize,
    /// The text was past a limit from the start.
    refusal: Option<Error>,
}

struct Pending {
    words: Result<Vec<String>, SyntaxError>,
    origin: Origin,
}

#[derive(Clone, Default)]
struct Origin {
    /// The file and line. The commands of an alias have those of the line that called it.
    place: Option<(Rc<str>, usize)>,
    depth: usize,
}

impl Script {
    pub fn new(text: &str) -> Self {
        let mut script = Self::default();
        script.refusal = script.insert(text, None, Vec::new()).err();
        script
    }

    /// The words of the next command, which are never empty, unless the script has ended or waits.
    pub fn next_command(&mut self) -> Option<Result<Vec<String>, Error>> {
        if let Some(refusal) = self.refusal.take() {
            return Some(Err(refusal));
        }
        let next = self.pending.pop_if(|_| self.frames_to_wait == 0)?;
        self.origin = next.origin;
        Some(if self.errors >= limits::ERRORS {
            Err(Error::TooManyErrors)
        } else if self.bytes_used > limits::SCRIPT_BYTES {
            Err(Error::TooMuch)
        } else {
            next.words.map_err(Error::from)
        })
    }

    /// A short command can print a long list, so replies count towards the limit too.
    pub fn count_reply(&mut self, reply: &str) {
        self.bytes_used += reply.len();
    }

    pub fn is_finished(&self) -> bool {
        self.pending.is_empty()
    }

    /// Runs an alias next. The `arguments` are added to its last command as they are, and never parsed again.
    pub fn call_alias(&mut self, name: &str, text: &str, arguments: Vec<String>) -> Result<(), Error> {
        self.check_depth(name)?;
        self.insert(text, None, arguments)
    }

    /// Runs the text of a file next.
    pub fn call_file(&mut self, name: &str, text: &str) -> Result<(), Error> {
        self.check_depth(name)?;
        self.insert(text, Some(name.into()), Vec::new())
    }

    /// Adds the running command's place to its error. Only a limit ends the whole script.
    pub fn fail(&mut self, error: Error) -> Error {
        self.errors += 1;
        if matches!(error, Error::TooDeep(_) | Error::TooMuch | Error::TooManyErrors) {
            self.pending.clear();
        }
        match &self.origin.place {
            Some((file, line)) => Error::InFile { file: file.to_string(), line: *line, cause: error.into() },
            None => error,
        }
    }

    fn check_depth(&self, name: &str) -> Result<(), Error> {
        if self.origin.depth > limits::NESTING { Err(Error::TooDeep(name.into())) } else { Ok(()) }
    }

    fn insert(&mut self, text: &str, file: Option<Rc<str>>, arguments: Vec<String>) -> Result<(), Error> {
        self.bytes_used += text.len() + arguments.iter().map(String::len).sum::<usize>();
        if self.bytes_used > limits::SCRIPT_BYTES {
            return Err(Error::TooMuch);
        }
        let mut added = Vec::new();
        for (line, number) in syntax::lines(text).zip(1..) {
            let place = file.clone().map(|file| (file, number)).or_else(|| self.origin.place.clone());
            let origin = Origin { place, depth: self.origin.depth + 1 };
            match syntax::parse_line(line) {
                Ok(commands) => {
                    added.extend(
                        commands
                            .into_iter()
                            .map(|words| Pending { words: Ok(words), origin: origin.clone() }),
                    );
                }
                Err(error) => added.push(Pending { words: Err(error), origin }),
            }
            if self.commands_used + added.len() > limits::COMMANDS {
                return Err(Error::TooMuch);
            }
        }
        if let Some(Pending { words: Ok(words), .. }) = added.last_mut() {
            words.extend(arguments);
        }
        self.commands_used += added.len();
        self.pending.extend(added.into_iter().rev());
        Ok(())
    }
}
