//! The `obelisk` program.

mod cli;

use clap::Parser;
use std::process::ExitCode;

fn main() -> ExitCode {
    creator_engine::logging::install();
    match cli::Cli::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        // Returning the error instead would add a backtrace wherever RUST_BACKTRACE is set.
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
