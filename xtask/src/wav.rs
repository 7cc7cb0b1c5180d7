//! Writing WAV files, for the sound generator and for tests.

use hound::{SampleFormat, WavSpec, WavWriter};
use std::io::Cursor;

/// A 16-bit WAV file. `samples` run from -1 to 1, and take turns between the channels.
pub fn encode(rate: u32, channels: u16, samples: impl IntoIterator<Item = f32>) -> Vec<u8> {
    let format =
        WavSpec { channels, sample_rate: rate, bits_per_sample: 16, sample_format: SampleFormat::Int };
    let mut file = Cursor::new(Vec::new());
    let written = WavWriter::new(&mut file, format).and_then(|mut writer| {
        samples.into_iter().try_for_each(|sample| writer.write_sample((sample * 32767.0).round() as i16))?;
        writer.finalize()
    });
    written.expect("each channel has as many samples");
    file.into_inner()
}

/// The samples of a sine wave at half of full scale.
pub fn sine(rate: u32, hertz: f32, seconds: f32) -> impl Iterator<Item = f32> {
    let turns = move |index| (f64::from(index) * f64::from(hertz) / f64::from(rate)).fract() as f32;
    (0..(seconds * rate as f32) as u32).map(move |index| 0.5 * (turns(index) * std::f32::consts::TAU).sin())
}
