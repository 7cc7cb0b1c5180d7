//! A score as a sum of named, weighted terms.

use crate::{Outcome, Seat, TurnBased, Weights};

/// The value of a won game. Keep your scores well below it.
pub const WIN: f32 = 1.0e6;

/// The sum that [`TurnBased::score`] adds its terms to.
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

impl Score<'_> {
    /// Adds `amount` times the weight of `term`. A term may be added to many times.
    ///
    /// # Panics
    /// In a debug build, if the game lists [`WEIGHTS`](TurnBased::WEIGHTS) and `term` is not among them.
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
            match shares.iter_mut().find(|share| share.term == term) {
                Some(share) => share.amount += amount,
                None => shares.push(Share { term, amount, weight }),
            }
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
}

/// How good `position` is for `seat`: its score, or [`WIN`], 0 or `-WIN` once the game has ended.
pub fn evaluate<G: TurnBased>(position: &G, seat: Seat, weights: &Weights) -> f32 {
    sum(position, seat, weights, None)
}

/// The terms that add up to [`evaluate`]. An ended game has the one term `outcome`.
///
/// ```
/// use creator_ai::prelude::*;
///
/// fn print_terms<G: TurnBased>(position: &G) {
///     for share in creator_ai::explain(position, Seat::First, &Weights::of::<G>()) {
///         println!("{}: {} x {} = {}", share.term, share.amount, share.weight, share.value());
///     }
/// }
/// ```
pub fn explain<G: TurnBased>(position: &G, seat: Seat, weights: &Weights) -> Vec<Share> {
    let mut shares = Vec::new();
    let total = sum(position, seat, weights, Some(&mut shares));
    if position.outcome().is_some() {
        shares.push(Share { term: "outcome", amount: total / WIN, weight: WIN });
    }
    shares
}

fn sum<G: TurnBased>(position: &G, seat: Seat, weights: &Weights, shares: Option<&mut Vec<Share>>) -> f32 {
    match position.outcome() {
        Some(Outcome::Win(winner)) if winner == seat => WIN,
        Some(Outcome::Win(_)) => -WIN,
        Some(Outcome::Draw) => 0.0,
        None => {
            let mut score = Score { weights, total: 0.0, next: 0, shares };
            position.score(seat, &mut score);
            score.total
        }
    }
}
