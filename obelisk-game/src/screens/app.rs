//! The game as the engine runs it.

use super::{
    art::{Art, INK, PANEL},
    battle::Battle,
    board_view::BoardView,
    controls,
    dialogs::{Answer, Dialog},
    layout::{Panels, board_area, cell_at},
    preview::Preview,
    setup::Setup,
    sidebar::Sidebar,
    view::View,
};
use crate::rules::Cell;
use creator_engine::prelude::*;

/// How much faster the animations run while Shift is held.
const HURRY: f32 = 6.0;

/// Obelisk in its window.
///
/// ```
/// use creator_engine::prelude::*;
/// use obelisk_game::screens::{App, Setup};
///
/// let mut game = Harness::new(App::config(), |ctx| App::new(ctx, Setup::default()))?;
/// game.frame()?;
/// game.click_text("End turn")?;
/// game.run_until(2000, |game| game.battle().awaits_person())?;
/// assert_eq!(game.battle().state().round(), 2);
/// # Result::<()>::Ok(())
/// ```
pub struct App {
    battle: Battle,
    art: Art,
    view: View,
    preview: Preview,
    dialog: Option<Dialog>,
    /// So that a player who has closed the result can look at the final position.
    verdict_shown: bool,
}

impl App {
    /// The window that the game is made for.
    pub fn config() -> Config {
        Config::new("Obelisk")
            .scaling(Scaling::Expand)
            .background(INK)
            .assets(embed_assets!())
            .icon("icon.png")
    }

    /// Loads the art and starts a game.
    pub fn new(ctx: &mut Context, setup: Setup) -> Result<Self> {
        ctx.ui.theme = Theme::new(PANEL, Color::WHITE, Color::GOLD).scaled(0.8);
        ctx.ui.leave_tab_to_game(true);
        let (battle, art) = (Battle::new(setup)?, Art::load(ctx)?);
        Ok(Self {
            battle,
            art,
            view: View::default(),
            preview: Preview::default(),
            dialog: None,
            verdict_shown: false,
        })
    }

    /// The game in progress.
    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    /// The game in progress, to change.
    pub fn battle_mut(&mut self) -> &mut Battle {
        &mut self.battle
    }

    /// Starts another game. If that fails, the present one goes on.
    pub fn start(&mut self, setup: Setup) -> Result<()> {
        self.battle = Battle::new(setup)?;
        (self.view, self.dialog, self.verdict_shown) = (View::default(), None, false);
        Ok(())
    }

    /// The cell that was under the mouse in the last update.
    pub(super) fn pointed_at(&self) -> Option<Cell> {
        self.preview.hovered
    }

    /// The cell under the mouse, and the mouse's place in the world.
    fn hovered(&self, ctx: &Context) -> Option<(Cell, Vec2)> {
        let pointer = ctx.mouse_world();
        let on_board = Panels::of(ctx.screen()).board.contains(ctx.input.mouse())
            && board_area(self.battle.state()).contains(pointer);
        (on_board && self.dialog.is_none()).then(|| (cell_at(pointer), pointer))
    }

    fn update_dialog(&mut self, ctx: &mut Context) {
        if !self.verdict_shown
            && self.dialog.is_none()
            && let Some(verdict) = self.battle.verdict()
        {
            (self.dialog, self.verdict_shown) = (Some(Dialog::Verdict(verdict)), true);
        }
        match self.dialog.as_mut().and_then(|dialog| dialog.show(&self.battle, ctx)) {
            None => {}
            Some(Answer::Close) => self.dialog = None,
            Some(Answer::Open(dialog)) => self.dialog = Some(dialog),
            Some(Answer::Start(setup)) => self.start(setup).unwrap_or_else(|error| ctx.notify(error)),
        }
    }
}

impl Game for App {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        let opened = controls::buttons(&mut self.battle, ctx);
        if self.dialog.is_none() {
            let hovered = self.hovered(ctx);
            controls::board(&mut self.battle, hovered, ctx);
            let speed = if ctx.input.modifiers().shift { HURRY } else { 1.0 };
            self.battle.update(ctx.dt() * speed, ctx);
        }
        self.update_dialog(ctx);
        self.dialog = self.dialog.take().or(opened);

        self.view.update(board_area(self.battle.state()), self.dialog.is_none(), ctx);
        let hovered = self.hovered(ctx);
        self.preview = if self.battle.awaits_person() {
            Preview::new(self.battle.state(), &self.battle.orders, hovered)
        } else {
            Preview { hovered: hovered.map(|(cell, _)| cell), ..Preview::default() }
        };
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Self { battle, art, preview, .. } = self;
        BoardView { state: battle.state(), stage: &battle.stage, preview, art }.draw(canvas);
        canvas.on_screen(|canvas| Sidebar { battle, preview, art }.draw(canvas));
    }
}
