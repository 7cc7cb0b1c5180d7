//! Obelisk's sound: harp, flute, horn, bells and a hand drum, in a hall. Whatever has a tune is in D.

mod cues;
mod instruments;
mod pieces;

use super::synth::Tape;

pub fn all() -> impl Iterator<Item = (&'static str, Tape)> {
    cues::all().into_iter().chain(pieces::all())
}
