//! What every screen gets.

use super::{Battle, Setup, battle, games::Games, options::Options, overrides, sound::Sounds, style::Art};
use crate::overrides::Overrides;
use creator_ai::Budget;
use creator_engine::prelude::*;

/// Which screen comes next.
pub(crate) type Next = Transition<Shared>;

/// The state that outlives any one screen.
pub(crate) struct Shared {
    pub art: Art,
    pub sounds: Sounds,
    pub options: Options,
    /// The game that is being played, or was last. To start another, put it here and push a `BattleScene`.
    pub battle: Battle,
    pub games: Games,
    /// What the folder held when it was last read. A battle gets it only if it is given it.
    pub overrides: Overrides,
    /// How much a computer player may think in a turn of a skirmish.
    pub budget: Budget,
}

impl Shared {
    pub fn load(ctx: &mut Context) -> Result<Self> {
        let art = Art::load(ctx)?;
        ctx.ui.theme = art.theme();
        battle::keys::bind(ctx);
        super::menus::bind_leaves(ctx);
        let options = Options::load(&mut ctx.storage).map_err(|error| ctx.notify(error)).unwrap_or_default();
        // Nobody sees this one. It spares every screen the question of whether there is a game.
        let mut battle = Battle::new(Setup::default())?;
        battle.record_mut().throwaway = true;
        Ok(Self {
            art,
            sounds: Sounds::load(ctx)?,
            options,
            budget: battle.setup().budget,
            battle,
            games: Games::new(ctx),
            overrides: overrides::read(&Overrides::default(), ctx),
        })
    }
}
