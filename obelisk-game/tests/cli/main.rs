//! The `obelisk` program's commands, run as a user runs them.

mod bots;
#[expect(dead_code, reason = "a program of its own, which the tests compile; named here for the linter")]
mod fake_bot;
mod fuzz;
mod matches;
mod tuning;

use serde_json::Value;
use std::process::{Command, Output};

/// `obelisk` with the given arguments and no display.
fn obelisk(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_obelisk"));
    command.args(args).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env("RUST_BACKTRACE", "1");
    command
}

fn words(line: &str) -> Vec<&str> {
    line.split_whitespace().collect()
}

#[track_caller]
fn succeeds(command: &mut Command) -> String {
    let Output { status, stdout, stderr } = command.output().unwrap();
    assert!(status.success(), "{}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

#[track_caller]
fn json(command: &mut Command) -> Value {
    serde_json::from_str(&succeeds(command.arg("--json"))).unwrap()
}

/// Checks for one message that holds `expected`, no results and a failing exit code.
#[track_caller]
fn is_refused(command: &mut Command, expected: &str) {
    let Output { status, stdout, stderr } = command.output().unwrap();
    let message = String::from_utf8_lossy(&stderr);
    assert!(matches!(status.code(), Some(1 | 2)) && stdout.is_empty(), "{command:?}: {status}: {message}");
    assert!(message.contains(expected) && message.matches("error:").count() == 1, "{command:?}: {message}");
    assert!(!message.to_lowercase().contains("backtrace"), "{message}");
}
