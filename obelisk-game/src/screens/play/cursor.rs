//! Pointing at a cell, with the mouse or with the keys.

use crate::{
    rules::{Cell, State},
    screens::{battle::Pointer, keys},
};
use creator_engine::prelude::*;

const REPEAT_DELAY: f32 = 0.3;
const REPEAT_INTERVAL: f32 = 0.06;
const STEPS: [(&str, IVec2); 4] =
    [(keys::UP, IVec2::NEG_Y), (keys::DOWN, IVec2::Y), (keys::LEFT, IVec2::NEG_X), (keys::RIGHT, IVec2::X)];

/// Follows whichever was used last, the mouse or the cursor keys.
#[derive(Default)]
pub(super) struct CellCursor {
    pub pointer: Option<Pointer>,
    /// Not until the mouse has moved, since a person at the keys may have left it anywhere.
    follows_mouse: bool,
    /// Seconds until a held key steps again.
    repeat_in: f32,
}

impl CellCursor {
    /// `hovered` is the cell under the mouse and the mouse's place in the world. The keys start at `home`
    /// if nothing is pointed at. Returns the cell that the keys have just stepped to.
    pub fn update(
        &mut self,
        hovered: Option<(Cell, Vec2)>,
        home: Cell,
        state: &State,
        ctx: &Context,
    ) -> Option<Cell> {
        self.follows_mouse |= ctx.input.mouse_delta() != Vec2::ZERO || ctx.input.pressed(MouseButton::Left);
        let step = self.step(ctx);
        if step != IVec2::ZERO {
            let map = state.board().terrain();
            let next = |cell: Cell| {
                Cell::new(
                    (cell.x + step.x).clamp(0, map.width() - 1),
                    (cell.y + step.y).clamp(0, map.height() - 1),
                )
            };
            self.jump_to(self.pointer.map_or(home, |pointer| next(pointer.cell)));
        } else if self.follows_mouse {
            self.pointer = hovered.map(|(cell, world)| Pointer::under_mouse(cell, world, self.pointer));
        }
        if let Some(pointer) = self.pointer.as_mut().filter(|_| ctx.input.pressed(keys::OTHER_SIDE)) {
            pointer.turns += 1;
        }
        self.pointer.filter(|_| step != IVec2::ZERO).map(|pointer| pointer.cell)
    }

    /// Puts the cursor on a cell, until the mouse moves.
    pub fn jump_to(&mut self, cell: Cell) {
        (self.pointer, self.follows_mouse) = (Some(Pointer::at(cell)), false);
    }

    /// The system repeats only the last key that went down. This repeats two at once, for a diagonal.
    fn step(&mut self, ctx: &Context) -> IVec2 {
        let sum = |is_on: &dyn Fn(&str) -> bool| {
            STEPS.iter().filter(|(key, _)| is_on(key)).map(|(_, step)| *step).sum()
        };
        let (pressed, held): (IVec2, IVec2) =
            (sum(&|key| ctx.input.pressed(key)), sum(&|key| ctx.input.held(key)));
        self.repeat_in -= ctx.real_dt();
        if pressed != IVec2::ZERO || held == IVec2::ZERO {
            self.repeat_in = REPEAT_DELAY;
            pressed
        } else if self.repeat_in <= 0.0 {
            self.repeat_in = REPEAT_INTERVAL;
            held
        } else {
            IVec2::ZERO
        }
    }
}
