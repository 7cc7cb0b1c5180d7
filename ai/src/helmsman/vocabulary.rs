//! The senses, orders and events that a game offers its scripts.

use super::{
    Answer, Arguments, Id, Value, common_words, language, reference,
    word::{Dictionary, EventWord, Meaning, Signature, Word},
};

/// How far an order has got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    /// It used this tick, and is to be called again in the next. Answer this also for the step that arrives.
    Working,
    /// It is over, and the unit's next order starts in the same tick.
    Done,
    /// It is illegal for this reason. The task ends.
    Refused(String),
}

type Exists<W> = dyn Fn(&W, Id) -> bool + Send + Sync;
type Sense<W> = dyn Fn(&W, Id, &[Value]) -> Result<Value, String> + Send + Sync;
type Order<W> = dyn Fn(&mut W, Id, &[Value], f32) -> Progress + Send + Sync;

/// The words that scripts may use in a game whose world is a `W`.
///
/// A sense or an order is a closure that gets the world, the unit that runs the script, and the arguments:
/// `()`, one value, or a tuple. It gets no [`Id`] of a thing that is gone.
///
/// ```
/// use creator_ai::helmsman::{Id, Progress, Vocabulary};
///
/// let mut words = Vocabulary::new(|gold: &Vec<u32>, unit| unit.0 < gold.len() as u64);
/// words.sense("gold(unit)", "How many coins the unit has.", |gold, _me, unit: Id| gold[unit.0 as usize]);
/// words.order("dig()", "Find a coin.", |gold, me, (), _time| {
///     gold[me.0 as usize] += 1;
///     Progress::Done
/// });
/// words.event("robbed(thief)", "A thief took a coin.");
/// assert!(words.reference().contains("| `dig()` |  | Find a coin. |"));
/// ```
pub struct Vocabulary<W> {
    pub(super) dictionary: Dictionary,
    pub(super) exists: Box<Exists<W>>,
    pub(super) senses: Vec<Box<Sense<W>>>,
    pub(super) orders: Vec<Box<Order<W>>>,
    /// The first wrong registration, which [`Helmsman::new`](super::Helmsman::new) reports.
    pub(super) mistake: Option<String>,
}

impl<W: 'static> Vocabulary<W> {
    /// Only the words that every game has. `exists` says whether a thing is still in the world: a unit that
    /// is not leaves its group, and scripts see `nobody` in its place.
    pub fn new(exists: impl Fn(&W, Id) -> bool + Send + Sync + 'static) -> Self {
        let dictionary = common_words::dictionary();
        Self { dictionary, exists: Box::new(exists), senses: Vec::new(), orders: Vec::new(), mistake: None }
    }

    /// Adds a question about the world. With the `signature` `"home"` scripts write `home`; with
    /// `"hits(unit)"` they write `hits(enemy)` or `enemy.hits`. `about` is its line in the reference.
    pub fn sense<A: Arguments, R: Answer>(
        &mut self,
        signature: &str,
        about: &str,
        sense: impl Fn(&W, Id, A) -> R + Send + Sync + 'static,
    ) -> &mut Self {
        self.add(Word::new::<A, R>(signature, about, Meaning::Sense(self.senses.len())));
        self.senses.push(Box::new(move |world, me, values| {
            A::from_values(values)
                .map_or(Ok(Value::Nothing), |arguments| sense(world, me, arguments).into_value())
        }));
        self
    }

    /// Lists the texts that the sense added last can give, so that `enemy.kind == "dragn"` does not load.
    pub fn one_of(&mut self, choices: impl IntoIterator<Item = impl Into<String>>) -> &mut Self {
        if let Some(word) = self.dictionary.words.last_mut() {
            word.choices = choices.into_iter().map(Into::into).collect();
        }
        self
    }

    /// Adds something that a unit can be told to do. `order` is called once a tick, with the time that the
    /// tick lasts, for as long as it answers [`Progress::Working`]. The script sleeps meanwhile.
    pub fn order<A: Arguments>(
        &mut self,
        signature: &str,
        about: &str,
        order: impl Fn(&mut W, Id, A, f32) -> Progress + Send + Sync + 'static,
    ) -> &mut Self {
        self.add(Word::new::<A, ()>(signature, about, Meaning::Order(self.orders.len())));
        self.orders.push(Box::new(move |world, me, values, time| {
            A::from_values(values).map_or(Progress::Done, |arguments| order(world, me, arguments, time))
        }));
        self
    }

    /// Adds an event for [`Helmsman::raise`](super::Helmsman::raise). With the `signature`
    /// `"attacked(attacker)"`, it wakes a script's `fn on_attacked(attacker)`.
    pub fn event(&mut self, signature: &str, about: &str) -> &mut Self {
        let event = EventWord::new(signature, about);
        let taken = self.dictionary.events.iter().any(|other| other.handler.name == event.handler.name);
        self.vet(&event.handler, taken);
        self.dictionary.events.push(event);
        self
    }

    /// Every word as Markdown tables: the game's, then those of every game.
    pub fn reference(&self) -> String {
        reference::write(&self.dictionary)
    }

    fn add(&mut self, word: Word) {
        let (named, taken) = (word.signature.parameters.len(), word.takes.len());
        if named != taken {
            let call = word.signature.as_call();
            self.mistake
                .get_or_insert(format!("`{call}` names {named} arguments, but its closure takes {taken}."));
        }
        self.vet(&word.signature, self.dictionary.find(word.name(), taken).is_some());
        self.dictionary.words.push(word);
    }

    fn vet(&mut self, signature: &Signature, taken: bool) {
        let call = signature.as_call();
        if taken {
            self.mistake.get_or_insert(format!("there is a `{call}` already. Choose another name."));
        } else if !language::is_free_name(&signature.name) {
            self.mistake.get_or_insert(format!("scripts cannot use `{call}` as a name. Choose another."));
        }
    }
}
