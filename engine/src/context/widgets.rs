//! The methods of widgets that take the whole context. They are here so that `ui` need not know of it.

use crate::{
    Context, Rect,
    ui::{FieldResponse, Group, TextField},
};

impl Group<'_> {
    /// Shows the group with the widgets that `contents` calls, and returns what that returns.
    #[track_caller]
    pub fn show<R>(self, ctx: &mut Context, contents: impl FnOnce(&mut Context) -> R) -> R {
        let group = self.open(&mut ctx.ui);
        let result = contents(ctx);
        group.close(&mut ctx.ui);
        result
    }
}

impl TextField {
    /// Runs a field that the game places itself, in this area of the screen. Call it in every
    /// `update`, also while the field is closed, and call [`draw`](Self::draw) to show it.
    pub fn update(&mut self, ctx: &mut Context, area: Rect) -> FieldResponse {
        self.run_loose(&mut ctx.ui, &mut ctx.input, area)
    }

    /// Gives the field the keys from the next frame on. It keeps them for as long as it is updated every frame.
    pub fn focus(&mut self, ctx: &mut Context) {
        self.take_focus(&mut ctx.ui);
    }

    /// Gives the keys back to the game.
    pub fn unfocus(&mut self, ctx: &mut Context) {
        self.give_up_focus(&mut ctx.ui);
    }
}
