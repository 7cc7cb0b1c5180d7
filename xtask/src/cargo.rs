//! Running cargo and other commands in the project's root.

use anyhow::{Context, Result, ensure};
use std::{
    env,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

/// The folder of the workspace.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap_or(Path::new("."))
}

/// A cargo command that runs in the workspace's root.
pub fn cargo<'a>(arguments: impl IntoIterator<Item = &'a str>) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.current_dir(root()).args(arguments);
    // Cargo sets these for us. Some build scripts watch them, and would run again for nothing.
    for (name, _) in env::vars_os() {
        if name
            .to_str()
            .is_some_and(|name| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_"))
        {
            command.env_remove(name);
        }
    }
    command
}

/// Runs a command to its end, and fails if it does.
pub fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| cannot_start(command))?;
    ensure!(status.success(), "{} failed ({status})", spelt(command));
    Ok(())
}

/// Runs a command to its end and returns what it printed, or fails if it does.
pub fn output(command: &mut Command) -> Result<Vec<u8>> {
    let output = command.stderr(Stdio::inherit()).output().with_context(|| cannot_start(command))?;
    ensure!(output.status.success(), "{} failed ({})", spelt(command), output.status);
    Ok(output.stdout)
}

/// Builds a program with `cargo build ARGUMENTS`, and returns where it is. Of a binary and an example, that is the binary.
pub fn build(arguments: &[&str]) -> Result<PathBuf> {
    let messages =
        output(cargo(["build", "--quiet", "--message-format=json-render-diagnostics"]).args(arguments))?;
    let messages = serde_json::Deserializer::from_slice(&messages).into_iter::<serde_json::Value>().flatten();
    let programs = messages.filter(|message| message["executable"].is_string());
    let program = programs.max_by_key(|message| message["target"]["kind"][0] == "bin");
    program
        .and_then(|message| message["executable"].as_str().map(PathBuf::from))
        .context("cargo built no program")
}

/// Builds an example in the debug profile, and returns a command that runs it.
pub fn example(name: &str) -> Result<Command> {
    build(&["--example", name]).map(Command::new)
}

pub(crate) fn cannot_start(command: &Command) -> String {
    format!("cannot start {}: is it installed?", command.get_program().display())
}

fn spelt(command: &Command) -> String {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    format!("`{}`", words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" "))
}
