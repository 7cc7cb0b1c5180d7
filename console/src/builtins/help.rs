//! `help`.

use super::{table, variables};
use crate::{Command, Error, interpreter::Interpreter, quote};

pub(super) fn add<G: 'static>(console: &mut Interpreter<G>) {
    let help = "Lists the commands and variables, or explains one";
    let command = Command::new("help NAME", help, |console, _, name: Option<String>| match name {
        Some(name) => Ok(explain(console, &name.to_lowercase())?),
        None => Ok(overview(console)),
    });
    console.add(command).complete_with("NAME", |console, _, _| console.sorted_names());
}

/// The game's own names come last, where they are in view.
fn overview<G: 'static>(console: &mut Interpreter<G>) -> String {
    let (built_in, own): (Vec<_>, Vec<_>) =
        console.commands.values().partition(|command| command.is_built_in);
    let built_in: Vec<_> = built_in.iter().map(|command| command.name.as_str()).collect();
    let own = own.iter().map(|command| (command.usage(), command.help.lines().next().unwrap_or("").into()));
    let sections = [
        ("Built in (`help NAME` explains each)", format!("  {}", built_in.join(" "))),
        ("Commands", table(own, "")),
        ("Variables", variables::list(console, "")),
    ];
    let sections = sections.iter().filter(|(_, text)| !text.is_empty());
    sections.map(|(heading, text)| format!("{heading}:\n{text}")).collect::<Vec<_>>().join("\n")
}

fn explain<G: 'static>(console: &mut Interpreter<G>, name: &str) -> Result<String, Error> {
    if let Some(command) = console.commands.get(name) {
        let rows =
            command.parameters.iter().map(|parameter| (parameter.name.clone(), (parameter.expected)()));
        Ok(format!("{}\nUsage: {}\n{}", command.help, command.usage(), table(rows, "")).trim_end().into())
    } else if let Some(variable) = console.variables.get(name) {
        let about = variable.about();
        let saved = if about.is_saved { " It is kept between runs." } else { "" };
        let (help, expected, default) = (&about.help, &about.expected, quote(&about.default));
        let text = format!("{help}\nIt takes {expected}, and starts as {default}.{saved}");
        Ok(format!("{text}\n{}", console.show_variable(name)?))
    } else if let Some(text) = console.aliases.get(name) {
        Ok(format!("{name} is an alias for {}", quote(text)))
    } else {
        Err(Error::unknown("command or variable", name, console.names(), "help"))
    }
}
