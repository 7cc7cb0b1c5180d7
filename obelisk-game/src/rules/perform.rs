//! What an action does.

use super::{Action, Cell, Deed, Event, Hits, Kind, Mana, Refusal, Side, State, Unit, UnitId, event::Sink};

impl State {
    /// Carries out `action` and tells what happened. A refused action changes nothing.
    pub fn act(&mut self, action: &Action) -> Result<Vec<Event>, Refusal> {
        self.check(action)?;
        let mut events = Vec::new();
        self.perform(action, &mut events);
        Ok(events)
    }

    /// Exactly what [`act`](Self::act) would tell, without changing the position.
    pub fn forecast(&self, action: &Action) -> Result<Vec<Event>, Refusal> {
        self.clone().act(action)
    }

    /// The harm that `deed` by `actor` does to `victim`, or `None` if it does not touch it. The range of an
    /// attack is not checked. Pass a copy of a unit with another `at` to ask what would happen there.
    #[inline]
    pub fn harm(&self, actor: &Unit, deed: Deed, victim: &Unit) -> Option<Hits> {
        let deeds = &self.rules().deeds;
        match deed {
            Deed::Attack { target } if target == victim.id => {
                Some(self.harm_from(self.attack_damage(actor), victim))
            }
            Deed::Sweep if victim.side != actor.side && victim.at.distance(actor.at) == 1 => {
                Some(self.harm_from(deeds.sweep.damage, victim))
            }
            Deed::Fireball { at } if victim.at.distance(at) <= deeds.fireball.radius => {
                Some(Hits(deeds.fireball.damage))
            }
            _ => None,
        }
    }

    /// The damage of `unit`'s attack from where it stands: halved for a shooter with a hostile beside it.
    #[inline]
    pub fn attack_damage(&self, unit: &Unit) -> i32 {
        let stats = self.stats(unit);
        let is_shooter = stats.range > 1 && unit.side != Side::Neutral;
        if is_shooter && self.is_hostile_beside(unit.side, unit.at) { stats.damage / 2 } else { stats.damage }
    }

    /// What is left of `damage` after the defence and cover of `victim`.
    #[inline]
    pub fn harm_from(&self, damage: i32, victim: &Unit) -> Hits {
        Hits((damage - self.stats(victim).defence - self.board.cover(victim.at)).max(0))
    }

    /// Carries out an action that is known to be legal.
    pub(crate) fn perform(&mut self, action: &Action, events: &mut impl Sink) {
        let Some(index) = self.index_of(action.unit) else { return };
        self.units[index].acted = true;
        match action.deed {
            None => self.walk(index, action.to, events),
            Some(deed) if action.move_first => {
                self.walk(index, action.to, events);
                self.do_deed(index, deed, events);
            }
            Some(deed) => {
                self.do_deed(index, deed, events);
                // Deaths have shifted the list, and may include the actor's.
                if let Some(index) = self.index_of(action.unit) {
                    self.walk(index, action.to, events);
                }
            }
        }
    }

    fn walk(&mut self, index: usize, to: Cell, events: &mut impl Sink) {
        let unit = &self.units[index];
        if unit.at != to {
            events.tell(|| Event::Moved { unit: unit.id, path: self.path(unit, to).unwrap_or_default() });
            self.units[index].at = to;
        }
    }

    pub(super) fn do_deed(&mut self, index: usize, deed: Deed, events: &mut impl Sink) {
        self.units[index].mana.0 -= self.rules().price(deed.kind()).0;
        let actor = self.units[index];
        events.tell(|| Event::Did { unit: actor.id, from: actor.at, deed });
        match deed {
            Deed::Attack { target } => {
                if let Some(victim) = self.index_of(target) {
                    self.strike(&actor, deed, victim, events);
                }
            }
            Deed::Sweep | Deed::Fireball { .. } => {
                let mut victim = 0;
                while victim < self.units.len() {
                    let is_removed = self.strike(&actor, deed, victim, events);
                    victim += usize::from(!is_removed);
                }
            }
            Deed::Heal { target } => {
                let Some(index) = self.index_of(target) else { return };
                let unit = &mut self.units[index];
                let missing = self.board.stats(unit.kind).hits.0 - unit.hits.0;
                let gain = Hits(missing).min(self.board.rules().deeds.heal.hits);
                unit.hits.0 += gain.0;
                events.tell(|| Event::Healed { unit: target, at: unit.at, gain });
            }
            Deed::Cage { target } => {
                let Some(index) = self.index_of(target) else { return };
                self.units[index].caged = true;
                events.tell(|| Event::Caged { unit: target, at: self.units[index].at });
            }
            Deed::Summon { at } => {
                let unit = self.add(Side::Neutral, Kind::Demon, at);
                events.tell(|| Event::Summoned { unit });
            }
        }
    }

    /// Does the deed's harm, if any, to the unit at `index`, and says whether that removed it.
    #[inline]
    fn strike(&mut self, actor: &Unit, deed: Deed, index: usize, events: &mut impl Sink) -> bool {
        let Some(harm) = self.harm(actor, deed, &self.units[index]) else { return false };
        let victim = &mut self.units[index];
        victim.hits = Hits((victim.hits.0 - harm.0).max(0));
        events.tell(|| Event::Harmed { unit: victim.id, at: victim.at, harm, left: victim.hits });
        let is_dead = victim.hits == Hits(0);
        if is_dead {
            let unit = self.units.remove(index);
            events.tell(|| Event::Died { unit });
        }
        is_dead
    }

    pub(super) fn add(&mut self, side: Side, kind: Kind, at: Cell) -> Unit {
        let (id, rules) = (self.next_id(), self.rules());
        let mana = if kind == Kind::Mage { rules.mana.start.min(rules.mana.max) } else { Mana(0) };
        let life = (kind == Kind::Demon).then_some(rules.deeds.summon.life as u8);
        let unit =
            Unit { id, kind, side, at, hits: rules.stats(kind).hits, mana, caged: false, life, acted: false };
        self.tally.next_id = UnitId(id.0 + 1);
        self.units.push(unit);
        unit
    }
}
