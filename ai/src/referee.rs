//! Plays a player's turn on the real position.

use crate::{Dice, Forfeit, Limits, Player, TurnBased, player::units_of};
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
///
/// The player sees only a [guess](TurnBased::guess) at what is hidden from it. After an action that rolled
/// the dice, it plans again for the units that are left, and all those further plans share one more budget.
pub fn play_turn<G: TurnBased>(
    position: &mut G,
    player: &mut (impl Player<G> + ?Sized),
    limits: &Limits,
    dice: &mut Dice,
) -> Result<Played<G::Action>, Forfeit> {
    let mut played = Played { actions: Vec::new(), illegal: Vec::new(), thinking: Duration::ZERO };
    let mut waiting = units_of(position);
    let share = 1.0 / waiting.len().max(1) as f64;
    'planning: loop {
        let mut view = position.clone();
        view.guess(view.to_move(), &mut Dice::new(limits.seed));
        let started = Instant::now();
        let plan = if played.actions.is_empty() {
            player.plan(&view, limits)?
        } else {
            player.plan_for(
                &view,
                &waiting,
                &Limits { budget: limits.budget.scaled(share), ..limits.clone() },
            )?
        };
        played.thinking += started.elapsed();
        played.illegal.extend(plan.mistakes);
        for action in plan.actions {
            let unrolled = dice.clone();
            if try_action(position, &mut waiting, &action, dice) {
                played.actions.push(action);
            } else {
                played.illegal.push(position.why_illegal(&action));
            }
            if *dice != unrolled && !waiting.is_empty() {
                continue 'planning;
            }
        }
        position.end_turn(dice);
        return Ok(played);
    }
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
