//! A second reading of the rules, slow and plain, with the default numbers written out.
//! It shares no logic with the real one, and tries each half of an action on a copy.

use obelisk_game::rules::{Action, Cell, Deed, Hits, Kind, Mana, Side, State, Unit, UnitId};

#[derive(Clone, Debug, PartialEq)]
pub struct Reference {
    map: std::rc::Rc<Vec<String>>,
    units: Vec<Unit>,
    obelisks: Vec<(Cell, Option<Side>)>,
    points: [i32; 2],
    active: Side,
    round: i32,
    next_id: u32,
    /// The winner, once the game is over.
    ending: Option<Option<Side>>,
}

/// Hits, damage, defence, range, speed and cost.
fn numbers(kind: Kind) -> [i32; 6] {
    match kind {
        Kind::Swordsman => [20, 8, 2, 1, 3, 10],
        Kind::Archer => [12, 6, 0, 4, 2, 12],
        Kind::Knight => [26, 10, 3, 1, 4, 20],
        Kind::Mage => [10, 5, 0, 3, 2, 20],
        Kind::Dragon => [24, 12, 4, 2, 0, 0],
        Kind::Demon => [30, 16, 3, 1, 0, 0],
    }
}

fn distance(a: Cell, b: Cell) -> i32 {
    (a.x - b.x).abs().max((a.y - b.y).abs())
}

impl Reference {
    pub fn of(state: &State) -> Self {
        Self {
            map: state.board().rows().into(),
            units: state.units().to_vec(),
            obelisks: state.obelisks().map(|obelisk| (obelisk.at, obelisk.owner)).collect(),
            points: [state.points(Side::Red), state.points(Side::Blue)],
            active: state.active(),
            round: state.round(),
            next_id: state.next_id().0,
            ending: state.ending().map(|ending| ending.winner),
        }
    }

    /// The position after `action`, or `None` if it is illegal.
    pub fn after(&self, action: &Action) -> Option<Self> {
        let mut next = self.clone();
        let unit = next.unit(action.unit).filter(|unit| unit.side == self.active && !unit.acted)?;
        unit.acted = true;
        let is_moving = unit.at != action.to;
        for is_move in [action.move_first, !action.move_first] {
            match action.deed {
                _ if is_move && is_moving => next.walk(action.unit, action.to)?,
                Some(deed) if !is_move => next.deed(action.unit, deed)?,
                _ => {}
            }
        }
        self.ending.is_none().then_some(next)
    }

    fn unit(&mut self, id: UnitId) -> Option<&mut Unit> {
        self.units.iter_mut().find(|unit| unit.id == id)
    }

    fn symbol(&self, cell: Cell) -> Option<u8> {
        self.map.get(cell.y as usize)?.as_bytes().get(cell.x as usize).copied()
    }

    fn is_free(&self, cell: Cell) -> bool {
        matches!(self.symbol(cell), Some(b'.' | b'T')) && self.units.iter().all(|unit| unit.at != cell)
    }

    fn walk(&mut self, id: UnitId, to: Cell) -> Option<()> {
        let unit = *self.unit(id)?;
        let is_legal =
            !unit.caged && self.is_free(to) && self.can_get(unit.side, unit.at, to, numbers(unit.kind)[4]);
        self.unit(id)?.at = to;
        is_legal.then_some(())
    }

    fn can_get(&self, side: Side, from: Cell, to: Cell, budget: i32) -> bool {
        let step = |next: Cell| {
            let cost = match self.symbol(next) {
                Some(b'.') => 1,
                Some(b'T') => 2,
                _ => return false,
            };
            let is_blocked = self.units.iter().any(|unit| unit.at == next && unit.side != side);
            !is_blocked && self.can_get(side, next, to, budget - cost)
        };
        distance(from, to) <= budget
            && (from == to || (0..9).map(|n| from.offset(n % 3 - 1, n / 3 - 1)).any(step))
    }

    fn harm(&mut self, id: UnitId, damage: i32) -> Option<()> {
        let victim = *self.unit(id)?;
        let defence = numbers(victim.kind)[2] + i32::from(self.symbol(victim.at) == Some(b'T'));
        self.unit(id)?.hits.0 -= (damage - defence).max(0);
        self.units.retain(|unit| unit.hits.0 > 0);
        Some(())
    }

    fn hostiles_beside(&self, side: Side, cell: Cell) -> Vec<UnitId> {
        self.units.iter().filter(|it| it.side != side && distance(it.at, cell) == 1).map(|it| it.id).collect()
    }

