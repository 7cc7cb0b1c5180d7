//! Where cells are: from a cell to the world, and back.

use crate::Rect;
use glam::{IVec2, Vec2, ivec2, vec2};

/// No cell is further from the origin than this. Past it, an `f32` cannot tell neighbours apart.
pub(super) const FURTHEST_CELL: i32 = 1 << 24;

/// The shape, size and arrangement of a map's cells. It also works without a map, for a board that you draw yourself.
///
/// ```
/// # use creator_engine::prelude::*;
/// let layout = Layout::isometric(64.0, 32.0);
/// assert_eq!(layout.center(ivec2(1, 0)), vec2(32.0, 32.0));
/// assert_eq!(layout.cell_at(vec2(40.0, 35.0)), ivec2(1, 0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub(super) size: Vec2,
    pub(super) origin: Vec2,
    pub(super) form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Form {
    /// Each row is `skew.x` right of the last, and each column `skew.y` below the last.
    Square {
        skew: Vec2,
    },
    Isometric,
    /// Hexagons, which are diamonds if `side` is 0.
    Staggered {
        stagger: Stagger,
        side: f32,
    },
}

/// Which rows are shifted half a cell to the right, or which columns half a cell down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stagger {
    /// Rows 1, 3, 5 and so on. Hexagons have a point at the top.
    OddRows,
    /// Rows 0, 2, 4 and so on. Hexagons have a point at the top.
    EvenRows,
    /// Columns 1, 3, 5 and so on. Hexagons have a flat top.
    OddColumns,
    /// Columns 0, 2, 4 and so on. Hexagons have a flat top.
    EvenColumns,
}

impl Stagger {
    /// The coordinate that counts the shifted lines: 1 for rows, 0 for columns.
    pub(super) fn across(self) -> usize {
        usize::from(matches!(self, Self::OddRows | Self::EvenRows))
    }

    pub(super) fn shifts(self, line: i32) -> bool {
        (line & 1 == 1) == matches!(self, Self::OddRows | Self::OddColumns)
    }
}

impl Layout {
    /// Rectangular cells. Cell `(0, 0)` has its top left corner at the origin.
    pub fn square(width: f32, height: f32) -> Self {
        Self::oblique(width, height, Vec2::ZERO)
    }

    /// Slanted cells: each row starts `skew.x` further right, and each column `skew.y` further down.
    pub fn oblique(width: f32, height: f32, skew: Vec2) -> Self {
        Self::new(width, height, Form::Square { skew })
    }

    /// Diamonds that make a diamond. Cell `(0, 0)` has its top corner at the origin; x runs down to the right, y down to the left.
    pub fn isometric(width: f32, height: f32) -> Self {
        Self::new(width, height, Form::Isometric)
    }

    /// Diamonds in zigzag lines, which make a rectangle.
    pub fn staggered(width: f32, height: f32, stagger: Stagger) -> Self {
        Self::hexagonal(width, height, 0.0, stagger)
    }

    /// Hexagons whose two upright or level sides are `side` long. A regular one with a point at the top
    /// is `1.732 * side` wide and `2.0 * side` high.
    pub fn hexagonal(width: f32, height: f32, side: f32, stagger: Stagger) -> Self {
        Self::new(width, height, Form::Staggered { stagger, side })
    }

    /// The same cells, with the origin at this world position.
    #[must_use]
    pub fn origin(self, origin: Vec2) -> Self {
        Self { origin, ..self }
    }

    /// The width and height of a cell.
    pub fn cell_size(&self) -> Vec2 {
        self.size
    }

    /// The world position of a cell's centre. `camera.to_screen` takes it on to the screen.
    #[inline]
    pub fn center(&self, cell: IVec2) -> Vec2 {
        match self.form {
            Form::Square { .. } | Form::Isometric => self.place(cell.as_vec2() + 0.5),
            Form::Staggered { stagger, side } => {
                let (across, along) = (stagger.across(), 1 - stagger.across());
                let mut center = cell.as_vec2() * self.pitch(stagger, side) + self.size / 2.0;
                if stagger.shifts(cell[across]) {
                    center[along] += self.size[along] / 2.0;
                }
                self.origin + center
            }
        }
    }

    /// The cell that holds a world position, such as `ctx.mouse_world()`. It may be off the map.
    pub fn cell_at(&self, point: Vec2) -> IVec2 {
        let Form::Staggered { stagger, side } = self.form else { return whole(self.fractional_cell(point)) };
        let (across, along) = (stagger.across(), 1 - stagger.across());
        let guess = (point - self.origin) / self.pitch(stagger, side);
        let in_line = |line: i32| {
            let mut cell = whole(guess - if stagger.shifts(line) { 0.5 } else { 0.0 });
            cell[across] = line;
            cell
        };
        // A band of the world holds one line of cells, and the pointed ends of the line before it.
        let cell = in_line(whole(guess)[across]);
        let from_center = (point - self.center(cell)) * 2.0;
        let tip = self.size[across] - side;
        let edge = self.size[across] - tip * from_center[along].abs() / self.size[along];
        if -from_center[across] > edge { in_line(cell[across] - 1) } else { cell }
    }

