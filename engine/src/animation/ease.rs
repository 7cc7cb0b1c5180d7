//! Easing: the shapes that a change can have in time.

use serde::{Deserialize, Serialize};
use std::f32::consts::{FRAC_PI_2, TAU};

macro_rules! eases {
    ($(#[$doc:meta] $gentle_start:ident, $gentle_end:ident, $both:ident = $curve:expr;)+) => {
        /// The shape of a change. `In` starts gently, `Out` ends gently, and `InOut` does both.
        ///
        /// ```
        /// # use creator_engine::prelude::*;
        /// assert_eq!(Ease::InQuad.apply(0.5), 0.25);
        /// assert_eq!(Ease::OutQuad.apply(0.5), 0.75);
        /// ```
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum Ease {
            /// An even pace.
            #[default]
            Linear,
            $(#[$doc] $gentle_start, #[$doc] $gentle_end, #[$doc] $both,)+
        }

        impl Ease {
            /// Every easing: `Linear`, and then the `In`, `Out` and `InOut` of each curve.
            pub const ALL: &[Self] = &[Self::Linear, $(Self::$gentle_start, Self::$gentle_end, Self::$both,)+];

            fn shape(self, t: f32) -> f32 {
                match self {
                    Self::Linear => t,
                    $(
                        Self::$gentle_start => $curve(t),
                        Self::$gentle_end => 1.0 - $curve(1.0 - t),
                        Self::$both if t < 0.5 => $curve(2.0 * t) / 2.0,
                        Self::$both => 1.0 - $curve(2.0 - 2.0 * t) / 2.0,
                    )+
                }
            }
        }
    };
}

eases! {
    /// The softest curve.
    InSine, OutSine, InOutSine = |t: f32| 1.0 - (t * FRAC_PI_2).cos();
    /// Like falling, or braking.
    InQuad, OutQuad, InOutQuad = |t: f32| t * t;
    /// Brisk; a good first choice for menus.
    InCubic, OutCubic, InOutCubic = |t: f32| t * t * t;
    /// Almost a jump.
    InExpo, OutExpo, InOutExpo = |t: f32| ((10.0 * t).exp2() - 1.0) / 1023.0;
    /// Overshoots by up to a tenth, and returns.
    InBack, OutBack, InOutBack = |t: f32| t * t * (2.7 * t - 1.7);
    /// Swings like a spring.
    InElastic, OutElastic, InOutElastic = |t: f32| Self::InExpo.shape(t) * ((1.0 - t) * TAU / 0.3).cos();
    /// Bounces like a ball.
    InBounce, OutBounce, InOutBounce = bounce;
}

impl Ease {
    /// How far the change has come when `t` of its time has passed. `t` is clamped to 0..=1, and the
    /// ends give exactly 0 and 1. In between, `Back` and `Elastic` leave that range.
    pub fn apply(self, t: f32) -> f32 {
        match t {
            1.0.. => 1.0,
            _ if t > 0.0 => self.shape(t),
            _ => 0.0,
        }
    }
}

/// Three hops, each twice as long as the one before, and half of a fourth, which peaks at 1.
fn bounce(t: f32) -> f32 {
    const LENGTH: f32 = 1.0 + 2.0 + 4.0 + 4.0;
    let (mut along, mut hop) = (t * LENGTH, 1.0);
    while along > hop {
        (along, hop) = (along - hop, hop * 2.0);
    }
    along * (hop - along) / 16.0
}
