//! What every screen gets.

use super::{battle::Battle, games::Games, keys, options::Options, sound::Sounds, style::Art};
use crate::{overrides::Overrides, record::Setup, tr};
use creator_ai::Budget;
use creator_engine::prelude::*;
use std::mem;

/// Which screen comes next.
pub(crate) type Next = Transition<Shared>;

/// The seconds that a change between a menu and a battle takes.
pub(crate) const FADE: f32 = 0.25;

/// How a screen reaches those that are built on it, without naming them.
pub(crate) struct Hooks {
    /// Gives the way to [`Shared::battle`], which has just been resumed.
    pub resume: fn(&mut Context, &Shared) -> Result<Next>,
    /// Called in each frame of any battle. It may lead to another screen.
    pub in_every_battle: fn(&mut Context, &Shared) -> Option<Next>,
}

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
    pub hooks: Hooks,
}

impl Shared {
    pub fn load(hooks: Hooks, ctx: &mut Context) -> Result<Self> {
        let art = Art::load(ctx)?;
        ctx.ui.theme = art.theme();
        keys::bind(ctx);
        let options = Options::load(&mut ctx.storage).map_err(|error| ctx.notify(error)).unwrap_or_default();
        // Nobody sees this one. It spares every screen the question of whether there is a game.
        let mut battle = Battle::new(Setup::default())?;
        battle.record_mut().throwaway = true;
        let mut shared = Self {
            art,
            sounds: Sounds::load(ctx)?,
            options,
            budget: battle.setup().budget,
            battle,
            games: Games::new(ctx),
            overrides: Overrides::default(),
            hooks,
        };
        shared.read_overrides(ctx);
        Ok(shared)
    }

    /// Reads the folder again, and tells of the mistakes that are new.
    pub fn read_overrides(&mut self, ctx: &mut Context) {
        let known =
            mem::replace(&mut self.overrides, Overrides::load(&Overrides::folder(ctx.storage.folder())));
        for mistake in self.overrides.mistakes().iter().filter(|mistake| !known.mistakes().contains(mistake))
        {
            // The cure can be long, and the list has it.
            let cause = mistake.find(": ").and_then(|start| Some(start + mistake[start..].find(". ")?));
            ctx.notify(tr!(
                "overrides.left_out",
                mistake = cause.map_or(&mistake[..], |end| &mistake[..=end])
            ));
        }
    }
}

/// A screen that cannot be opened is no reason to end the program.
pub(crate) fn or_notify(next: Result<Next>, ctx: &mut Context) -> Next {
    next.unwrap_or_else(|error| {
        ctx.notify(error);
        Next::stay()
    })
}
