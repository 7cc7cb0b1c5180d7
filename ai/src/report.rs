//! Why a player chose what it chose.

use crate::Share;
use std::fmt;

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
