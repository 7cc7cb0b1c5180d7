//! Changing a position outside the rules of play: for scenarios, the console and tests.
//!
//! Each edit keeps the position possible, and a refused one changes nothing.

use super::{Cell, Hits, Kind, MAX_UNITS, Mana, Refusal, Side, State, Unit, UnitId};
use std::ops::RangeInclusive;

/// Why a position cannot be built or edited in that way.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Invalid {
    #[error("{what} is {value}, but must be from {} to {}", allowed.start(), allowed.end())]
    OutOfLimits { what: String, value: i64, allowed: RangeInclusive<i32> },
    #[error("there is no {what} `{name}`; choose from {known}")]
    UnknownName { what: &'static str, name: String, known: String },
    #[error("the rules have no number `{0}`")]
    UnknownNumber(String),
    #[error("a {kind} cannot be {side}: dragons and demons are neutral, and all others are red or blue")]
    WrongSide { kind: Kind, side: Side },
    #[error("the neutral side has no turns, points, obelisks or cages; choose red or blue")]
    Neutral,
    #[error("only a {kind} has {what}")]
    OnlyFor { kind: Kind, what: &'static str },
    #[error("there is no obelisk on {0}")]
    NoObelisk(Cell),
    #[error("there are already {MAX_UNITS} units, which is the limit")]
    TooManyUnits,
    #[error(transparent)]
    Refused(#[from] Refusal),
}

impl Invalid {
    pub(super) fn unless_within(what: &str, value: i64, allowed: RangeInclusive<i32>) -> Result<i32, Self> {
        let fitting = i32::try_from(value).ok().filter(|value| allowed.contains(value));
        fitting.ok_or_else(|| Self::OutOfLimits { what: what.into(), value, allowed })
    }
}

impl State {
    /// Puts a fresh unit on a free, passable cell, and gives its id.
    pub fn spawn(&mut self, side: Side, kind: Kind, at: Cell) -> Result<UnitId, Invalid> {
        self.check_place(side, kind, at)?;
        if self.units.len() >= MAX_UNITS {
            Err(Invalid::TooManyUnits)
        } else {
            Ok(self.add(side, kind, at).id)
        }
    }

    pub(super) fn check_place(&self, side: Side, kind: Kind, at: Cell) -> Result<(), Invalid> {
        self.check_ground(at)?;
        if kind.is_neutral() != (side == Side::Neutral) {
            return Err(Invalid::WrongSide { kind, side });
        }
        self.unit_at(at).map_or(Ok(()), |_| Err(Refusal::Occupied(at).into()))
    }

    /// Takes a unit off the board. A side that is left with none loses when the turn ends.
    pub fn remove(&mut self, id: UnitId) -> Result<Unit, Invalid> {
        let index = self.index_of(id).ok_or(Refusal::NoSuchUnit(id))?;
        Ok(self.units.remove(index))
    }

    /// Puts a unit on any free, passable cell.
    pub fn set_cell(&mut self, id: UnitId, at: Cell) -> Result<(), Invalid> {
        self.check_ground(at)?;
        if self.unit_at(at).is_some_and(|other| other.id != id) {
            return Err(Refusal::Occupied(at).into());
        }
        self.unit_mut(id)?.at = at;
        Ok(())
    }

    /// Sets a unit's hits, from 1 to its kind's maximum.
    pub fn set_hits(&mut self, id: UnitId, hits: Hits) -> Result<(), Invalid> {
        let rules = *self.rules();
        let unit = self.unit_mut(id)?;
        unit.hits.0 = Invalid::unless_within("`hits`", hits.0.into(), 1..=rules.stats(unit.kind).hits.0)?;
        Ok(())
    }

    /// Sets a mage's mana, from 0 to the maximum.
    pub fn set_mana(&mut self, id: UnitId, mana: Mana) -> Result<(), Invalid> {
        let allowed = 0..=self.rules().mana.max.0;
        self.only(id, Kind::Mage, "mana")?.mana.0 = Invalid::unless_within("`mana`", mana.0.into(), allowed)?;
        Ok(())
    }

    /// Sets a demon's life, from 1 to that of a new one.
    pub fn set_life(&mut self, id: UnitId, life: i32) -> Result<(), Invalid> {
        let life = Invalid::unless_within("`life`", life.into(), 1..=self.rules().deeds.summon.life)?;
        self.only(id, Kind::Demon, "a life")?.life = Some(life as u8);
        Ok(())
    }

    /// Cages or frees a red or blue unit.
    pub fn set_caged(&mut self, id: UnitId, caged: bool) -> Result<(), Invalid> {
        let unit = self.unit_mut(id)?;
        playing(unit.side)?;
        unit.caged = caged;
        Ok(())
    }

    /// Gives the obelisk on `at` to red, blue or nobody.
    pub fn set_owner(&mut self, at: Cell, owner: Option<Side>) -> Result<(), Invalid> {
        let index =
            self.board.obelisks().iter().position(|&cell| cell == at).ok_or(Invalid::NoObelisk(at))?;
        owner.map(playing).transpose()?;
        for (side, owned) in Side::ALL.into_iter().zip(&mut self.tally.owned) {
            *owned = *owned & !(1 << index) | u64::from(owner == Some(side)) << index;
        }
        Ok(())
    }

    /// Sets the points of red or blue, from 0 to one short of victory.
    pub fn set_points(&mut self, side: Side, points: i32) -> Result<(), Invalid> {
        let points = Invalid::unless_within("`points`", points.into(), 0..=self.rules().victory.points - 1)?;
        self.tally.points[playing(side)? as usize] = points;
        Ok(())
    }

    /// Makes it the start of `side`'s turn in `round`, from 1 to the last, with nothing scored for it.
    pub fn set_turn(&mut self, round: i32, side: Side) -> Result<(), Invalid> {
        let round = Invalid::unless_within("`round`", round.into(), 1..=self.rules().victory.last_round)?;
        self.tally.active = playing(side)?;
        self.tally.round = round;
        self.tally.ending = None;
        self.units.iter_mut().for_each(|unit| unit.acted = false);
        Ok(())
    }

    fn unit_mut(&mut self, id: UnitId) -> Result<&mut Unit, Refusal> {
        let index = self.index_of(id).ok_or(Refusal::NoSuchUnit(id))?;
        Ok(&mut self.units[index])
    }

    fn only(&mut self, id: UnitId, kind: Kind, what: &'static str) -> Result<&mut Unit, Invalid> {
        Some(self.unit_mut(id)?).filter(|unit| unit.kind == kind).ok_or(Invalid::OnlyFor { kind, what })
    }
}

fn playing(side: Side) -> Result<Side, Invalid> {
    if side == Side::Neutral { Err(Invalid::Neutral) } else { Ok(side) }
}
