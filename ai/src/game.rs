//! The trait through which a game describes itself.

use crate::{Dice, Score, Weights};
use serde::{Deserialize, Serialize};
use std::fmt::Debug;

/// One of the two sides of a game.
///
/// ```
/// let mut gold = [10, 20];
/// gold[creator_ai::Seat::First.other().index()] += 1;
/// assert_eq!(gold, [10, 21]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    /// The side that moves first.
    #[default]
    First,
    /// The side that moves second.
    Second,
}

impl Seat {
    /// The opponent.
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// 0 or 1, to index an array with an entry for each side.
    pub fn index(self) -> usize {
        self as usize
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// This side won.
    Win(Seat),
    /// Nobody won.
    Draw,
}

/// A position of a game for two sides, with its rules and a score.
///
/// In a turn, each unit of the side to move takes one action, in any order, and then the turn ends.
/// A game with one move a turn has the single unit `()`. In a card game each card in the hand can be a unit.
///
/// Searches copy positions all the time with `clone_from`, so keep what never changes behind an `Arc`.
///
/// ```
/// use creator_ai::prelude::*;
///
/// /// Take one to three matches. Whoever takes the last one wins.
/// #[derive(Clone)]
/// struct Nim { matches: u32, to_move: Seat }
///
/// impl TurnBased for Nim {
///     type Unit = ();
///     type Action = u32;
///
///     fn to_move(&self) -> Seat { self.to_move }
///     fn units(&self, units: &mut Vec<()>) { units.push(()) }
///     fn actions(&self, _: (), actions: &mut Vec<u32>) { actions.extend(1..=self.matches.min(3)) }
///     fn apply(&mut self, take: &u32, _: &mut Dice) { self.matches -= take }
///     fn end_turn(&mut self, _: &mut Dice) { self.to_move = self.to_move.other() }
///     fn outcome(&self) -> Option<Outcome> {
///         (self.matches == 0).then_some(Outcome::Win(self.to_move.other()))
///     }
///     fn score(&self, _: Seat, _: &mut Score) {}
/// }
///
/// let mut nim = Nim { matches: 1, to_move: Seat::First };
/// play_turn(&mut nim, &mut creator_ai::RandomPlayer, &Limits::default(), &mut Dice::new(1))?;
/// assert_eq!(nim.outcome(), Some(Outcome::Win(Seat::First)));
/// # Ok::<(), creator_ai::Forfeit>(())
/// ```
pub trait TurnBased: Clone + Send + Sync + 'static {
    /// Names a unit. It must keep its meaning while other units act or die.
    type Unit: Copy + PartialEq + Debug + Send + Sync;

    /// What one unit does in a turn. It says which unit does it, if the game has several.
    type Action: Clone + PartialEq + Debug + Send + Sync;

