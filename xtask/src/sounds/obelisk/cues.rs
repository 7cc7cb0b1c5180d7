//! The short sounds. Each is saved as loud as it should be heard, so the game needs no table of volumes.

use super::instruments::*;
use crate::sounds::synth::{Tape, Tone, Wave::*, hertz, tone};

/// Tones, with the second at which each starts.
#[derive(Default)]
struct Cue(Vec<(f32, Tone)>);

pub fn all() -> Vec<(&'static str, Tape)> {
    let cue = Cue::default;
    let growl = |from, to, seconds| Tone {
        attack: 0.06,
        vibrato: 0.06,
        brightness: [1500.0, 350.0],
        ..tone(Saw, from, to, seconds, 1.0)
    };
    // Coarse noise, which crackles.
    let fire = |attack, seconds| Tone { pitch: [3500.0, 900.0], ..air([3200.0, 350.0], attack, seconds) };
    let slide = |from, to, seconds| Tone { attack: 0.02, decay: 1.5, ..tone(Sine, from, to, seconds, 1.0) };
    let call =
        |notes| cue().run(0.0, 1.0, horn, notes, 0.16, 0.42).with(0.0, 0.7, drum(90.0, 0.3)).in_hall(0.26);
    vec![
        ("click", cue().with(0.0, 1.0, wood(880.0, 0.06)).dry(0.16)),
        ("select", cue().run(0.0, 1.0, harp, "A4 D5", 0.045, 0.35).dry(0.15)),
        ("deselect", cue().run(0.0, 1.0, harp, "A4", 0.0, 0.2).dry(0.12)),
        ("refuse", cue().run(0.0, 1.0, wood, "D#4 A#3", 0.09, 0.16).dry(0.27)),
        ("undo", cue().run(0.0, 1.0, harp, "D5 A4 F4", 0.04, 0.25).dry(0.18)),
        ("hint", cue().run(0.0, 1.0, bell, "A5 D6 E6", 0.08, 0.6).in_hall(0.16)),
        ("place", cue().with(0.0, 1.0, wood(330.0, 0.09)).with(0.0, 0.6, drum(150.0, 0.08)).dry(0.2)),
        ("erase", cue().with(0.0, 1.0, [air([3500.0, 700.0], 0.03, 0.13)]).dry(0.14)),
        ("notice", cue().run(0.0, 1.0, bell, "D5 A5", 0.11, 0.7).in_hall(0.18)),
        (
            "step",
            cue()
                .with(0.0, 1.0, [air([1500.0, 400.0], 0.006, 0.08)])
                .with(0.0, 0.3, drum(130.0, 0.06))
                .dry(0.13),
        ),
        ("hoof", cue().with(0.0, 1.0, wood(420.0, 0.05)).with(0.04, 0.8, wood(310.0, 0.06)).dry(0.13)),
        ("swing", cue().with(0.0, 1.0, [air([500.0, 6000.0], 0.1, 0.19)]).dry(0.13)),
        (
            "bow",
            cue()
                .with(0.0, 1.0, harp(165.0, 0.2))
                .with(0.01, 0.8, [air([7000.0, 1500.0], 0.03, 0.26)])
                .dry(0.28),
        ),
        (
            "bolt",
            cue()
                .with(0.0, 1.0, [slide(1500.0, 420.0, 0.2)])
                .run(0.0, 0.4, bell, "D6", 0.0, 0.3)
                .in_hall(0.15),
        ),
        (
            "breath",
            cue().with(0.0, 1.0, [fire(0.1, 0.75)]).with(0.0, 0.5, [growl(120.0, 80.0, 0.55)]).in_hall(0.42),
        ),
        (
            "sweep",
            cue()
                .with(0.0, 0.8, [air([400.0, 5000.0], 0.1, 0.2)])
                .with(0.13, 1.0, [air([700.0, 7000.0], 0.1, 0.26)])
                .with(0.16, 0.06, steel(1760.0, 0.4))
                .dry(0.3),
        ),
        ("cast", cue().run(0.0, 1.0, bell, "D5 A5 D6 E6 A6", 0.05, 0.35).in_hall(0.16)),
        (
            "fireball",
            cue().with(0.0, 1.0, [fire(0.2, 0.55)]).with(0.0, 0.25, [slide(160.0, 420.0, 0.45)]).dry(0.26),
        ),
        ("blast", cue().with(0.0, 1.0, [fire(0.003, 1.0)]).with(0.0, 1.1, drum(70.0, 0.7)).in_hall(0.62)),
        (
            "hit",
            cue()
                .with(0.0, 0.6, drum(170.0, 0.15))
                .with(0.0, 1.0, [air([6000.0, 900.0], 0.002, 0.1)])
                .with(0.0, 0.2, steel(930.0, 0.26))
                .dry(0.55),
        ),
        ("block", cue().with(0.0, 1.0, steel(1240.0, 0.4)).in_hall(0.26)),
        ("heal", cue().run(0.0, 1.0, harp, "F4 A4 C5 F5 A5 C6", 0.055, 0.9).in_hall(0.28)),
        (
            "cage",
            cue().run(0.0, 1.0, steel, "A4 F4 D4", 0.06, 0.5).with(0.12, 1.2, drum(110.0, 0.2)).in_hall(0.34),
        ),
        ("free", cue().run(0.0, 1.0, steel, "D5 A5", 0.06, 0.3).in_hall(0.15)),
        (
            "summon",
            cue()
                .with(0.0, 0.7, [growl(55.0, 110.0, 0.8), growl(78.0, 156.0, 0.8)])
                .run(0.0, 0.35, bell, "D4 G#4", 0.08, 1.0)
                .with(0.0, 0.8, drum(75.0, 0.5))
                .in_hall(0.42),
        ),
        (
            "vanish",
            cue().with(0.0, 1.0, [growl(160.0, 50.0, 0.5), air([4000.0, 300.0], 0.05, 0.5)]).in_hall(0.24),
        ),
        (
            "death",
            cue()
                .with(0.0, 0.8, [growl(260.0, 110.0, 0.32)])
                .with(0.2, 0.8, drum(110.0, 0.3))
                .run(0.21, 0.25, steel, "F5 D5 E5", 0.07, 0.2)
                .in_hall(0.5),
        ),
        (
            "roar",
            cue()
                .with(0.0, 0.7, [growl(190.0, 55.0, 0.95), growl(143.0, 47.0, 0.95), fire(0.1, 0.7)])
                .with(0.25, 1.2, drum(65.0, 0.5))
                .in_hall(0.5),
        ),
        (
            "capture",
            cue()
                .run(0.0, 0.6, harp, "D4 F4 A4 C5 D5 F5", 0.065, 0.6)
                .run(0.4, 0.8, bell, "D4 A4 D5 A5", 0.012, 1.7)
                .with(0.4, 1.0, drum(73.0, 0.5))
                .in_hall(0.42),
        ),
        ("score", cue().run(0.0, 1.0, bell, "A5 D6", 0.07, 0.7).in_hall(0.16)),
        // The two sides differ by ear as well: red's call rises, and blue's falls.
        ("red_turn", call("A3 D4")),
        ("blue_turn", call("D4 A3")),
        (
            "end",
            cue().run(0.0, 1.0, bell, "D3 A3 D4", 0.015, 2.6).with(0.0, 1.5, drum(62.0, 0.8)).in_hall(0.45),
        ),
    ]
}

impl Cue {
    fn with(mut self, at: f32, volume: f32, tones: impl IntoIterator<Item = Tone>) -> Self {
        self.0.extend(tones.into_iter().map(|tone| (at, Tone { volume: tone.volume * volume, ..tone })));
        self
    }

    /// Notes one after another, `gap` seconds apart.
    fn run(self, at: f32, volume: f32, instrument: Instrument, notes: &str, gap: f32, seconds: f32) -> Self {
        notes.split(' ').enumerate().fold(self, |cue, (index, note)| {
            cue.with(at + index as f32 * gap, volume, instrument(hertz(note), seconds))
        })
    }

    fn dry(self, peak: f32) -> Tape {
        self.tape(0.03).without_rumble().leveled(peak)
    }

    fn in_hall(self, peak: f32) -> Tape {
        self.tape(0.7).in_hall(0.4, 0.8).without_rumble().leveled(peak)
    }

    fn tape(self, tail: f32) -> Tape {
        let mut tape =
            Tape::new(self.0.iter().map(|(at, tone)| at + tone.seconds + tail).fold(0.0, f32::max));
        self.0.into_iter().for_each(|(at, tone)| tape.add(at, tone));
        tape
    }
}
