//! [`Helmsman`]: loading scripts, and giving them units.

use super::{
    Error, Id, Notice, Sandbox, Value, Vocabulary, crew::Crew, language::Program, mind::Mind,
    notice::showable,
};
use crate::typos::did_you_mean;

/// A script under its name.
pub(super) struct Script {
    pub name: String,
    /// The last version that loaded.
    pub program: Option<Program>,
    pub suspended: Option<Notice>,
}

impl Script {
    pub fn running(&self) -> Option<&Program> {
        self.program.as_ref().filter(|_| self.suspended.is_none())
    }
}

/// Runs scripts for the units of a world `W`.
///
/// ```
/// use creator_ai::helmsman::{Helmsman, Id, Progress, Vocabulary};
///
/// let mut words = Vocabulary::new(|_gold: &u32, _unit| true);
/// words.sense("gold", "The coins in the chest.", |gold, _me, ()| *gold);
/// words.order("dig()", "Add a coin.", |gold, _me, (), _time| {
///     *gold += 1;
///     Progress::Done
/// });
///
/// let mut helm = Helmsman::new(words, 7)?;
/// helm.load("miner.rhai", r#"
///     fn think() { if gold < 3 { start work because "the chest is light" } }
///     fn work() { dig(); wait(1) }
/// "#)?;
/// helm.add(Id(0), "miner.rhai")?;
///
/// let mut gold = 0;
/// helm.tick(&mut gold, 0.5);
/// assert_eq!(helm.status(Id(0)).unwrap().to_string(), "work: the chest is light");
/// for _ in 0..100 {
///     helm.tick(&mut gold, 0.5);
/// }
/// assert_eq!(gold, 3);
/// # Ok::<(), creator_ai::helmsman::Error>(())
/// ```
pub struct Helmsman<W> {
    /// The limits on scripts. A change holds from the next tick.
    pub sandbox: Sandbox,
    pub(super) vocabulary: Vocabulary<W>,
    pub(super) scripts: Vec<Script>,
    pub(super) crew: Crew,
}

impl<W: 'static> Helmsman<W> {
    /// With no scripts and no units. All chance comes from `seed`. Fails if a word was registered wrongly.
    pub fn new(mut vocabulary: Vocabulary<W>, seed: u64) -> Result<Self, Error> {
        if let Some(mistake) = vocabulary.mistake.take() {
            return Err(Error::Vocabulary(mistake));
        }
        let crew = Crew { seed, ..Crew::default() };
        Ok(Self { sandbox: Sandbox::default(), vocabulary, scripts: Vec::new(), crew })
    }

    /// Takes all chance from `seed` from now on.
    pub fn set_seed(&mut self, seed: u64) {
        self.crew.seed = seed;
    }

    /// Checks `source` and makes it the script called `name`, which should be its file's name.
    ///
    /// Call it again when the file is saved. Units keep their memory and groups, start their tasks over with
    /// the new text, and a suspension ends. After an error the last good version runs on; if there is none,
    /// units can still be added, and wait for one.
    pub fn load(&mut self, name: &str, source: &str) -> Result<(), Error> {
        let index = self.script_index(name).unwrap_or_else(|_| {
            self.scripts.push(Script { name: name.into(), program: None, suspended: None });
            self.scripts.len() - 1
        });
        let program = Program::compile(source, &self.vocabulary.dictionary).map_err(|fault| {
            Error::Script { file: name.into(), line: fault.line.unwrap_or(1), cause: showable(&fault.cause) }
        })?;
        for mind in self.crew.minds.iter_mut().filter(|mind| mind.script == index) {
            for task in mind.task.iter_mut().chain(&mut mind.set_aside).filter(|task| !task.is_over()) {
                task.orders.clear();
                task.again = true;
            }
        }
        self.crew.notices.forget_told(name);
        self.scripts[index] = Script { name: name.into(), program: Some(program), suspended: None };
        Ok(())
    }

    /// Lets the script called `script` steer `unit`. A unit that had a script starts afresh.
    pub fn add(&mut self, unit: Id, script: &str) -> Result<(), Error> {
        let mind = Mind { id: unit, script: self.script_index(script)?, ..Mind::default() };
        self.remove(unit);
        let (Ok(index) | Err(index)) = self.crew.index_of(unit);
        self.crew.minds.insert(index, mind);
        Ok(())
    }

    /// Takes a unit away from its script and its group. One that is gone from the world needs no such call.
    pub fn remove(&mut self, unit: Id) {
        if self.crew.mind(unit).is_some() {
            self.crew.retain(|other| other != unit);
        }
    }

    /// Moves `unit` to the group called `group`, with a `role` or none, as a script's `join` and `take_role`
    /// do. The first member of a group leads it.
    pub fn join(&mut self, unit: Id, group: &str, role: Option<&str>) -> Result<(), Error> {
        let index = self.crew.index_of(unit).map_err(|_| Error::NoUnit(unit))?;
        self.crew.join(index, Some(group));
        self.crew.minds[index].role = role.map(String::from);
        Ok(())
    }

    /// Tells `unit` of an [event](Vocabulary::event), such as `"attacked"`. Its script wakes in the next tick,
    /// if it has a function for the event. An event about a thing that is gone by then is dropped, so
    /// tell of a death by its place or name. A unit without a script ignores events.
    pub fn raise(&mut self, unit: Id, event: &str, arguments: &[Value]) -> Result<(), Error> {
        let handlers = self.vocabulary.dictionary.events.iter().map(|event| &event.handler);
        let names = handlers.clone().map(|handler| &handler.name["on_".len()..]);
        let Some((handler, _)) = handlers.zip(names.clone()).find(|(_, name)| *name == event) else {
            return Err(Error::Vocabulary(format!(
                "there is no event `{event}`.{}",
                did_you_mean(event, names)
            )));
        };
        if handler.parameters.len() != arguments.len() {
            let (call, given) = (handler.as_call(), arguments.len());
            return Err(Error::Vocabulary(format!("`{call}` was raised with {given} arguments.")));
        }
        if let Ok(index) = self.crew.index_of(unit) {
            let mind = &mut self.crew.minds[index];
            if self.scripts[mind.script]
                .running()
                .is_some_and(|program| program.has(&handler.name, arguments.len()))
            {
                mind.tell(&handler.name, arguments);
            }
        }
        Ok(())
    }

    /// The messages of running scripts since the last call. Show them to the scripts' author.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.crew.notices.take()
    }

    pub(super) fn script_index(&self, name: &str) -> Result<usize, Error> {
        let names = self.scripts.iter().map(|script| script.name.as_str());
        let missing = || Error::NoScript { name: name.into(), hint: did_you_mean(name, names.clone()) };
        names.clone().position(|known| known == name).ok_or_else(missing)
    }
}
