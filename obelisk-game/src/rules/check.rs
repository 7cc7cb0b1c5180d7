//! What is legal.

use super::{Action, Cell, Deed, DeedKind, Grid, Refusal, State, Unit, UnitId};
use creator_ai::grid::{Neighbours, Patch, Radius};

impl State {
    /// Says whether `action` is legal as a whole, and why not.
    pub fn check(&self, action: &Action) -> Result<(), Refusal> {
        let unit = self.actor(action.unit)?;
        match action.deed {
            None => self.check_move(unit, action.to, None),
            Some(deed) if action.move_first => {
                self.check_move(unit, action.to, None)?;
                self.check_deed(unit, action.to, deed)
            }
            Some(deed) => {
                self.check_deed(unit, unit.at, deed)?;
                self.check_move(unit, action.to, Some(deed))
            }
        }
    }

    /// The unit with this id, if it may act now.
    pub fn actor(&self, id: UnitId) -> Result<&Unit, Refusal> {
        match self.unit(id) {
            _ if self.ending().is_some() => Err(Refusal::GameOver),
            None => Err(Refusal::NoSuchUnit(id)),
            Some(unit) if unit.side != self.active() => Err(Refusal::NotYourUnit(id)),
            Some(unit) if unit.acted => Err(Refusal::AlreadyActed(id)),
            Some(unit) => Ok(unit),
        }
    }

    /// The cells on which a move of `unit` can end, its own included, whether or not it is its turn.
    #[inline]
    pub fn reach(&self, unit: &Unit) -> Patch {
        self.reach_among(unit, self.units.iter().map(|other| (other.at, other.side != unit.side)))
    }

    /// Like [`reach`](Self::reach), once `unit` has done `deed` where it stands.
    pub fn reach_after(&self, unit: &Unit, deed: Deed) -> Patch {
        if self.kills(unit, deed, unit) {
            return self.reach(&Unit { caged: true, ..*unit });
        }
        let survivors = self.units.iter().filter(|other| !self.kills(unit, deed, other));
        let demon = if let Deed::Summon { at } = deed { Some((at, true)) } else { None };
        self.reach_among(unit, survivors.map(|other| (other.at, other.side != unit.side)).chain(demon))
    }

    /// A cheapest way for `unit` to `to`, with both ends, however many turns it takes. It passes through
    /// friends and not through hostiles.
    pub fn path(&self, unit: &Unit, to: Cell) -> Option<Vec<Cell>> {
        // The search asks about hundreds of cells, too many to look through the units for each.
        let mut is_blocked = Grid::new(self.board.terrain().width(), self.board.terrain().height(), false);
        self.units.iter().for_each(|other| is_blocked[other.at] = other.side != unit.side);
        self.board.paths(|cell| is_blocked[cell]).shortest(unit.at, to).map(|path| path.cells)
    }

    /// Every deed that `unit` could do if it stood on `from`.
    pub fn deeds(&self, unit: &Unit, from: Cell) -> Vec<Deed> {
        let mut deeds = Vec::new();
        self.each_deed(unit, from, |deed| deeds.push(deed));
        deeds
    }

    /// Adds every legal action of the unit to `actions`. One without a move or without a deed is listed
    /// once, with `move_first` set.
    pub fn legal_actions(&self, id: UnitId, actions: &mut Vec<Action>) {
        let Ok(unit) = self.actor(id) else { return };
        for to in self.reach(unit).cells() {
            let walk = Action::walk(id, to);
            actions.push(walk);
            self.each_deed(unit, to, |deed| actions.push(walk.then(deed)));
        }
        self.each_deed(unit, unit.at, |deed| {
            let reach = self.reach_after(unit, deed);
            actions
                .extend(reach.cells().filter(|&to| to != unit.at).map(|to| Action::walk(id, to).after(deed)));
        });
    }

    /// Says whether `unit` could do `deed` if it stood on `from`, a cell of the board.
    pub fn check_deed(&self, unit: &Unit, from: Cell, deed: Deed) -> Result<(), Refusal> {
        self.check_ability(unit, deed.kind())?;
        let find = |id| self.unit(id).ok_or(Refusal::NoSuchUnit(id));
        let aim = |target, is_fit: &dyn Fn(&Unit) -> bool, refusal| match find(target)? {
            other if !is_fit(other) => Err(refusal),
            other => Ok(if other.id == unit.id { from } else { other.at }),
        };
        let at = match deed {
            Deed::Sweep => from,
            Deed::Attack { target } => aim(target, &|it| it.side != unit.side, Refusal::NotHostile(target))?,
            Deed::Heal { target } => aim(target, &|it| it.side == unit.side, Refusal::NotFriend(target))?,
            Deed::Cage { target } => {
                aim(target, &|it| it.side == unit.side.other(), Refusal::NotOpponent(target))?
            }
            Deed::Fireball { at } if self.board.terrain().contains(at) => at,
            Deed::Fireball { at } => return Err(Refusal::OffBoard(at)),
            Deed::Summon { at } => {
                self.check_ground(at)?;
                // The mage's old cell is free once it has moved to `from`.
                if at == from || self.unit_at(at).is_some_and(|other| other.id != unit.id) {
                    return Err(Refusal::Occupied(at));
                }
                at
            }
        };
        let (distance, range) = (from.distance(at), self.rules().range(unit.kind, deed.kind()));
        if distance <= range { Ok(()) } else { Err(Refusal::OutOfRange { distance, range }) }
    }

