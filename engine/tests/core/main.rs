//! The engine's behaviour with no window and no GPU.

mod actions;
mod assets;
mod disk;
mod display;
mod drawing;
mod effects;
mod images;
mod input;
mod odd_numbers;
mod random_input;
mod reloading;
mod replay;
mod script;
mod settings;
mod shaders;
mod storage;
mod text;
mod time;

use creator_engine::prelude::*;

type Draw = Box<dyn Fn(&mut Canvas)>;

/// A game that only draws, and whose drawing a test can change.
struct Sketch(Draw);

impl Game for Sketch {
    fn draw(&self, canvas: &mut Canvas) {
        (self.0)(canvas);
    }
}

fn start(config: Config) -> Harness<Sketch> {
    Harness::new(config, |_| Ok(Sketch(Box::new(|_| {})))).expect("a valid config")
}

fn blank() -> Harness<Sketch> {
    start(Config::new("Test"))
}

/// Draws one frame, and returns what it cost.
fn draw(game: &mut Harness<Sketch>, drawing: impl Fn(&mut Canvas) + 'static) -> creator_engine::Stats {
    game.0 = Box::new(drawing);
    game.frame().expect("a frame");
    game.ctx().stats()
}

/// Property tests that try the same cases on every run.
fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

#[track_caller]
fn assert_mentions(message: impl ToString, parts: &[&str]) {
    let message = message.to_string();
    for part in parts {
        assert!(message.contains(part), "{part:?} is not in: {message}");
    }
}

/// `text` as editors and shells save it.
fn as_people_save(text: &str) -> [Vec<u8>; 5] {
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
    let loose = format!("\n{}", text.replace('\n', " \t\n\n"));
    [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), marked.into(), loose.into(), text.trim_end().into()]
}
