//! `set`, `reset` and `toggle`.

use super::table;
use crate::{
    Command, Value,
    error::shortened,
    interpreter::{Interpreter, find_variable},
    quote,
};
use creator_engine::{Context, anyhow::anyhow};

pub(super) fn add<G: 'static>(console: &mut Interpreter<G>) {
    let help = "Sets a variable, shows it, or lists them all\nThe word `set` can be left out.";
    let set =
        Command::new("set VARIABLE VALUE", help, |console, ctx, words: (Option<String>, Option<String>)| {
            Ok(match words {
                (Some(name), Some(word)) => console.set_variable(ctx, &name, Some(&word))?,
                (Some(name), None) => console.show_variable(&name)?,
                (None, _) => list(console, "This game has no variables."),
            })
        });
    console
        .add(set)
        .complete_with("VARIABLE", names)
        .complete_with("VALUE", |console, _, earlier| console.suggest_value(&earlier[0]));

    let help = "Gives a variable the value that it starts with";
    let reset = Command::new("reset VARIABLE", help, |console, ctx, name: String| {
        Ok(console.set_variable(ctx, &name, None)?)
    });
    console.add(reset).complete_with("VARIABLE", names);

    let help = "Turns a variable on or off, or moves it to its next choice";
    let toggle = Command::new("toggle VARIABLE", help, |console, ctx, name: String| {
        let now = find_variable(&console.variables, &name)?.get(&mut console.game);
        let choices = console.suggest_value(&name);
        let next = choices.iter().skip_while(|choice| **choice != now).nth(1).or(choices.first());
        let next =
            next.ok_or_else(|| anyhow!("{name} is not {} or a choice. Use `set`.", bool::expected()))?;
        Ok(console.set_variable(ctx, &name, Some(next))?)
    });
    console.add(toggle).complete_with("VARIABLE", names);
}

pub(super) fn list<G: 'static>(console: &mut Interpreter<G>, if_empty: &str) -> String {
    let rows = console.variables.iter().map(|(name, variable)| {
        let value = shortened(&quote(&variable.get(&mut console.game)));
        (format!("{name} {value}"), variable.about().help.clone())
    });
    table(rows, if_empty)
}

fn names<G>(console: &Interpreter<G>, _: &Context, _: &[String]) -> Vec<String> {
    console.variables.keys().cloned().collect()
}
