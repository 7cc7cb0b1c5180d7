//! Moving among square tiles. The body's front edges cross the grid's lines in the order that its
//! path does, and each line is crossed only if the cells behind it are open. So no speed can skip a cell.

use super::{Hit, Slide};
use crate::Rect;
use glam::{IVec2, Vec2};

/// A longer motion is cut short, so that a runaway speed cannot hang the game.
const MOST_CELLS: f32 = 65_536.0;
/// The cells that one move may look at. Only a body over 256 cells across gets here first.
const MOST_SWEPT_CELLS: f32 = 256.0 * MOST_CELLS;
/// Up to here the numbers of cells, and the positions of their edges, cannot overflow.
const FAR: f32 = 1e9;

/// How a tile stands in the way. `true` converts to `Full` and `false` to `No`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Solid {
    /// Not at all.
    #[default]
    No,
    /// It stops only what comes from above. To drop through, move the body down by one unit first.
    Platform,
    /// From every side.
    Full,
}

impl From<bool> for Solid {
    fn from(solid: bool) -> Self {
        if solid { Self::Full } else { Self::No }
    }
}

/// Walls on a grid of your own, whose cell `(0, 0)` starts at the origin.
///
/// ```
/// # use creator_engine::{collision::TileWalls, prelude::*};
/// let cave = TileWalls::new(vec2(16.0, 16.0), |cell| cell.y >= 10);
/// let slide = cave.move_and_slide(rect(0.0, 0.0, 12.0, 20.0), vec2(30.0, 5000.0));
/// assert!(slide.on_floor());
/// assert_eq!((slide.body.x, slide.body.bottom()), (30.0, 160.0));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct TileWalls<F> {
    tile_size: Vec2,
    solid: F,
}

impl<F: Fn(IVec2) -> S, S: Into<Solid>> TileWalls<F> {
    /// `solid` tells what is in a cell, as a `bool` or a [`Solid`]. It may be asked about any cell, also a negative one.
    pub fn new(tile_size: Vec2, solid: F) -> Self {
        Self { tile_size, solid }
    }

    /// Moves `body` by `motion`, stopping flush against the walls that it meets and sliding along them.
    ///
    /// The cells that the body starts in do not stop it, so it can walk out of a wall. A motion of over 65,536
    /// cells is cut to that, or to less for a body over 256 cells across. Numbers that are not finite move nothing.
    pub fn move_and_slide(&self, body: Rect, motion: Vec2) -> Slide {
        let mut slide = Slide::new(body);
        let Some(mut axes) = self.axes(body, motion) else { return slide };
        while let Some((axis, _, _)) = self.next_wall(&mut axes) {
            slide.meet(Vec2::AXES[axis] * -axes[axis].direction as f32);
            axes[axis].stop();
        }
        slide.body = Rect::new(Vec2::from(axes.map(|axis| axis.end)), body.size());
        slide
    }

    /// The first solid cell on the way from `from` to `to`, for shots and lines of sight. The cell of `from` does not count.
    /// The point that is struck lies just outside the cell.
    pub fn cast(&self, from: Vec2, to: Vec2) -> Option<(IVec2, Hit)> {
        let mut axes = self.axes(Rect::new(from, Vec2::ZERO), to - from)?;
        let (axis, cell, time) = self.next_wall(&mut axes)?;
        let center = Vec2::from(axes.map(|axis| (axis.start + axis.motion * time.max(0.0)) as f32));
        let normal = Vec2::AXES[axis] * -axes[axis].direction as f32;
        let fraction = (center[axis] - from[axis]) / (to[axis] - from[axis]);
        Some((cell, Hit { fraction: fraction.clamp(0.0, 1.0), center, normal }))
    }

    fn axes(&self, body: Rect, motion: Vec2) -> Option<[Axis; 2]> {
        let [start, end, breadth] = [body.min(), body.max(), body.size()].map(|it| it.abs() / self.tile_size);
        let is_within =
            |numbers: Vec2, most| numbers.cmpge(Vec2::ZERO).all() && numbers.cmple(Vec2::splat(most)).all();
        let sound = motion.is_finite()
            && [start, end, self.tile_size].into_iter().all(|numbers| is_within(numbers, FAR))
            && is_within(breadth, MOST_CELLS);
        let longest = MOST_CELLS.min(MOST_SWEPT_CELLS / breadth.max_element());
        let motion = motion / ((motion / self.tile_size).abs().max_element() / longest).max(1.0);
        let axis =
            |index| Axis::new(body.min()[index], body.size()[index], motion[index], self.tile_size[index]);
        sound.then(|| [axis(0), axis(1)])
    }

