//! A script for the march, and a search for the fight.

use crate::{
    Budget, Deliberation, Dice, Forfeit, Limits, Outcome, Plan, Player, TurnBased, game::try_action,
    player::plan_for_all_units,
};
use std::time::Instant;

/// Lets one player, usually a script, move the units that are far from any enemy, and a search move those that
/// the game calls [engaged](TurnBased::is_engaged). The script goes first, so the search knows where its
/// reinforcements stand, and gets the time that is left, or the whole of a work budget.
///
/// ```
/// use creator_ai::{Hybrid, Player, TurnBased};
///
/// fn join<G: TurnBased>(script: impl Player<G>, search: impl Player<G>) -> impl Player<G> {
///     Hybrid::new(script, search)
/// }
/// ```
#[derive(Clone, Debug)]
pub struct Hybrid<M, S> {
    manoeuvres: M,
    search: S,
}

impl<M, S> Hybrid<M, S> {
    /// Joins the two. Both are asked through [`Player::plan_for`].
    pub fn new(manoeuvres: M, search: S) -> Self {
        Self { manoeuvres, search }
    }

    fn march_and_fight<G: TurnBased>(
        &mut self,
        position: &G,
        units: &[G::Unit],
        limits: &Limits,
        search: impl FnOnce(&mut S, &G, &[G::Unit], &Limits) -> Result<Deliberation<G>, Forfeit>,
    ) -> Result<Deliberation<G>, Forfeit>
    where
        M: Player<G>,
    {
        let started = Instant::now();
        let (engaged, mut marching): (Vec<_>, Vec<_>) =
            units.iter().partition(|&&unit| position.is_engaged(unit));
        let mut plan = self.manoeuvres.plan_for(position, &marching, limits)?;
        if engaged.is_empty() {
            return Ok(plan.into());
        }

        let (mut after_march, mut dice) = (position.clone(), Dice::new(limits.seed));
        for action in &plan.actions {
            // An illegal one stays in the plan, for the referee to count and explain.
            try_action(&mut after_march, &mut marching, action, &mut dice);
        }
        let budget = match limits.budget {
            Budget::Time(time) => Budget::Time(time.saturating_sub(started.elapsed())),
            work => work,
        };
        let Deliberation { plan: fight, judge } =
            search(&mut self.search, &after_march, &engaged, &Limits { budget, ..limits.clone() })?;
        plan.actions.extend(fight.actions);
        plan.mistakes.extend(fight.mistakes);
        plan.report = fight.report;
        Ok(Deliberation { plan, judge })
    }
}

impl<G: TurnBased, M: Player<G>, S: Player<G>> Player<G> for Hybrid<M, S> {
    plan_for_all_units!();

    fn plan_for(
        &mut self,
        position: &G,
        units: &[G::Unit],
        limits: &Limits,
    ) -> Result<Plan<G::Action>, Forfeit> {
        let search = |search: &mut S, position: &G, units: &[G::Unit], limits: &Limits| {
            search.plan_for(position, units, limits).map(Deliberation::from)
        };
        Ok(self.march_and_fight(position, units, limits, search)?.plan)
    }

    fn deliberate(
        &mut self,
        position: &G,
        units: &[G::Unit],
        limits: &Limits,
    ) -> Result<Deliberation<G>, Forfeit> {
        self.march_and_fight(position, units, limits, S::deliberate)
    }

    fn opponent_played(&mut self, actions: &[G::Action]) {
        self.manoeuvres.opponent_played(actions);
        self.search.opponent_played(actions);
    }

    fn game_over(&mut self, outcome: Outcome) {
        self.manoeuvres.game_over(outcome);
        self.search.game_over(outcome);
    }

    fn task_of(&self, unit: G::Unit) -> Option<String> {
        self.manoeuvres.task_of(unit)
    }
}
