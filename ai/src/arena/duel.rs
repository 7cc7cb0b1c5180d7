//! The results of a match between two players.

use super::{GameRecord, Tally, Verdict};
use std::{collections::BTreeMap, fmt, time::Duration};

/// How a player behaved, in one game or many.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Conduct {
    /// Turns that it finished.
    pub turns: u64,
    /// The time that it thought over all of them.
    pub thinking: Duration,
    /// The time that it thought over the slowest.
    pub longest_turn: Duration,
    /// Actions that were skipped as illegal or malformed.
    pub illegal_actions: u64,
    /// Why they were skipped: the first [`MAX_REASONS`](Self::MAX_REASONS) different reasons.
    pub illegal_reasons: Vec<String>,
    /// Games that it lost by forfeit.
    pub forfeits: u32,
}

impl Conduct {
    /// How many reasons are kept, so that a broken player cannot fill the memory or the screen.
    pub const MAX_REASONS: usize = 10;

    /// The average time of a turn.
    pub fn mean_turn(&self) -> Duration {
        self.thinking.div_f64(self.turns.max(1) as f64)
    }

    pub(super) fn add_turn(&mut self, thinking: Duration, illegal: Vec<String>) {
        let illegal_actions = illegal.len() as u64;
        let turn = Self {
            turns: 1,
            thinking,
            longest_turn: thinking,
            illegal_actions,
            illegal_reasons: illegal,
            forfeits: 0,
        };
        self.add(&turn);
    }

    pub(super) fn add(&mut self, more: &Self) {
        self.turns += more.turns;
        self.thinking += more.thinking;
        self.longest_turn = self.longest_turn.max(more.longest_turn);
        self.illegal_actions += more.illegal_actions;
        self.forfeits += more.forfeits;
        for reason in &more.illegal_reasons {
            if self.illegal_reasons.len() < Self::MAX_REASONS && !self.illegal_reasons.contains(reason) {
                self.illegal_reasons.push(reason.clone());
            }
        }
    }
}

/// The results of `a` against `b`. It displays as a short report.
///
/// ```
/// /// Whether the games show, with 95% confidence, that `a` is the stronger.
/// fn is_proven(duel: &creator_ai::arena::Duel) -> bool {
///     *duel.tally.interval().start() > 0.5 && duel.conduct[0].illegal_actions == 0
/// }
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Duel {
    /// The names of `a` and `b`.
    pub names: [String; 2],
    /// The wins, losses and draws of `a`.
    pub tally: Tally,
    /// How `a` and `b` behaved over all the games.
    pub conduct: [Conduct; 2],
    /// Every game, pair by pair.
    pub games: Vec<GameRecord>,
}

impl Duel {
    pub(super) fn new(names: [&str; 2], games: Vec<GameRecord>) -> Self {
        let mut conduct = <[Conduct; 2]>::default();
        for game in &games {
            conduct.iter_mut().zip(&game.conduct).for_each(|(total, more)| total.add(more));
        }
        let tally = games.iter().map(|game| game.verdict).collect();
        Self { names: names.map(String::from), tally, conduct, games }
    }

    /// Writes a line for each kind of illegal action and forfeit of `a` (0) or `b` (1).
    pub(super) fn write_faults(&self, f: &mut fmt::Formatter, player: usize) -> fmt::Result {
        for reason in &self.conduct[player].illegal_reasons {
            writeln!(f, "  illegal: {reason}")?;
        }
        let lost = [Verdict::Loss, Verdict::Win][player];
        let mut forfeits = BTreeMap::<&str, (usize, usize)>::new();
        for (number, game) in (1..).zip(&self.games).filter(|(_, game)| game.verdict == lost) {
            if let Some(reason) = &game.forfeit {
                forfeits.entry(&reason.0).or_insert((number, 0)).1 += 1;
            }
        }
        for (reason, (first, count)) in forfeits.into_iter().take(Conduct::MAX_REASONS) {
            let more = if count > 1 { format!(" and {} more", count - 1) } else { String::new() };
            writeln!(f, "  forfeited game {first}{more}: {reason}")?;
        }
        Ok(())
    }
}

impl fmt::Display for Duel {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [a, b] = &self.names;
        writeln!(f, "{a} against {b} {}", self.tally)?;
        for (player, (name, conduct)) in self.names.iter().zip(&self.conduct).enumerate() {
            let [mean, longest] =
                [conduct.mean_turn(), conduct.longest_turn].map(|time| time.as_secs_f64() * 1e3);
            let Conduct { illegal_actions, forfeits, .. } = conduct;
            write!(f, "{name}: {mean:.2} ms a turn, {longest:.2} at most; ")?;
            writeln!(f, "illegal actions: {illegal_actions}; forfeits: {forfeits}")?;
            self.write_faults(f, player)?;
        }
        Ok(())
    }
}