    /// A cell's four or six corners, clockwise.
    pub fn corners(&self, cell: IVec2) -> impl Iterator<Item = Vec2> + use<> {
        let mut corners = [None; 6];
        if let Form::Staggered { stagger, side } = self.form {
            let (along, across) = (self.size[1 - stagger.across()], self.size[stagger.across()]);
            let ring = [
                (0.0, -across),
                (along, -side),
                (along, side),
                (0.0, across),
                (-along, side),
                (-along, -side),
            ];
            for (index, (x, y)) in
                ring.into_iter().enumerate().filter(|(index, _)| side > 0.0 || index % 3 < 2)
            {
                let offset = if stagger.across() == 1 { vec2(x, y) } else { vec2(x, y).perp() };
                corners[index] = Some(self.center(cell) + offset / 2.0);
            }
        } else {
            for (index, corner) in [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].into_iter().enumerate() {
                corners[index] = Some(self.place(cell.as_vec2() + corner));
            }
        }
        corners.into_iter().flatten()
    }

    /// The four or six cells that share a side with `cell`, whether or not they are on a map.
    pub fn neighbours(&self, cell: IVec2) -> impl Iterator<Item = IVec2> + use<> {
        let (steps, count) = match self.form {
            Form::Staggered { stagger, side } => {
                let back = i32::from(stagger.shifts(cell[stagger.across()])) - 1;
                let steps = [(back, -1), (back + 1, -1), (back + 1, 1), (back, 1), (-1, 0), (1, 0)];
                let turned =
                    steps.map(|(x, y)| if stagger.across() == 1 { ivec2(x, y) } else { ivec2(y, x) });
                (turned, if side > 0.0 { 6 } else { 4 })
            }
            _ => ([IVec2::NEG_Y, IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::ZERO, IVec2::ZERO], 4),
        };
        steps.into_iter().take(count).map(move |step| cell.saturating_add(step))
    }

    /// The smallest upright rectangle that holds a cell.
    pub fn bounds(&self, cell: IVec2) -> Rect {
        Rect::centered(self.center(cell), self.span())
    }

    fn new(width: f32, height: f32, form: Form) -> Self {
        Self { size: vec2(width, height), origin: Vec2::ZERO, form }
    }

    /// The size of a cell's bounds.
    pub(super) fn span(&self) -> Vec2 {
        if let Form::Square { skew } = self.form { self.size + skew.abs() } else { self.size }
    }

    /// From a cell's centre to the point where the bottom left corner of its tile goes.
    pub(super) fn foot(&self) -> Vec2 {
        let skew = if let Form::Square { skew } = self.form { skew } else { Vec2::ZERO };
        vec2(skew.x - self.size.x, self.size.y - skew.y) / 2.0
    }

    pub(super) fn is_square(&self) -> bool {
        self.form == Form::Square { skew: Vec2::ZERO }
    }

    /// The distances between the cells of a staggered layout.
    #[inline]
    pub(super) fn pitch(&self, stagger: Stagger, side: f32) -> Vec2 {
        let mut pitch = self.size;
        pitch[stagger.across()] = pitch[stagger.across()].midpoint(side);
        pitch
    }

    /// Where one cell along x and one along y lead, in a layout that is not staggered.
    #[inline]
    pub(super) fn axes(&self) -> [Vec2; 2] {
        match self.form {
            Form::Square { skew } => [vec2(self.size.x, skew.y), vec2(skew.x, self.size.y)],
            _ => [self.size / 2.0, vec2(-self.size.x, self.size.y) / 2.0],
        }
    }

    #[inline]
    fn place(&self, cells: Vec2) -> Vec2 {
        let [x, y] = self.axes();
        self.origin + x * cells.x + y * cells.y
    }

    pub(super) fn fractional_cell(&self, point: Vec2) -> Vec2 {
        let ([x, y], point) = (self.axes(), point - self.origin);
        vec2(point.perp_dot(y), x.perp_dot(point)) / x.perp_dot(y)
    }
}

/// Rounds down to a cell that is safe to do sums with.
pub(super) fn whole(cells: Vec2) -> IVec2 {
    cells.floor().as_ivec2().clamp(IVec2::splat(-FURTHEST_CELL), IVec2::splat(FURTHEST_CELL))
}
