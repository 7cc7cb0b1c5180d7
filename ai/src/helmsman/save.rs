//! Saving and restoring what scripted units have in mind.
//!
//! The saved form names scripts, tasks and orders in words, so it outlives changes to a game's vocabulary.

use super::{
    Error, Helmsman, Id, Value,
    crew::{Crew, Group},
    mind::{Deed, Memory, Mind, Order, Task},
    word::{Dictionary, Meaning},
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const VERSION: u32 = 1;

/// Every unit's tasks, orders, memory, chance and group. Store it with the game's own state, in any format
/// of serde. The scripts' text is not part of it.
///
/// ```
/// use creator_ai::helmsman::{Helmsman, Saved};
///
/// fn rewind<W: 'static>(helm: &mut Helmsman<W>, world: &mut W) -> Result<(), creator_ai::helmsman::Error> {
///     let saved: Saved = helm.save();
///     helm.tick(world, 1.0);
///     helm.restore(&saved)
/// }
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Saved {
    version: u32,
    /// Signed, since TOML has no larger numbers.
    seed: i64,
    first_to_wake: Id,
    units: Vec<SavedUnit>,
    groups: BTreeMap<String, SavedGroup>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedUnit {
    id: Id,
    script: String,
    /// The current one last.
    tasks: Vec<SavedTask>,
    events: Vec<(String, Vec<Value>)>,
    alarm: Option<f32>,
    memory: BTreeMap<String, Value>,
    rolls: u64,
    target: Option<Id>,
    role: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedTask {
    name: String,
    arguments: Vec<Value>,
    why: String,
    /// The current one last.
    orders: Vec<SavedOrder>,
    again: bool,
    refusal: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedOrder {
    name: String,
    arguments: Vec<Value>,
    line: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedGroup {
    members: Vec<Id>,
    memory: BTreeMap<String, Value>,
}

impl<W: 'static> Helmsman<W> {
    /// The state from which [`restore`](Self::restore) goes on exactly as this would.
    pub fn save(&self) -> Saved {
        let dictionary = &self.vocabulary.dictionary;
        let unit = |mind: &Mind| SavedUnit {
            id: mind.id,
            script: self.scripts[mind.script].name.clone(),
            tasks: mind.set_aside.iter().chain(&mind.task).map(|task| save_task(task, dictionary)).collect(),
            events: mind
                .events
                .iter()
                .map(|event| (event.handler.clone(), event.arguments.clone()))
                .collect(),
            alarm: mind.alarm,
            memory: mind.memory.entries().clone(),
            rolls: mind.rolls,
            target: mind.target,
            role: mind.role.clone(),
        };
        let group = |group: &Group| SavedGroup {
            members: group.members.clone(),
            memory: group.memory.entries().clone(),
        };
        Saved {
            version: VERSION,
            seed: self.crew.seed.cast_signed(),
            first_to_wake: self.crew.first_to_wake,
            units: self.crew.minds.iter().map(unit).collect(),
            groups: self.crew.groups.iter().map(|(name, members)| (name.clone(), group(members))).collect(),
        }
    }

    /// Replaces all units with the saved ones. Load their scripts first, under the same names. A task with an
    /// order that the game no longer has starts over. After an error nothing has changed.
    pub fn restore(&mut self, saved: &Saved) -> Result<(), Error> {
        if saved.version != VERSION {
            let version = saved.version;
            return Err(Error::Restore(format!(
                "it has version {version}, and this release reads {VERSION}."
            )));
        }
        let mut minds =
            saved.units.iter().map(|unit| self.restore_unit(unit)).collect::<Result<Vec<_>, _>>()?;
        minds.sort_by_key(|mind| mind.id);
        if let Some(pair) = minds.windows(2).find(|pair| pair[0].id == pair[1].id) {
            return Err(Error::Restore(format!("unit {} is in it twice.", pair[0].id.0)));
        }
        let (seed, first_to_wake) = (saved.seed.cast_unsigned(), saved.first_to_wake);
        let mut crew = Crew { seed, minds, first_to_wake, ..Crew::default() };
        for (name, group) in &saved.groups {
            for &member in &group.members {
                let stranger =
                    |_| Error::Restore(format!("unit {} of the group `{name}` is missing.", member.0));
                crew.join(crew.index_of(member).map_err(stranger)?, Some(name));
            }
            if let Some(restored) = crew.groups.get_mut(name) {
                restored.memory = restore_memory(&group.memory);
            }
        }
        self.crew = Crew { notices: std::mem::take(&mut self.crew.notices), ..crew };
        Ok(())
    }

    fn restore_unit(&self, unit: &SavedUnit) -> Result<Mind, Error> {
        let mut mind = Mind {
            id: unit.id,
            script: self.script_index(&unit.script)?,
            set_aside: unit
                .tasks
                .iter()
                .map(|task| restore_task(task, &self.vocabulary.dictionary))
                .collect(),
            alarm: unit.alarm,
            memory: restore_memory(&unit.memory),
            rolls: unit.rolls,
            target: unit.target,
            role: unit.role.clone(),
            ..Mind::default()
        };
        mind.resume();
        for (handler, arguments) in &unit.events {
            mind.tell(handler, arguments);
        }
        Ok(mind)
    }
}

fn save_task(task: &Task, dictionary: &Dictionary) -> SavedTask {
    let order = |order: &Order| {
        let mut words = dictionary.words.iter();
        let word = words
            .find(|word| matches!(word.meaning, Meaning::Order(index) if order.deed == Deed::Game(index)));
        let name = word.map_or("wait", |word| word.name()).into();
        SavedOrder { name, arguments: order.arguments.to_vec(), line: order.line }
    };
    let Task { name, arguments, why, again, refusal, orders } = task.clone();
    SavedTask { name, arguments, why, again, refusal, orders: orders.iter().map(order).collect() }
}

fn restore_task(task: &SavedTask, dictionary: &Dictionary) -> Task {
    let order = |SavedOrder { name, arguments, line }: SavedOrder| {
        let word = dictionary.find(&name, arguments.len())?;
        arguments.iter().enumerate().try_for_each(|(index, value)| word.check(index, value)).ok()?;
        let deed = match word.meaning {
            Meaning::Order(index) => Deed::Game(index),
            _ if name == "wait" => Deed::Wait,
            _ => return None,
        };
        Some(Order { deed, arguments: arguments.into(), line })
    };
    let SavedTask { name, arguments, why, again, refusal, orders } = task.clone();
    let orders: Option<_> = orders.into_iter().map(order).collect();
    Task {
        name,
        arguments,
        why,
        refusal,
        again: again || orders.is_none(),
        orders: orders.unwrap_or_default(),
    }
}

fn restore_memory(entries: &BTreeMap<String, Value>) -> Memory {
    let mut memory = Memory::default();
    entries.iter().for_each(|(key, value)| memory.set(key, value.clone()));
    memory
}
