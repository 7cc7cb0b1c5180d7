//! What a unit can tell an inspector.

use super::{Helmsman, Id, Notice, Value, mind::Task};
use std::{collections::BTreeMap, fmt};

/// What a scripted unit is doing, and why. It displays as `fight: he is attacked`.
///
/// ```
/// use creator_ai::helmsman::{Helmsman, Id};
///
/// /// The words to show over a unit's head.
/// fn bubble<W>(helm: &Helmsman<W>, unit: Id) -> Option<String> {
///     let status = helm.status(unit)?;
///     Some(format!("I {} because {}", status.task?, status.why))
/// }
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Status<'a> {
    /// The name of its script.
    pub script: &'a str,
    /// Its task. One that ended in the last tick still shows.
    pub task: Option<&'a str>,
    /// What the script said after `because`, or else the line that started the task.
    pub why: &'a str,
    /// Why the game refused an order of this task, if it did.
    pub refusal: Option<&'a str>,
    /// The interrupted tasks that it will go back to, the next one first.
    pub set_aside: Vec<&'a str>,
    /// What it remembers.
    pub memory: &'a BTreeMap<String, Value>,
    /// The role that it has taken.
    pub role: Option<&'a str>,
    /// Its group.
    pub group: Option<GroupStatus<'a>>,
    /// Why its script is suspended, if it is.
    pub suspended: Option<&'a Notice>,
}

/// A group of scripted units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GroupStatus<'a> {
    /// What it is called.
    pub name: &'a str,
    /// The leader, then the others as they joined.
    pub members: &'a [Id],
    /// What the members remember together.
    pub memory: &'a BTreeMap<String, Value>,
}

impl<W> Helmsman<W> {
    /// What `unit` is doing and why, or `None` if it has no script.
    pub fn status(&self, unit: Id) -> Option<Status<'_>> {
        let index = self.crew.index_of(unit).ok()?;
        let mind = &self.crew.minds[index];
        let (script, task) = (&self.scripts[mind.script], mind.task.as_ref());
        let group = mind.group.as_deref().zip(self.crew.group_of(index));
        Some(Status {
            script: &script.name,
            task: task.map(name),
            why: task.map_or("", |task| &task.why),
            refusal: task.and_then(|task| task.refusal.as_deref()),
            set_aside: mind.set_aside.iter().rev().map(name).collect(),
            memory: mind.memory.entries(),
            role: mind.role.as_deref(),
            group: group.map(|(name, group)| GroupStatus {
                name,
                members: &group.members,
                memory: group.memory.entries(),
            }),
            suspended: script.suspended.as_ref(),
        })
    }
}

fn name(task: &Task) -> &str {
    &task.name
}

impl fmt::Display for Status<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.task, self.refusal) {
            _ if self.suspended.is_some() => f.write_str("suspended"),
            (None, _) => f.write_str("idle"),
            (Some(task), None) => write!(f, "{task}: {}", self.why),
            (Some(task), Some(refusal)) => write!(f, "{task}: {}, but {refusal}", self.why),
        }
    }
}
