//! A script as a [`Player`] of any turn-based game.

use super::{Error, Helmsman, Id, NoticeKind, Progress, Vocabulary};
use crate::{Dice, Forfeit, Limits, Plan, Player, TurnBased, player::units_of, referee::try_action};
use std::ops::Deref;

/// The world of a [`Scripted`] player's words: a copy of the position, which changes as the units act.
/// It dereferences to that position.
pub struct Turn<G: TurnBased> {
    position: G,
    waiting: Vec<G::Unit>,
    actions: Vec<G::Action>,
    dice: Dice,
}

impl<G: TurnBased> Turn<G> {
    /// Makes `action` its unit's action of this turn. An illegal one is refused with the game's
    /// [reason](TurnBased::why_illegal), and changes nothing.
    pub fn take(&mut self, action: G::Action) -> Progress {
        if !try_action(&mut self.position, &mut self.waiting, &action, &mut self.dice) {
            return Progress::Refused(self.position.why_illegal(&action));
        }
        self.actions.push(action);
        Progress::Done
    }
}

impl<G: TurnBased> Deref for Turn<G> {
    type Target = G;

    fn deref(&self) -> &G {
        &self.position
    }
}

/// Plays by one script, which every unit runs. A unit's turn ends with the first order that
/// [takes](Turn::take) an action, and its other orders wait for its next turns.
///
/// Failed lines, refused orders and a suspension go to [`Plan::mistakes`], and `print` to standard error.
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
    /// What runs the script. Use it to load a new version under the same name, to raise events, or to
    /// change the sandbox.
    pub helm: Helmsman<Turn<G>>,
    file: String,
    /// The units of the last plan.
    played: Vec<Id>,
}

impl<G: TurnBased> Scripted<G> {
    /// The script `text`, which messages call `file`. Fails if it or a word has a mistake.
    pub fn new(words: Vocabulary<Turn<G>>, file: &str, text: &str) -> Result<Self, Error> {
        let mut helm = Helmsman::new(words, 0)?;
        helm.load(file, text)?;
        Ok(Self { helm, file: file.into(), played: Vec::new() })
    }

    fn take_mistakes(&mut self) -> Vec<String> {
        let mut mistakes = Vec::new();
        for notice in self.helm.take_notices() {
            match notice.kind {
                NoticeKind::Printed => eprintln!("{notice}"),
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
    fn plan(&mut self, position: &G, limits: &Limits) -> Result<Plan<G::Action>, Forfeit> {
        self.plan_for(position, &units_of(position), limits)
    }

    fn plan_for(
        &mut self,
        position: &G,
        units: &[G::Unit],
        limits: &Limits,
    ) -> Result<Plan<G::Action>, Forfeit> {
        self.played = units.iter().map(|&unit| unit.into()).collect();
        for &unit in &self.played {
            if self.helm.status(unit).is_none() {
                self.helm.add(unit, &self.file).map_err(|error| Forfeit(error.to_string()))?;
            }
        }
        self.helm.set_seed(limits.seed);

        let (mut position, mut dice) = (position.clone(), Dice::new(limits.seed));
        position.guess(position.to_move(), &mut dice);
        let mut turn = Turn { position, waiting: units.into(), actions: Vec::new(), dice };
        let has_acted = |turn: &Turn<G>, me| turn.waiting.iter().all(|&unit| unit.into() != me);
        self.helm.take_turn_until(&mut turn, &self.played, limits, has_acted);
        Ok(Plan { actions: turn.actions, mistakes: self.take_mistakes(), report: None })
    }

    fn task_of(&self, unit: G::Unit) -> Option<String> {
        let unit = unit.into();
        self.helm.status(unit).filter(|_| self.played.contains(&unit)).map(|status| status.to_string())
    }
}
