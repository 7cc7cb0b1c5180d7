//! Finding the cells in a part of the world without looking at any others.

use super::{
    Layout,
    layout::{FURTHEST_CELL, Form, whole},
};
use crate::Rect;
use glam::{BVec2, IVec2, ivec2, vec2};

/// A block of cells, with both of its corners.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct CellBox {
    pub first: IVec2,
    pub last: IVec2,
}

impl CellBox {
    pub const ALL: Self = Self { first: IVec2::splat(-FURTHEST_CELL), last: IVec2::splat(FURTHEST_CELL) };

    pub fn contains(self, cell: IVec2) -> bool {
        cell.cmpge(self.first).all() && cell.cmple(self.last).all()
    }

    pub fn union(self, other: Self) -> Self {
        Self { first: self.first.min(other.first), last: self.last.max(other.last) }
    }
}

/// Cells in a straight line.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub first: IVec2,
    pub step: IVec2,
    pub count: i32,
}

impl Run {
    fn reversed(self) -> Self {
        Self { first: self.first + self.step * (self.count - 1), step: -self.step, ..self }
    }
}

impl Layout {
    /// The cells whose [`bounds`](Self::bounds) overlap `area`, from back to front, on a map or not.
    /// With `camera.visible()`, these are the ones worth drawing.
    pub fn cells_in(&self, area: Rect) -> impl Iterator<Item = IVec2> + use<> {
        let layout = *self;
        let centers = Rect::new(area.min() - self.span() / 2.0, area.size() + self.span());
        self.runs(centers, CellBox::ALL, BVec2::FALSE)
            .flat_map(|run| (0..run.count).map(move |index| run.first + run.step * index))
            .filter(move |&cell| layout.bounds(cell).overlaps(area))
    }

    /// The cells of `limits` whose centres are in `area`, and perhaps a few more, in the order for drawing.
    /// Square cells can be taken `backwards` along x and y.
    pub(super) fn runs(
        &self,
        area: Rect,
        limits: CellBox,
        backwards: BVec2,
    ) -> impl Iterator<Item = Run> + use<> {
        let form = self.form;
        let CellBox { first, last } = self.scan(area, limits);
        // A line is a row of the picture. On an isometric map it is a diagonal, and staggered columns make two for each row.
        let (top, bottom) = match form {
            Form::Staggered { stagger, .. } if stagger.across() == 0 => (2 * first.y, 2 * last.y + 1),
            _ => (first.y, last.y),
        };
        let run = move |line: i32| match form {
            Form::Isometric => {
                let start = ((first.x + line + 1) >> 1).max(limits.first.x).max(line - limits.last.y);
                let end = ((last.x + line) >> 1).min(limits.last.x).min(line - limits.first.y);
                Run { first: ivec2(start, line - start), step: ivec2(1, -1), count: end - start + 1 }
            }
            Form::Staggered { stagger, .. } if stagger.across() == 0 => {
                let start = first.x + i32::from(stagger.shifts(first.x) != (line & 1 == 1));
                Run { first: ivec2(start, line >> 1), step: ivec2(2, 0), count: ((last.x - start) >> 1) + 1 }
            }
            _ => {
                let y = if backwards.y { top + bottom - line } else { line };
                let run = Run { first: ivec2(first.x, y), step: IVec2::X, count: last.x - first.x + 1 };
                if backwards.x { run.reversed() } else { run }
            }
        };
        (top..=bottom).map(run).filter(|run| run.count > 0)
    }

    /// The columns and rows to look at. On an isometric map they are the picture's: `x - y` and `x + y`.
    fn scan(&self, area: Rect, limits: CellBox) -> CellBox {
        let divided = |start, pitch| area.bounds_after(|corner| (corner - self.origin - start) / pitch);
        let (cells, limits) = match self.form {
            Form::Square { .. } => (area.bounds_after(|corner| self.fractional_cell(corner) - 0.5), limits),
            Form::Isometric => {
                let CellBox { first, last } = limits;
                let (left, right) = (first.x - last.y, last.x - first.y);
                let limits =
                    CellBox { first: ivec2(left, first.x + first.y), last: ivec2(right, last.x + last.y) };
                (divided(vec2(0.0, self.size.y / 2.0), self.size / 2.0), limits)
            }
            Form::Staggered { stagger, side } => {
                let cells = divided(self.size / 2.0, self.pitch(stagger, side));
                let shift = glam::Vec2::AXES[1 - stagger.across()] / 2.0;
                (Rect::new(cells.min() - shift, cells.size() + shift), limits)
            }
        };
        CellBox { first: (-whole(-cells.min())).max(limits.first), last: whole(cells.max()).min(limits.last) }
    }

    /// The smallest upright rectangle that holds all of `cells`.
    pub(super) fn area_of(&self, CellBox { first, last }: CellBox) -> Rect {
        // The second line from an edge counts too, since it may be the shifted one.
        let picks = [first, (first + 1).min(last), (last - 1).max(first), last];
        let outer = picks.into_iter().flat_map(|x| picks.map(|y| self.bounds(ivec2(x.x, y.y))));
        outer.fold(self.bounds(first), union)
    }
}

pub(super) fn union(a: Rect, b: Rect) -> Rect {
    Rect::between(a.min().min(b.min()), a.max().max(b.max()))
}
