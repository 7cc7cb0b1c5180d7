//! Animation and cameras. None of this needs a GPU.

mod camera;
mod clips;
mod particles;
mod tweens;

use proptest::test_runner::{Config, RngSeed};

const FRAME: f32 = 1.0 / 60.0;

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() }
}