    fn deed(&mut self, id: UnitId, deed: Deed) -> Option<()> {
        let me = *self.unit(id)?;
        let [_, damage, _, range, ..] = numbers(me.kind);
        let beside = self.hostiles_beside(me.side, me.at);
        let cast = |this: &mut Self, mana, at| {
            this.unit(id)?.mana.0 -= mana;
            (me.kind == Kind::Mage && me.mana.0 >= mana && distance(me.at, at) <= 4).then_some(())
        };
        match deed {
            Deed::Attack { target } => {
                self.unit(target).filter(|it| it.side != me.side && distance(it.at, me.at) <= range)?;
                self.harm(target, if range > 1 && !beside.is_empty() { damage / 2 } else { damage })?;
            }
            Deed::Sweep if me.kind == Kind::Knight => {
                beside.into_iter().try_for_each(|it| self.harm(it, 7))?
            }
            Deed::Heal { target } => {
                let friend = self.unit(target).filter(|it| it.side == me.side)?;
                friend.hits = Hits((friend.hits.0 + 8).min(numbers(friend.kind)[0]));
                let at = friend.at;
                cast(self, 2, at)?;
            }
            Deed::Cage { target } => {
                let enemy = self.unit(target).filter(|it| it.side != me.side && it.side != Side::Neutral)?;
                enemy.caged = true;
                let at = enemy.at;
                cast(self, 1, at)?;
            }
            Deed::Summon { at } if self.is_free(at) => {
                cast(self, 3, at)?;
                let (id, kind, side, hits, life) =
                    (UnitId(self.next_id), Kind::Demon, Side::Neutral, Hits(30), Some(4));
                self.units.push(Unit {
                    id,
                    kind,
                    side,
                    at,
                    hits,
                    mana: Mana(0),
                    caged: false,
                    life,
                    acted: false,
                });
                self.next_id += 1;
            }
            Deed::Fireball { at } if self.symbol(at).is_some() => {
                cast(self, 4, at)?;
                self.units.iter_mut().filter(|it| distance(it.at, at) <= 1).for_each(|it| it.hits.0 -= 5);
                self.units.retain(|unit| unit.hits.0 > 0);
            }
            _ => return None,
        }
        Some(())
    }

    pub fn end_turn(&mut self) {
        let side = self.active;
        for unit in self.units.iter_mut().filter(|unit| unit.side == side) {
            (unit.caged, unit.acted) = (false, false);
        }
        for neutral in self.units.clone().into_iter().filter(|unit| unit.side == Side::Neutral) {
            let [_, damage, _, range, ..] = numbers(neutral.kind);
            let victims = self.units.iter().filter(|unit| unit.side == side);
            let first = victims.map(|unit| (distance(unit.at, neutral.at), unit.hits, unit.id)).min();
            if let Some((_, _, victim)) = first.filter(|first| first.0 <= range) {
                self.harm(victim, damage);
            }
            self.unit(neutral.id).unwrap().life = neutral.life.map(|life| life - 1);
            self.units.retain(|unit| unit.life != Some(0));
        }
        for index in 0..self.obelisks.len() {
            let at = self.obelisks[index].0;
            let is_manned = self.units.iter().any(|unit| unit.side == side && distance(unit.at, at) == 1);
            if is_manned && self.hostiles_beside(side, at).is_empty() {
                self.obelisks[index].1 = Some(side);
            }
        }
        let next = if side == Side::Red { Side::Blue } else { Side::Red };
        self.active = next;
        self.round += i32::from(next == Side::Red);
        self.points[next as usize] += self.obelisks.iter().filter(|it| it.1 == Some(next)).count() as i32;
        for mage in self.units.iter_mut().filter(|unit| unit.side == next && unit.kind == Kind::Mage) {
            mage.mana = Mana((mage.mana.0 + 1).min(6));
        }

        // 780 is a multiple of every maximum of hits.
        let worth = |unit: &Unit| 780 * numbers(unit.kind)[5] * unit.hits.0 / numbers(unit.kind)[0];
        let [red, blue]: [i32; 2] = [Side::Red, Side::Blue]
            .map(|side| self.units.iter().filter(|it| it.side == side).map(worth).sum());
        let better = |red, blue| (red != blue).then_some(if red > blue { Side::Red } else { Side::Blue });
        self.ending = if red == 0 || blue == 0 {
            Some(better((0, red), (0, blue)))
        } else if self.points[next as usize] >= 15 {
            Some(Some(next))
        } else {
            (self.round == 31).then(|| better((self.points[0], red), (self.points[1], blue)))
        };
    }
}
