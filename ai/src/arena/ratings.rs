//! Ratings on the Elo scale, fitted to all the games at once so that their order does not matter.

use super::Tally;

const AVERAGE_RATING: f64 = 1500.0;

/// Fits the Bradley-Terry model to `results[player][opponent]`.
///
/// Every pairing gets one imaginary draw, or a player who won every game would rate infinitely high.
pub(super) fn fit(results: &[Vec<Tally>]) -> Vec<f64> {
    let players = results.len();
    let mut strengths = vec![1.0_f64; players];
    for _ in 0..100_000 {
        let mut largest_change = 0.0_f64;
        for player in 0..players {
            let (mut points, mut expected_per_strength) = (0.0, 0.0);
            for opponent in (0..players).filter(|&opponent| opponent != player) {
                let tally = results[player][opponent];
                points += tally.points() + 0.5;
                expected_per_strength +=
                    f64::from(tally.games() + 1) / (strengths[player] + strengths[opponent]);
            }
            let strength = if points > 0.0 { points / expected_per_strength } else { 1.0 };
            largest_change = largest_change.max((strength / strengths[player] - 1.0).abs());
            strengths[player] = strength;
        }
        if largest_change < 1e-9 {
            break;
        }
    }
    let ratings: Vec<f64> = strengths.iter().map(|strength| 400.0 * strength.log10()).collect();
    let average = ratings.iter().sum::<f64>() / players as f64;
    ratings.iter().map(|rating| rating - average + AVERAGE_RATING).collect()
}
