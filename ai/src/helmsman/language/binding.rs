//! Gives Rhai the vocabulary: words as functions, as properties and as bare names, and the two memories.

use super::{
    data::{spend_on_variable, to_dynamic, to_value},
    explain::Outcome,
};
use crate::helmsman::{
    Value,
    error::Fault,
    mind::Deed,
    run::{Owner, Run},
    sandbox,
    word::{Dictionary, Meaning, Word},
};
use rhai::{Dynamic, Engine, FuncRegistration, Module, NativeCallContext, Position, RhaiFunc};
use smallvec::SmallVec;
use std::{
    any::TypeId,
    collections::{BTreeSet, HashMap},
    sync::Arc,
};

/// What calling a function of ours costs beyond Rhai's own count, in steps.
const STEPS_TO_CALL: usize = 2;

pub(super) const MEMORIES: [(&str, Owner); 2] = [("memory", Owner::Unit), ("group", Owner::Group)];

/// Registers a function that takes `arguments` values of any type, and gets the line of its call.
pub(super) fn register(
    module: &mut Module,
    name: &str,
    arguments: usize,
    function: impl Fn(&mut [&mut Dynamic], usize) -> Result<Dynamic, Fault> + Send + Sync + 'static,
) {
    register_typed(module, name, &vec![TypeId::of::<Dynamic>(); arguments], function);
}

fn register_typed(
    module: &mut Module,
    name: &str,
    types: &[TypeId],
    function: impl Fn(&mut [&mut Dynamic], usize) -> Result<Dynamic, Fault> + Send + Sync + 'static,
) {
    let func = Arc::new(
        move |context: Option<NativeCallContext>, arguments: &mut [&mut Dynamic]| -> Outcome<Dynamic> {
            let position = context.map_or(Position::NONE, |context| context.call_position());
            let result = sandbox::spend(STEPS_TO_CALL)
                .and_then(|()| function(arguments, position.line().unwrap_or(1)));
            result.map_err(|fault| fault.at(position))
        },
    );
    // "Pure" lets it be called on `memory`, which Rhai takes for a constant.
    let function = RhaiFunc::Method { func, has_context: true, is_pure: true, is_volatile: true };
    FuncRegistration::new(name).set_into_module_raw(module, types, function);
}

/// Registers every word as a function, and the `properties` that a script writes after a dot.
pub(super) fn install_words(module: &mut Module, dictionary: &Dictionary, properties: &BTreeSet<String>) {
    let mut register_word = |name: &str, word: Word| {
        register(module, name, word.takes.len(), move |arguments, line| call(&word, arguments, line));
    };
    for word in &dictionary.words {
        register_word(word.name(), word.clone());
        if word.answers() && word.takes.len() == 1 && properties.contains(word.name()) {
            register_word(&format!("get${}", word.name()), word.clone());
        }
    }
    let (memory, any) = (TypeId::of::<Owner>(), TypeId::of::<Dynamic>());
    for property in properties {
        let key = property.clone();
        register_typed(module, &format!("get${key}"), &[memory], move |arguments, _| {
            recall(arguments[0], &key)
        });
        let key = property.clone();
        register_typed(module, &format!("set${key}"), &[memory, any], move |arguments, _| {
            remember(arguments[0], &key, arguments[1])
        });
    }
    register_typed(module, "index$get$", &[memory, any], |arguments, _| {
        recall(arguments[0], &to_value(arguments[1])?.to_string())
    });
    register_typed(module, "index$set$", &[memory, any, any], |arguments, _| {
        remember(arguments[0], &to_value(arguments[1])?.to_string(), arguments[2])
    });
}

/// A name that is not a variable of the function that uses it.
enum Bare {
    Value(Dynamic),
    Word(Word),
}

/// Lets every function see the `constants`, the memories, and the senses that take nothing.
pub(super) fn install_names(engine: &mut Engine, dictionary: &Dictionary, constants: Vec<(String, Dynamic)>) {
    let senses = dictionary.words.iter().filter(|word| word.answers() && word.takes.is_empty());
    let names: HashMap<String, Bare> = senses
        .map(|word| (word.name().into(), Bare::Word(word.clone())))
        .chain(MEMORIES.map(|(name, owner)| (name.into(), Bare::Value(Dynamic::from(owner)))))
        .chain(constants.into_iter().map(|(name, value)| (name, Bare::Value(value))))
        .collect();
    // Rhai marks this hook deprecated only to say that it may change.
    #[allow(deprecated)]
    engine.on_var(move |name, _, context| {
        let found = match context.scope().get(name) {
            Some(variable) => spend_on_variable(variable).map(|()| None),
            None => match names.get(name) {
                Some(Bare::Value(value)) => spend_on_variable(value).map(|()| Some(value.clone())),
                Some(Bare::Word(word)) => call(word, &[], 1).map(Some),
                None => Err(format!("`{name}` has no value yet.").into()),
            },
        };
        // Looking for the name went through all the variables.
        sandbox::spend(context.scope().len() / 4).and(found).map_err(|fault| fault.at(Position::NONE))
    });
}

fn call(word: &Word, arguments: &[&mut Dynamic], line: usize) -> Result<Dynamic, Fault> {
    let mut values = SmallVec::<[Value; 3]>::new();
    for (index, argument) in arguments.iter().enumerate() {
        values.push(to_value(argument)?);
        word.check(index, &values[index])?;
    }
    to_dynamic(match &word.meaning {
        Meaning::Pure(work) => work(&values)?,
        Meaning::Sense(sense) => Run::with(|run| Ok(run.game.sense(*sense, run.me(), &values)?))?,
        Meaning::OfUnit(work) => Run::with(|run| {
            run.line = line;
            work(run, &values)
        })?,
        Meaning::Order(order) => Run::with(|run| {
            run.line = line;
            run.give(Deed::Game(*order), &values).map(|()| Value::Nothing)
        })?,
    })
}

fn recall(memory: &Dynamic, key: &str) -> Result<Dynamic, Fault> {
    to_dynamic(Run::with(|run| run.recall(memory.clone_cast(), Some(key)))?)
}

fn remember(memory: &Dynamic, key: &str, value: &Dynamic) -> Result<Dynamic, Fault> {
    let value = to_value(value)?;
    Run::with(|run| run.remember(memory.clone_cast(), key, value)).map(|()| Dynamic::UNIT)
}