    /// Advances to the next line that cannot be crossed. Returns its axis, the cell behind it, and the time from 0 to 1.
    fn next_wall(&self, axes: &mut [Axis; 2]) -> Option<(usize, IVec2, f64)> {
        loop {
            let times = axes.map(|axis| axis.next_crossing());
            let axis = usize::from(times[1] < times[0]);
            if times[axis] > 1.0 {
                return None;
            }
            let entered = axes[axis].front + axes[axis].direction;
            let falls = axis == 1 && axes[1].direction > 0;
            let stops = if falls { Solid::Platform } else { Solid::Full };
            let [first, last] = axes[1 - axis].cells_at(times[axis]);
            let mut cells = (first..=last).map(|across| {
                if axis == 0 { IVec2::new(entered, across) } else { IVec2::new(across, entered) }
            });
            if let Some(cell) = cells.find(|&cell| (self.solid)(cell).into() >= stops) {
                return Some((axis, cell, times[axis]));
            }
            axes[axis].front = entered;
        }
    }
}

/// The body's motion along x or along y.
#[derive(Clone, Copy)]
struct Axis {
    start: f64,
    size: f64,
    motion: f64,
    end: f32,
    tile: f64,
    /// An edge this far over a line is a rounding error, and is not in the next cell.
    slack: f64,
    /// The sign of the motion, or 0.
    direction: i32,
    /// The furthest cell that the body has entered.
    front: i32,
}

impl Axis {
    fn new(start: f32, size: f32, motion: f32, tile: f32) -> Self {
        let mut axis = Self {
            start: start.into(),
            size: size.into(),
            motion: 0.0,
            end: start + motion,
            tile: tile.into(),
            slack: ((start.abs() + size + tile) * 2.0 * f32::EPSILON).into(),
            direction: 0,
            front: 0,
        };
        let [first, last] = axis.cells_at(0.0);
        axis.direction = i32::from(motion > 0.0) - i32::from(motion < 0.0);
        // The motion as it will be after rounding, so that the body ends exactly where it was tested.
        axis.motion = f64::from(axis.end) - axis.start;
        axis.front = if motion > 0.0 { last } else { first };
        axis
    }

    /// The first and last cell that the body covers. One with no size covers a cell too.
    fn cells_at(&self, time: f64) -> [i32; 2] {
        let low = self.start + self.motion * time;
        let first = ((low + self.slack) / self.tile).floor() as i32;
        let last = (((low + self.size - self.slack) / self.tile).floor() as i32).max(first);
        match self.direction {
            1 => [first.min(self.front), self.front],
            -1 => [self.front, last.max(self.front)],
            _ => [first, last],
        }
    }

    /// Where the body starts when its front edge is on the next line.
    fn next_stop(&self) -> f64 {
        let line = f64::from(self.front + self.direction.max(0)) * self.tile;
        // A point that stopped exactly on the line would count as being in the cell behind it.
        let least_size = (line.abs() + self.tile) * 8.0 * f64::from(f32::EPSILON);
        if self.direction > 0 { line - self.size.max(least_size) } else { line }
    }

    fn next_crossing(&self) -> f64 {
        match self.direction {
            0 => f64::INFINITY,
            // So slow a motion was rounded away, but a body that is flush with a wall still presses on it.
            _ if self.motion == 0.0 && (self.next_stop() - self.start).abs() <= self.slack => 0.0,
            _ if self.motion == 0.0 => f64::INFINITY,
            _ => (self.next_stop() - self.start) / self.motion,
        }
    }

    fn stop(&mut self) {
        let stop = self.next_stop();
        self.end = stop as f32;
        if self.direction > 0 && self.end + self.size as f32 > (stop + self.size) as f32 {
            self.end = self.end.next_down();
        }
        *self = Self::new(self.end, self.size as f32, 0.0, self.tile as f32);
    }
}
