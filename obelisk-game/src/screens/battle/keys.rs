//! The keys that a player can change in the options.

use creator_engine::prelude::*;

/// Binds the default keys. An action's name is also the key of its label in the language files.
pub(crate) fn bind(ctx: &mut Context) {
    ctx.input.bind("keys.menu", Key::F10);
}
