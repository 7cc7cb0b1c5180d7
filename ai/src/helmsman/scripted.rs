//! A script as a [`Player`] of any turn-based game.

use super::{Error, Helmsman, Id, Notice, NoticeKind, Turn, Value, Vocabulary};
use crate::{Forfeit, Limits, Plan, Player, TurnBased, player::plan_for_all_units};
use std::io::{Write, stderr};

/// Plays by one script, which every unit runs. A unit's turn ends with the first order that
/// [takes](Turn::take) an action, and its other orders wait for its next turns.
///
/// Failed lines, refused orders and a suspension go to [`Plan::mistakes`], and printed lines to [`print`](Self::print).
///
/// ```
/// use creator_ai::helmsman::{Error, Scripted, Turn, Vocabulary};
/// use creator_ai::TurnBased;
///
/// fn cautious<G: TurnBased<Unit = usize, Action = u32>>() -> Result<Scripted<G>, Error> {
///     let mut words = Vocabulary::new(|_: &Turn<G>, _unit| true);
///     words.order("bid(coins)", "Offer so many coins.", |turn, _me, coins: u32, _| turn.take(coins));
///     Scripted::new(words, "cautious.rhai", "fn think() { bid(1) }")
/// }
/// ```
pub struct Scripted<G: TurnBased> {
    /// What runs the script. Use it to change the sandbox, or to look at a unit's status.
    pub helm: Helmsman<Turn<G>>,
    /// Shows a line that the script prints. By default it goes to standard error.
    pub print: fn(&Notice),
    file: String,
    /// The units of the last plan.
    played: Vec<Id>,
}

impl<G: TurnBased> Scripted<G> {
    /// The script `text`, which messages call `file`. Fails if it or a word has a mistake.
    pub fn new(words: Vocabulary<Turn<G>>, file: &str, text: &str) -> Result<Self, Error> {
        let mut helm = Helmsman::new(words, 0)?;
        helm.load(file, text)?;
        let print = |notice: &Notice| drop(writeln!(stderr(), "{notice}"));
        Ok(Self { helm, print, file: file.into(), played: Vec::new() })
    }

    /// Goes on with a new `text` of the script. After an error the last good one plays on.
    pub fn reload(&mut self, text: &str) -> Result<(), Error> {
        self.helm.load(&self.file, text)
    }

    /// [Tells](Helmsman::raise) `unit` of an event, which it hears in its next turn, even if that is its first.
    pub fn raise(&mut self, unit: impl Into<Id>, event: &str, arguments: &[Value]) -> Result<(), Error> {
        let unit = unit.into();
        self.enlist(unit)?;
        self.helm.raise(unit, event, arguments)
    }

    fn enlist(&mut self, unit: Id) -> Result<(), Error> {
        if self.helm.crew.mind(unit).is_some() { Ok(()) } else { self.helm.add(unit, &self.file) }
    }

    fn take_mistakes(&mut self) -> Vec<String> {
        let mut mistakes = Vec::new();
        for notice in self.helm.take_notices() {
            match notice.kind {
                NoticeKind::Printed => (self.print)(&notice),
                NoticeKind::Mistake | NoticeKind::Refused => mistakes.push(notice.to_string()),
                NoticeKind::Suspended => {}
            }
        }
        // A suspension is told in every turn, since the units stand still for as long as it lasts.
        let suspension = self.played.iter().find_map(|&unit| self.helm.status(unit)?.suspended);
        mistakes.extend(suspension.map(ToString::to_string));
        mistakes
    }
}

impl<G: TurnBased<Unit: Into<Id>>> Player<G> for Scripted<G> {
    plan_for_all_units!();

    fn plan_for(
        &mut self,
        position: &G,
        units: &[G::Unit],
        limits: &Limits,
    ) -> Result<Plan<G::Action>, Forfeit> {
        let played: Vec<Id> = units.iter().map(|&unit| unit.into()).collect();
        played.iter().try_for_each(|&unit| self.enlist(unit)).map_err(|error| Forfeit(error.to_string()))?;
        self.played = played;
        self.helm.set_seed(limits.seed);
        let mut turn = Turn::new(position, units, limits.seed);
        self.helm.take_turn_until(&mut turn, &self.played, limits, Turn::has_acted);
        Ok(Plan { actions: turn.into_actions(), mistakes: self.take_mistakes(), report: None })
    }

    fn task_of(&self, unit: G::Unit) -> Option<String> {
        let unit = unit.into();
        self.helm.status(unit).filter(|_| self.played.contains(&unit)).map(|status| status.to_string())
    }
}
