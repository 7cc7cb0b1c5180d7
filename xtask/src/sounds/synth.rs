//! A small synthesiser: tones that slide and die away, laid on a tape.

use std::f32::consts::TAU;

const RATE: f32 = 32_000.0;

#[derive(Clone, Copy)]
pub enum Wave {
    Sine,
    Triangle,
    Saw,
    /// With the share of each cycle that it is high.
    Pulse(f32),
    /// A new random level in each cycle, so that its pitch sets how coarse it is.
    Noise,
}

#[derive(Clone, Copy)]
pub struct Tone {
    pub wave: Wave,
    /// Hertz at the start and at the end.
    pub pitch: [f32; 2],
    /// The low-pass filter's hertz at the start and at the end.
    pub brightness: [f32; 2],
    pub seconds: f32,
    /// The seconds that it takes to swell.
    pub attack: f32,
    /// How soon it dies away: 0 holds, 1 falls evenly, and more is sharper.
    pub decay: f32,
    pub volume: f32,
    pub pan: f32,
    /// The share by which the pitch of a long note wavers.
    pub vibrato: f32,
}

/// A tone that slides between two pitches and falls evenly to silence.
pub const fn tone(wave: Wave, from: f32, to: f32, seconds: f32, volume: f32) -> Tone {
    let (pitch, brightness) = ([from, to], [12_000.0; 2]);
    Tone { wave, pitch, brightness, seconds, attack: 0.002, decay: 1.0, volume, pan: 0.0, vibrato: 0.0 }
}

impl Tone {
    /// The same instrument on one pitch.
    pub fn note(self, hertz: f32, seconds: f32) -> Self {
        Self { pitch: [hertz; 2], seconds, ..self }
    }

    fn samples(self, mut noise: u32) -> impl Iterator<Item = f32> {
        let (mut phase, mut filtered) = (0.0f32, [0.0; 2]);
        (0..(self.seconds * RATE) as usize).map(move |index| {
            let time = index as f32 / RATE;
            let slide = |[from, to]: [f32; 2]| from * (to / from).powf(time / self.seconds);
            let waver = self.vibrato * (time * 4.0).min(1.0) * (time * 6.0 * TAU).sin();
            let step = slide(self.pitch) * (1.0 + waver) / RATE;
            phase += step;
            if phase >= 1.0 {
                phase = phase.fract();
                noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            }
            let raw = match self.wave {
                Wave::Sine => (phase * TAU).sin(),
                Wave::Triangle => 1.0 - 4.0 * (phase - 0.5).abs(),
                Wave::Saw => saw(phase, step),
                Wave::Pulse(width) => saw(phase, step) - saw((phase + width).fract(), step),
                Wave::Noise => noise as f32 / u32::MAX as f32 * 2.0 - 1.0,
            };
            let openness = 1.0 - (-TAU * slide(self.brightness) / RATE).exp();
            filtered[0] += (raw - filtered[0]) * openness;
            filtered[1] += (filtered[0] - filtered[1]) * openness;
            // The last few milliseconds always fade, or the end would click.
            let edges = (time / self.attack).min((self.seconds - time) / 0.008).min(1.0);
            filtered[1] * edges * (1.0 - time / self.seconds).powf(self.decay) * self.volume
        })
    }
}

/// A sawtooth whose jump is rounded over two samples, which keeps high notes from whistling.
fn saw(phase: f32, step: f32) -> f32 {
    let nearness = |distance: f32| (1.0 - distance / step).max(0.0).powi(2);
    2.0 * phase - 1.0 + nearness(phase) - nearness(1.0 - phase)
}

/// The hertz of a note such as `A4` or `G#5`.
pub fn hertz(note: &str) -> f32 {
    let (name, octave) = note.split_at(note.len() - 1);
    let names = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
    let step = names.iter().position(|&known| known == name).expect("a note's name") as f32;
    440.0 * ((step - 9.0) / 12.0 + octave.parse::<f32>().expect("an octave") - 4.0).exp2()
}

/// Stereo samples. What runs over the end comes in at the start, so a piece of music loops with no seam.
pub struct Tape(Vec<[f32; 2]>);