    /// Says whether `unit` knows `deed` and can pay for it.
    pub fn check_ability(&self, unit: &Unit, deed: DeedKind) -> Result<(), Refusal> {
        let needs = self.rules().price(deed);
        if !unit.kind.deeds().contains(&deed) {
            Err(Refusal::UnknownDeed { kind: unit.kind, deed })
        } else if unit.mana < needs {
            Err(Refusal::NoMana { deed, needs, has: unit.mana })
        } else {
            Ok(())
        }
    }

    pub(super) fn check_ground(&self, cell: Cell) -> Result<(), Refusal> {
        match self.board.terrain().get(cell) {
            None => Err(Refusal::OffBoard(cell)),
            Some(terrain) if !terrain.is_passable() => Err(Refusal::Impassable(cell)),
            Some(_) => Ok(()),
        }
    }

    fn check_move(&self, unit: &Unit, to: Cell, done: Option<Deed>) -> Result<(), Refusal> {
        if to == unit.at
            || done.map_or_else(|| self.reach(unit), |deed| self.reach_after(unit, deed)).contains(to)
        {
            return Ok(());
        }
        self.check_ground(to)?;
        let dies = |victim| done.is_some_and(|deed| self.kills(unit, deed, victim));
        Err(if unit.caged {
            Refusal::Caged(unit.id)
        } else if dies(unit) {
            Refusal::DiesFirst(unit.id)
        } else if done == Some(Deed::Summon { at: to }) || self.unit_at(to).is_some_and(|other| !dies(other))
        {
            Refusal::Occupied(to)
        } else {
            Refusal::OutOfReach(to)
        })
    }

    /// `others` gives the cell of each unit that matters, and whether that unit is hostile.
    #[inline]
    fn reach_among(&self, unit: &Unit, others: impl Iterator<Item = (Cell, bool)>) -> Patch {
        let speed = if unit.caged { Radius::default() } else { self.board.strides[unit.kind as usize] };
        let mut open = self.board.passable.patch(unit.at, speed);
        let mut taken = Patch::empty(unit.at, speed);
        for (cell, is_hostile) in others.filter(|&(cell, _)| cell.is_within(speed.get(), unit.at)) {
            taken.insert(cell);
            if is_hostile {
                open.remove(cell);
            }
        }
        let forests = self.board.forests.patch(unit.at, speed);
        let mut reach = open.reach(Neighbours::Eight, &forests, self.rules().forest.cost as u32);
        reach.remove_all(&taken);
        reach.insert(unit.at);
        reach
    }

    #[inline]
    fn kills(&self, actor: &Unit, deed: Deed, victim: &Unit) -> bool {
        self.harm(actor, deed, victim).is_some_and(|harm| harm >= victim.hits)
    }

    fn each_deed(&self, unit: &Unit, from: Cell, mut visit: impl FnMut(Deed)) {
        let mut offer = |deed| {
            if self.check_deed(unit, from, deed).is_ok() {
                visit(deed);
            }
        };
        for &kind in unit.kind.deeds().iter().filter(|&&kind| self.check_ability(unit, kind).is_ok()) {
            let range = self.rules().range(unit.kind, kind);
            let near =
                self.units.iter().filter(|other| other.at.distance(from) <= range || other.id == unit.id);
            match kind {
                DeedKind::Attack => near.for_each(|other| offer(Deed::Attack { target: other.id })),
                DeedKind::Sweep => offer(Deed::Sweep),
                DeedKind::Heal => near.for_each(|other| offer(Deed::Heal { target: other.id })),
                DeedKind::Cage => near.for_each(|other| offer(Deed::Cage { target: other.id })),
                DeedKind::Summon => from.within(range).for_each(|at| offer(Deed::Summon { at })),
                DeedKind::Fireball => from.within(range).for_each(|at| offer(Deed::Fireball { at })),
            }
        }
    }
}
