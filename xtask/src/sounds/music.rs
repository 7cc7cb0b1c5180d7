//! The music. A bar is a chord and eight steps of melody, in which `-` holds a note and `.` rests.

use super::synth::{Tape, Tone, Wave::*, hertz, tone};

const VERSE: [&str; 8] = [
    "Am A4 - . E5 - . D5 C5",
    "F  C5 - A4 - . A4 C5 D5",
    "C  E5 - . G5 - . E5 C5",
    "G  D5 - - - . B4 C5 D5",
    "Am E5 - . A5 - . G5 E5",
    "F  F5 - E5 - C5 - A4 C5",
    "G  D5 - B4 - G4 - B4 D5",
    "E  E5 - - - G#4 - B4 -",
];
const CHORUS: [&str; 8] = [
    "Dm F5 - - E5 D5 - A4 -",
    "Am C5 - - D5 E5 - - -",
    "F  A5 - - G5 F5 - C5 -",
    "C  E5 - - F5 G5 - - -",
    "Dm A5 - F5 - D5 - F5 A5",
    "Am C6 - B5 - A5 - E5 -",
    "F  F5 - A5 - C6 - A5 F5",
    "E  G#5 - - - B5 - - -",
];
const BREATHER: [&str; 8] = ["Am", "Am", "F", "G", "Am", "Am", "F", "E"];
const MENACE: [&str; 8] = [
    "Em E4 E4 . G4 . E4 A#4 B4",
    "Em E5 - B4 - G4 A4 G4 E4",
    "F  F4 F4 . A4 . F4 B4 C5",
    "Em B4 - - - G4 - E4 -",
    "Em E5 E5 . G5 . E5 A#5 B5",
    "C  C6 - G5 - E5 - G5 C6",
    "F  A5 - F5 - C5 - F5 A5",
    "B  B5 - F#5 - D#5 - B4 -",
];

const LEAD: Tone =
    Tone { brightness: [5000.0, 2200.0], decay: 0.4, vibrato: 0.008, ..tone(Pulse(0.3), 1.0, 1.0, 1.0, 0.2) };
const BELL: Tone = Tone { decay: 1.5, vibrato: 0.004, ..tone(Triangle, 1.0, 1.0, 1.0, 0.3) };
const BASS: Tone = Tone { brightness: [1600.0, 300.0], decay: 0.5, ..tone(Saw, 1.0, 1.0, 1.0, 0.5) };
const PLUCK: Tone = Tone { brightness: [4000.0, 700.0], decay: 1.5, ..tone(Pulse(0.5), 1.0, 1.0, 1.0, 0.1) };
const PAD: Tone =
    Tone { brightness: [600.0, 1400.0], attack: 0.4, decay: 0.4, ..tone(Saw, 1.0, 1.0, 1.0, 0.06) };
const KICK: Tone = Tone { decay: 1.5, ..tone(Sine, 150.0, 38.0, 0.16, 0.75) };
const SNARE: Tone = Tone { decay: 2.5, ..tone(Noise, 11_000.0, 6000.0, 0.17, 0.4) };
const HAT: Tone = Tone { decay: 3.0, pan: 0.3, ..tone(Noise, 30_000.0, 30_000.0, 0.04, 0.14) };

pub fn all() -> Vec<(&'static str, Tape)> {
    let stalking = MENACE.map(|bar| &bar[..2]);
    vec![
        ("title.ogg", piece(&CHORUS, 88.0, false).leveled(0.4)),
        ("battle.ogg", piece(&[BREATHER, VERSE, CHORUS, VERSE].concat(), 150.0, true).leveled(0.55)),
        ("boss.ogg", piece(&[stalking, MENACE].concat(), 170.0, true).leveled(0.6)),
    ]
}

fn piece(bars: &[&str], beats_a_minute: f32, driving: bool) -> Tape {
    let step = 30.0 / beats_a_minute;
    let mut tape = Tape::new(bars.len() as f32 * 8.0 * step);
    for (number, bar) in bars.iter().enumerate() {
        let words: Vec<_> = bar.split_whitespace().collect();
        let (chord, melody) = (chord(words[0]), &words[1..]);
        let at = |steps: f32| (number as f32 * 8.0 + steps) * step;

        for (start, pitch, held) in notes(melody) {
            let note = if driving { LEAD } else { BELL }.note(pitch, held * step);
            tape.add_with_echo(at(start), note, 1.5 * step);
        }
        for (note, detune, pan) in
            chord.into_iter().flat_map(|note| [(note, 0.997, -0.8), (note, 1.003, 0.8)])
        {
            tape.add(at(0.0), Tone { pan, ..PAD.note(4.0 * note * detune, 9.0 * step) });
        }
        for index in 0..16 {
            let note = chord[[0, 1, 2, 1][index % 4]] * if index % 8 < 4 { 4.0 } else { 8.0 };
            let pan = if index % 2 == 0 { -0.5 } else { 0.5 };
            tape.add(at(index as f32 / 2.0), Tone { pan, ..PLUCK.note(note, 0.7 * step) });
        }
        if !driving {
            tape.add(at(0.0), Tone { volume: 0.3, ..BELL.note(chord[0], 8.0 * step) });
            continue;
        }
        for (index, octave) in [1.0, 1.0, 2.0, 1.0, 1.0, 2.0, 1.0, 2.0].into_iter().enumerate() {
            tape.add(at(index as f32), BASS.note(chord[0] * octave, 0.9 * step));
            tape.add(at(index as f32), if index % 2 == 0 { KICK } else { HAT });
        }
        let snares: &[f32] = if number % 8 == 7 { &[2.0, 5.0, 6.0, 6.5, 7.0, 7.5] } else { &[2.0, 6.0] };
        snares.iter().for_each(|&steps| tape.add(at(steps), SNARE));
    }
    tape
}

/// Each note of a bar's melody: the step on which it starts, its hertz, and for how many steps it is held.
pub fn notes(melody: &[&str]) -> impl Iterator<Item = (f32, f32, f32)> {
    melody.iter().enumerate().filter(|(_, note)| !["-", "."].contains(note)).map(|(index, note)| {
        let held = 1 + melody[index + 1..].iter().take_while(|&&next| next == "-").count();
        (index as f32, hertz(note), held as f32)
    })
}

/// The hertz of a chord such as `F` or `Am`, down among the bass notes.
pub fn chord(name: &str) -> [f32; 3] {
    let root = hertz(&format!("{}2", name.trim_end_matches('m')));
    let root = if root > 100.0 { root / 2.0 } else { root };
    let third = if name.ends_with('m') { 3.0 } else { 4.0 };
    [0.0, third, 7.0].map(|semitones: f32| root * (semitones / 12.0).exp2())
}
