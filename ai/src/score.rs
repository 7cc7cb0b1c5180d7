//! A score as a sum of named, weighted terms.

use crate::Weights;

/// The sum that [`TurnBased::score`](crate::TurnBased::score) adds its terms to.
///
/// ```
/// fn score(gold: f32, distance: f32, score: &mut creator_ai::Score) {
///     score.add("gold", gold);
///     score.add("closeness", -distance);
/// }
/// ```
#[derive(Debug)]
pub struct Score<'a> {
    weights: &'a Weights,
    total: f32,
    /// Where the next term probably is among the weights, since games add terms in the order they list them.
    next: usize,
    shares: Option<&'a mut Vec<Share>>,
}

impl<'a> Score<'a> {
    /// An empty sum, which also lists its terms in `shares` if there are any.
    #[inline]
    pub(crate) fn new(weights: &'a Weights, shares: Option<&'a mut Vec<Share>>) -> Self {
        Self { weights, total: 0.0, next: 0, shares }
    }

    #[inline]
    pub(crate) fn total(&self) -> f32 {
        self.total
    }

    /// Adds `amount` times the weight of `term`. A term may be added to many times.
    ///
    /// # Panics
    /// In a debug build, if the game lists [`WEIGHTS`](crate::TurnBased::WEIGHTS) and `term` is not among them.
    #[inline]
    pub fn add(&mut self, term: &'static str, amount: f32) {
        let names = self.weights.names();
        let index = match names.get(self.next) {
            Some(&name) if name == term => Some(self.next),
            _ => names.iter().position(|&name| name == term),
        };
        debug_assert!(index.is_some() || names.is_empty(), "add the term `{term}` to the game's WEIGHTS");
        let weight = index.map_or(1.0, |index| self.weights.values()[index]);
        self.next = index.map_or(0, |index| index + 1);
        self.total += amount * weight;
        if let Some(shares) = &mut self.shares {
            Share { term, amount, weight }.add_to(shares);
        }
    }
}

/// One term's part in a score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Share {
    /// The term's name.
    pub term: &'static str,
    /// What the game measured.
    pub amount: f32,
    /// What one of it is worth.
    pub weight: f32,
}

impl Share {
    /// What the term adds to the score.
    pub fn value(&self) -> f32 {
        self.amount * self.weight
    }

    /// Adds this amount to that of the same term in `shares`.
    pub(crate) fn add_to(self, shares: &mut Vec<Self>) {
        match shares.iter_mut().find(|share| share.term == self.term) {
            Some(share) => share.amount += self.amount,
            None => shares.push(self),
        }
    }
}
