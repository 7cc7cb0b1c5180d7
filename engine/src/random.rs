//! Seeded chance.

use glam::{Vec2, vec2};
use rand::{
    RngExt, SeedableRng,
    distr::uniform::{SampleRange, SampleUniform},
    seq::{IndexedRandom, SliceRandom},
};
use std::ops::{Bound, RangeBounds};

/// A source of chance that gives the same numbers for the same seed.
///
/// ```
/// # use creator_engine::prelude::*;
/// let mut random = Random::new(7);
/// let roll = random.range(1..=6);
/// assert_eq!(roll, Random::new(7).range(1..=6));
/// ```
#[derive(Clone, Debug)]
pub struct Random {
    seed: u64,
    generator: rand_pcg::Pcg32,
}

impl Random {
    /// A source that starts from `seed`.
    pub fn new(seed: u64) -> Self {
        Self { seed, generator: SeedableRng::seed_from_u64(seed) }
    }

    /// The seed that this source started from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// A number in `range`, such as `1..=6` or `-1.0..1.0`. An empty range gives its start.
    pub fn range<T, R>(&mut self, range: R) -> T
    where
        T: SampleUniform + Copy + Default,
        R: SampleRange<T> + RangeBounds<T>,
    {
        let start = match range.start_bound() {
            Bound::Included(start) | Bound::Excluded(start) => *start,
            Bound::Unbounded => T::default(),
        };
        range.sample_single(&mut self.generator).unwrap_or(start)
    }

    /// True with the given probability: `chance(0.1)` is true one time in ten.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.generator.random::<f32>() < probability
    }

    /// One of `items`, or `None` if there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.choose(&mut self.generator)
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.generator);
    }

    /// A vector of length 1 that points anywhere.
    pub fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.range(0.0..std::f32::consts::TAU))
    }

    /// A point inside `area`.
    pub fn point_in(&mut self, area: crate::Rect) -> Vec2 {
        vec2(self.range(area.x..area.right()), self.range(area.y..area.bottom()))
    }
}

/// A seed that differs from run to run.
pub(crate) fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(())
}
