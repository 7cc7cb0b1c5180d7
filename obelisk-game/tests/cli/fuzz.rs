//! A quick, seeded run of every fuzz target. `cargo xtask fuzz` is the long one.

#[path = "../../../fuzz/src/targets/mod.rs"]
mod targets;

use creator_engine::{Random, files};
use std::{
    path::Path,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};
use targets::{TARGETS, Target, mutate};

const INPUTS_PER_TARGET: u32 = 60;
/// Thousands of times what an input needs.
const PATIENCE: Duration = Duration::from_secs(60);

/// Reads a target's seeds and damaged copies of them, and announces each input before it is read.
fn exercise(target: &Target, announce: impl Fn(&[u8])) {
    let (seeds, mut random) = ((target.seeds)().unwrap(), Random::new(1));
    assert!(!seeds.is_empty(), "there are no seeds");
    for seed in &seeds {
        announce(seed);
        assert_eq!(target.accepts(seed), Ok(()), "a seed must be good");
    }
    for _ in 0..INPUTS_PER_TARGET {
        let mut input = random.pick(&seeds).unwrap().clone();
        (0..random.range(1..4)).for_each(|_| mutate(&mut input, &seeds, &mut random));
        announce(&input);
        _ = target.accepts(&input);
    }
}

#[test]
fn damaged_input_gives_no_panic_and_no_hang() {
    let mut failures = Vec::new();
    for target in TARGETS {
        let (sender, inputs) = mpsc::channel();
        let reader = thread::spawn(move || exercise(target, |input| _ = sender.send(input.to_vec())));
        let mut last = Vec::new();
        let failure = loop {
            match inputs.recv_timeout(PATIENCE) {
                Ok(input) => last = input,
                Err(RecvTimeoutError::Timeout) => break Some("hangs"),
                Err(RecvTimeoutError::Disconnected) => break reader.join().err().map(|_| "panics"),
            }
        };
        if let Some(failure) = failure {
            let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("fuzz-{}", target.name));
            files::write(&path, last).unwrap();
            failures.push(format!("`{}` {failure} on {}", target.name, path.display()));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
