//! What the screens ask to be heard. No sound is made yet.

use creator_engine::Context;

pub(crate) enum Cue {
    Select,
    Deselect,
    Refuse,
    Undo,
    Hint,
    Notice,
}

pub(crate) enum Music {
    Menu,
    Battle,
}

pub(crate) struct Sounds;

impl Sounds {
    pub fn play(&self, _: &mut Context, _: Cue) {}

    pub fn music(&self, _: &mut Context, _: Music) {}
}
