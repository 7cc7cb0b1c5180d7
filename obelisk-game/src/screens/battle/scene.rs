//! The screen on which the shared battle is played.

use super::{
    controls,
    dialogs::{Answer, Dialog},
    model::Battle,
    preview::Preview,
    sidebar::Sidebar,
};
use crate::{
    rules::Cell,
    screens::{
        Next, Shared,
        board::{
            draw::BoardView,
            layout::{Panels, board_area, cell_at},
            view::View,
        },
        menus::Pause,
    },
};
use creator_engine::prelude::*;

/// How much faster the animations run while Shift is held.
const HURRY: f32 = 6.0;

/// Shows and plays [`Shared::battle`].
#[derive(Default)]
pub(crate) struct BattleScene {
    view: View,
    preview: Preview,
    dialog: Option<Dialog>,
    /// So that a player who has closed the result can look at the final position.
    verdict_shown: bool,
}

impl BattleScene {
    /// The cell that was under the mouse in the last update.
    pub fn pointed_at(&self) -> Option<Cell> {
        self.preview.hovered
    }

    /// The cell under the mouse, and the mouse's place in the world.
    fn hovered(&self, battle: &Battle, ctx: &Context) -> Option<(Cell, Vec2)> {
        let pointer = ctx.mouse_world();
        let on_board = Panels::of(ctx.screen()).board.contains(ctx.input.mouse())
            && board_area(battle.state()).contains(pointer);
        (on_board && self.dialog.is_none()).then(|| (cell_at(pointer), pointer))
    }

    fn update_dialog(&mut self, battle: &mut Battle, ctx: &mut Context) {
        if !self.verdict_shown
            && self.dialog.is_none()
            && let Some(verdict) = battle.verdict()
        {
            (self.dialog, self.verdict_shown) = (Some(Dialog::Verdict(verdict)), true);
        }
        match self.dialog.as_mut().and_then(|dialog| dialog.show(battle, ctx)) {
            None => {}
            Some(Answer::Close) => self.dialog = None,
            Some(Answer::Open(dialog)) => self.dialog = Some(dialog),
            Some(Answer::Start(setup)) => match Battle::new(setup) {
                Ok(new) => (*battle, *self) = (new, Self::default()),
                Err(error) => ctx.notify(error),
            },
        }
    }
}

impl Scene<Shared> for BattleScene {
    fn enter(&mut self, ctx: &mut Context, _: &mut Shared) -> Result<()> {
        ctx.ui.leave_tab_to_game(true);
        Ok(())
    }

    fn update(&mut self, ctx: &mut Context, shared: &mut Shared) -> Result<Next> {
        let battle = &mut shared.battle;
        let opened = controls::buttons(battle, ctx);
        if self.dialog.is_none() {
            let hovered = self.hovered(battle, ctx);
            controls::board(battle, hovered, ctx);
            let speed = if ctx.input.modifiers().shift { HURRY } else { 1.0 };
            battle.update(ctx.dt() * speed * shared.options.animation_speed, ctx);
        }
        self.update_dialog(battle, ctx);
        self.dialog = self.dialog.take().or(opened);

        self.view.update(board_area(battle.state()), self.dialog.is_none(), ctx);
        let hovered = self.hovered(battle, ctx);
        self.preview = if battle.awaits_person() {
            Preview::new(battle.state(), &battle.orders, hovered)
        } else {
            Preview { hovered: hovered.map(|(cell, _)| cell), ..Preview::default() }
        };
        Ok(if ctx.input.pressed("keys.menu") { Next::push(Pause::default()) } else { Next::stay() })
    }

    fn draw(&self, canvas: &mut Canvas, Shared { battle, art, .. }: &Shared) {
        let preview = &self.preview;
        BoardView { state: battle.state(), stage: &battle.stage, preview, art }.draw(canvas);
        canvas.on_screen(|canvas| Sidebar { battle, preview, art }.draw(canvas));
    }
}
