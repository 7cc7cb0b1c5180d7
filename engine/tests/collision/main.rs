//! Collision, checked against slow and obvious ways of getting the same answers.

mod broad;
mod masks;
mod shapes;
mod sliding;

use creator_engine::{collision::Shape, prelude::*};
use proptest::{prelude::*, test_runner::RngSeed};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Default::default() }
}

/// Half of the points are on a coarse grid, so that exact touches and ties come up often.
fn point(reach: f32) -> impl Strategy<Value = Vec2> {
    (-reach..reach, -reach..reach, any::<bool>())
        .prop_map(|(x, y, snap)| if snap { (vec2(x, y) / 8.0).round() * 8.0 } else { vec2(x, y) })
}

fn shape(reach: f32) -> impl Strategy<Value = Shape> {
    (0..4, point(reach), point(40.0)).prop_map(|(kind, at, size)| match kind {
        0 => Rect::new(at, size.abs() + 8.0).into(),
        1 => circle(at, size.x.abs() + 1.0).into(),
        2 => segment(at, at + size).into(),
        _ => at.into(),
    })
}
