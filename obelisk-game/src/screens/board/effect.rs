//! The things that appear for a moment. Each is drawn from its age alone, so any speed looks right.

use crate::{
    rules::{Side, Unit, UnitId},
    screens::{sound::Cue, style::Shape},
};
use creator_engine::prelude::*;

/// Words must stay long enough to be read, so they never run faster than this.
const FASTEST_READING: f32 = 1.6;

pub(super) struct Effect {
    pub look: Look,
    /// Its place in the world.
    pub at: Vec2,
    /// In seconds. It is below 0 until the effect starts.
    pub age: f32,
    pub seconds: f32,
}

pub(super) enum Look {
    Sound(Cue),
    /// The picture trembles by this many units.
    Shake(f32),
    /// A unit draws back and strikes, moving by `lunge`.
    Strike {
        unit: UnitId,
        lunge: Vec2,
    },
    /// A unit spins round.
    Whirl {
        unit: UnitId,
    },
    /// A unit flashes and shudders, and the `lost` hits drain from its bar.
    Flinch {
        unit: UnitId,
        lost: i32,
    },
    /// A unit grows out of the ground.
    Rise {
        unit: UnitId,
    },
    /// A unit that is gone topples and fades.
    Fall(Unit),
    /// A unit that is gone sinks into the ground.
    Sink(Unit),
    /// Something flies to a place in an arc of this height.
    Missile {
        shape: Shape,
        color: Color,
        size: f32,
        to: Vec2,
        arc: f32,
    },
    /// A stream of fire.
    Breath {
        to: Vec2,
    },
    /// A shape grows or shrinks, turns, and fades.
    Flash {
        shape: Shape,
        color: Color,
        sizes: [f32; 2],
        angles: [f32; 2],
    },
    /// Specks fly out to `reach`, and rise by `lift`.
    Burst {
        shape: Shape,
        color: Color,
        count: u32,
        size: f32,
        reach: f32,
        lift: f32,
    },
    /// A column of light.
    Beam(Color),
    /// Words that float up.
    Words {
        text: String,
        color: Color,
        size: f32,
    },
    /// Announces a turn.
    Banner {
        side: Side,
        round: i32,
    },
}

impl Effect {
    /// How far it has got, from 0 to 1, or `None` before its start.
    pub fn progress(&self) -> Option<f32> {
        (self.age >= 0.0).then(|| (self.age / self.seconds).min(1.0))
    }

    pub fn grow_older(&mut self, dt: f32, speed: f32) {
        self.age += dt * if self.is_read() { speed.min(FASTEST_READING) } else { speed };
    }

    pub fn late_by(self, seconds: f32) -> Self {
        if self.is_read() { self } else { Self { age: self.age + seconds, ..self } }
    }

    fn is_read(&self) -> bool {
        matches!(self.look, Look::Words { .. } | Look::Banner { .. })
    }
}
