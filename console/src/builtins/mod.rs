//! The commands that every console has. They are added in the same way as a game's own.

mod engine;
mod help;
mod scripting;
mod variables;

use crate::interpreter::Interpreter;

pub(crate) fn add_all<G: 'static>(console: &mut Interpreter<G>) {
    help::add(console);
    variables::add(console);
    scripting::add(console);
    engine::add(console);
    for command in console.commands.values_mut() {
        command.is_built_in = true;
    }
}

/// Two columns, indented, or `if_empty` when there are no rows.
fn table(rows: impl IntoIterator<Item = (String, String)>, if_empty: &str) -> String {
    /// One long entry must not push all the others' second column off the screen.
    const WIDEST: usize = 32;

    let rows: Vec<_> = rows.into_iter().collect();
    let Some(width) = rows.iter().map(|(left, _)| left.chars().count().min(WIDEST)).max() else {
        return if_empty.into();
    };
    rows.iter().map(|(left, right)| format!("  {left:width$}  {right}")).collect::<Vec<_>>().join("\n")
}
