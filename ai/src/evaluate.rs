//! What a position is worth, whether or not the game has ended.

use crate::{Outcome, Score, Seat, Share, TurnBased, Weights};

/// The value of a won game. Keep your scores well below it.
pub const WIN: f32 = 1.0e6;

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
            let mut score = Score::new(weights, shares);
            position.score(seat, &mut score);
            score.total()
        }
    }
}
