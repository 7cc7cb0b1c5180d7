//! One run of a script for one unit: all that its words can reach.

use super::{
    Id, Value,
    crew::Crew,
    error::Fault,
    mind::{Deed, Memory, Mind, Order, Task},
    sandbox,
};
use crate::Dice;
use scoped_tls_hkt::{ReborrowMut, scoped_thread_local};

/// The game's world and senses, without their type.
pub(super) trait Game {
    fn exists(&self, thing: Id) -> bool;
    fn sense(&self, index: usize, me: Id, arguments: &[Value]) -> Result<Value, String>;
}

/// What a script asked for. It takes effect when the script has returned.
#[derive(Debug, Default)]
pub(super) struct Wishes {
    pub orders: Vec<Order>,
    order_bytes: usize,
    pub again: bool,
    /// The task to run next, and whether it interrupts the current one.
    pub next: Option<(Task, bool)>,
}

/// Whose memory a script means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Owner {
    Unit,
    Group,
}

pub(super) struct Run<'a> {
    pub game: &'a dyn Game,
    pub crew: &'a mut Crew,
    /// An index into the crew's minds.
    pub unit: usize,
    pub wishes: &'a mut Wishes,
    pub memory_bytes: usize,
    pub file: &'a str,
    /// The line of the word being called.
    pub line: usize,
}

// Rhai's functions cannot borrow, so they find the run in progress here.
scoped_thread_local!(static mut RUN: for<'a> Run<'a>);

impl<'short, 'long: 'short> ReborrowMut<'short> for Run<'long> {
    type Result = Run<'short>;

    fn reborrow_mut(&'short mut self) -> Run<'short> {
        Run { crew: self.crew, wishes: self.wishes, ..*self }
    }
}

impl Run<'_> {
    /// Makes this the run in progress while `script` runs.
    pub fn lend<R>(self, script: impl FnOnce() -> R) -> R {
        RUN.set(self, script)
    }

    /// Calls `word` with the run in progress.
    pub fn with<R>(word: impl FnOnce(&mut Run) -> Result<R, Fault>) -> Result<R, Fault> {
        if !RUN.is_set() {
            return Err("a constant is worked out before there is a unit. Move this into a function.".into());
        }
        RUN.with(|mut run| word(&mut run))
    }

    pub fn me(&self) -> Id {
        self.crew.minds[self.unit].id
    }

    pub fn mind(&mut self) -> &mut Mind {
        &mut self.crew.minds[self.unit]
    }

    /// Fresh dice for one roll. They depend on no other unit's rolls.
    pub fn dice(&mut self) -> Dice {
        self.mind().rolls = self.mind().rolls.wrapping_add(1);
        Dice::stream(Dice::stream(self.crew.seed, self.me().0).seed(), self.mind().rolls)
    }

    /// The unit's group, the leader first. One who fell earlier in this tick is passed over.
    pub fn members(&self) -> impl Iterator<Item = Id> {
        let members = self.crew.group_of(self.unit).map_or(&[][..], |group| &group.members);
        members.iter().copied().filter(|&member| self.game.exists(member))
    }

    pub fn give(&mut self, deed: Deed, arguments: &[Value]) -> Result<(), Fault> {
        self.wishes.order_bytes += Value::BYTES + arguments.iter().map(Value::bytes).sum::<usize>();
        if self.wishes.order_bytes > self.memory_bytes {
            return Err(Fault::runaway("it gives too many orders at once. Look for a loop that never ends."));
        }
        self.wishes.orders.push(Order {
            deed,
            arguments: arguments.iter().cloned().collect(),
            line: self.line,
        });
        Ok(())
    }

    pub fn start(&mut self, task: Task, interrupts: bool) -> Result<(), Fault> {
        if task.arguments.iter().map(Value::bytes).sum::<usize>() > self.memory_bytes {
            return Err(Fault::runaway(format!("a task's arguments grew past {} bytes.", self.memory_bytes)));
        }
        self.wishes.next = Some((task, interrupts));
        Ok(())
    }

    /// The value under `key`, or with `None` the whole memory as a map.
    pub fn recall(&mut self, owner: Owner, key: Option<&str>) -> Result<Value, Fault> {
        let entries = self.memory(owner)?.entries();
        let mut value = match key {
            Some(key) => entries.get(key).cloned().unwrap_or_default(),
            None => Value::Map(entries.clone()),
        };
        value.forget_the_gone(&|thing| self.game.exists(thing));
        Ok(value)
    }

    pub fn remember(&mut self, owner: Owner, key: &str, value: Value) -> Result<(), Fault> {
        sandbox::spend_on_bytes(key.len())?;
        let limit = self.memory_bytes;
        let memory = self.memory(owner)?;
        memory.set(key, value);
        if memory.bytes() <= limit {
            return Ok(());
        }
        // Left full, it would suspend the mended script too.
        *memory = Memory::default();
        let whose = if owner == Owner::Unit { "a unit's" } else { "a group's" };
        Err(Fault::runaway(format!(
            "{whose} memory grew past {limit} bytes, and was wiped. Store `nothing` in what is no longer needed."
        )))
    }

    fn memory(&mut self, owner: Owner) -> Result<&mut Memory, Fault> {
        match owner {
            Owner::Unit => Ok(&mut self.mind().memory),
            Owner::Group => match self.crew.group_of_mut(self.unit) {
                Some(group) => Ok(&mut group.memory),
                None => {
                    Err("this unit is in no group, so it has no `group` memory. Call `join` first.".into())
                }
            },
        }
    }
}
