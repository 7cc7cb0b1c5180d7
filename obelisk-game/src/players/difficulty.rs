//! The four difficulties.

use crate::rules::{Action, State, UnitId};
use creator_ai::{Budget, Champion, Deliberation, Forfeit, Greedy, Limits, Plan, Player, Weights};

/// How a beginner sees the board: what each term's weight is multiplied by. It hurries to the obelisks, so its
/// fast units outrun the slow ones. It shrugs off wounds, spends mana at once, and overlooks the enemy's next strike.
const BEGINNERS_EYE: [(&str, f32); 10] = [
    ("distance", 4.0),
    ("obelisks", 12.0),
    ("footholds", 15.0),
    ("control", 2.0),
    ("material", 0.6),
    ("mana", 0.3),
    ("under_fire", 0.0),
    ("in_peril", 0.0),
    ("two_on_one", 0.0),
    ("cover", 0.0),
];

/// By how much a beginner may misjudge an action: enough to pick the wrong target, or stop a step short.
const BEGINNERS_ERROR: f32 = 8.0;

/// How well the computer plays. Each level does a fixed amount of work, whatever [`Limits::budget`] says, so
/// with one seed it plays the same on any machine.
///
/// ```
/// use creator_ai::Limits;
/// use obelisk_game::{players::{self, Difficulty}, scenario};
///
/// let mut player = Difficulty::Normal.player(&players::weights());
/// assert_eq!(player.plan(&scenario::generate(1), &Limits::default())?.actions.len(), 15);
/// # Ok::<(), creator_ai::Forfeit>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Difficulty {
    /// Rushes in, one unit at a time, with no thought for the answer.
    Easy,
    /// Plays by sound rules of thumb, and has a second thought about a few units.
    Normal,
    /// Makes its units work together, and looks at the answer.
    Hard,
    /// Goes over every order many times, against the best answers that it can find.
    Expert,
}

impl Difficulty {
    /// Every difficulty, from the lowest.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Expert];

    /// The player's name for [`create`](super::create).
    pub fn name(self) -> &'static str {
        ["easy", "normal", "hard", "expert"][self as usize]
    }

    /// A fresh player for one game.
    pub fn player(self, weights: &Weights) -> Box<dyn Player<State>> {
        let champion = |work| FixedWork { search: Champion::default().with_weights(weights.clone()), work };
        match self {
            // It needs a dozen or so actions for each unit. Only a huge army uses this up, and is spared a long wait.
            Self::Easy => Box::new(FixedWork { search: beginner(weights), work: 4_000 }),
            Self::Normal => Box::new(champion(500)),
            Self::Hard => Box::new(champion(3_000)),
            Self::Expert => Box::new(champion(60_000)),
        }
    }
}

fn beginner(weights: &Weights) -> Greedy {
    let mut weights = weights.clone();
    for (term, factor) in BEGINNERS_EYE {
        if let Some(index) = weights.names().iter().position(|&name| name == term) {
            weights.values_mut()[index] *= factor;
        }
    }
    Greedy { noise: BEGINNERS_ERROR, weights: Some(weights) }
}

/// A search with a budget of its own.
struct FixedWork<S> {
    search: S,
    work: u64,
}

impl<S> FixedWork<S> {
    fn limits(&self, limits: &Limits) -> Limits {
        Limits { budget: Budget::Work(self.work), ..limits.clone() }
    }
}

impl<S: Player<State>> Player<State> for FixedWork<S> {
    fn plan(&mut self, state: &State, limits: &Limits) -> Result<Plan<Action>, Forfeit> {
        self.search.plan(state, &self.limits(limits))
    }

    fn plan_for(
        &mut self,
        state: &State,
        units: &[UnitId],
        limits: &Limits,
    ) -> Result<Plan<Action>, Forfeit> {
        self.search.plan_for(state, units, &self.limits(limits))
    }

    fn deliberate(
        &mut self,
        state: &State,
        units: &[UnitId],
        limits: &Limits,
    ) -> Result<Deliberation<State>, Forfeit> {
        self.search.deliberate(state, units, &self.limits(limits))
    }
}
