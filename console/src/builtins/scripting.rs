//! `echo`, `clear`, `wait`, `exec`, `alias`, `bind` and their opposites.

use super::table;
use crate::{Command, Error, Value, chord::Chord, interpreter::Interpreter, quote, syntax};
use creator_engine::{
    anyhow::{bail, ensure},
    did_you_mean, files,
    prelude::*,
};
use std::path::Path;

pub(super) fn add<G: 'static>(console: &mut Interpreter<G>) {
    console.add(Command::new("echo TEXT", "Prints its words", |_, _, words: Vec<String>| {
        // An empty reply would print nothing, and not an empty line.
        Ok(Some(words.join(" ")).filter(|text| !text.is_empty()).unwrap_or(" ".into()))
    }));
    console.add(Command::new("clear", "Empties the console", |console, _, ()| {
        console.output.read_log();
        console.output.lines.clear();
        Ok(())
    }));
    let help = "Holds the rest of the line or file back for a frame, or several";
    console.add(Command::new("wait FRAMES", help, |console, _, frames: Option<u32>| {
        console.running.frames_to_wait = frames.unwrap_or(1);
        Ok(())
    }));

    let help = "Runs the commands in a file\n\
                It is looked for in the game's data folder, the current folder and the assets.";
    let exec = Command::new("exec FILE", help, |console, ctx, file: String| {
        Ok(console.running.call_file(&file, &read_script(ctx, &file)?)?)
    });
    console.add(exec).complete_with("FILE", |_, ctx, _| script_names(ctx));

    let help = "Gives commands a name, shows one alias, or lists them all";
    console.add(Command::new("alias NAME COMMANDS", help, alias)).complete_with("COMMANDS", inner_command);
    let unalias = Command::new("unalias NAME", "Forgets an alias", |console, _, name: String| {
        let text = console.aliases.remove(&name.to_lowercase());
        Ok(text.map(drop).ok_or_else(|| Error::unknown("alias", &name, console.aliases.keys(), "alias"))?)
    });
    console.add(unalias).complete_with("NAME", |console, _, _| console.aliases.keys().cloned().collect());

    let help = "Makes a key run commands, shows what it runs, or lists the bound keys";
    console.add(Command::new("bind KEY COMMANDS", help, bind)).complete_with("COMMANDS", inner_command);
    let unbind = Command::new("unbind KEY", "Frees a key", |console, _, key: Chord| {
        Ok(console.binds.remove(&key).map(drop).ok_or_else(|| not_bound(console, key))?)
    });
    console
        .add(unbind)
        .complete_with("KEY", |console, _, _| console.binds.keys().map(Chord::to_word).collect());
}

fn alias<G: 'static>(
    console: &mut Interpreter<G>,
    _: &mut Context,
    (name, words): (Option<String>, Vec<String>),
) -> Result<String> {
    let Some(name) = name.map(|name| name.to_lowercase()) else {
        return Ok(table(console.aliases.clone(), "There are no aliases."));
    };
    if words.is_empty() {
        let text = console.aliases.get(&name);
        let text = text.ok_or_else(|| Error::unknown("alias", &name, console.aliases.keys(), "alias"))?;
        return Ok(format!("{name} runs {}", quote(text)));
    }
    let is_taken = console.commands.contains_key(&name) || console.variables.contains_key(&name);
    ensure!(!is_taken, "`{name}` is a command or a variable already. Choose another name.");
    console.aliases.insert(name, commands_from(words)?);
    Ok(String::new())
}

fn bind<G>(
    console: &mut Interpreter<G>,
    _: &mut Context,
    (key, words): (Option<Chord>, Vec<String>),
) -> Result<String> {
    let Some(key) = key else {
        let rows = console.binds.iter().map(|(key, text)| (key.to_word(), text.clone()));
        return Ok(table(rows, "No keys are bound."));
    };
    if words.is_empty() {
        let text = console.binds.get(&key).ok_or_else(|| not_bound(console, key))?;
        return Ok(format!("{} runs {}", key.to_word(), quote(text)));
    }
    console.binds.insert(key, commands_from(words)?);
    Ok(String::new())
}

fn not_bound<G>(console: &Interpreter<G>, key: Chord) -> Error {
    Error::unknown("bind for", &key.to_word(), console.binds.keys().map(Chord::to_word), "bind")
}

/// One word is a whole line of commands, and several are the words of one command.
fn commands_from(mut words: Vec<String>) -> Result<String, Error> {
    if words.len() > 1 {
        return Ok(words.iter().map(|word| quote(word)).collect::<Vec<_>>().join(" "));
    }
    let text = words.pop().unwrap_or_default();
    syntax::lines(&text).try_for_each(|line| syntax::parse_line(line).map(drop))?;
    Ok(text)
}

/// Completes the command that follows `bind KEY` or `alias NAME`.
fn inner_command<G: 'static>(console: &Interpreter<G>, ctx: &Context, earlier: &[String]) -> Vec<String> {
    match earlier {
        [_, name, arguments @ ..] => console.suggest_argument(ctx, name, arguments),
        _ => console.sorted_names(),
    }
}

fn read_script(ctx: &mut Context, file: &str) -> Result<String> {
    for name in [file.to_string(), format!("{file}.cfg")] {
        let on_disk = [files::find(ctx.storage.folder(), &name), Some(name.clone().into())];
        if let Some(path) = on_disk.iter().flatten().find(|path| path.is_file()) {
            return Ok(files::read_text(path)?);
        }
        match ctx.assets.text(&name) {
            Err(creator_engine::Error::AssetNotFound { .. }) => {}
            found => return Ok(found?),
        }
    }
    let (data, hint) = (ctx.storage.folder().display(), did_you_mean(file, script_names(ctx)));
    bail!("cannot find `{file}`.{hint} Put it in {data}, the current folder or the game's assets.")
}

fn script_names(ctx: &Context) -> Vec<String> {
    let paths = files::list(ctx.storage.folder()).chain(files::list(Path::new(".")));
    let scripts = paths.filter(|path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("cfg")));
    let mut names: Vec<_> =
        scripts.filter_map(|path| Some(path.file_name()?.to_str()?.to_string())).collect();
    names.sort();
    names
}
