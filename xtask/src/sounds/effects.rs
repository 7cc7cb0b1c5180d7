//! The sound effects. Each is a few tones, with the second at which each starts.

use super::synth::{Tape, Tone, Wave::*, hertz, tone};

pub fn all() -> Vec<(&'static str, Tape)> {
    let chip = Tone { brightness: [7000.0, 2500.0], ..tone(Pulse(0.25), 1.0, 1.0, 1.0, 1.0) };
    let bell = Tone { decay: 2.5, ..tone(Triangle, 1.0, 1.0, 1.0, 1.0) };
    let siren = Tone { decay: 0.2, brightness: [1500.0, 3000.0], ..tone(Saw, 330.0, 520.0, 0.55, 1.0) };
    let zap = Tone { brightness: [6000.0, 1500.0], ..tone(Pulse(0.3), 1300.0, 320.0, 0.09, 1.0) };
    let whine = tone(Saw, 700.0, 45.0, 0.9, 0.5);
    let rush = Tone { attack: 0.1, brightness: [400.0, 9000.0], ..tone(Noise, 9000.0, 16_000.0, 0.5, 0.7) };
    vec![
        ("shot.wav", mix(0.16, [(0.0, zap)])),
        ("enemy_shot.wav", mix(0.2, [(0.0, tone(Triangle, 620.0, 210.0, 0.14, 1.0))])),
        ("hit.wav", mix(0.16, [(0.0, Tone { decay: 3.0, ..tone(Noise, 7000.0, 2500.0, 0.05, 1.0) })])),
        ("pop.ogg", mix(0.5, blast(0.4))),
        ("boom.ogg", mix(0.8, blast(1.3))),
        ("crash.ogg", mix(0.85, blast(1.5).chain([(0.0, whine)]))),
        ("bomb.ogg", mix(0.85, blast(2.0).chain([(0.0, rush)]))),
        ("shield.ogg", mix(0.5, [(0.0, tone(Pulse(0.5), 1500.0, 120.0, 0.35, 1.0))])),
        ("gem.wav", mix(0.22, run(bell, "A5 E6", 0.04, 0.12))),
        ("select.wav", mix(0.25, run(chip, "E5 A5", 0.05, 0.08))),
        ("power.ogg", mix(0.4, run(chip, "A4 C#5 E5 A5 C#6 E6", 0.05, 0.16))),
        ("clear.ogg", mix(0.45, run(chip, "C5 E5 G5 C6 G5 C6 E6", 0.09, 0.4))),
        ("over.ogg", mix(0.45, run(chip, "E5 C5 A4 F4 E4 A3", 0.2, 0.6))),
        ("alarm.ogg", mix(0.4, [0.0, 0.7, 1.4, 2.1].map(|at| (at, siren)))),
    ]
}

/// Noise that grows dull, over a thump.
fn blast(seconds: f32) -> impl Iterator<Item = (f32, Tone)> {
    let roar = Tone { brightness: [6000.0, 150.0], decay: 2.0, ..tone(Noise, 5000.0, 500.0, seconds, 1.0) };
    [(0.0, roar), (0.0, Tone { decay: 2.0, ..tone(Sine, 150.0, 32.0, seconds * 0.6, 0.8) })].into_iter()
}

/// Notes one after another, `gap` seconds apart.
fn run(instrument: Tone, notes: &str, gap: f32, seconds: f32) -> impl Iterator<Item = (f32, Tone)> {
    let place = move |(index, note)| (index as f32 * gap, instrument.note(hertz(note), seconds));
    notes.split(' ').enumerate().map(place)
}

fn mix(peak: f32, tones: impl IntoIterator<Item = (f32, Tone)>) -> Tape {
    let tones: Vec<_> = tones.into_iter().collect();
    let mut tape = Tape::new(tones.iter().map(|(at, tone)| at + tone.seconds).fold(0.0, f32::max));
    tones.into_iter().for_each(|(at, tone)| tape.add(at, tone));
    tape.leveled(peak)
}
