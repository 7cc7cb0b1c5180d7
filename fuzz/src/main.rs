//! Hands the target that `FUZZ_TARGET` names to libFuzzer, or lists the targets. `cargo xtask fuzz` runs it.
//!
//! In a campaign it writes to the current folder: the seeds into `corpus`, and inputs that panic into `findings`.

#![no_main]

mod targets;

use creator_engine::{Random, files};
use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use std::{
    env, fs, panic, process,
    sync::{LazyLock, Mutex},
};
use targets::{TARGETS, Target, mutate};

static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let name = env::var("FUZZ_TARGET").unwrap_or_default();
    TARGETS.iter().find(|target| target.name == name).unwrap_or_else(|| {
        TARGETS.iter().for_each(|target| println!("{}", target.name));
        process::exit(0)
    })
});
static SEEDS: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| (TARGET.seeds)().expect("the seeds are there"));
/// The place and the message of a panic that has not been written down yet.
static PANIC: Mutex<Option<(String, String)>> = Mutex::new(None);
/// Without it, a panic ends the program as usual, and nothing is written.
static IS_CAMPAIGN: LazyLock<bool> = LazyLock::new(|| env::var_os("FUZZ_CAMPAIGN").is_some());

fn start() {
    LazyLock::force(&TARGET);
    if !*IS_CAMPAIGN {
        return;
    }
    for (number, seed) in SEEDS.iter().enumerate() {
        files::write(format!("corpus/seed-{number}"), seed).expect("the folder can be written to");
    }
    // libFuzzer would stop at the first panic, and a shallow one would hide all the others.
    panic::set_hook(Box::new(|info| {
        let place = info.location().map(|at| format!("{}-{}", at.file(), at.line())).unwrap_or_default();
        let parts: Vec<_> = place.split(['/', '\\']).collect();
        let place = parts[parts.len().saturating_sub(3)..].join("-");
        PANIC.lock().expect("nothing panics while it holds this").get_or_insert((place, info.to_string()));
    }));
}

/// Keeps the shortest input for each place that panics.
fn run(input: &[u8]) {
    if !*IS_CAMPAIGN {
        return println!("{}", TARGET.accepts(input).err().unwrap_or("The input is accepted.".into()));
    }
    // After a stack overflow nothing can be written any more.
    fs::write("last-input", input).expect("the folder can be written to");
    _ = panic::catch_unwind(|| TARGET.accepts(input));
    let Some((place, message)) = PANIC.lock().expect("nothing panics while it holds this").take() else {
        return;
    };
    let path = format!("findings/panic-{place}");
    if files::read(&path).ok().is_none_or(|known| input.len() < known.len()) {
        eprintln!("{path}: {message}");
        files::write(&path, input).expect("the folder can be written to");
    }
}

fuzz_target!(init: start(), |input: &[u8]| run(input));

// libFuzzer's own changes know what the code compared the input with. Ours know words, numbers and lines.
fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let mut random = Random::new(seed.into());
    if random.chance(0.25) {
        return fuzzer_mutate(data, size, max_size);
    }
    let mut input = data[..size].to_vec();
    mutate(&mut input, &SEEDS, &mut random);
    input.truncate(max_size);
    data[..input.len()].copy_from_slice(&input);
    input.len()
});
