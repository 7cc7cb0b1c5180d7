//! All the scripted units, and the groups that they form.

use super::{
    Id,
    mind::{Memory, Mind},
    notice::Notices,
};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default)]
pub(super) struct Group {
    /// The leader, then the others as they joined. Never empty.
    pub members: Vec<Id>,
    pub memory: Memory,
}

#[derive(Debug, Default)]
pub(super) struct Crew {
    pub seed: u64,
    /// Sorted by id.
    pub minds: Vec<Mind>,
    pub groups: BTreeMap<String, Group>,
    /// Where the next tick starts: at the first unit that had to wait for steps in the last one.
    pub first_to_wake: Id,
    pub notices: Notices,
}

impl Crew {
    /// Where the unit is, or where it would go.
    pub fn index_of(&self, unit: Id) -> Result<usize, usize> {
        self.minds.binary_search_by_key(&unit, |mind| mind.id)
    }

    pub fn mind(&self, unit: Id) -> Option<&Mind> {
        self.index_of(unit).ok().map(|index| &self.minds[index])
    }

    pub fn group_of(&self, index: usize) -> Option<&Group> {
        self.groups.get(self.minds[index].group.as_ref()?)
    }

    pub fn group_of_mut(&mut self, index: usize) -> Option<&mut Group> {
        self.groups.get_mut(self.minds[index].group.as_ref()?)
    }

    /// Moves a unit to the group called `name`, or out of any. Returns how many units that concerned.
    pub fn join(&mut self, index: usize, name: Option<&str>) -> usize {
        let unit = self.minds[index].id;
        if self.minds[index].group.as_deref() == name {
            return 0;
        }
        let old = std::mem::replace(&mut self.minds[index].group, name.map(String::from));
        if let Some(name) = name {
            self.groups.entry(name.into()).or_default().members.push(unit);
        }
        old.map_or(0, |old| self.change_members(&old, |members| members.retain(|&member| member != unit)))
    }

    /// Makes a unit the leader of its group. Returns how many units that concerned.
    pub fn take_lead(&mut self, index: usize) -> usize {
        let Mind { id, group: Some(name), .. } = &self.minds[index] else { return 0 };
        let (unit, name) = (*id, name.clone());
        self.change_members(&name, |members| members.sort_by_key(|&member| member != unit))
    }

    /// Forgets the units that are not to be kept. Where one led a group, the next member takes over.
    pub fn retain(&mut self, keep: impl Fn(Id) -> bool) {
        let mut bereaved = BTreeSet::new();
        self.minds.retain_mut(|mind| {
            let kept = keep(mind.id);
            if !kept {
                bereaved.extend(mind.group.take());
            }
            kept
        });
        for name in bereaved {
            self.change_members(&name, |members| members.retain(|&member| keep(member)));
        }
    }

    /// Tells the members if `change` gives them a new leader, and disbands a group that it empties.
    fn change_members(&mut self, name: &str, change: impl FnOnce(&mut Vec<Id>)) -> usize {
        let Some(Group { members, .. }) = self.groups.get_mut(name) else { return 0 };
        let (old_leader, concerned) = (members.first().copied(), members.len());
        change(members);
        if members.is_empty() {
            self.groups.remove(name);
        } else if members.first().copied() != old_leader {
            for member in members.clone() {
                if let Ok(index) = self.index_of(member) {
                    self.minds[index].tell("on_new_leader", &[]);
                }
            }
        }
        concerned
    }
}
