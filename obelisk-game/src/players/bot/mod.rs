//! `bot:COMMAND`: another program plays, by lines of JSON on its standard input and output.

mod messages;
mod process;
mod tree;

use crate::rules::{Action, State};
use creator_ai::{Budget, Forfeit, Limits, Outcome, Plan, Player};
use process::{Failure, Process};
use std::{mem, path::PathBuf, process::Command, time::Duration};

/// What a bot is told under a work budget, which means nothing outside our searches.
const DEFAULT_BUDGET: Duration = Duration::from_millis(100);

/// Why a bot's command cannot be run.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BotError {
    /// There is nothing after `bot:`.
    #[error("`bot:` needs a command, as in \"bot:python3 my_bot.py\".")]
    NoCommand,

    /// The command has a quote that is never closed.
    #[error("the bot's command has an unclosed quote: {0}")]
    UnclosedQuote(String),

    /// The command's first word is no program.
    #[error(
        "cannot find the bot's program `{0}`, or it is not executable. Put ./ before a program in this folder, \
         an interpreter before a script, and single quotes around a path with spaces or backslashes."
    )]
    NotFound(String),
}

/// A program that plays one game. It starts on its first turn, and never outlives this value.
pub(super) struct Bot {
    program: PathBuf,
    arguments: Vec<String>,
    process: Option<Process>,
    last_actions: Vec<Action>,
}

impl Bot {
    pub fn new(command: &str) -> Result<Self, BotError> {
        let words = shell_words::split(command).map_err(|_| BotError::UnclosedQuote(command.into()))?;
        let (program, arguments) = words.split_first().ok_or(BotError::NoCommand)?;
        // A mistyped command is the user's mistake, and should not be counted as the bot's defeat.
        let program = which::which(program).map_err(|_| BotError::NotFound(program.clone()))?;
        Ok(Self { program, arguments: arguments.into(), process: None, last_actions: Vec::new() })
    }

    fn start(&self) -> Result<Process, Forfeit> {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        Process::start(command).map_err(|error| Forfeit(format!("the bot could not be started: {error}")))
    }
}

impl Player<State> for Bot {
    fn plan(&mut self, state: &State, limits: &Limits) -> Result<Plan<Action>, Forfeit> {
        let budget = match limits.budget {
            Budget::Time(time) => time,
            Budget::Work(_) => DEFAULT_BUDGET,
        };
        let patience = budget.saturating_mul(10).saturating_add(Duration::from_secs(2));
        let budget_ms = u64::try_from(budget.as_millis()).unwrap_or(u64::MAX);
        let turn = messages::turn(state, budget_ms, &mem::take(&mut self.last_actions));

        // The process is put back only after a good answer, so every other way out ends it.
        let mut process = self.process.take().map_or_else(|| self.start(), Ok)?;
        let plan = match process.ask(turn, patience, || limits.cancel.is_cancelled()) {
            Ok(line) => messages::read_answer(&line)?,
            Err(Failure::Cancelled) => return Ok(Vec::new().into()),
            Err(failure) => return Err(Forfeit(failure.to_string())),
        };
        self.process = Some(process);
        Ok(plan)
    }

    fn opponent_played(&mut self, actions: &[Action]) {
        self.last_actions = actions.into();
    }

    fn game_over(&mut self, outcome: Outcome) {
        if let Some(process) = self.process.take() {
            process.finish(messages::end(outcome));
        }
    }
}
