//! Plays a turn on the real position.

use crate::{Dice, Forfeit, Limits, Player, TurnBased, game::try_action, units_of};
use std::time::{Duration, Instant};

/// What happened in a turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Played<A> {
    /// The actions that were accepted, in order.
    pub actions: Vec<A>,
    /// Why each illegal or malformed action was skipped.
    pub illegal: Vec<String>,
    /// How long the player thought.
    pub thinking: Duration,
}

/// Asks `player` for a turn, carries out its legal actions with the real `dice`, and ends the turn.
/// Once the game is over it does nothing.
///
/// The player sees only a [guess](TurnBased::guess) at what is hidden from it. In a turn that
/// [may roll](TurnBased::may_roll) the dice, it plans with half of the budget, and after each roll it plans again
/// for the units that are left with a share of the other half. So a turn never gets more than its budget.
///
/// ```
/// use creator_ai::prelude::*;
///
/// fn play_to_the_end<G: TurnBased>(mut position: G) -> Result<Outcome, creator_ai::Forfeit> {
///     let (mut player, mut dice) = (Champion::default(), Dice::new(1));
///     loop {
///         if let Some(outcome) = position.outcome() {
///             return Ok(outcome);
///         }
///         let limits = Limits { seed: dice.seed(), ..Limits::new(Budget::millis(50)) };
///         println!("{:?}", play_turn(&mut position, &mut player, &limits, &mut dice)?.actions);
///     }
/// }
/// ```
pub fn play_turn<G: TurnBased>(
    position: &mut G,
    player: &mut (impl Player<G> + ?Sized),
    limits: &Limits,
    dice: &mut Dice,
) -> Result<Played<G::Action>, Forfeit> {
    let mut played = Played { actions: Vec::new(), illegal: Vec::new(), thinking: Duration::ZERO };
    if position.outcome().is_some() {
        return Ok(played);
    }
    let mut waiting = units_of(position);
    let view = |position: &G| {
        let mut view = position.clone();
        view.guess(view.to_move(), &mut Dice::new(limits.seed));
        view
    };
    let share = |share| Limits { budget: limits.budget.scaled(share), ..limits.clone() };
    let expects_rolls = waiting.len() > 1 && view(position).may_roll();
    let (first, later) = match expects_rolls {
        true => (share(0.5), share(0.5 / (waiting.len() - 1) as f64)),
        false => (limits.clone(), share(0.0)),
    };
    'planning: loop {
        let (view, started) = (view(position), Instant::now());
        let plan = match played.actions.is_empty() {
            true => player.plan(&view, &first)?,
            false => player.plan_for(&view, &waiting, &later)?,
        };
        played.thinking += started.elapsed();
        played.illegal.extend(plan.mistakes);
        let unrolled = dice.clone();
        for action in plan.actions {
            if try_action(position, &mut waiting, &action, dice) {
                played.actions.push(action);
            } else if *dice == unrolled {
                played.illegal.push(position.why_illegal(&action));
            } else if !waiting.is_empty() {
                // A roll that nobody expected leaves no budget, so the plan stood for as long as it was legal.
                continue 'planning;
            }
            if expects_rolls && *dice != unrolled && !waiting.is_empty() {
                continue 'planning;
            }
        }
        position.end_turn(dice);
        return Ok(played);
    }
}

/// An action that the rules refuse, in the words of [`TurnBased::why_illegal`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct IllegalAction(pub String);

/// Plays a whole turn that is already chosen: a person's move, a [`Plan`](crate::Plan) or a turn of a saved game.
///
/// It checks and applies each action, and ends the turn. A unit that is left out does nothing, so no actions are
/// a pass, which is accepted even if the side could act. If an action is illegal or the game is over,
/// `position` and `dice` stay as they were.
///
/// ```
/// use creator_ai::{IllegalAction, play_actions, prelude::*};
///
/// fn resume<G: TurnBased>(mut position: G, seed: u64, turns: &[Vec<G::Action>]) -> Result<G, IllegalAction> {
///     let mut dice = Dice::new(seed);
///     for turn in turns {
///         play_actions(&mut position, turn, &mut dice)?;
///     }
///     Ok(position)
/// }
/// ```
pub fn play_actions<G: TurnBased>(
    position: &mut G,
    actions: &[G::Action],
    dice: &mut Dice,
) -> Result<(), IllegalAction> {
    if position.outcome().is_some() {
        return Err(IllegalAction("the game is over".into()));
    }
    let (mut next, mut rolled, mut waiting) = (position.clone(), dice.clone(), units_of(position));
    for action in actions {
        if !try_action(&mut next, &mut waiting, action, &mut rolled) {
            return Err(IllegalAction(next.why_illegal(action)));
        }
    }
    next.end_turn(&mut rolled);
    (*position, *dice) = (next, rolled);
    Ok(())
}

/// Every action that the side to move can begin its turn with, to show a person as hints.
/// There are none once the game is over.
///
/// ```
/// use creator_ai::{TurnBased, legal_actions};
///
/// fn must_pass(position: &impl TurnBased) -> bool {
///     position.outcome().is_none() && legal_actions(position).is_empty()
/// }
/// ```
pub fn legal_actions<G: TurnBased>(position: &G) -> Vec<G::Action> {
    let mut actions = Vec::new();
    if position.outcome().is_none() {
        units_of(position).into_iter().for_each(|unit| position.actions(unit, &mut actions));
    }
    actions
}
