//! One word that scripts may use, whether the game's or Helmsman's own.

use super::{Answer, Arguments, Value, convert::Kind, error::Fault, run::Run};
use std::sync::Arc;

type Pure = dyn Fn(&[Value]) -> Result<Value, Fault> + Send + Sync;
type OfUnit = dyn Fn(&mut Run, &[Value]) -> Result<Value, Fault> + Send + Sync;

/// What calling a word does.
#[derive(Clone)]
pub(super) enum Meaning {
    /// Works out a value from its arguments alone, so that constants may use it.
    Pure(Arc<Pure>),
    /// Looks at or changes the mind of the unit that runs the script.
    OfUnit(Arc<OfUnit>),
    /// The game's sense with this index.
    Sense(usize),
    /// The game's order with this index.
    Order(usize),
}

/// A name with the names of its parameters: `distance(from, to)`.
#[derive(Clone, Debug)]
pub(super) struct Signature {
    pub name: String,
    pub parameters: Vec<String>,
}

impl Signature {
    pub fn parse(text: &str) -> Self {
        let mut parts = text.split(['(', ',', ')']).map(str::trim).map(String::from);
        let name = parts.next().unwrap_or_default();
        Self { name, parameters: parts.filter(|part| !part.is_empty()).collect() }
    }

    pub fn as_call(&self) -> String {
        format!("{}({})", self.name, self.parameters.join(", "))
    }
}

#[derive(Clone)]
pub(super) struct Word {
    pub signature: Signature,
    pub about: String,
    pub takes: Vec<Kind>,
    /// The kind of its answer. Empty for a word that acts.
    pub gives: String,
    /// The only texts that it answers with, if the game has listed them.
    pub choices: Vec<String>,
    pub meaning: Meaning,
}

impl Word {
    pub fn new<A: Arguments, R: Answer>(signature: &str, about: &str, meaning: Meaning) -> Self {
        let (signature, about) = (Signature::parse(signature), about.into());
        Self { signature, about, takes: A::kinds(), gives: R::kind(), choices: Vec::new(), meaning }
    }

    pub fn name(&self) -> &str {
        &self.signature.name
    }

    pub fn is(&self, name: &str, arguments: usize) -> bool {
        self.takes.len() == arguments && self.name() == name
    }

    /// A word that answers may be written without brackets: `home`, `enemy.hits`. One that acts may not.
    pub fn answers(&self) -> bool {
        !self.gives.is_empty()
    }

    /// Refuses `value` as the argument at `index` if it is of the wrong kind.
    pub fn check(&self, index: usize, value: &Value) -> Result<(), Fault> {
        let kind = self.takes[index];
        if (kind.accepts)(value) {
            return Ok(());
        }
        let (call, parameter) = (self.signature.as_call(), &self.signature.parameters[index]);
        let cure = if *value == Value::Nothing { " Compare it with `nothing` first." } else { "" };
        Err(format!("`{call}` needs {} as `{parameter}`, but got {}.{cure}", kind.name, value.describe())
            .into())
    }
}

/// Something that happens to a unit, and wakes the script's function of that name.
#[derive(Clone, Debug)]
pub(super) struct EventWord {
    /// The handler's signature, which starts with `on_`.
    pub handler: Signature,
    pub about: String,
}

impl EventWord {
    pub fn new(signature: &str, about: &str) -> Self {
        Self { handler: Signature::parse(&format!("on_{signature}")), about: about.into() }
    }
}

/// All the words of a game, without the game's type.
#[derive(Clone)]
pub(super) struct Dictionary {
    pub words: Vec<Word>,
    pub events: Vec<EventWord>,
}

impl Dictionary {
    pub fn find(&self, name: &str, arguments: usize) -> Option<&Word> {
        self.words.iter().find(|word| word.is(name, arguments))
    }

    pub fn named<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Word> {
        self.words.iter().filter(move |word| word.name() == name)
    }
}
