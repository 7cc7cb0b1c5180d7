//! The instruments. Each turns a pitch and a length into the tones that make up one note.

use crate::sounds::synth::{Tone, Wave::*, tone};

pub type Instrument = fn(f32, f32) -> Vec<Tone>;

/// Sines at multiples of a pitch, each with its volume. The higher ones die sooner, as in anything that is struck.
fn struck(hertz: f32, seconds: f32, partials: &[(f32, f32)]) -> Vec<Tone> {
    let partial = |&(multiple, volume): &(f32, f32)| Tone {
        decay: 4.0,
        attack: 0.003,
        ..tone(Sine, 1.0, 1.0, 1.0, volume).note(hertz * multiple, seconds / multiple.powf(0.7))
    };
    partials.iter().filter(|(multiple, _)| hertz * multiple < 11_000.0).map(partial).collect()
}

pub fn harp(hertz: f32, seconds: f32) -> Vec<Tone> {
    struck(hertz, seconds, &[(1.0, 1.0), (2.0, 0.5), (3.0, 0.26), (4.0, 0.12), (5.0, 0.07), (7.0, 0.03)])
}

pub fn bell(hertz: f32, seconds: f32) -> Vec<Tone> {
    struck(hertz, seconds, &[(1.0, 1.0), (2.0, 0.3), (3.01, 0.16), (4.2, 0.12), (5.43, 0.05)])
}

pub fn wood(hertz: f32, seconds: f32) -> Vec<Tone> {
    struck(hertz, seconds, &[(1.0, 1.0), (2.57, 0.4), (4.1, 0.2)])
}

pub fn steel(hertz: f32, seconds: f32) -> Vec<Tone> {
    struck(hertz, seconds, &[(1.0, 0.7), (1.48, 0.6), (2.31, 0.6), (3.17, 0.4), (4.53, 0.3), (5.9, 0.2)])
}

pub fn flute(hertz: f32, seconds: f32) -> Vec<Tone> {
    let breath = Tone { attack: 0.07, decay: 0.55, vibrato: 0.005, ..tone(Sine, 1.0, 1.0, 1.0, 1.0) };
    let partial = |(multiple, volume): (f32, f32)| Tone { volume, ..breath.note(hertz * multiple, seconds) };
    [(1.0, 1.0), (2.0, 0.24), (3.0, 0.1), (4.0, 0.025)].map(partial).into()
}

pub fn horn(hertz: f32, seconds: f32) -> Vec<Tone> {
    let brightness = [3.2 * hertz, 1.8 * hertz];
    let lips = Tone { attack: 0.06, decay: 0.6, vibrato: 0.003, brightness, ..tone(Saw, 1.0, 1.0, 1.0, 1.6) };
    vec![lips.note(hertz, seconds)]
}

/// Two players who are not quite in tune, one on each side.
pub fn strings(hertz: f32, seconds: f32) -> Vec<Tone> {
    let bow = Tone { attack: 0.45 * seconds, brightness: [450.0, 900.0], ..tone(Saw, 1.0, 1.0, 1.0, 1.0) };
    [(0.9975, -0.7), (1.0025, 0.7)]
        .map(|(tuning, pan)| Tone { pan, ..bow.note(hertz * tuning, seconds) })
        .into()
}

pub fn drum(hertz: f32, seconds: f32) -> Vec<Tone> {
    let skin = Tone { decay: 3.0, ..tone(Sine, hertz * 1.35, hertz * 0.75, seconds, 1.0) };
    let ring = Tone { decay: 4.0, ..tone(Sine, hertz * 2.4, hertz * 1.9, seconds * 0.5, 0.4) };
    vec![skin, ring, Tone { decay: 3.0, ..air([1800.0, 500.0], 0.002, 0.06) }]
}

/// A rush of noise whose brightness slides.
pub fn air(brightness: [f32; 2], attack: f32, seconds: f32) -> Tone {
    Tone { brightness, attack, decay: 1.6, ..tone(Noise, 24_000.0, 24_000.0, seconds, 1.0) }
}
