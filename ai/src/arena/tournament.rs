//! The results of a round robin.

use super::{Conduct, Duel, Tally, ratings};
use std::fmt;

/// The results of every entrant against every other. It displays as a Markdown table.
///
/// ```
/// use creator_ai::{Beam, Greedy, arena::{Arena, Entrant}, prelude::*};
///
/// fn strongest<G: TurnBased>(new_game: fn(u64) -> G) -> String {
///     let entrants = [
///         Entrant::new("greedy", Greedy::default),
///         Entrant::new("beam", Beam::default),
///         Entrant::new("champion", Champion::default),
///     ];
///     Arena::new(&new_game).tournament(&entrants).standings.remove(0).name
/// }
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Tournament {
    /// The entrants, strongest first.
    pub standings: Vec<Standing>,
    /// The matches, in the order of the entrants.
    pub duels: Vec<Duel>,
}

/// One entrant's results in a [`Tournament`].
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// The entrant's name.
    pub name: String,
    /// Its Elo rating. The average is 1500, and a lead of 400 means odds of ten to one.
    pub rating: f64,
    /// Its results against each entrant, in the order of the standings; no games against itself.
    pub against: Vec<Tally>,
    /// How it behaved over all its games.
    pub conduct: Conduct,
}

impl Tournament {
    pub(super) fn new<'a>(
        names: impl Iterator<Item = &'a str>,
        pairings: &[[usize; 2]],
        duels: Vec<Duel>,
    ) -> Self {
        let names: Vec<&str> = names.collect();
        let mut results = vec![vec![Tally::default(); names.len()]; names.len()];
        let mut conduct = vec![Conduct::default(); names.len()];
        for (&[a, b], duel) in pairings.iter().zip(&duels) {
            results[a][b] = duel.tally;
            results[b][a] = duel.games.iter().map(|game| game.verdict.reversed()).collect();
            conduct[a].add(&duel.conduct[0]);
            conduct[b].add(&duel.conduct[1]);
        }
        let ratings = ratings::fit(&results);
        let mut order: Vec<usize> = (0..names.len()).collect();
        order.sort_by(|&a, &b| ratings[b].total_cmp(&ratings[a]));
        let standing = |&entrant: &usize| Standing {
            name: names[entrant].into(),
            rating: ratings[entrant],
            against: order.iter().map(|&opponent| results[entrant][opponent]).collect(),
            conduct: conduct[entrant].clone(),
        };
        Self { standings: order.iter().map(standing).collect(), duels }
    }

    fn rows(&self) -> Vec<Vec<String>> {
        let mut header: Vec<String> = vec!["Player".into(), "Rating".into()];
        header.extend((1..=self.standings.len()).map(|place| format!("Wins v {place}")));
        header.extend(["ms a turn", "Illegal", "Forfeits"].map(String::from));
        let rows = (1..).zip(&self.standings).map(|(place, Standing { name, rating, against, conduct })| {
            let mut row = vec![format!("{place}. {}", name.replace('|', "\\|")), format!("{rating:.0}")];
            row.extend(against.iter().map(|tally| match tally.games() {
                0 => String::new(),
                _ => format!("{:.1}%", tally.win_rate() * 100.0),
            }));
            row.push(format!("{:.2}", conduct.mean_turn().as_secs_f64() * 1e3));
            row.extend([conduct.illegal_actions.to_string(), conduct.forfeits.to_string()]);
            row
        });
        std::iter::once(header).chain(rows).collect()
    }
}

impl fmt::Display for Tournament {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut rows = self.rows();
        let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
        let widths: Vec<usize> = (0..rows[0].len()).map(width).collect();
        rows.insert(1, widths.iter().map(|&width| "-".repeat(width)).collect());
        for row in &rows {
            write!(f, "| {}{} |", row[0], " ".repeat(widths[0] - row[0].chars().count()))?;
            row.iter().zip(&widths).skip(1).try_for_each(|(cell, width)| write!(f, " {cell:>width$} |"))?;
            writeln!(f)?;
        }
        // The first match in which an entrant misbehaved says enough about it.
        for Standing { name, .. } in &self.standings {
            let mut sides = self.duels.iter().flat_map(|duel| [(duel, 0), (duel, 1)]);
            let at_fault = sides.find(|&(duel, side)| {
                let conduct = &duel.conduct[side];
                duel.names[side] == *name && (conduct.illegal_actions > 0 || conduct.forfeits > 0)
            });
            if let Some((duel, side)) = at_fault {
                writeln!(f, "\n{name} against {}:", duel.names[1 - side])?;
                duel.write_faults(f, side)?;
            }
        }
        Ok(())
    }
}
