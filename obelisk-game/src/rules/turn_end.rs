//! The five steps that end a turn.

use super::{Deed, Ending, EndingReason, Event, Kind, Mana, Side, State, Unit, event::Sink};
use std::cmp::Ordering;

impl State {
    /// Ends the active side's turn and tells what happened. Once the game is over it does nothing.
    pub fn finish_turn(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        self.close_turn(&mut events);
        events
    }

    /// The unit of `side` that `neutral` would strike if that side's turn ended now.
    pub fn prey(&self, neutral: &Unit, side: Side) -> Option<&Unit> {
        let range = self.stats(neutral).range;
        let in_range = self.army(side).filter(|unit| unit.at.distance(neutral.at) <= range);
        in_range.min_by_key(|unit| (unit.at.distance(neutral.at), unit.hits, unit.id))
    }

    pub(crate) fn close_turn(&mut self, events: &mut impl Sink) {
        if self.ending().is_some() {
            return;
        }
        self.open_cages(events);
        self.neutrals_strike(events);
        self.capture_obelisks(events);
        self.begin_turn(events);
        self.tally.ending = self.find_ending();
        if let Some(ending) = self.ending() {
            events.tell(|| Event::Ended(ending));
        }
    }

    fn open_cages(&mut self, events: &mut impl Sink) {
        for unit in &mut self.units {
            unit.acted = false;
            if unit.caged && unit.side == self.tally.active {
                unit.caged = false;
                events.tell(|| Event::Freed { unit: unit.id, at: unit.at });
            }
        }
    }

    fn neutrals_strike(&mut self, events: &mut impl Sink) {
        let mut index = 0;
        while let Some(&neutral) = self.units.get(index) {
            if neutral.side == Side::Neutral {
                if let Some(prey) = self.prey(&neutral, self.active()) {
                    self.do_deed(index, Deed::Attack { target: prey.id }, events);
                    // A death may have shifted the list.
                    index = self.index_of(neutral.id).unwrap_or(index);
                }
                self.units[index].life = neutral.life.map(|life| life - 1);
                if self.units[index].life == Some(0) {
                    let unit = self.units.remove(index);
                    events.tell(|| Event::Vanished { unit });
                    continue;
                }
            }
            index += 1;
        }
    }

    fn capture_obelisks(&mut self, events: &mut impl Sink) {
        let side = self.active();
        for (index, &at) in self.board.obelisks().iter().enumerate() {
            let bit = 1 << index;
            if self.tally.owned[side as usize] & bit == 0
                && self.army(side).any(|unit| unit.at.distance(at) == 1)
                && !self.is_hostile_beside(side, at)
            {
                self.tally.owned[side as usize] |= bit;
                self.tally.owned[side.other() as usize] &= !bit;
                events.tell(|| Event::Captured { at, side });
            }
        }
    }

    fn begin_turn(&mut self, events: &mut impl Sink) {
        let side = self.active().other();
        self.tally.active = side;
        self.tally.round += i32::from(side == Side::Red);
        events.tell(|| Event::TurnBegan { side, round: self.round() });

        let points = self.obelisks_of(side) * self.rules().victory.points_per_obelisk;
        self.tally.points[side as usize] += points;
        if points > 0 {
            events.tell(|| Event::Scored { side, points, total: self.points(side) });
        }
        let mana = self.rules().mana;
        for mage in self.units.iter_mut().filter(|unit| unit.kind == Kind::Mage && unit.side == side) {
            mage.mana = Mana(mage.mana.0 + mana.per_turn.0).min(mana.max);
        }
    }

    fn find_ending(&self) -> Option<Ending> {
        let victory = &self.rules().victory;
        let lives = |side| self.army(side).next().is_some();
        let (red_lives, blue_lives) = (lives(Side::Red), lives(Side::Blue));
        let (red_against_blue, reason) = if !(red_lives && blue_lives) {
            (red_lives.cmp(&blue_lives), EndingReason::Wipeout)
        } else if self.points(self.active()) >= victory.points {
            return Some(Ending { winner: Some(self.active()), reason: EndingReason::Points });
        } else if self.round() > victory.last_round {
            let standing = |side| (self.points(side), self.scaled_worth(side));
            (standing(Side::Red).cmp(&standing(Side::Blue)), EndingReason::LastRound)
        } else {
            return None;
        };
        let winner = match red_against_blue {
            Ordering::Greater => Some(Side::Red),
            Ordering::Less => Some(Side::Blue),
            Ordering::Equal => None,
        };
        Some(Ending { winner, reason })
    }

    /// The sum of `cost * hits / maximum hits`, times a common denominator so that nothing is rounded.
    fn scaled_worth(&self, side: Side) -> i128 {
        let fighters = Kind::ALL.into_iter().filter(|kind| !kind.is_neutral());
        let scale: i128 = fighters.map(|kind| i128::from(self.board.stats(kind).hits.0)).product();
        let worth = |unit: &Unit| {
            let stats = self.stats(unit);
            i128::from(stats.cost * unit.hits.0) * (scale / i128::from(stats.hits.0))
        };
        self.army(side).map(worth).sum()
    }
}