    /// The names and default [`Weights`] of the terms of [`score`](Self::score), and of any numbers that
    /// [`policy`](Self::policy) reads. If there are none, every term has the weight 1.
    const WEIGHTS: &'static [(&'static str, f32)] = &[];

    /// How many styles [`policy`](Self::policy) has. With 0, searches use the best action by score instead.
    const STYLES: usize = 0;

    /// Whose turn it is.
    fn to_move(&self) -> Seat;

    /// Adds the units that act in this turn to `units`. Callers ask once and give each unit one action,
    /// so a game need not remember who has acted.
    fn units(&self, units: &mut Vec<Self::Unit>);

    /// Adds every legal action of `unit` to `actions`: none if it has died earlier in the turn.
    /// Searches always choose one, so list waiting too if a unit may wait. A side with no action passes.
    fn actions(&self, unit: Self::Unit, actions: &mut Vec<Self::Action>);

    /// Carries out a legal action. Take all chance from `dice`: a search rolls its own, so it cannot
    /// know the real rolls.
    fn apply(&mut self, action: &Self::Action, dice: &mut Dice);

    /// Ends the turn and passes it on.
    fn end_turn(&mut self, dice: &mut Dice);

    /// How the game ended, or `None` while it goes on. Asked after [`end_turn`](Self::end_turn).
    fn outcome(&self) -> Option<Outcome>;

    /// Adds up how good the position is for `seat`; more is better. Asked after [`end_turn`](Self::end_turn),
    /// also of turns in which only some units acted, but not once the game has ended.
    fn score(&self, seat: Seat, score: &mut Score);

    /// Replaces all that `seat` cannot see, such as the other hand and the order of the deck, with a fresh
    /// guess drawn from `dice`. The result must depend only on what `seat` knows, so sort hidden cards
    /// before shuffling them. By default nothing is hidden.
    fn guess(&mut self, seat: Seat, dice: &mut Dice) {
        let _ = (seat, dice);
    }

    /// Whether an action of this turn may roll the dice, so that [`play_turn`](crate::play_turn) should keep some
    /// of the budget for after the roll. By default a few candidates of each unit are tried to find out.
    fn may_roll(&self) -> bool {
        const TRIES: usize = 16;
        let (mut scratch, mut dice, mut actions) = (self.clone(), Dice::new(0), Vec::new());
        units_of(self).into_iter().any(|unit| {
            actions.clear();
            self.candidates(unit, &mut actions);
            for action in actions.iter().step_by(actions.len().div_ceil(TRIES).max(1)) {
                scratch.clone_from(self);
                scratch.apply(action, &mut dice);
            }
            dice != Dice::new(0)
        })
    }

    /// Adds the actions of `unit` that are worth a search's time. By default, all of them.
    fn candidates(&self, unit: Self::Unit, actions: &mut Vec<Self::Action>) {
        self.actions(unit, actions);
    }

    /// Whether `unit` may take `action` now. By default it is looked up in [`actions`](Self::actions).
    fn is_legal(&self, unit: Self::Unit, action: &Self::Action) -> bool {
        let mut actions = Vec::new();
        self.actions(unit, &mut actions);
        actions.contains(action)
    }

    /// Why no unit may take `action`, in words for whoever tried it.
    fn why_illegal(&self, action: &Self::Action) -> String {
        format!("{action:?} is not a legal action of any unit that has yet to act")
    }

    /// How good one action looks by itself. With `None`, the default, the position after it is scored.
    fn action_score(&self, action: &Self::Action) -> Option<f32> {
        let _ = action;
        None
    }

    /// A quick, sensible, legal action for `unit` in a `style` below [`STYLES`](Self::STYLES), or `None` if
    /// it cannot act. Style 0 is the best all-round one, and searches play whole turns ahead with it.
    /// The others may be odd, and may vary with `dice`.
    fn policy(
        &self,
        unit: Self::Unit,
        style: usize,
        weights: &Weights,
        dice: &mut Dice,
    ) -> Option<Self::Action> {
        let _ = (unit, style, weights, dice);
        None
    }

    /// How much two turns from this position differ, where 1 is enough to be worth keeping both.
    /// By default, the number of actions in `a` that are not in `b`.
    fn difference(&self, a: &[Self::Action], b: &[Self::Action]) -> f32 {
        a.iter().filter(|action| !b.contains(action)).count() as f32
    }

    /// Whether `unit` is near enough to an enemy for its choice to need care. By default it is.
    fn is_engaged(&self, unit: Self::Unit) -> bool {
        let _ = unit;
        true
    }

    /// How far apart two units of the side to move are, in any measure. A search changes the orders of
    /// close units together. By default all are equally close.
    fn separation(&self, a: Self::Unit, b: Self::Unit) -> f32 {
        let _ = (a, b);
        0.0
    }
}

impl Weights {
    /// The default weights of the game `G`.
    pub fn of<G: TurnBased>() -> Self {
        Self::new(G::WEIGHTS)
    }
}

/// The [units](TurnBased::units) that act in this turn, as a new list.
pub fn units_of<G: TurnBased>(position: &G) -> Vec<G::Unit> {
    let mut units = Vec::new();
    position.units(&mut units);
    units
}

/// Applies `action` if one of the `waiting` units may take it, and strikes that unit off.
pub(crate) fn try_action<G: TurnBased>(
    position: &mut G,
    waiting: &mut Vec<G::Unit>,
    action: &G::Action,
    dice: &mut Dice,
) -> bool {
    let Some(actor) = waiting.iter().position(|&unit| position.is_legal(unit, action)) else { return false };
    waiting.remove(actor);
    position.apply(action, dice);
    true
}
