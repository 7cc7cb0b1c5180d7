//! A player's turn, with all that it can tell of how it chose.

use crate::rules::{Action, State, UnitId};
use creator_ai::{Deliberation, Forfeit, Judge, Limits, Plan, Player, units_of};

/// What a player was asked, and what it answered.
///
/// ```
/// use creator_ai::Limits;
/// use obelisk_game::{players::{self, Thought}, scenario};
///
/// let mut player = players::create("normal", &players::weights())?;
/// let thought = Thought::of(&mut player, scenario::generate(1), Limits::default())?;
/// let first = thought.plan.actions[0];
/// assert!(thought.judge.and_then(|judge| judge.appraise(first.unit, &first)).is_some_and(|it| it.was_tried));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Thought {
    /// The position before the turn.
    pub position: State,
    /// The limits that it thought within.
    pub limits: Limits,
    /// The turn.
    pub plan: Plan<Action>,
    /// Scores other actions as the player did, if it scores any.
    pub judge: Option<Judge<State>>,
    /// What a script told each of its units to do, and why.
    pub tasks: Vec<(UnitId, String)>,
}

impl Thought {
    /// Has `player` plan the turn of the side to move.
    pub fn of(player: &mut impl Player<State>, position: State, limits: Limits) -> Result<Self, Forfeit> {
        let units = units_of(&position);
        let Deliberation { plan, judge } = player.deliberate(&position, &units, &limits)?;
        let tasks = units.into_iter().filter_map(|unit| Some((unit, player.task_of(unit)?))).collect();
        Ok(Self { position, limits, plan, judge, tasks })
    }
}
