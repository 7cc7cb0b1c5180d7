//! Continuous movement as a short list of moves, which is what a search needs.

use std::f32::consts::TAU;

/// So many headings, times distances in even steps: a stand-in for "anywhere within reach".
///
/// Angles are in radians, from the x axis towards the y axis.
///
/// ```
/// use creator_ai::MoveFan;
///
/// // Staying put, then 10, 20 and 25 along each of 8 headings.
/// let fan = MoveFan::new(8, 25.0);
/// assert_eq!(fan.moves().count(), 1 + 8 * 3);
///
/// // A ship that turns at most a quarter of a radian either way from its course of 1.0.
/// let ahead = MoveFan::new(3, 40.0).step(40.0).facing(1.0).turning_at_most(0.25);
/// assert_eq!(ahead.moves().map(|stride| stride.heading).collect::<Vec<_>>(), [1.0, 0.75, 1.0, 1.25]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MoveFan {
    headings: u16,
    reach: f32,
    step: f32,
    facing: f32,
    widest_turn: f32,
}

/// One move of a [`MoveFan`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stride {
    /// The direction in radians. Staying put keeps the fan's [`facing`](MoveFan::facing).
    pub heading: f32,
    /// The length.
    pub distance: f32,
}

impl Stride {
    /// The change of position, as `[x, y]`.
    pub fn offset(self) -> [f32; 2] {
        let (sin, cos) = self.heading.sin_cos();
        [cos * self.distance, sin * self.distance]
    }
}

impl MoveFan {
    /// The most distances along one heading. A finer step is widened to give this many.
    pub const MAX_DISTANCES: u16 = 1000;

    /// `headings` directions, spread evenly over the circle, with distances in steps of 10 up to `reach`.
    pub fn new(headings: u16, reach: f32) -> Self {
        Self { headings, reach, step: 10.0, facing: 0.0, widest_turn: TAU }
    }

    /// Sets the gap between distances.
    pub fn step(self, step: f32) -> Self {
        Self { step, ..self }
    }

    /// Turns the fan to `angle`. Face a target, and one heading leads straight at it.
    pub fn facing(self, angle: f32) -> Self {
        Self { facing: angle, ..self }
    }

    /// Spreads the headings over `angle` to either side of the facing, both edges included.
    /// An odd number of headings keeps one straight ahead.
    pub fn turning_at_most(self, angle: f32) -> Self {
        Self { widest_turn: angle.abs(), ..self }
    }

    /// Staying put, then each heading from near to far. The farthest is always exactly the reach.
    /// A reach that is not a positive, finite number leaves only staying put.
    pub fn moves(self) -> impl Iterator<Item = Stride> {
        let step = self.step.max(self.reach / f32::from(Self::MAX_DISTANCES));
        // The allowance keeps a reach of 0.3 in steps of 0.1 from rounding up to a fourth distance.
        let steps = (self.reach / step - 1e-3).ceil().clamp(1.0, Self::MAX_DISTANCES.into()) as u16;
        let distances = if self.reach > 0.0 && self.reach.is_finite() { steps } else { 0 };
        let strides = (0..self.headings).flat_map(move |index| {
            let heading = self.heading(index);
            (1..=distances).map(move |count| Stride {
                heading,
                distance: if count == distances { self.reach } else { f32::from(count) * step },
            })
        });
        std::iter::once(Stride { heading: self.facing, distance: 0.0 }).chain(strides)
    }

    fn heading(self, index: u16) -> f32 {
        let (index, count) = (f32::from(index), f32::from(self.headings));
        if self.widest_turn >= TAU / 2.0 || self.headings == 1 {
            self.facing + TAU * index / count
        } else {
            self.facing + self.widest_turn * (2.0 * index / (count - 1.0) - 1.0)
        }
    }
}