impl Tape {
    pub fn new(seconds: f32) -> Self {
        Self(vec![[0.0; 2]; (seconds * RATE).ceil() as usize])
    }

    pub fn add(&mut self, at: f32, tone: Tone) {
        let (start, length) = ((at * RATE) as usize, self.0.len());
        for (index, sample) in tone.samples(start as u32).enumerate() {
            let [left, right] = &mut self.0[(start + index) % length];
            *left += sample * (1.0 - tone.pan).sqrt();
            *right += sample * (1.0 + tone.pan).sqrt();
        }
    }

    /// Adds a tone and its echoes, which come from the left and the right in turn.
    pub fn add_with_echo(&mut self, at: f32, tone: Tone, delay: f32) {
        self.add(at, tone);
        for (count, share, pan) in [(1.0, 0.35, -0.8), (2.0, 0.17, 0.8), (3.0, 0.08, -0.8)] {
            let brightness = tone.brightness.map(|hertz| hertz * 0.6);
            self.add(at + count * delay, Tone { volume: tone.volume * share, pan, brightness, ..tone });
        }
    }

    /// Adds `share` of the sound of a hall, which rings for about `seconds`. Mono stays mono.
    pub fn in_hall(mut self, share: f32, seconds: f32) -> Self {
        let is_mono = self.is_mono();
        for channel in 0..2 {
            // Loops of unrelated lengths, other ones for each ear, each duller every time round.
            let spread = if is_mono { 0 } else { 19 * channel };
            let mut combs = [811, 863, 929, 983, 1033, 1087, 1129, 1171].map(|length| {
                let kept = 0.001f32.powf((length + spread) as f32 / RATE / seconds);
                (vec![0.0; length + spread], kept, 0.0)
            });
            let mut blurs = [401, 317, 241].map(|length| vec![0.0; length + spread]);
            let dry: Vec<f32> = self.0.iter().map(|frame| frame[channel]).collect();
            // The first time round only fills the hall, so that the end rings on into the start.
            for (time, &sample) in dry.iter().chain(&dry).enumerate() {
                let mut wet = 0.0;
                for (line, kept, dulled) in &mut combs {
                    let slot = time % line.len();
                    *dulled += (line[slot] - *dulled) * 0.55;
                    line[slot] = sample + *dulled * *kept;
                    wet += *dulled / 8.0;
                }
                for line in &mut blurs {
                    let slot = time % line.len();
                    let stored = wet + 0.5 * line[slot];
                    wet = std::mem::replace(&mut line[slot], stored) - 0.5 * stored;
                }
                if let Some(index) = time.checked_sub(dry.len()) {
                    self.0[index][channel] += wet * share;
                }
            }
        }
        self
    }

    /// Takes out what is too low to hear, which noise and thumps bring, and which would only use up headroom.
    pub fn without_rumble(mut self) -> Self {
        let (dry, mut rumble) = (self.0.clone(), [0.0; 2]);
        for (time, frame) in dry.iter().chain(&dry).enumerate() {
            for channel in 0..2 {
                rumble[channel] += (frame[channel] - rumble[channel]) * TAU * 35.0 / RATE;
                self.0[time % dry.len()][channel] = frame[channel] - rumble[channel];
            }
        }
        self
    }

    fn is_mono(&self) -> bool {
        self.0.iter().all(|[left, right]| left == right)
    }

    /// Turns it up or down until its loudest sample is `peak`.
    pub fn leveled(mut self, peak: f32) -> Self {
        let loudest = self.0.as_flattened().iter().fold(0.0, |most: f32, sample| most.max(sample.abs()));
        self.0.as_flattened_mut().iter_mut().for_each(|sample| *sample *= peak / loudest);
        self
    }

    /// A WAV file, in mono if nothing was panned.
    pub fn into_wav(self) -> Vec<u8> {
        let channels = if self.is_mono() { 1 } else { 2 };
        let samples = self.0.into_iter().flat_map(|frame| frame.into_iter().take(channels.into()));
        xtask::wav::encode(RATE as u32, channels, samples)
    }
}
