//! The fast policy: a sensible action for one unit in well under a microsecond, with no search.
//!
//! It values each cell that the unit can reach (`ground`) and each deed that it could do (`deeds`), and takes
//! the best sum. Searches play whole turns ahead with it, and vary its style to find other turns to try.

mod deeds;
mod goal;
mod ground;
mod sheet;

use super::tuning::Tuning;
use crate::rules::{Action, Kind, State, Unit};
use creator_ai::Dice;
use ground::Ground;

/// A way to play one unit.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    /// The best all round.
    Steady,
    /// Ignores the enemy's threats.
    Bold,
    /// Keeps out of danger.
    Wary,
    /// Goes for the nearest enemy.
    Hunting,
    /// Goes for the obelisk with so many nearer ones.
    Marching(usize),
    /// Has no goal, and makes the best of where it is.
    Holding,
    /// Casts spells as if mana were free, and favours cages and demons. Others strike at a random target.
    Tricky,
    /// Anything at all, though good actions are likelier.
    Wild,
}

impl Style {
    pub const ALL: [Self; 10] = {
        use Style::*;
        [Steady, Bold, Wary, Hunting, Marching(0), Marching(1), Marching(2), Holding, Tricky, Wild]
    };
}

/// One unit about to choose.
#[derive(Clone, Copy)]
struct Mind<'a> {
    state: &'a State,
    unit: &'a Unit,
    style: Style,
    tuning: Tuning<'a>,
}

impl Mind<'_> {
    /// What a whole, unhurt unit of this kind is worth to the policy.
    fn worth(&self, unit: &Unit) -> f32 {
        let (tuning, cost) = (self.tuning, self.state.stats(unit).cost.max(1) as f32);
        match unit.kind {
            Kind::Swordsman => cost * tuning.worth_swordsman(),
            Kind::Archer => cost * tuning.worth_archer(),
            Kind::Knight => cost * tuning.worth_knight(),
            Kind::Mage => cost * tuning.worth_mage(),
            Kind::Dragon => tuning.worth_dragon(),
            Kind::Demon => 1.0,
        }
    }

    /// What it is worth that `victim` takes `harm`. Finishing off the wounded counts for more.
    fn injury(&self, victim: &Unit, harm: i32) -> f32 {
        let lost = harm.min(victim.hits.0) as f32;
        let finish = if victim.kind.is_neutral() { self.tuning.slay() } else { self.tuning.kill() };
        let share = lost / self.state.stats(victim).hits.0 as f32
            + self.tuning.focus() * lost / victim.hits.0 as f32
            + finish * f32::from(harm >= victim.hits.0);
        self.worth(victim) * share
    }
}

/// A legal action for `unit`, which may act.
pub(super) fn choose(state: &State, unit: &Unit, style: Style, tuning: Tuning, dice: &mut Dice) -> Action {
    let mind = Mind { state, unit, style, tuning };
    let ground = Ground::survey(mind, dice);
    let (mut best, mut best_value) = (Action::walk(unit.id, ground.best.0), ground.best.1);
    deeds::each(mind, &ground, dice, |idea| {
        if idea.value + ground.best.1 > best_value
            && let Some((action, value)) = ground.place(unit, &idea)
            && value > best_value
        {
            (best, best_value) = (action, value);
        }
    });
    best
}

/// Adds a dozen or so of the unit's actions: each promising deed from its best cell, and a few plain moves.
pub(super) fn candidates(state: &State, unit: &Unit, actions: &mut Vec<Action>) {
    let first = actions.len();
    let mut offer = |action| {
        if !actions[first..].contains(&action) {
            actions.push(action);
        }
    };
    let mut dice = Dice::new(0);
    for style in [Style::Steady, Style::Wary, Style::Hunting, Style::Marching(0), Style::Marching(1)] {
        let mind = Mind { state, unit, style, tuning: Tuning::DEFAULT };
        let ground = Ground::survey(mind, &mut dice);
        if matches!(style, Style::Steady | Style::Wary) {
            deeds::each(mind, &ground, &mut dice, |idea| {
                ground.place(unit, &idea).into_iter().for_each(|(action, _)| offer(action));
            });
        }
        offer(Action::walk(unit.id, ground.best.0));
    }
    offer(Action::wait(unit));
}
