//! A game written down. The same [`Record`] is a save, which is resumed, and a replay, which is watched.
//!
//! ```
//! use obelisk_game::{record::{Record, Setup, Step}, rules::Side, scenario};
//!
//! let mut record = Record::new(Setup::default(), scenario::generate(1));
//! record.push(Step::EndTurn);
//! assert_eq!(record.position().active(), Side::Blue);
//! ```

mod file;
mod folder;
mod header;
mod problem;
mod setup;
mod timeline;

pub(crate) use folder::Entry;
pub use folder::fresh_path;
pub use header::Header;
pub use problem::{Cause, Problem};
pub(crate) use setup::listed_players;
pub use setup::{HUMAN, Setup};
pub use timeline::{Standing, Timeline};

use crate::rules::{Action, Event, Refusal, Side, State};
use std::sync::atomic::{AtomicU64, Ordering};

/// One thing that happened in a game.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// An action that the rules accepted.
    Act(Action),
    /// The active side ended its turn.
    EndTurn,
    /// The position was replaced from outside the rules, as the console does.
    Edit(State),
    /// This side lost by default, for this reason.
    Forfeit(Side, String),
}

impl Step {
    /// Takes `state` past this step, and tells what happened.
    pub fn apply(&self, state: &mut State) -> Result<Vec<Event>, Refusal> {
        match self {
            Self::Act(action) => return state.act(action),
            Self::EndTurn => return Ok(state.finish_turn()),
            Self::Edit(edited) => state.clone_from(edited),
            Self::Forfeit(..) => {}
        }
        Ok(Vec::new())
    }
}

/// Tells the games of one run of the program apart. A clone of a record has the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameId(u64);

/// A game: its first position, with the map and the rule numbers, and all that happened since.
#[derive(Clone, Debug)]
pub struct Record {
    /// The players as they are now, and the other choices that the game was started with.
    pub setup: Setup,
    /// What the game is a part of, such as `campaign:3`, so that it is that again when it is resumed.
    pub occasion: Option<String>,
    /// Whether it is only a try-out, which gets no autosave and no replay.
    pub throwaway: bool,
    /// For red and blue, the player that a file named and that is not built in, such as a bot.
    /// It is only a name to show: the `setup` has another in its place.
    pub absent: [Option<String>; 2],
    /// The first half of an action, which a person has given after the last step and has yet to complete.
    pub begun: Option<Action>,
    id: GameId,
    start: State,
    steps: Vec<Step>,
}

impl Record {
    /// A game in which nothing has happened yet.
    pub fn new(setup: Setup, start: State) -> Self {
        static GAMES: AtomicU64 = AtomicU64::new(0);
        let id = GameId(GAMES.fetch_add(1, Ordering::Relaxed));
        Self {
            setup,
            occasion: None,
            throwaway: false,
            absent: [None, None],
            begun: None,
            id,
            start,
            steps: Vec::new(),
        }
    }

    /// Which game this is.
    pub fn id(&self) -> GameId {
        self.id
    }

    /// The name of who played red or blue, even if that player is [`absent`](Self::absent).
    pub fn played_by(&self, side: Side) -> &str {
        self.absent.get(side as usize).and_then(Option::as_deref).unwrap_or(self.setup.player(side))
    }

    /// The first position.
    pub fn start(&self) -> &State {
        &self.start
    }

    /// All that has happened, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Whether nothing has been done yet, so that there is nothing to save.
    pub(crate) fn is_blank(&self) -> bool {
        self.steps.is_empty() && self.begun.is_none()
    }

    /// Adds a step that has been taken.
    pub fn push(&mut self, step: Step) {
        self.steps.push(step);
    }

    /// Takes the last step off, for an undo.
    pub fn pop(&mut self) -> Option<Step> {
        self.steps.pop()
    }

    /// The position after the last step. It replays the whole game.
    pub fn position(&self) -> State {
        let mut state = self.start.clone();
        self.steps.iter().for_each(|step| drop(step.apply(&mut state)));
        state
    }

    /// The side that lost by default, and why.
    pub fn forfeit(&self) -> Option<(Side, &str)> {
        if let Some(Step::Forfeit(side, reason)) = self.steps.last() { Some((*side, reason)) } else { None }
    }

    /// Whether the game has ended, given its last `position`.
    pub(crate) fn is_over(&self, position: &State) -> bool {
        self.forfeit().is_some() || position.ending().is_some()
    }

    /// The side that has won, given the game's last `position`.
    pub(crate) fn winner(&self, position: &State) -> Option<Side> {
        self.forfeit().map(|(loser, _)| loser.other()).or_else(|| position.ending()?.winner)
    }

    /// Becomes a copy of `later`, which has the same first `shared` steps.
    pub(crate) fn copy_from(&mut self, later: &Self, shared: usize) {
        self.steps.truncate(shared);
        self.steps.extend_from_slice(&later.steps[shared..]);
        (self.setup, self.occasion, self.absent, self.begun) =
            (later.setup.clone(), later.occasion.clone(), later.absent.clone(), later.begun);
    }

    /// Another game, which is this one up to its first `steps` steps.
    pub fn branch(&self, steps: usize) -> Self {
        Self {
            occasion: self.occasion.clone(),
            throwaway: self.throwaway,
            absent: self.absent.clone(),
            steps: self.steps.iter().take(steps).cloned().collect(),
            ..Self::new(self.setup.clone(), self.start.clone())
        }
    }
}
