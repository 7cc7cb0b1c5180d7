//! The world that the words of a [`Scripted`](super::Scripted) player see.

use super::{Id, Progress};
use crate::{Dice, TurnBased, game::try_action};
use std::ops::Deref;

/// The world of a [`Scripted`](super::Scripted) player's words: a copy of the position, which changes as the
/// units act. It dereferences to that position.
///
/// ```
/// use creator_ai::{TurnBased, helmsman::{Id, Progress, Turn}};
///
/// /// An order that adds to what the unit has bid in this turn.
/// fn raise<G: TurnBased<Unit = usize, Action = (usize, u32)>>(turn: &mut Turn<G>, me: Id, coins: u32) -> Progress {
///     let so_far = turn.draft_of(me).map_or(0, |(bid, _)| bid.1);
///     turn.draft(me, (me.0 as usize, so_far + coins))
/// }
/// ```
pub struct Turn<G: TurnBased> {
    position: G,
    /// The units that have neither taken nor drafted an action.
    waiting: Vec<G::Unit>,
    actions: Vec<G::Action>,
    dice: Dice,
    /// While the last action is a draft: its unit, and the position before it.
    draft: Option<(G::Unit, G)>,
}

impl<G: TurnBased> Turn<G> {
    pub(super) fn new(position: &G, units: &[G::Unit], seed: u64) -> Self {
        let (mut position, mut dice) = (position.clone(), Dice::new(seed));
        position.guess(position.to_move(), &mut dice);
        Self { position, waiting: units.into(), actions: Vec::new(), dice, draft: None }
    }

    /// Makes `action` its unit's action of this turn. An illegal one is refused with the game's
    /// [reason](TurnBased::why_illegal), and changes nothing.
    pub fn take(&mut self, action: G::Action) -> Progress {
        if !try_action(&mut self.position, &mut self.waiting, &action, &mut self.dice) {
            return Progress::Refused(self.position.why_illegal(&action));
        }
        self.actions.push(action);
        self.draft = None;
        Progress::Done
    }

    pub(super) fn into_actions(self) -> Vec<G::Action> {
        self.actions
    }
}

impl<G: TurnBased<Unit: Into<Id>>> Turn<G> {
    /// Like [`take`](Self::take), for an action that several orders put together, such as a move and a blow.
    /// The orders of the unit `me` go on in this turn, and its next draft takes the place of this one.
    pub fn draft(&mut self, me: Id, action: G::Action) -> Progress {
        let again = self.draft.as_ref().filter(|(unit, _)| (*unit).into() == me);
        let first = || Some((*self.waiting.iter().find(|&&unit| unit.into() == me)?, &self.position));
        let Some((unit, before)) = again.map(|(unit, before)| (*unit, before)).or_else(first) else {
            return Progress::Refused("the unit has had its action of this turn".into());
        };
        if !before.is_legal(unit, &action) {
            return Progress::Refused(before.why_illegal(&action));
        }
        if let Some((_, before)) = again {
            self.position.clone_from(before);
            self.actions.pop();
        } else {
            self.waiting.retain(|&other| other != unit);
            self.draft = Some((unit, self.position.clone()));
        }
        self.position.apply(&action, &mut self.dice);
        self.actions.push(action);
        Progress::Done
    }

    /// What the unit `me` has [drafted](Self::draft) and may still replace, and the position before it.
    pub fn draft_of(&self, me: Id) -> Option<(&G::Action, &G)> {
        let (_, before) = self.draft.as_ref().filter(|(unit, _)| (*unit).into() == me)?;
        Some((self.actions.last()?, before))
    }

    /// Whether the unit's turn is over.
    pub(super) fn has_acted(&self, me: Id) -> bool {
        self.draft_of(me).is_none() && self.waiting.iter().all(|&unit| unit.into() != me)
    }
}

impl<G: TurnBased> Deref for Turn<G> {
    type Target = G;

    fn deref(&self) -> &G {
        &self.position
    }
}
