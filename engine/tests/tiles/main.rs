//! Tile maps. Their pictures are compared with Tiled's in the examples' tests.

mod layouts;
mod maps;
#[cfg(feature = "tiled")]
mod tmx;
mod walls;

use creator_engine::prelude::*;
use proptest::{prelude::*, test_runner::RngSeed};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Default::default() }
}

/// A game that only draws a map.
struct Shown(TileMap);

impl Game for Shown {
    fn draw(&self, canvas: &mut Canvas) {
        canvas.map(&self.0);
    }
}

fn blank_game(config: Config) -> Harness<Shown> {
    Harness::new(config, |_| Ok(Shown(TileMap::new(Layout::square(1.0, 1.0))))).unwrap()
}

fn quads(game: &mut Harness<Shown>) -> usize {
    game.frame().unwrap();
    game.ctx().stats().quads
}
