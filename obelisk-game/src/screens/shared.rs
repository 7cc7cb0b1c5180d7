//! What every screen gets.

use super::{
    Battle, battle,
    options::Options,
    sound::Sounds,
    style::{self, Art},
};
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
}

impl Shared {
    pub fn load(ctx: &mut Context, battle: Battle) -> Result<Self> {
        let art = Art::load(ctx)?;
        ctx.ui.theme = style::theme();
        battle::keys::bind(ctx);
        Ok(Self { art, sounds: Sounds, options: Options::default(), battle })
    }
}
