//! What every player can do, and the two simplest ones.

use crate::{Deliberation, Dice, Limits, Outcome, Plan, TurnBased, game::try_action, units_of};

/// The reason why a player cannot go on and loses the game. The searches never forfeit.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Forfeit(pub String);

/// Anything that chooses turns: a search, a script, another program. One value plays one side of one game.
///
/// A player is `Send`, so it can think on a background thread with a clone of the position.
///
/// ```
/// use creator_ai::{Forfeit, prelude::*};
///
/// /// Takes the first legal action, and lets the other units rest.
/// struct Lazy;
///
/// impl<G: TurnBased> Player<G> for Lazy {
///     fn plan(&mut self, position: &G, _: &Limits) -> Result<Plan<G::Action>, Forfeit> {
///         let mut actions = creator_ai::legal_actions(position);
///         actions.truncate(1);
///         Ok(actions.into())
///     }
/// }
/// ```
pub trait Player<G: TurnBased>: Send {
    /// Chooses the turn of the side to move.
    fn plan(&mut self, position: &G, limits: &Limits) -> Result<Plan<G::Action>, Forfeit>;

    /// Chooses actions for `units` only, taking the other units to have acted already.
    /// By default, these are the actions of a whole [`plan`](Self::plan) that belong to `units`.
    fn plan_for(
        &mut self,
        position: &G,
        units: &[G::Unit],
        limits: &Limits,
    ) -> Result<Plan<G::Action>, Forfeit> {
        let mut plan = self.plan(position, limits)?;
        let (mut position, mut dice) = (position.clone(), Dice::new(limits.seed));
        let mut waiting = units.to_vec();
        plan.actions.retain(|action| try_action(&mut position, &mut waiting, action, &mut dice));
        Ok(plan)
    }

    /// Like [`plan_for`](Self::plan_for), and also gives a [`Judge`](crate::Judge), which tells what the player
    /// makes of any other action. That costs a search almost nothing until it is asked. By default there is none.
    fn deliberate(
        &mut self,
        position: &G,
        units: &[G::Unit],
        limits: &Limits,
    ) -> Result<Deliberation<G>, Forfeit> {
        let is_whole_turn = units == units_of(position);
        Ok(if is_whole_turn { self.plan(position, limits) } else { self.plan_for(position, units, limits) }?
            .into())
    }

    /// Tells the player the accepted actions of the turn that its opponent has just played.
    fn opponent_played(&mut self, actions: &[G::Action]) {
        let _ = actions;
    }

    /// Tells the player how the game ended, also after a forfeit.
    fn game_over(&mut self, outcome: Outcome) {
        let _ = outcome;
    }

    /// For an inspector: the task that a script gave `unit` in the last plan, and why.
    fn task_of(&self, unit: G::Unit) -> Option<String> {
        let _ = unit;
        None
    }
}

impl<G: TurnBased, P: Player<G> + ?Sized> Player<G> for Box<P> {
    fn plan(&mut self, position: &G, limits: &Limits) -> Result<Plan<G::Action>, Forfeit> {
        (**self).plan(position, limits)
    }

    fn plan_for(
        &mut self,
        position: &G,
        units: &[G::Unit],
        limits: &Limits,
    ) -> Result<Plan<G::Action>, Forfeit> {
        (**self).plan_for(position, units, limits)
    }

    fn deliberate(
        &mut self,
        position: &G,
        units: &[G::Unit],
        limits: &Limits,
    ) -> Result<Deliberation<G>, Forfeit> {
        (**self).deliberate(position, units, limits)
    }

    fn opponent_played(&mut self, actions: &[G::Action]) {
        (**self).opponent_played(actions);
    }

    fn game_over(&mut self, outcome: Outcome) {
        (**self).game_over(outcome);
    }

    fn task_of(&self, unit: G::Unit) -> Option<String> {
        (**self).task_of(unit)
    }
}

/// [`Player::plan`], for a player that does its work in [`Player::plan_for`].
macro_rules! plan_for_all_units {
    () => {
        fn plan(
            &mut self,
            position: &G,
            limits: &crate::Limits,
        ) -> Result<crate::Plan<G::Action>, crate::Forfeit> {
            self.plan_for(position, &crate::units_of(position), limits)
        }
    };
}

pub(crate) use plan_for_all_units;

/// Ends every turn without an action.
#[derive(Clone, Copy, Debug, Default)]
pub struct IdlePlayer;

impl<G: TurnBased> Player<G> for IdlePlayer {
    fn plan(&mut self, _: &G, _: &Limits) -> Result<Plan<G::Action>, Forfeit> {
        Ok(Vec::new().into())
    }
}

/// Gives each unit any of its legal actions. It lists them all, whatever the budget, and stops only if cancelled.
///
/// ```
/// use creator_ai::{RandomPlayer, prelude::*};
///
/// /// Shakes a game's rules with a thousand turns that no person would play.
/// fn shake<G: TurnBased>(mut position: G) -> Result<(), creator_ai::Forfeit> {
///     for seed in 0..1000 {
///         if position.outcome().is_none() {
///             let limits = Limits { seed, ..Limits::default() };
///             play_turn(&mut position, &mut RandomPlayer, &limits, &mut Dice::new(seed))?;
///         }
///     }
///     Ok(())
/// }
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct RandomPlayer;

impl<G: TurnBased> Player<G> for RandomPlayer {
    plan_for_all_units!();

    fn plan_for(
        &mut self,
        position: &G,
        units: &[G::Unit],
        limits: &Limits,
    ) -> Result<Plan<G::Action>, Forfeit> {
        let (mut position, mut dice) = (position.clone(), Dice::new(limits.seed));
        position.guess(position.to_move(), &mut dice);
        let (mut chosen, mut legal) = (Vec::new(), Vec::new());
        for &unit in units.iter().take_while(|_| !limits.cancel.is_cancelled()) {
            legal.clear();
            position.actions(unit, &mut legal);
            if let Some(action) = dice.pick(&legal) {
                position.apply(action, &mut dice);
                chosen.push(action.clone());
            }
        }
        Ok(chosen.into())
    }
}
