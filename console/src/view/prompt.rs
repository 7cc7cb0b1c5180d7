//! The line being typed, with its history and Tab completion.

use super::look::{self, Look};
use crate::{
    history::History,
    interpreter::{Completion, Interpreter},
    limits,
    output::Source,
    quote,
};
use creator_engine::prelude::*;
use std::fmt::Write;

/// More would not fit on any screen.
const MOST_CANDIDATES_SHOWN: usize = 40;

pub(super) struct Prompt {
    pub field: TextField,
    pub history: History,
    completion: Completion,
    /// The text before the caret when the completion was made or last used.
    completed_for: Option<String>,
    /// The candidate that Tab has put into the line, while it goes through them.
    chosen: Option<usize>,
    /// What stands under the line.
    hint: String,
}

impl Prompt {
    pub fn new() -> Self {
        let field = TextField::new()
            .activation(Activation::Plain, Key::Backquote)
            .toggles()
            .modal()
            .keep_focus()
            .intercept(&[Key::Up, Key::Down, Key::Tab, Key::PageUp, Key::PageDown])
            .frameless()
            .max_length(limits::LINE_LETTERS);
        Self {
            field,
            history: History::default(),
            completion: Completion::default(),
            completed_for: None,
            chosen: None,
            hint: String::new(),
        }
    }

    /// Queues the line and empties the prompt.
    pub fn submit<G: 'static>(&mut self, ctx: &mut Context, interpreter: &mut Interpreter<G>) {
        let line = self.field.text().trim().to_string();
        self.field.clear();
        self.history.rewind();
        if line.is_empty() {
            return;
        }
        interpreter.output.print(Source::Typed, &format!("> {line}"));
        interpreter.submit(&line);
        if let Err(error) = self.history.add(&line, &mut ctx.storage) {
            interpreter.report(ctx, &error);
        }
    }

    pub fn recall(&mut self, older: bool) {
        let line = if older { self.history.older(self.field.text()) } else { self.history.newer() };
        if let Some(line) = line {
            self.field.set_text(line);
        }
    }

    /// Adds what is certain to the word at the caret. When nothing is, puts in one candidate after another.
    pub fn complete(&mut self, backwards: bool) {
        let (count, caret) = (self.completion.candidates.len(), self.field.caret());
        let common = self.completion.common_start().filter(|_| self.chosen.is_none());
        let word = match (self.completion.candidates.as_slice(), common) {
            ([], _) => return,
            ([only], _) => {
                let space = if self.field.text()[caret..].starts_with(' ') { "" } else { " " };
                format!("{}{space}", quote(only))
            }
            (_, Some(common)) => common.into(),
            (candidates, None) => {
                let step = if backwards { count - 1 } else { 1 };
                let next = self.chosen.map_or(if backwards { step } else { 0 }, |now| (now + step) % count);
                self.chosen = Some(next);
                quote(&candidates[next]).into_owned()
            }
        };
        self.field.replace(self.completion.start..caret, &word);
        if self.chosen.is_some() {
            self.completed_for = Some(self.before_caret().into());
            self.write_hint();
        }
    }

    /// Looks for completions again, if the line or the caret has changed.
    pub fn refresh<G: 'static>(&mut self, ctx: &Context, interpreter: &mut Interpreter<G>) {
        if self.completed_for.as_deref() != Some(self.before_caret()) {
            self.completion = interpreter.complete(ctx, self.before_caret());
            (self.completed_for, self.chosen) = (Some(self.before_caret().into()), None);
            self.write_hint();
        }
    }

    /// Makes the next `refresh` look again, since the game may have changed.
    pub fn forget_completion(&mut self) {
        self.completed_for = None;
    }

    pub fn draw_hint(&self, canvas: &mut Canvas, at: Vec2, look: Look) {
        canvas.text(&self.hint, at).style(look.text(look::FAINT));
    }

    fn before_caret(&self) -> &str {
        &self.field.text()[..self.field.caret()]
    }

    fn write_hint(&mut self) {
        let Completion { candidates, usage, typed, .. } = &self.completion;
        let is_spelt_out = matches!(candidates.as_slice(), [only] if only.eq_ignore_ascii_case(typed));
        self.hint.clear();
        if self.field.text().is_empty() {
            self.hint +=
                "help lists the commands   Tab completes   Up recalls   Page Up scrolls   Escape closes";
        } else if self.field.text().chars().count() >= limits::LINE_LETTERS {
            self.hint = format!(
                "A line holds {} letters at most. Longer ones can go in a file for exec.",
                limits::LINE_LETTERS
            );
        } else if candidates.is_empty()
            || is_spelt_out
            || (typed.is_empty() && self.chosen.is_none() && !usage.is_empty())
        {
            self.hint += usage;
        } else {
            let first = self.chosen.unwrap_or(0).saturating_sub(3);
            for (index, word) in candidates.iter().enumerate().skip(first).take(MOST_CANDIDATES_SHOWN) {
                let [before, after] = if self.chosen == Some(index) { ['[', ']'] } else { [' ', ' '] };
                let _ = write!(self.hint, "{before}{word}{after}");
            }
        }
    }
}
