//! The music, written as in `sounds/music.rs`: a bar is a chord and then its melody, if it has one.

use super::instruments::*;
use crate::sounds::{
    music::{chord, notes},
    synth::{Tape, Tone},
};

const DUSK: [&str; 8] = [
    "Dm D5 - - A4 - D5",
    "C  E5 - - - D5 C5",
    "A# D5 - - F5 - E5",
    "Am C5 - - A4 - -",
    "Dm D5 - E5 F5 - G5",
    "F  A5 - - - G5 F5",
    "C  G5 - - E5 - C5",
    "Dm D5 - - - - -",
];
const FAR_HILLS: [&str; 8] = [
    "A# F5 - - D5 - F5",
    "F  A5 - - - G5 F5",
    "C  G5 - - C5 - E5",
    "Dm F5 - E5 D5 - -",
    "A# D5 - - F5 - A#5",
    "F  A5 - - F5 - C5",
    "Gm D5 - - G5 - F5",
    "A  E5 - - - - -",
];
const WAITING: [&str; 8] = ["Dm", "Dm", "A#", "C", "Dm", "Dm", "Gm", "Am"];
const MARCH: [&str; 8] = [
    "Dm D4 - - - A3 - D4 E4",
    "Dm F4 - - - - - E4 D4",
    "A# F4 - - - D4 - - -",
    "C  E4 - - - - - . .",
    "Dm D4 - - - F4 - G4 -",
    "F  A4 - - - - - G4 F4",
    "C  G4 - - - E4 - C4 -",
    "Dm D4 - - - - - . .",
];
const LULL: [&str; 8] = [
    "A# . . F5 - D5 - - -",
    "F  . . C5 - A4 - C5 -",
    "Gm D5 - - - - - A#4 -",
    "Dm A4 - - - - - . .",
    "A# . . F5 - G5 - F5 -",
    "C  E5 - - - C5 - E5 -",
    "Gm D5 - - - A#4 - G4 -",
    "Am A4 - - - - - . .",
];
const TRIUMPH: [&str; 8] = [
    "D  A3 - D4 F#4 - A4",
    "G  B4 - - - A4 G4",
    "D  A4 - - F#4 - D4",
    "A  E4 - - - - A3",
    "Bm D4 - E4 F#4 - B4",
    "G  D5 - - B4 - G4",
    "A  A4 - - E4 - C#4",
    "D  D4 - - - - -",
];
const LAMENT: [&str; 4] = ["Dm A4 - - - F4 -", "Gm G4 - - - A#4 -", "A# F4 - - - D4 -", "A  E4 - - - - -"];

/// How a piece is played.
struct Manner {
    /// The seconds of a step.
    step: f32,
    /// For each step of a bar, the note of the chord that the harp plays, counted upwards, or `.` for none.
    harp: &'static str,
    /// For each step, `X` for a low beat of the drum, `x` for a tap, or `.`.
    drum: &'static str,
}

pub fn all() -> [(&'static str, Tape); 4] {
    let bare = DUSK.map(|bar| &bar[..2]);
    let menu = Manner { step: 0.32, harp: "023432", drum: "" };
    let battle = Manner { step: 0.36, harp: "0.23.23.", drum: "X..x..x." };
    let victory = Manner { step: 0.25, harp: "023453", drum: "X..x.x" };
    let defeat = Manner { step: 0.55, harp: "0.2.4.", drum: "" };
    [
        ("music_menu", menu.play(&[(flute, &DUSK), (flute, &FAR_HILLS), (flute, &bare)]).leveled(0.24)),
        (
            "music_battle",
            battle.play(&[(horn, &WAITING), (horn, &MARCH), (horn, &WAITING), (flute, &LULL)]).leveled(0.18),
        ),
        (
            "music_victory",
            victory.play(&[(horn, &TRIUMPH), (horn, &TRIUMPH.map(|bar| &bar[..2]))]).leveled(0.28),
        ),
        (
            "music_defeat",
            defeat.play(&[(flute, &LAMENT), (flute, &LAMENT.map(|bar| &bar[..2]))]).leveled(0.2),
        ),
    ]
}

impl Manner {
    /// Plays parts one after another, each with its own instrument on the melody.
    fn play(&self, parts: &[(Instrument, &[&str])]) -> Tape {
        let bars: Vec<_> =
            parts.iter().flat_map(|&(lead, bars)| bars.iter().map(move |bar| (lead, bar))).collect();
        let bar_seconds = self.harp.len() as f32 * self.step;
        let mut tape = Tape::new(bars.len() as f32 * bar_seconds);
        for (number, (lead, bar)) in bars.into_iter().enumerate() {
            let words: Vec<_> = bar.split_whitespace().collect();
            let chord = chord(words[0]);
            let mut add = |step: f32, volume: f32, pan: f32, tones: Vec<Tone>| {
                for tone in tones {
                    let tone = Tone { volume: tone.volume * volume, pan: tone.pan + pan, ..tone };
                    tape.add(number as f32 * bar_seconds + step * self.step, tone);
                }
            };
            for (start, pitch, held) in notes(&words[1..]) {
                add(start, 0.3, 0.15, lead(pitch, (held + 0.3) * self.step));
            }
            for (step, symbol) in self.harp.chars().enumerate() {
                let Some(rung) = symbol.to_digit(10) else { continue };
                let pitch = chord[rung as usize % 3] * [2.0, 4.0][rung as usize / 3];
                // No player strikes every string equally hard.
                let touch = 0.2 + 0.02 * ((number * 3 + step * 5) % 4) as f32;
                add(step as f32, touch, 0.12 * rung as f32 - 0.45, harp(pitch, 2.2));
            }
            for (step, symbol) in self.drum.chars().enumerate().filter(|&(_, symbol)| symbol != '.') {
                let (volume, pitch) = if symbol == 'X' { (0.36, 78.0) } else { (0.14, 135.0) };
                add(step as f32, volume, 0.1, drum(pitch, 0.35));
            }
            for pitch in [2.0 * chord[0], 2.0 * chord[2], 4.0 * chord[1]] {
                add(0.0, 0.11, 0.0, strings(pitch, 1.35 * bar_seconds));
            }
        }
        tape.in_hall(0.7, 2.2).without_rumble()
    }
}
