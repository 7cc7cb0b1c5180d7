//! Builds the fuzz targets with coverage counters, and runs them under libFuzzer.
//!
//! Only our own crates get counters, so the compiled libraries are reused. To arrange that, cargo is told to
//! start this very program in place of the compiler for the workspace's crates.

use anyhow::{Result, ensure};
use std::{
    env, fs,
    path::{Path, PathBuf},
    process::{self, Command},
};
use xtask::cargo::{cargo, output, root, run};

/// Set when this program stands in for the compiler.
const AS_COMPILER: &str = "XTASK_ADD_COVERAGE";
const COVERAGE: [&str; 5] = [
    "-Cpasses=sancov-module",
    "-Cllvm-args=-sanitizer-coverage-level=3",
    "-Cllvm-args=-sanitizer-coverage-inline-8bit-counters",
    "-Cllvm-args=-sanitizer-coverage-pc-table",
    "-Cllvm-args=-sanitizer-coverage-trace-compares",
];
/// An input that takes more seconds or megabytes than this is a finding.
const LIMITS: [&str; 2] = ["-timeout=20", "-rss_limit_mb=2048"];

#[derive(clap::Args)]
pub struct Options {
    /// The targets to run [default: all]
    targets: Vec<String>,
    /// How long to run each
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..))]
    seconds: u32,
    /// Read only this file, and show what happens
    #[arg(long, value_name = "FILE", requires = "targets")]
    input: Option<PathBuf>,
}

/// If cargo started this program to compile a crate, does that and exits.
pub fn stand_in_for_compiler() -> Result<()> {
    if env::var_os(AS_COMPILER).is_none() {
        return Ok(());
    }
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    // A build script is not linked with libFuzzer, which the counters need.
    let is_build_script = arguments.iter().any(|argument| argument == "build_script_build");
    let coverage = if is_build_script { &[][..] } else { &COVERAGE };
    let status = Command::new(&arguments[0]).args(&arguments[1..]).args(coverage).status()?;
    process::exit(status.code().unwrap_or(1))
}

pub fn fuzz(options: &Options) -> Result<()> {
    let folder = root().join("target/fuzz");
    let mut build = cargo(["build", "--workspace", "--bin", "fuzz", "--features", "creator-fuzz/libfuzzer"]);
    build.args(["--target-dir", "target"]);
    run(build.env("RUSTC_WORKSPACE_WRAPPER", env::current_exe()?).env(AS_COMPILER, "1"))?;
    let program = root().join("target/debug/fuzz");

    let known = String::from_utf8(output(Command::new(&program).env_remove("FUZZ_TARGET"))?)?;
    let known: Vec<_> = known.lines().map(String::from).collect();
    for name in &options.targets {
        ensure!(known.contains(name), "there is no target `{name}`. The targets are: {}.", known.join(", "));
    }
    let mut findings = Vec::new();
    for name in if options.targets.is_empty() { &known } else { &options.targets } {
        let mut command = Command::new(&program);
        command.env("FUZZ_TARGET", name).args(LIMITS);
        match &options.input {
            Some(file) => run(command.arg(file))?,
            None => findings.extend(campaign(command, name, &folder.join(name), options.seconds)?),
        }
    }
    ensure!(findings.is_empty(), "these inputs fail:\n{}", findings.join("\n"));
    Ok(())
}

/// Runs one target in `folder`, prints how it went, and returns the files of its findings.
fn campaign(mut command: Command, name: &str, folder: &Path, seconds: u32) -> Result<Vec<String>> {
    let [corpus, findings, scratch, log] =
        ["corpus", "findings", "scratch", "log"].map(|part| folder.join(part));
    // The last run's findings go into the corpus, so they are found again unless they have been mended.
    fs::create_dir_all(&corpus)?;
    for old in fs::read_dir(&findings).into_iter().flatten().flatten() {
        fs::rename(old.path(), corpus.join(old.file_name()))?;
    }
    [&findings, &scratch].into_iter().try_for_each(fs::create_dir_all)?;
    command.current_dir(folder).env("FUZZ_CAMPAIGN", "1").env("TMPDIR", &scratch);
    command.args(["corpus", "-artifact_prefix=findings/", "-print_final_stats=1", "-report_slow_units=5"]);
    let status =
        command.arg(format!("-max_total_time={seconds}")).stderr(fs::File::create(&log)?).status()?;
    fs::remove_dir_all(scratch)?;
    if status.code().is_none() {
        fs::rename(folder.join("last-input"), findings.join("crash"))?;
    }

    let found: Vec<_> =
        fs::read_dir(findings)?.flatten().map(|file| file.path().display().to_string()).collect();
    ensure!(status.success() || !found.is_empty(), "`{name}` ended with {status}. See {}.", log.display());
    let log = String::from_utf8_lossy(&fs::read(log)?).into_owned();
    let inputs = log.lines().find_map(|line| line.strip_prefix("stat::number_of_executed_units:"));
    println!("{name:<16} {:>9} inputs, {} findings", inputs.unwrap_or("?").trim(), found.len());
    Ok(found)
}
