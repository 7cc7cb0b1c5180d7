//! What a player chose, and why.

use crate::Share;
use std::fmt;

/// A player's answer: the actions of one turn, in order.
///
/// ```
/// let plan = creator_ai::Plan::from(vec!["draw", "discard"]);
/// assert!(plan.actions.len() == 2 && plan.mistakes.is_empty() && plan.report.is_none());
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Plan<A> {
    /// What to do. A unit that is left out does nothing.
    pub actions: Vec<A>,
    /// For a player that relays a script or another program: why each action that it had to drop was wrong.
    /// These count as illegal actions.
    pub mistakes: Vec<String>,
    /// The reasons for the choice, if [`Limits::explain`](crate::Limits::explain) was set and the player can give any.
    pub report: Option<Report<A>>,
}

impl<A> From<Vec<A>> for Plan<A> {
    fn from(actions: Vec<A>) -> Self {
        Self { actions, mistakes: Vec::new(), report: None }
    }
}

/// The reasons for a plan. Print it to read them.
///
/// ```
/// /// By how much the chosen turn beat the next best.
/// fn margin<A>(report: &creator_ai::Report<A>) -> Option<f32> {
///     Some(report.candidates.first()?.score - report.candidates.get(1)?.score)
/// }
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Report<A> {
    /// The chosen turn, then the best of the rejected ones.
    pub candidates: Vec<Candidate<A>>,
    /// How many actions the search tried out.
    pub work: u64,
}

/// A turn that a search considered.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate<A> {
    /// The turn.
    pub actions: Vec<A>,
    /// What the search made of it.
    pub score: f32,
    /// Each term's part in the score.
    pub shares: Vec<Share>,
    /// The answer that the search expects, if it looks that far.
    pub reply: Vec<A>,
}

impl<A: fmt::Debug> fmt::Display for Report<A> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{} actions tried", self.work)?;
        for (rank, candidate) in self.candidates.iter().enumerate() {
            writeln!(f, "{}: {:.2}", if rank == 0 { "chosen" } else { "rejected" }, candidate.score)?;
            for action in &candidate.actions {
                writeln!(f, "  do     {action:?}")?;
            }
            for action in &candidate.reply {
                writeln!(f, "  expect {action:?}")?;
            }
            for share @ Share { term, amount, weight } in &candidate.shares {
                writeln!(f, "  {term:<16}{amount:>9.2} x {weight:>7.2} = {:>9.2}", share.value())?;
            }
        }
        Ok(())
    }
}
