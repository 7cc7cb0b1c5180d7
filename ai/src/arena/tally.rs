//! Counting wins, and how far the count can be trusted.

use std::{fmt, ops::RangeInclusive};

/// How a game ended for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The player won.
    Win,
    /// Nobody won.
    Draw,
    /// The player lost.
    Loss,
}

impl Verdict {
    /// The same game as the opponent saw it.
    pub fn reversed(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Draw => Self::Draw,
            Self::Loss => Self::Win,
        }
    }

    /// 1 for a win, a half for a draw and 0 for a loss.
    pub fn points(self) -> f64 {
        match self {
            Self::Win => 1.0,
            Self::Draw => 0.5,
            Self::Loss => 0.0,
        }
    }
}

/// One player's results against one opponent.
///
/// Collect it from verdicts in the order played: the first two are a pair on one map, and so on.
///
/// ```
/// use creator_ai::arena::{Tally, Verdict::*};
///
/// let tally: Tally = [Win, Win, Win, Loss].into_iter().collect();
/// assert_eq!(tally.win_rate(), 0.75);
/// assert!(tally.interval().contains(&0.5), "four games prove nothing");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Games won, by forfeit too.
    pub wins: u32,
    /// Games lost, by forfeit too.
    pub losses: u32,
    /// Games that nobody won.
    pub draws: u32,
    /// Pairs in which both games were won.
    double_wins: u32,
}

impl Tally {
    /// The number of games.
    pub fn games(&self) -> u32 {
        self.wins + self.losses + self.draws
    }

    /// The share of games won, from 0 to 1. A draw is not a win.
    pub fn win_rate(&self) -> f64 {
        f64::from(self.wins) / f64::from(self.games().max(1))
    }

    /// Wins plus half the draws.
    pub fn points(&self) -> f64 {
        f64::from(self.wins) + f64::from(self.draws) / 2.0
    }

    /// The range that holds the true win rate with 95% confidence (Wilson's interval).
    ///
    /// When the two games on a map tend to go to the same player they say less than two separate
    /// games would, and the range widens to match.
    pub fn interval(&self) -> RangeInclusive<f64> {
        const Z: f64 = 1.959_964;
        if self.games() == 0 {
            return 0.0..=1.0;
        }
        let rate = self.win_rate();
        let games = f64::from(self.games()) / (1.0 + self.correlation_within_pairs());
        let pull = Z * Z / games;
        let centre = (rate + pull / 2.0) / (1.0 + pull);
        let radius = (pull * rate * (1.0 - rate) + pull * pull / 4.0).sqrt() / (1.0 + pull);
        // Rounding must not push the observed rate out of its own interval.
        (centre - radius).clamp(0.0, rate)..=(centre + radius).clamp(rate, 1.0)
    }

    fn correlation_within_pairs(&self) -> f64 {
        let (rate, pairs) = (self.win_rate(), self.games() / 2);
        let variance = rate * (1.0 - rate);
        if variance == 0.0 || pairs == 0 {
            return 0.0;
        }
        ((f64::from(self.double_wins) / f64::from(pairs) - rate * rate) / variance).clamp(0.0, 1.0)
    }
}

impl FromIterator<Verdict> for Tally {
    fn from_iter<I: IntoIterator<Item = Verdict>>(verdicts: I) -> Self {
        let mut tally = Self::default();
        let mut previous = Verdict::Draw;
        for verdict in verdicts {
            let ends_pair = tally.games() % 2 == 1;
            tally.double_wins += u32::from(ends_pair && [previous, verdict] == [Verdict::Win; 2]);
            match verdict {
                Verdict::Win => tally.wins += 1,
                Verdict::Draw => tally.draws += 1,
                Verdict::Loss => tally.losses += 1,
            }
            previous = verdict;
        }
        tally
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { wins, losses, draws, .. } = self;
        let (low, high) = self.interval().into_inner();
        let [rate, low, high] = [self.win_rate(), low, high].map(|share| share * 100.0);
        write!(f, "won {wins}, lost {losses}, drew {draws}: ")?;
        write!(f, "win rate {rate:.1}% (95% interval {low:.1}% to {high:.1}%)")
    }
}
