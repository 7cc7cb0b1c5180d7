//! Any moment of a recorded game, at once.

use super::{Record, Step};
use crate::rules::{Side, State};

/// Positions are kept this many steps apart, or further in a game that would need too many.
const STEPS_APART: usize = 32;
const MOST_KEPT: usize = 1024;

/// How a game stood at the start of a turn, or at its end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    /// How many steps came before.
    pub step: usize,
    /// The round.
    pub round: i32,
    /// Red's points and blue's.
    pub points: [i32; 2],
    /// The hits of all red's units, and of all blue's.
    pub hits: [i32; 2],
    /// How many units red has, and blue.
    pub units: [i32; 2],
}

/// A record that has been played through once, so that seeking in it replays only a few steps.
///
/// ```
/// use obelisk_game::{record::{Record, Setup, Step, Timeline}, scenario};
///
/// let mut record = Record::new(Setup::default(), scenario::generate(1));
/// (0..4).for_each(|_| record.push(Step::EndTurn));
/// assert_eq!(Timeline::new(record).position(2).round(), 2);
/// ```
#[derive(Clone)]
pub struct Timeline {
    record: Record,
    apart: usize,
    kept: Vec<State>,
    standings: Vec<Standing>,
}

impl Timeline {
    /// Plays `record` through.
    pub fn new(record: Record) -> Self {
        let apart = STEPS_APART.max(record.steps().len() / MOST_KEPT);
        let mut state = record.start().clone();
        let (mut kept, mut standings) = (vec![state.clone()], vec![Standing::of(&state, 0)]);
        for (done, step) in (1..).zip(record.steps()) {
            drop(step.apply(&mut state));
            if done % apart == 0 {
                kept.push(state.clone());
            }
            if *step == Step::EndTurn || done == record.steps().len() {
                standings.push(Standing::of(&state, done));
            }
        }
        Self { record, apart, kept, standings }
    }

    /// The game.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The position after so many steps, or after the last if there are fewer.
    pub fn position(&self, steps: usize) -> State {
        let steps = steps.min(self.record.steps().len());
        let mut state = self.kept[steps / self.apart].clone();
        self.record.steps()[steps - steps % self.apart..steps]
            .iter()
            .for_each(|step| drop(step.apply(&mut state)));
        state
    }

    /// The standing at the start, after each turn, and at the end.
    pub fn standings(&self) -> &[Standing] {
        &self.standings
    }
}

impl Standing {
    fn of(state: &State, step: usize) -> Self {
        let sides = [Side::Red, Side::Blue];
        Self {
            step,
            round: state.round().min(state.rules().victory.last_round),
            points: sides.map(|side| state.points(side)),
            hits: sides.map(|side| state.army(side).map(|unit| unit.hits.0).sum()),
            units: sides.map(|side| state.army(side).count() as i32),
        }
    }
}
