//! The checks that follow every change.

use crate::{
    language,
    rules::{Cell, State},
    scenario::{self, Doubt, Draft, Problem},
};

/// A draft, checked.
pub(super) struct Review {
    /// As much of it as is possible, to draw.
    pub state: State,
    pub problems: Vec<Problem>,
    pub doubts: Vec<Doubt>,
}

/// A problem or a doubt, for the list.
pub(super) struct Finding {
    pub words: String,
    pub cell: Option<Cell>,
    pub is_problem: bool,
}

impl Review {
    /// It fails only for a map beyond the limits, which the editor neither opens nor makes.
    pub fn of(draft: &Draft) -> Result<Self, Problem> {
        let (state, problems) = draft.check()?;
        Ok(Self { doubts: scenario::doubts(&state), state, problems })
    }

    pub fn is_playable(&self) -> bool {
        self.problems.is_empty()
    }

    pub fn count(&self) -> usize {
        self.problems.len() + self.doubts.len()
    }

    /// The problems, and then the doubts.
    pub fn findings(&self) -> impl Iterator<Item = Finding> {
        let problems = self.problems.iter().map(|it| Finding {
            words: language::problem(it),
            cell: it.cell(),
            is_problem: true,
        });
        let doubts = self.doubts.iter().map(|&it| Finding {
            words: language::doubt(it),
            cell: it.cell(),
            is_problem: false,
        });
        problems.chain(doubts)
    }
}
