//! The game as the engine runs it.

use super::{Battle, Next, Setup, Shared, battle::BattleScene, menus::Title, style::INK};
use crate::rules::Cell;
use creator_engine::prelude::*;

/// Obelisk in its window.
///
/// ```
/// use creator_engine::prelude::*;
/// use obelisk_game::screens::{App, Setup};
///
/// let mut game = Harness::new(App::config(), |ctx| App::new(ctx, Setup::default()))?;
/// game.frame()?;
/// assert!(game.battle().awaits_person());
/// # Result::<()>::Ok(())
/// ```
pub struct App {
    pub(super) scenes: Scenes<Shared>,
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

    /// Opens at the title menu.
    pub fn title(ctx: &mut Context) -> Result<Self> {
        let shared = Shared::load(ctx, Battle::new(Setup::default())?)?;
        Ok(Self { scenes: Scenes::new(shared, Title::default()) })
    }

    /// Goes straight to a battle. Leaving it leads to the title menu.
    pub fn new(ctx: &mut Context, setup: Setup) -> Result<Self> {
        let shared = Shared::load(ctx, Battle::new(setup)?)?;
        let mut scenes = Scenes::new(shared, Title::leading_to(Next::push(BattleScene::default())));
        // This is the title's turn, so that the first frame shows the battle.
        scenes.update(ctx)?;
        Ok(Self { scenes })
    }

    /// The game that is being played, or was last.
    pub fn battle(&self) -> &Battle {
        &self.scenes.shared.battle
    }

    /// That game, to change.
    pub fn battle_mut(&mut self) -> &mut Battle {
        &mut self.scenes.shared.battle
    }

    /// Starts another game. If that fails, the present one goes on.
    pub fn start(&mut self, setup: Setup) -> Result<()> {
        self.scenes.shared.battle = Battle::new(setup)?;
        match self.scenes.find_mut::<BattleScene>() {
            Some(scene) => *scene = BattleScene::default(),
            None => self.scenes.go(Next::push(BattleScene::default())),
        }
        Ok(())
    }

    /// The cell that was under the mouse in the last update.
    pub(super) fn pointed_at(&self) -> Option<Cell> {
        self.scenes.find::<BattleScene>()?.pointed_at()
    }
}

impl Game for App {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        self.scenes.update(ctx)
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.scenes.draw(canvas);
    }

    fn draw_overlay(&self, canvas: &mut Canvas) {
        self.scenes.draw_overlay(canvas);
    }

    fn may_close(&mut self, ctx: &mut Context) -> bool {
        self.scenes.may_close(ctx)
    }
}
