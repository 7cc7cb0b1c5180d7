//! The `obelisk` program.

mod cli;

use clap::Parser;
use std::{
    io::{Write, stderr},
    process::ExitCode,
};

fn main() -> ExitCode {
    creator_engine::logging::install();
    match cli::Cli::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if error.downcast_ref().is_some_and(cli::OutputError::is_closed_pipe) => ExitCode::FAILURE,
        // Returning the error instead would add a backtrace wherever RUST_BACKTRACE is set.
        Err(error) => {
            let _ = writeln!(stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
