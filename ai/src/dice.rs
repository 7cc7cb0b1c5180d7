//! Seeded chance.

use rand::{Rng, RngExt, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg64Mcg;

/// A source of chance. The same seed gives the same rolls.
///
/// ```
/// let mut dice = creator_ai::Dice::new(7);
/// assert!((1..=6).contains(&dice.roll(6)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice(Pcg64Mcg);

impl Dice {
    /// Dice that start from `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::seed_from_u64(seed))
    }

    /// The dice numbered `stream` among many unrelated ones from one `seed`.
    pub fn stream(seed: u64, stream: u64) -> Self {
        Self::new(Self::new(seed).seed() ^ stream)
    }

    /// Any 64 bits, such as a seed for something else.
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 to `limit - 1`, or 0 if `limit` is 0.
    pub fn below(&mut self, limit: usize) -> usize {
        self.0.random_range(0..limit.max(1))
    }

    /// A number from 1 to `sides`.
    pub fn roll(&mut self, sides: u32) -> u32 {
        self.0.random_range(1..=sides.max(1))
    }

    /// A number from 0 up to, but never, 1.
    #[inline]
    pub fn fraction(&mut self) -> f32 {
        self.0.random()
    }

    /// `true` with the given probability.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.fraction() < probability
    }

    /// One of `items`, or `None` if there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }
}
