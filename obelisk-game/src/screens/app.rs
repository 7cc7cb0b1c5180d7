//! The game as the engine runs it.

use super::{
    Next, Shared,
    battle::Battle,
    games::Opened,
    leaves,
    menus::fallback_in_words,
    options::{Keeper, Options},
    play::BattleScene,
    replay::Replay,
    resume::Resume,
    shared::Hooks,
    sound::Cue,
    style::INK,
    title::Title,
};
use crate::{record::Setup, rules::Cell};
use creator_ai::Budget;
use creator_engine::{Storage, display::Fallback, prelude::*};
use std::path::Path;

/// Obelisk in its window.
///
/// ```
/// use creator_engine::prelude::*;
/// use obelisk_game::screens::App;
///
/// let mut game = Harness::new(App::config(), App::title)?;
/// game.play_script("until Skirmish; click Skirmish; click Start the battle; until End turn")?;
/// assert!(game.battle().awaits_person());
/// # Result::<()>::Ok(())
/// ```
pub struct App {
    pub(super) scenes: Scenes<Shared>,
    keeper: Keeper,
    /// The last one that the player was told of.
    fallback: Option<Fallback>,
    /// Whether the battle is on the stack of screens, or on its way there.
    pub(super) is_in_battle: bool,
}

impl App {
    /// The window that the game is made for.
    pub fn config() -> Config {
        Config::new("Obelisk")
            .scaling(Scaling::Expand)
            .background(INK)
            .assets(embed_assets!())
            .icon("icon.png")
            .announce_fallback(false)
    }

    /// Applies the player's `settings.toml`, and the display mode of the options if that was chosen later.
    pub fn with_player_display(config: Config) -> Result<Config> {
        let folder = config.data_folder();
        // Damaged options are reported once there is a window.
        let options = Options::load(&mut Storage::new(&folder)).unwrap_or_default();
        Ok(options.display_mode(&folder).into_iter().fold(config.player_settings()?, Config::display))
    }

    /// Opens at the title menu.
    pub fn title(ctx: &mut Context) -> Result<Self> {
        Self::open(ctx, |_, _| Ok(None))
    }

    /// Goes straight to a battle. Leaving it leads to the title menu.
    pub fn new(ctx: &mut Context, setup: Setup) -> Result<Self> {
        Self::open(ctx, |_, shared| {
            shared.battle = Battle::new_with(setup, &shared.overrides)?;
            Ok(Some(Next::push(BattleScene::default())))
        })
    }

    /// Goes on with the game in a file, with these `players` for red and blue in place of its own.
    pub fn load(ctx: &mut Context, path: &Path, players: [Option<String>; 2]) -> Result<Self> {
        let opened = Opened::read(path)?;
        Self::open(ctx, |ctx, shared| Ok(Some(Resume::file_with(&opened, players, ctx, shared))))
    }

    /// Shows the game in a file as a replay.
    pub fn watch(ctx: &mut Context, path: &Path) -> Result<Self> {
        let replay = Replay::new(Opened::read(path)?.timeline);
        Self::open(ctx, |_, _| Ok(Some(Next::push(replay))))
    }

    /// Sets how much a computer player may think in a turn of the skirmishes that are started from now on.
    pub fn with_budget(mut self, budget: Budget) -> Self {
        self.scenes.shared.budget = budget;
        self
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
        self.show(Battle::new_with(setup, &self.scenes.shared.overrides)?);
        Ok(())
    }

    /// Starts the present game again. Until it has been left, it stays a part of whatever it is a part of.
    pub(super) fn restart(&mut self) -> Result<()> {
        let battle = self.battle().restarted()?;
        if self.is_in_battle {
            *self.battle_mut() = battle
        } else {
            self.show(battle)
        }
        Ok(())
    }

    /// Puts `battle` on the screen as a game by itself.
    fn show(&mut self, mut battle: Battle) {
        // A try-out's menu only leads back.
        battle.record_mut().throwaway = leaves::holds_work(&self.scenes);
        battle.record_mut().occasion = None;
        (self.scenes.shared.battle, self.is_in_battle) = (battle, true);
        match self.scenes.find_mut::<BattleScene>() {
            Some(scene) => *scene = BattleScene::default(),
            None => self.scenes.go(Next::push(BattleScene::default())),
        }
    }

    /// The cell that was under the mouse in the last update.
    pub(super) fn pointed_at(&self) -> Option<Cell> {
        self.scenes.find::<BattleScene>()?.pointed_at()
    }

    /// Starts at the title, or at the screen that `first` puts over it.
    fn open(
        ctx: &mut Context,
        first: impl FnOnce(&mut Context, &mut Shared) -> Result<Option<Next>>,
    ) -> Result<Self> {
        let mut shared =
            Shared::load(Hooks { resume: Title::resume, in_every_battle: leaves::in_every_battle }, ctx)?;
        leaves::bind_keys(ctx);
        let keeper = Keeper::new(&shared.options, ctx);
        let first = first(ctx, &mut shared)?;
        let is_in_battle = first.is_some();
        let scenes = match first {
            None => Scenes::new(shared, Title::default()),
            Some(next) => {
                let mut scenes = Scenes::new(shared, Title::leading_to(next));
                // This is the title's turn, so that the first frame shows what it leads to.
                scenes.update(ctx)?;
                scenes
            }
        };
        Ok(Self { scenes, keeper, fallback: None, is_in_battle })
    }
}

impl Game for App {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        // The console may have changed the game since the last frame, and a scene may now replace it.
        let Shared { games, battle, .. } = &mut self.scenes.shared;
        games.follow(battle.record());
        self.scenes.update(ctx)?;
        self.is_in_battle = self.scenes.find::<BattleScene>().is_some();
        if ctx.ui.any_clicked() {
            self.scenes.shared.sounds.play(ctx, Cue::Click);
        }

        let Shared { games, battle, options, .. } = &mut self.scenes.shared;
        games.follow(battle.record());
        games.work(ctx);
        self.keeper.update(options, ctx);
        if self.fallback.as_ref() != ctx.window.fallback() {
            self.fallback = ctx.window.fallback().cloned();
            self.fallback.iter().for_each(|fallback| ctx.notify(fallback_in_words(fallback)));
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.scenes.draw(canvas);
    }

    fn draw_overlay(&self, canvas: &mut Canvas) {
        self.scenes.draw_overlay(canvas);
    }

    fn may_close(&mut self, ctx: &mut Context) -> bool {
        self.scenes.may_close(ctx) && self.scenes.shared.games.may_quit(ctx)
    }
}
