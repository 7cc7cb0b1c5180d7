//! Asking a player afterwards what it makes of any action.

use crate::{Plan, Share, TurnBased};
use std::{fmt, sync::Arc};

/// What [`Player::deliberate`](crate::Player::deliberate) gives: a plan, and the means to question it.
pub struct Deliberation<G: TurnBased> {
    /// The same plan that [`Player::plan`](crate::Player::plan) would give.
    pub plan: Plan<G::Action>,
    /// `None` from a player that scores nothing, such as a script.
    pub judge: Option<Judge<G>>,
}

impl<G: TurnBased> From<Plan<G::Action>> for Deliberation<G> {
    fn from(plan: Plan<G::Action>) -> Self {
        Self { plan, judge: None }
    }
}

/// What a player makes of one action, with the rest of its plan as it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Appraisal<A> {
    /// The actions that were scored together: the whole turn, or as much of it as the player looks at.
    pub turn: Vec<A>,
    /// The terms, each with its part in the [score](Self::score).
    pub shares: Vec<Share>,
    /// The opponent's answer that would hurt most among those that the player imagined, if it looks that far.
    pub reply: Vec<A>,
    /// Whether the player tried this action while it thought. If not, this is what it would have found.
    pub was_tried: bool,
}

impl<A> Appraisal<A> {
    /// The sum of the terms.
    pub fn score(&self) -> f32 {
        self.shares.iter().map(Share::value).sum()
    }
}

type Appraise<G> = dyn Fn(<G as TurnBased>::Unit, &<G as TurnBased>::Action) -> Option<Appraisal<<G as TurnBased>::Action>>
    + Send
    + Sync;

/// Scores any action as the player scored those of one plan: in the same position, by the same weights, and
/// on the same imagined futures. It does no work until it is asked, and a clone can go to another thread.
///
/// ```
/// use creator_ai::prelude::*;
///
/// /// Prints what the search makes of everything that its first unit could have done.
/// fn why<G: TurnBased>(position: &G) -> Result<(), creator_ai::Forfeit> {
///     let (units, mut actions) = (creator_ai::units_of(position), Vec::new());
///     position.actions(units[0], &mut actions);
///     let judge = Champion::default().deliberate(position, &units, &Limits::default())?.judge;
///     for action in &actions {
///         if let Some(appraisal) = judge.as_ref().and_then(|judge| judge.appraise(units[0], action)) {
///             println!("{action:?}: {:.1}", appraisal.score());
///         }
///     }
///     Ok(())
/// }
/// ```
#[derive(Clone)]
pub struct Judge<G: TurnBased> {
    appraise: Arc<Appraise<G>>,
    /// How many actions the player tried out for the plan.
    pub work: u64,
    /// Over how many imagined futures a score is the mean. 1 unless the player keeps several.
    pub futures: usize,
    /// How many turns after its own the player looks at.
    pub turns_ahead: usize,
}

impl<G: TurnBased> Judge<G> {
    /// For a player of your own: a judge that answers with `appraise`, has done no work and looks at no later turn.
    pub fn new(
        appraise: impl Fn(G::Unit, &G::Action) -> Option<Appraisal<G::Action>> + Send + Sync + 'static,
    ) -> Self {
        Self { appraise: Arc::new(appraise), work: 0, futures: 1, turns_ahead: 0 }
    }

    /// What the player makes of `unit` taking `action` in place of its planned one. Later actions of the plan
    /// that this makes illegal are replaced, as in a search.
    ///
    /// It is `None` if the player did not choose for that unit, or `action` is illegal when the unit's moment comes.
    pub fn appraise(&self, unit: G::Unit, action: &G::Action) -> Option<Appraisal<G::Action>> {
        (self.appraise)(unit, action)
    }
}

impl<G: TurnBased> fmt::Debug for Judge<G> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { work, futures, turns_ahead, .. } = self;
        write!(f, "Judge {{ work: {work}, futures: {futures}, turns_ahead: {turns_ahead} }}")
    }
}
