//! What one unit has in mind: its tasks, orders, memory and news.

use super::{Id, Value};
use smallvec::SmallVec;
use std::collections::{BTreeMap, BTreeSet};

/// How many interrupted tasks a unit keeps before it forgets the oldest.
pub(super) const MAX_SET_ASIDE: usize = 8;

/// How many events wait for a unit to wake before it forgets the oldest.
pub(super) const MAX_EVENTS: usize = 16;

/// Stored in place: a tick reads every unit's current order, and following pointers would be most of its cost.
pub(super) type Values = SmallVec<[Value; 1]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Deed {
    /// Its argument is the time left.
    Wait,
    /// The game's order with this index.
    Game(usize),
}

#[derive(Clone, Debug)]
pub(super) struct Order {
    pub deed: Deed,
    pub arguments: Values,
    /// The script's line that gave it, for a refusal to point at.
    pub line: usize,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Task {
    /// The script's function.
    pub name: String,
    pub arguments: Vec<Value>,
    pub why: String,
    /// The orders left, with the current one last.
    pub orders: SmallVec<[Order; 1]>,
    /// Whether the function runs again when the orders are done.
    pub again: bool,
    pub refusal: Option<String>,
}

impl Task {
    /// A task that is over stays until the next tick, so that an inspector sees what a unit did in its turn.
    pub fn is_over(&self) -> bool {
        self.orders.is_empty() && !self.again
    }

    pub fn end(&mut self) {
        self.orders.clear();
        self.again = false;
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Event {
    pub handler: String,
    pub arguments: Vec<Value>,
}

/// Named values that know their size.
#[derive(Clone, Debug, Default)]
pub(super) struct Memory {
    entries: BTreeMap<String, Value>,
    bytes: usize,
}

impl Memory {
    pub fn entries(&self) -> &BTreeMap<String, Value> {
        &self.entries
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Storing nothing frees the name.
    pub fn set(&mut self, key: &str, value: Value) {
        if let Some(old) = self.entries.remove(key) {
            self.bytes -= key.len() + old.bytes();
        }
        if value != Value::Nothing {
            self.bytes += key.len() + value.bytes();
            self.entries.insert(key.into(), value);
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Mind {
    pub id: Id,
    /// An index into the loaded scripts.
    pub script: usize,
    pub task: Option<Task>,
    /// Interrupted tasks, the latest last.
    pub set_aside: Vec<Task>,
    pub events: Vec<Event>,
    /// The time left until `on_alarm`.
    pub alarm: Option<f32>,
    pub memory: Memory,
    /// How often the unit has used chance. With the seed, that is all the state of its dice.
    pub rolls: u64,
    pub target: Option<Id>,
    pub group: Option<String>,
    pub role: Option<String>,
    /// The functions of the tasks and events that there was no room for, until the author has been told.
    pub forgotten: BTreeSet<String>,
}

impl Mind {
    /// Makes `task` the current one. If it `interrupts`, the one before is set aside and not dropped.
    pub fn begin(&mut self, task: Task, interrupts: bool) {
        if let Some(old) = self.task.take().filter(|old| interrupts && !old.is_over()) {
            self.set_aside.push(old);
        }
        // An event that repeats must not pile up copies of its task.
        self.set_aside.retain(|old| old.name != task.name);
        if self.set_aside.len() > MAX_SET_ASIDE {
            self.forgotten.insert(self.set_aside.remove(0).name);
        }
        self.task = Some(task);
    }

    /// Goes back to the task set aside last, if any.
    pub fn resume(&mut self) {
        self.task = self.set_aside.pop();
    }

    pub fn drop_tasks(&mut self) {
        self.task = None;
        self.set_aside.clear();
    }

    /// Queues an event, unless the same one is waiting.
    pub fn tell(&mut self, handler: &str, arguments: &[Value]) {
        if self.events.iter().any(|event| event.handler == handler && event.arguments == arguments) {
            return;
        }
        if self.events.len() == MAX_EVENTS {
            self.forgotten.insert(self.events.remove(0).handler);
        }
        self.events.push(Event { handler: handler.into(), arguments: arguments.into() });
    }
}
